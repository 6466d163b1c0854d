// Each part of WASM says which of the 512 symbols have a short character, then has one for each symbol.
// A symbol below 256 is a byte, and one above is the two bytes of an Arabic-script letter.
function decode(part) {
  const pairOf = new Uint16Array(1024);
  for (let symbol = 0, short = 0, long = 128; symbol < 512; symbol++) {
    while (UNSAFE.includes(short)) short++;
    const pair = symbol < 256 ? symbol : ((0xd4 + (symbol >> 6)) << 8) | 0x80 | (symbol & 63);
    pairOf[part[symbol] === "1" ? short++ : long++] = pair;
  }
  const bytes = new Uint8Array(2 * part.length);
  return bytes.subarray(0, translate(part, pairOf, bytes));
}

// The long loops have functions of their own, which the browser optimises sooner and only once.
function translate(part, pairOf, bytes) {
  let at = 0;
  for (let i = 512; i < part.length; i++) {
    const pair = pairOf[part.charCodeAt(i)];
    bytes[at] = pair >> 8;
    at += pair >> 15;
    bytes[at++] = pair;
  }
  return at;
}

// The code comes as a stream of opcodes. For each, OPERANDS names the streams of the numbers that follow it:
// a hex digit for each, from the right, counting the streams from 1.
function merge(before, after, ...streams) {
  const bytes = new Uint8Array([after, ...streams].reduce((sum, part) => sum + part.length, before.length));
  const joined = new Uint8Array(bytes.length);
  const starts = new Int32Array(streams.length + 2);
  streams.forEach((stream, index) => {
    joined.set(stream, starts[index + 1]);
    starts[index + 2] = starts[index + 1] + stream.length;
  });
  bytes.set(before);
  bytes.set(after, weave(joined, starts, Uint8Array.from(OPERANDS), bytes, before.length));
  return bytes;
}

function weave(joined, read, operandsOf, bytes, at) {
  for (const end = read[2]; read[1] < end; ) {
    for (let operands = operandsOf[(bytes[at++] = joined[read[1]++])]; operands; operands >>= 4) {
      while ((bytes[at++] = joined[read[operands & 15]++]) > 127);
    }
  }
  return at;
}
const bytes = merge(...WASM.map(decode));

// Starts at once where the browser allows it, so that the cells exist when DOMContentLoaded fires.
async function start() {
  const frame = document.getElementById("frame");
  let module;
  try {
    module = new WebAssembly.Module(bytes);
  } catch (error) {
    // Chrome before 115 refuses over 4 KB. Later ones refuse over 8 MB, which a debug build can be.
    if (!(error instanceof RangeError)) throw error;
    await wasm_bindgen({ module_or_path: bytes });
    return frame.remove();
  }
  frame.remove();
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
