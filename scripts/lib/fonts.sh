# shellcheck shell=bash
# Fetches the only fonts that the tests' browsers see, and exports their folder as FONTS. It holds
# two Fontconfig files: wide.conf for DejaVu Sans, and narrow.conf for Noto Sans. Needs browsers.sh.

# font_set NAME FAMILY FOLDER...
font_set() {
  local generic
  {
    echo '<fontconfig>'
    printf '  <dir prefix="relative">../%s</dir>\n' "${@:3}"
    echo "  <cachedir>$FONTS/cache</cachedir>"
    for generic in system-ui sans sans-serif serif; do
      echo "  <alias binding=\"same\"><family>$generic</family><prefer><family>$2</family></prefer></alias>"
    done
    echo '  <alias binding="same"><family>monospace</family><prefer><family>DejaVu Sans Mono</family></prefer></alias>'
    echo "  <match><edit name=\"family\" mode=\"append_last\"><string>$2</string></edit></match>"
    echo '</fontconfig>'
  } >"$FONTS/$1.conf"
}

need_fonts() {
  local dejavu=dejavu-2.37.3 noto=noto-sans-0.4.2 arabic=noto-sans-arabic-0.4.3
  from_npm dejavu-fonts-ttf@2.37.3 "$dejavu"
  from_npm @expo-google-fonts/noto-sans@0.4.2 "$noto"
  from_npm @expo-google-fonts/noto-sans-arabic@0.4.3 "$arabic"
  export FONTS=$tools/fonts
  mkdir -p "$FONTS"
  font_set wide "DejaVu Sans" "$dejavu"
  font_set narrow "Noto Sans" "$noto" "$arabic" "$dejavu"
}
