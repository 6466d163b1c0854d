// The hosted page runs this three times: to start a first screen's download before the style sheet
// has come, to run that screen, and to load the whole app. The scripts are written into the
// document, so that each downloads alone and at full speed, and DOMContentLoaded waits for the app.
(() => {
  const PREFIX = "honeycomb-sudoku:";
  const script = document.currentScript;
  const release = new URL(script.src).search;
  const load = (name) => document.write(`<script src="${name}.js${release}"></script>`);
  const preload = (name) => document.write(`<link rel="preload" as="script" href="${name}.js${release}">`);

  // A first screen knows nothing of earlier saves, and passes a game on through storage.
  function isFirstVisit() {
    try {
      if (Object.keys(localStorage).some((key) => key.startsWith(PREFIX))) return false;
      // This throws unless there is room for a game.
      localStorage.setItem(`${PREFIX}first-visit:probe`, "x".repeat(20000));
      localStorage.removeItem(`${PREFIX}first-visit:probe`);
      return true;
    } catch {
      return false;
    }
  }

  function firstScreen() {
    if (!location.protocol.startsWith("http") || !isFirstVisit()) return undefined;
    if (/^#?\/?$/.test(location.hash)) return "first-blank";
    if (/^#\/(classic|honeycomb)(\/|$)/.test(location.hash)) return "first-game";
    return undefined;
  }

  if (script.dataset.part === "app") return load("sudoku");
  const screen = firstScreen();
  if (!screen) return;
  if (script.dataset.part === "preload") preload(screen);
  else load(screen);
})();
