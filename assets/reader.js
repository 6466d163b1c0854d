// The page waits for this, and then calls the reader's functions.
globalThis.sudokuReader = wasm_bindgen({ module_or_path: bytes }).then(() => ({ ...wasm_bindgen }));
