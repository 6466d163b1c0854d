// The hosted page runs this twice: to load a first screen, and then to load the whole app.
// The scripts are written into the document, so that each downloads alone and at full speed, and
// DOMContentLoaded still waits for the whole app.
(() => {
  const PREFIX = "honeycomb-sudoku:";
  const script = document.currentScript;
  const release = new URL(script.src).search;
  const load = (name) => document.write(`<script src="${name}.js${release}"></script>`);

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

  if (script.dataset.part === "app") return load("sudoku");
  if (!location.protocol.startsWith("http") || !isFirstVisit()) return;
  if (/^#?\/?$/.test(location.hash)) load("first-blank");
  else if (/^#\/(classic|honeycomb)(\/|$)/.test(location.hash)) load("first-game");
})();
