// Starts the wasm at once, so that the cells exist when DOMContentLoaded fires.
const unsupported = document.getElementById("unsupported");
try {
  // One character per byte. The array keeps each code's low eight bits.
  const bytes = new Uint8Array(WASM.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = WASM.charCodeAt(i);
  wasm_bindgen.initSync({ module: bytes });
  unsupported.remove();
} catch (error) {
  unsupported.hidden = false;
  throw error;
}
