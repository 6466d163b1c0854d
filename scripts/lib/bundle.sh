#!/bin/sh
# Trunk's post-build hook: makes its output a page that also opens from file://.
set -eu
assets=$TRUNK_SOURCE_DIR/assets
cd "$TRUNK_STAGING_DIR"

# Writes a file as the inside of a JavaScript string, one UTF-8 character per byte. Unlike base64
# this keeps repeats aligned, so it gzips almost as well as the wasm itself. A byte that a string
# or an HTML parser would mistreat (NUL, line ends, quote, <, backslash) is moved up by 256.
as_string() {
  od -An -v -tu1 "$1" | LC_ALL=C awk '
    BEGIN {
      split("0 10 13 34 60 92", list)
      for (i in list) moved[list[i]] = 256
      for (byte = 0; byte < 256; byte++) {
        code = byte + moved[byte]
        text[byte] = code < 128 ? sprintf("%c", code) : sprintf("%c%c", 192 + int(code / 64), 128 + code % 64)
      }
    }
    { for (i = 1; i <= NF; i++) printf "%s", text[$i] }'
}

{
  # The byte order mark makes browsers read UTF-8 whatever a server claims.
  printf '\357\273\277(() => {\n'
  cat sudoku.js
  printf '\nconst WASM = "'
  as_string sudoku_bg.wasm
  printf '";\n'
  cat "$assets/start.js"
  printf '})();\n'
} >bundle.js
mv bundle.js sudoku.js
rm sudoku_bg.wasm

release=$(cat index.html style.css sudoku.js | cksum | cut -d ' ' -f 1)
sed "s/@RELEASE@/$release/g" index.html >sudoku.html
cp sudoku.html index.html
