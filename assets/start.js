// Each part of WASM says which of the bytes 0 to 255 have a short character, then has one for each byte.
function decode(part) {
  const byteOf = new Uint8Array(512);
  for (let byte = 0, short = 0, long = 128; byte < 256; byte++) {
    while (UNSAFE.includes(short)) short++;
    byteOf[part[byte] === "1" ? short++ : long++] = byte;
  }
  const bytes = new Uint8Array(part.length - 256);
  for (let i = 0; i < bytes.length; i++) bytes[i] = byteOf[part.charCodeAt(i + 256)];
  return bytes;
}

// The code comes as a stream of opcodes. OPERANDS names the streams of the numbers that follow each.
function merge(before, after, ...streams) {
  const bytes = new Uint8Array(WASM.reduce((sum, part) => sum + part.length - 256, 0));
  const [opcodes] = streams;
  const read = new Int32Array(streams.length);
  let at = before.length;
  while (read[0] < opcodes.length) {
    const operands = OPERANDS[(bytes[at++] = opcodes[read[0]++])];
    for (let i = 0; i < operands.length; i++) {
      const from = operands[i];
      while ((bytes[at++] = streams[from][read[from]++]) > 127);
    }
  }
  bytes.set(before);
  bytes.set(after, at);
  return bytes;
}
const bytes = merge(...WASM.map(decode));

// Starts at once where the browser allows it, so that the cells exist when DOMContentLoaded fires.
async function start() {
  let module;
  try {
    module = new WebAssembly.Module(bytes);
  } catch (error) {
    // Chrome before 115 refuses over 4 KB. Later ones refuse over 8 MB, which a debug build can be.
    if (!(error instanceof RangeError)) throw error;
    return wasm_bindgen({ module_or_path: bytes });
  }
  wasm_bindgen.initSync({ module });
}

// The notice is not parsed yet. It stays out of sight unless the start fails.
const veil = document.head.appendChild(document.createElement("style"));
veil.textContent = "#unsupported { display: none; }";
const parsed = new Promise((done) => document.addEventListener("DOMContentLoaded", done));
Promise.all([start(), parsed])
  .then(() => document.getElementById("unsupported").remove(), console.error)
  .finally(() => veil.remove());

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
