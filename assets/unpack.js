// WASM opens with the character of each of the 256 bytes. The rest is the wasm in those characters.
function unpack(text) {
  const byteOf = new Uint8Array(512);
  for (let byte = 0; byte < 256; byte++) byteOf[text.charCodeAt(byte)] = byte;
  const bytes = new Uint8Array(text.length - 256);
  // The browser optimises a function that is called often sooner than one long loop.
  const fill = (at, end) => {
    for (; at < end; at++) bytes[at] = byteOf[text.charCodeAt(at + 256)];
  };
  for (let at = 0; at < bytes.length; at += 512) fill(at, Math.min(at + 512, bytes.length));
  return bytes;
}
