// Takes a first screen off the page, if there is one. Its board and its game reach the app in other
// ways. Returns a function that brings back the rest, by the controls that the visitor used.
function takeOver() {
  if (!globalThis.leaveFirstScreen) return () => {};
  const ids = (selector) => [...document.querySelectorAll(selector)].map((element) => element.id);
  const hintStage = () => document.querySelector("main")?.dataset.hint;
  const pressed = ids(".tools [aria-pressed=true], #menu[aria-expanded=true]");
  const chosenDigits = ids(".key[aria-pressed=true]");
  const opened = ids("#settings[open]");
  const hint = hintStage();
  const focused = document.activeElement?.id;
  const scrolled = scrollY;
  leaveFirstScreen();
  delete globalThis.leaveFirstScreen;

  return () => {
    const find = (id) => document.getElementById(id);
    if (focused) find(focused)?.focus({ preventScroll: true });
    // Seeing the last hint again is free. Only its first stage is left by a press that makes no move.
    if (hint) find("hint")?.click();
    if (hint === "reason" && hintStage() === "look") find("hint").click();
    for (const id of [...pressed, ...chosenDigits]) find(id)?.click();
    for (const id of opened) find(id).open = true;
    scrollTo(0, scrolled);
  };
}
