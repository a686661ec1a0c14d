# shellcheck shell=bash
# Finds or installs the tools. What is already there is used; the rest goes into a cache outside
# the checkout, so that a fresh clone reuses it. Sourcing this also moves to the project's root.
cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

TOOLS=${NINEFOLD_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/ninefold}
export PATH="$TOOLS/binaryen/bin:$TOOLS/conda/bin:$TOOLS/cargo/bin:$TOOLS/node/bin:$TOOLS/linters/bin:$PATH"
export TRUNK_SKIP_VERSION_CHECK=true
TRUNK_VERSION=0.21.14
OLDEST_RUST_MINOR=90
BINARYEN_VERSION=$(sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml)
# Where Trunk puts the wasm-opt that it downloads, on Linux and on macOS. crates/site runs it too.
for cache in "${XDG_CACHE_HOME:-$HOME/.cache}/trunk" "$HOME/Library/Caches/dev.trunkrs.trunk"; do
  PATH=$cache/wasm-opt-version_$BINARYEN_VERSION/bin:$PATH
done

has() { command -v "$1" >/dev/null; }

give_up() {
  echo "ninefold: $*" >&2
  exit 1
}

from_conda() {
  local prefix=$TOOLS/$1
  shift
  echo "Installing $* into $prefix" >&2
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@"
  hash -r
}

has_recent_rust() { has rustc && (($(rustc --version | cut -d. -f2) >= OLDEST_RUST_MINOR)); }

has_wasm_target() { has_recent_rust && [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]; }

has_wasm_opt() { has wasm-opt && [[ "$(wasm-opt --version) " == *" version $BINARYEN_VERSION "* ]]; }

need_build_tools() {
  has cc || give_up "install a C compiler, which Rust needs for linking (Debian: build-essential; macOS: xcode-select --install)"
  if ! { has_wasm_target && has trunk; } && has micromamba; then
    from_conda conda rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 "trunk=$TRUNK_VERSION"
  fi
  # Without micromamba, Trunk downloads the wasm-opt that Trunk.toml pins.
  if ! has_wasm_opt && has micromamba; then from_conda binaryen "binaryen=$BINARYEN_VERSION"; fi
  has_recent_rust || give_up "install Rust 1.$OLDEST_RUST_MINOR or later, from https://rustup.rs or with 'rustup update'"
  if ! has_wasm_target; then
    has rustup || give_up "install Rust's wasm32-unknown-unknown target, or rustup, or micromamba"
    rustup target add wasm32-unknown-unknown
  fi
  has trunk || cargo install trunk --version "$TRUNK_VERSION" --locked --root "$TOOLS/cargo"
  local wanted
  wanted=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
  if ! has wasm-bindgen-test-runner || [[ $(wasm-bindgen --version) != *" $wanted"* ]]; then
    # A debug build runs fast enough, and compiles in a third of the time.
    cargo install wasm-bindgen-cli --version "$wanted" --debug --root "$TOOLS/cargo"
  fi
}

# Without NINEFOLD_SPLIT, the app is built in one piece.
build_release() { NINEFOLD_SPLIT=true trunk build --release "$@"; }

# Takes pairs of a command and the Debian package that has it.
need_programs() {
  local missing=() as_root=()
  while (($#)); do
    has "$1" || missing+=("$2")
    shift 2
  done
  ((${#missing[@]})) || return 0
  has apt-get || give_up "install these and put them on PATH (Debian's names): ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "${missing[@]}" >/dev/null
}

need_browser_tools() {
  if ! has npm || (($(node --version | tr -d v | cut -d. -f1) < 20)); then
    has micromamba || give_up "install Node.js 20 or later"
    from_conda node nodejs=22
  fi
  CHROMIUM=${CHROMIUM:-$(command -v google-chrome || echo chromium)}
  need_programs "$CHROMIUM" chromium
  CHROMIUM=$(command -v "$CHROMIUM")
  export CHROMIUM
  if [[ ! end2end/node_modules/.package-lock.json -nt end2end/package-lock.json ]]; then
    npm ci --prefix end2end --ignore-scripts --no-audit --no-fund
  fi
}

# PyTorch is several gigabytes, so the trainer's types are checked without it.
need_python_linters() {
  local wanted
  wanted="ruff==0.17.8 mypy==2.5.0 $(grep -v torch train/requirements.txt | xargs)"
  [[ -f $TOOLS/python/installed && $(<"$TOOLS/python/installed") == "$wanted" ]] && return
  python3 -m venv "$TOOLS/python" || give_up "install Python 3.11 or later, with venv"
  xargs "$TOOLS/python/bin/pip" install --quiet <<<"$wanted"
  echo "$wanted" >"$TOOLS/python/installed"
}
