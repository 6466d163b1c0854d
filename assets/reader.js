// The page loads this script for `sudokuReader`, which runs the same script again as a worker.
if (globalThis.document) {
  // A worker may not load a file from the disk, so there it gets the script's own text.
  const address = location.protocol.startsWith("http")
    ? document.currentScript.src
    : URL.createObjectURL(new Blob([`(${program})()`], { type: "text/javascript" }));
  let worker;

  // Each photo has a worker of its own, which ends any earlier one and frees its memory when done.
  globalThis.sudokuReader = (pixels, corners) => {
    worker?.terminate();
    worker = new Worker(address);
    worker.postMessage({ pixels, corners });
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
    }).finally(() => worker.terminate());
  };
} else {
  wasm_bindgen.initSync({ module: unpack(WASM) });
  onmessage = ({ data: { pixels, corners } }) => {
    const reading = wasm_bindgen.read(pixels.data, pixels.width, corners);
    const found = JSON.stringify(JSON.parse(reading)?.corners ?? null);
    postMessage({ reading, straightened: wasm_bindgen.straighten(pixels.data, pixels.width, found) });
  };
}
