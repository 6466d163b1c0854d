#!/bin/sh
# Trunk's post-build hook: makes its output a page that also opens from file://.
set -eu
assets=$TRUNK_SOURCE_DIR/assets
cd "$TRUNK_STAGING_DIR"
export LC_ALL=C

# Writes a file as the inside of a JavaScript string: the characters for the bytes 0 to 255, then
# one character per byte. Common bytes get the one-byte characters of UTF-8, apart from those that
# a string or HTML would mistreat. This gzips to 3% more than the wasm itself; base64 adds a third.
as_string() {
  od -An -v -tu1 "$1" | awk '
    { for (i = 1; i <= NF; i++) count[bytes[size++] = $i + 0]++ }
    END {
      for (rank = 0; rank < 256; rank++) {
        best = -1
        for (byte = 0; byte < 256; byte++)
          if (!(byte in text) && (best < 0 || count[byte] + 0 > count[best] + 0)) best = byte
        do code++; while (code == 10 || code == 13 || code == 34 || code == 60 || code == 92)
        text[best] = code < 128 ? sprintf("%c", code) : sprintf("%c%c", 192 + int(code / 64), 128 + code % 64)
      }
      for (byte = 0; byte < 256; byte++) printf "%s", text[byte]
      for (i = 0; i < size; i++) printf "%s", text[bytes[i]]
    }'
}

{
  # The byte order mark makes browsers read UTF-8 whatever a server claims.
  printf '\357\273\277(() => {\n'
  sed -e 's/^ *//' -e '/^\/\//d' -e '/^\/\*\*$/,/^\*\/$/d' -e '/^$/d' sudoku.js
  printf '\nconst WASM = "'
  as_string sudoku_bg.wasm
  printf '";\n'
  cat "$assets/start.js"
  printf '})();\n'
} >bundle.js
mv bundle.js sudoku.js
rm sudoku_bg.wasm

if [ "$TRUNK_PROFILE" = release ]; then
  cp "$assets/sw.js" "$assets/manifest.webmanifest" "$assets"/icon-*.png .
else
  # An offline copy would hide each rebuild.
  sed '/name="offline-worker"/d' index.html >page.html
  mv page.html index.html
fi

# The release's name is in each of its files, so that the worker can tell a half-uploaded one.
release=$(cat ./*.* | cksum | cut -d ' ' -f 1)
printf '/* %s */\n' "$release" | tee -a style.css >>sudoku.js
for file in index.html sw.js; do
  [ -f "$file" ] || continue
  sed "s/@RELEASE@/$release/g" "$file" >stamped
  mv stamped "$file"
done
cp index.html sudoku.html
