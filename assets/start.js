// Starts at once where the browser allows it, so that the cells exist when DOMContentLoaded fires.
// `frame` is the placeholder that the page shows until then.
async function start(frame) {
  const bytes = unpack(WASM);
  let module;
  try {
    module = new WebAssembly.Module(bytes);
  } catch (error) {
    // Chrome before 115 refuses over 4 KB. Later ones refuse over 8 MB, which a debug build can be.
    if (!(error instanceof RangeError)) throw error;
    const restore = takeOver();
    await wasm_bindgen({ module_or_path: bytes });
    frame?.remove();
    return restore();
  }
  frame?.remove();
  const restore = takeOver();
  wasm_bindgen.initSync({ module });
  restore();
}

// The page runs this same script in workers of this name, which do its long jobs.
const JOB_WORKER = "sudoku-jobs";
if (!globalThis.document && globalThis.name === JOB_WORKER) {
  globalThis.sudokuReport = (answer) => postMessage({ answer, isLast: false });
  wasm_bindgen.initSync({ module: unpack(WASM) });
  onmessage = ({ data: [name, job] }) => postMessage({ answer: sudokuAnswer(name, job), isLast: true });
  return;
}

// In Node, or in another site's page, the script only offers its functions.
if (!globalThis.document?.querySelector("body[data-sudoku-app]")) {
  start();
  if (typeof module === "object" && module && globalThis.sudoku) {
    // Node finds the names for `import` by scanning this text, so each is written out.
    const { validate, solve, rate, explain, generate } = globalThis.sudoku;
    module.exports = { validate, solve, rate, explain, generate };
  }
  return;
}

// A worker may not load a file from the disk, so there it gets the script's own text.
let workerAddress = location.protocol.startsWith("http") ? document.currentScript.src : undefined;
// The worker that waits for the next job, if there is one.
let spareWorker;
// A new worker is costly, so it starts this many milliseconds late: after a paint, and only if its job is still wanted.
const WORKER_DELAY = 30;

function newWorker() {
  workerAddress ??= URL.createObjectURL(new Blob([`(${program})()`], { type: "text/javascript" }));
  return new Worker(workerAddress, { name: JOB_WORKER });
}

// Gives the request to a worker, and each answer to `listener`. A failure gives it no answer.
// Returns a function that ends the job.
globalThis.sudokuJob = (request, listener) => {
  let busyWorker;
  let timer;

  function cancel() {
    clearTimeout(timer);
    if (!busyWorker) return;
    busyWorker.onmessage = null;
    busyWorker.onerror = null;
    busyWorker.terminate();
    busyWorker = undefined;
  }

  function fail() {
    cancel();
    listener(undefined, true);
  }

  function begin() {
    try {
      busyWorker = spareWorker ?? newWorker();
    } catch {
      fail();
      return;
    }
    spareWorker = undefined;
    busyWorker.onerror = fail;
    busyWorker.onmessage = ({ data: { answer, isLast } }) => {
      if (isLast) {
        spareWorker?.terminate();
        spareWorker = busyWorker;
        spareWorker.onerror = null;
        busyWorker = undefined;
      }
      listener(answer, isLast);
    };
    busyWorker.postMessage(request);
  }

  if (spareWorker) begin();
  else timer = setTimeout(begin, WORKER_DELAY);
  return cancel;
};

// The notice for unsupported browsers is not parsed yet, so a style hides it unless the start fails.
const hidingStyle = document.head.appendChild(document.createElement("style"));
hidingStyle.textContent = "#unsupported { display: none; }";
const parsed = new Promise((done) => {
  // A first screen's second try at this script comes after the document is parsed.
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", done);
  else done();
});
Promise.all([start(document.getElementById("frame")), parsed])
  .then(() => document.getElementById("unsupported").remove(), console.error)
  .finally(() => hidingStyle.remove());

// Under file:// a manifest or a worker is an error, and the zip has neither.
const worker = document.querySelector('meta[name="offline-worker"]');
if (worker && location.protocol.startsWith("http")) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }));
  document.head.append(Object.assign(document.createElement("link"), { rel: "apple-touch-icon", href: "icon-192.png" }));
  // With storage denied or no network this fails, and the page works on as it is.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register(worker.content))
    .then((registration) => registration.update())
    .catch(() => {});
}
