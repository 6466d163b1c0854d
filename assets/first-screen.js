// Where this cannot start at once, the page simply waits for the whole app.
try {
  wasm_bindgen.initSync({ module: new WebAssembly.Module(unpack(WASM)) });
  document.getElementById("frame").remove();
} catch (error) {
  if (!(error instanceof RangeError)) throw error;
}
