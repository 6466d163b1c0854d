// Takes a first screen off the page, if there is one. Its board and its game reach the app in other
// ways. Returns a function that brings back the rest, by the controls that the visitor used.
function takeOver() {
  if (!globalThis.leaveFirstScreen) return () => {};
  const ids = (selector) => [...document.querySelectorAll(selector)].map((element) => element.id);
  const pressed = ids(".tools [aria-pressed=true]");
  const awaitsHint = document.querySelector("main[data-thinking]") !== null;
  const focused = document.activeElement?.id;
  const scrolled = scrollY;
  leaveFirstScreen();
  delete globalThis.leaveFirstScreen;

  return () => {
    const find = (id) => document.getElementById(id);
    if (focused) find(focused)?.focus({ preventScroll: true });
    for (const id of pressed) find(id)?.click();
    if (awaitsHint) find("hint")?.click();
    scrollTo(0, scrolled);
  };
}
