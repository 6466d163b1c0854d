# shellcheck shell=bash
# Shared by the scripts: finds each tool on PATH, or installs it under .tools/.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
tools=$PWD/.tools
export PATH=$tools/rust/bin:$tools/bin:$PATH

have() { command -v "$1" >/dev/null 2>&1; }
note() { printf '==> %s\n' "$*" >&2; }
die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# from_conda PACKAGE PROGRAM: conda-forge's builds install in seconds, where micromamba exists.
from_conda() {
  have micromamba || return 1
  note "Installing $1 from conda-forge"
  micromamba create --quiet --yes --prefix "$tools/conda/$2" --channel conda-forge "$1" >&2 || return 1
  mkdir -p "$tools/bin"
  ln -sf "../conda/$2/bin/$2" "$tools/bin/$2"
}

# from_cargo CRATE VERSION. These tools run briefly, so a quick build beats a quick tool.
from_cargo() {
  note "Building $1 $2; this takes a few minutes, once"
  local install=(cargo install --debug --force --root "$tools" "$1" --version "$2")
  # A registry may lack a locked version. A fault that is real shows in the second attempt.
  "${install[@]}" --locked >/dev/null 2>&1 || "${install[@]}"
}

need_wasm_target() {
  have cargo || die "Rust is missing. Install it from https://rustup.rs and run this again."
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] && return
  note "Adding Rust's wasm target"
  have rustup && rustup target add wasm32-unknown-unknown >/dev/null 2>&1 && return
  have micromamba || die "Rust's wasm target is missing. Run: rustup target add wasm32-unknown-unknown"
  note "Installing a Rust that has the wasm target from conda-forge"
  micromamba create --quiet --yes --prefix "$tools/rust" --channel conda-forge \
    rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 >&2
  hash -r
}

need_trunk() {
  local oldest found
  oldest=$(sed -n 's/^trunk-version = ">=\(.*\)"$/\1/p' Trunk.toml)
  found=$(trunk --version 2>/dev/null | awk '{ print $2 }') || true
  printf '%s\n' "$oldest" "${found:-0}" | sort -C -V && return
  from_conda "trunk=$oldest" trunk || from_cargo trunk "$oldest"
  hash -r
}

need_build_tools() {
  need_wasm_target
  have cc || die "A C linker is missing. Debian, Ubuntu: sudo apt-get install build-essential. macOS: xcode-select --install"

  need_trunk

  # The tool must match the library exactly.
  local bindgen
  bindgen=$(awk -F '"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ] || ! have wasm-bindgen-test-runner; then
    from_cargo wasm-bindgen-cli "$bindgen"
    hash -r
  fi

  # Releases before 116 cannot read what today's Rust emits.
  local binaryen
  binaryen=$(wasm-opt --version 2>/dev/null | awk '{ print $3 + 0 }') || true
  if [ "${binaryen:-0}" -lt 116 ] && ! from_conda binaryen=121 wasm-opt; then
    note "Trunk will download wasm-opt"
    export TRUNK_TOOLS_WASM_OPT=version_123 XDG_CACHE_HOME=$tools/cache
  fi
}

# trunk_release COMMAND ARGUMENT...: runs Trunk on the release, with the builder's folders kept out
# of the wasm. Only this form of the flags allows spaces in a path, and it replaces .cargo/config.toml's.
trunk_release() {
  local flags=(--cfg erase_components
    "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
    "--remap-path-prefix=$(rustc --print sysroot)=rust")
  # Not --offline: Trunk hands that on to cargo, which may still have crates to fetch. Trunk also
  # rejects the customary NO_COLOR=1.
  env ${NO_COLOR:+NO_COLOR=true} CARGO_ENCODED_RUSTFLAGS="$(IFS=$'\x1f' && echo "${flags[*]}")" \
    trunk --skip-version-check "$1" --release "${@:2}"
}
