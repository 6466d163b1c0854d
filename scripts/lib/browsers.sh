# shellcheck shell=bash
# Finds the browsers and drivers for the tests, and exports CHROME, CHROMEDRIVER, FIREFOX,
# GECKODRIVER, WEBKIT, WEBKITDRIVER and AXE. A value that is already set is kept. Needs tools.sh.

first_found() {
  local name
  for name in "$@"; do command -v "$name" && return; done
  return 0
}

need_chrome() {
  CHROME=${CHROME:-$(first_found chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")}
  CHROMEDRIVER=${CHROMEDRIVER:-$(first_found chromedriver)}
  [ -n "$CHROME" ] && [ -n "$CHROMEDRIVER" ] && export CHROME CHROMEDRIVER
}

need_firefox() {
  FIREFOX=${FIREFOX:-$(first_found firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox)}
  [ -n "$FIREFOX" ] && export FIREFOX
}

need_minibrowser() {
  WEBKIT=${WEBKIT:-$(first_found /usr/{lib/*,libexec,lib}/webkit{2gtk-4.1,gtk-6.0,2gtk-4.0}/MiniBrowser)}
  WEBKITDRIVER=${WEBKITDRIVER:-$(first_found WebKitWebDriver)}
  [ -n "$WEBKIT" ] && [ -n "$WEBKITDRIVER" ] && have xvfb-run && have xauth && export WEBKIT WEBKITDRIVER
}

# need_system CHECK WHAT DEBIAN FEDORA [MACOS]: passes CHECK, installing Debian's packages if that
# takes no password, or says what to install. MACOS is whole advice; the other two are packages.
need_system() {
  "$1" && return
  if [ "$(id -u)" = 0 ] && have apt-get; then
    note "Installing $3"
    # shellcheck disable=SC2086 # a list of packages
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $3 >&2 && "$1" && return
  fi
  die "The tests need $2. Install it, then run this again:
  Debian:  sudo apt-get install $3
  Fedora:  sudo dnf install $4${5:+
  macOS:   $5}"
}

need_browsers() {
  need_system need_chrome "Chromium or Chrome with the matching chromedriver" \
    "chromium chromium-driver" "chromium chromedriver" \
    "npx @puppeteer/browsers install chrome@stable, and the same for chromedriver@stable;
           then set CHROME and CHROMEDRIVER to the paths that they print"
  need_system need_firefox "Firefox" firefox-esr firefox "brew install --cask firefox"
  if [ -z "${GECKODRIVER:-}" ]; then
    have geckodriver || from_conda geckodriver=0.37.1 geckodriver || from_cargo geckodriver 0.37.1
    GECKODRIVER=$(command -v geckodriver)
  fi
  export GECKODRIVER
}

need_webkit() {
  need_system need_minibrowser "WebKitGTK with its WebDriver, and Xvfb" \
    "webkit2gtk-driver xauth xvfb" "webkit2gtk4.1 webkitgtk6.0 xorg-x11-server-Xvfb xorg-x11-xauth"
}

have_npm() { have npm; }

# from_npm PACKAGE@VERSION FOLDER: unpacks a package under .tools/, once.
from_npm() {
  [ -d "$tools/$2/package" ] && return
  need_system have_npm "npm, to fetch $1" npm nodejs-npm "brew install node"
  note "Fetching $1"
  mkdir -p "$tools/$2"
  (cd "$tools/$2" && tar -xzf "$(npm pack --silent "$1")")
}

# axe-core is under the MPL, so it stays in .tools/ and is never shipped.
need_axe() {
  local version=4.14.1
  export AXE=${AXE:-$tools/axe-$version/package/axe.min.js}
  [ -f "$AXE" ] || from_npm "axe-core@$version" "axe-$version"
}

# Tells wasm-bindgen-test-runner how to start Chrome. The runner adds --headless and --no-sandbox.
configure_wasm_tests() {
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER=wasm-bindgen-test-runner
  export WASM_BINDGEN_TEST_TIMEOUT=180 WASM_BINDGEN_TEST_WEBDRIVER_JSON=$tools/webdriver.json
  mkdir -p "$tools"
  cat >"$WASM_BINDGEN_TEST_WEBDRIVER_JSON" <<JSON
{"goog:chromeOptions": {"binary": "$CHROME", "args": ["--lang=en", "--no-first-run", "--disable-quic",
  "--disable-background-networking", "--disable-component-update", "--disable-sync"]}}
JSON
}
