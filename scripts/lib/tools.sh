# shellcheck shell=bash
# Finds or installs the tools. What is already there is used; the rest goes into a cache outside
# the checkout, so that a fresh clone reuses it. Sourcing this also moves to the project's root.
cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

TOOLS=${NINEFOLD_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/ninefold}
export PATH="$TOOLS/bin:$TOOLS/binaryen/bin:$TOOLS/conda/bin:$TOOLS/node/bin:$TOOLS/linters/bin:$PATH"
export TRUNK_SKIP_VERSION_CHECK=true
OLDEST_RUST_MINOR=90
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=$(sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml)
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)

has() { command -v "$1" >/dev/null; }

say() { echo "ninefold: $*" >&2; }

give_up() {
  say "$@"
  exit 1
}

from_conda() {
  local prefix=$TOOLS/$1
  shift
  say "installing $* into $prefix"
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@"
  hash -r
}

# Unpacks the named programs from an archive of their makers'. Fails, leaving nothing, if it cannot be had.
from_makers() {
  local address=$1 folder status=0
  shift
  folder=$(mktemp -d)
  mkdir -p "$TOOLS/bin"
  if curl --fail --silent --location --connect-timeout 10 --output "$folder/archive" "$address" &&
    tar -xzf "$folder/archive" -C "$folder"; then
    say "installing $* from $address"
    for program; do find "$folder" -type f -name "$program" -exec mv {} "$TOOLS/bin" \;; done
  else
    status=1
  fi
  rm -r "$folder"
  hash -r
  return $status
}

# This machine, as the makers of Trunk and wasm-bindgen name it.
platform() {
  case $(uname -sm) in
    "Linux x86_64") echo x86_64-unknown-linux-musl ;;
    "Linux aarch64") echo aarch64-unknown-linux-gnu ;;
    "Darwin x86_64") echo x86_64-apple-darwin ;;
    "Darwin arm64") echo aarch64-apple-darwin ;;
  esac
}

has_recent_rust() { has rustc && (($(rustc --version | cut -d. -f2) >= OLDEST_RUST_MINOR)); }

has_wasm_target() { has_recent_rust && [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]; }

has_version() { has "$1" && [[ "$("$1" --version) " == *" $2 "* ]]; }

rust_from_conda() { from_conda conda rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 "trunk=$TRUNK_VERSION"; }

need_rust() {
  has cc || give_up "install a C compiler, which Rust needs for linking (Debian: build-essential; macOS: xcode-select --install)"
  if ! has_recent_rust && has micromamba; then rust_from_conda; fi
  has_recent_rust || give_up "install Rust 1.$OLDEST_RUST_MINOR or later, from https://rustup.rs or with 'rustup update'"
}

# With Rust's WebAssembly target.
need_trunk() {
  if ! { has_wasm_target && has trunk; } && has micromamba; then rust_from_conda; fi
  need_rust
  if ! has_wasm_target; then
    has rustup || give_up "install Rust's wasm32-unknown-unknown target, or rustup, or micromamba"
    rustup target add wasm32-unknown-unknown
  fi
  has trunk ||
    from_makers "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$(platform).tar.gz" trunk ||
    cargo install trunk --version "$TRUNK_VERSION" --locked --root "$TOOLS"
}

bindgen_from_makers() {
  local release=https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$BINDGEN_VERSION
  from_makers "$release/wasm-bindgen-$BINDGEN_VERSION-$(platform).tar.gz" wasm-bindgen wasm-bindgen-test-runner
}

# Unoptimised, a tool runs fast enough, and compiles in a quarter of the time.
compile_tool() {
  say "$1 could not be downloaded, so it is being compiled"
  shift
  CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0 CARGO_FUTURE_INCOMPAT_REPORT_FREQUENCY=never \
    nice cargo install --quiet --root "$TOOLS" --force --debug "$@"
  hash -r
}

need_wasm_bindgen() {
  has_version wasm-bindgen "$BINDGEN_VERSION" || bindgen_from_makers ||
    compile_tool wasm-bindgen --path scripts/bindgen --locked --target-dir target/bindgen
}

# With wasm-bindgen.
need_test_runner() {
  has_version wasm-bindgen-test-runner "$BINDGEN_VERSION" || bindgen_from_makers ||
    compile_tool "wasm-bindgen's test runner" wasm-bindgen-cli --version "$BINDGEN_VERSION" --no-default-features
}

# Without micromamba, Trunk downloads the one that Trunk.toml pins.
need_wasm_opt() {
  if ! has_version wasm-opt "$BINARYEN_VERSION" && has micromamba; then from_conda binaryen "binaryen=$BINARYEN_VERSION"; fi
}

# Takes a profile, and further flags for Cargo.
compile_programs() {
  cargo build --locked --bin=ninefold-{app,worker,print-worker,picture-worker} --target wasm32-unknown-unknown --profile "$@"
}

# Compiles what Trunk is about to ask for: "debug" or "release". Trunk would take its four programs, and then
# crates/site, one at a time, and leave a core idle.
compile() {
  local profile=serve
  [[ $1 == debug ]] || profile=site
  need_trunk
  say "compiling the app and its workers; the first time takes a few minutes"
  need_wasm_bindgen &
  local bindgen=$!
  nice cargo build --locked --quiet --package ninefold-site --features "$1" &
  local site=$!
  compile_programs $profile
  say "finishing the build's own tools"
  wait $bindgen
  wait $site
}

build_served() {
  compile debug
  CARGO_TERM_QUIET=true trunk build --dist target/served
}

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
  say "installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "${missing[@]}" >/dev/null
}

need_node_packages() {
  if ! has npm || (($(node --version | tr -d v | cut -d. -f1) < 20)); then
    has micromamba || give_up "install Node.js 20 or later"
    from_conda node nodejs=22
  fi
  if [[ ! end2end/node_modules/.package-lock.json -nt end2end/package-lock.json ]]; then
    npm ci --prefix end2end --ignore-scripts --no-audit --no-fund --loglevel error
  fi
}

# Its headless shell, since the whole browser opens a window for each journey, which doubles the journey's time.
need_chromium() {
  need_node_packages
  [[ -z ${CHROMIUM:-} ]] || return 0
  if grep -qsx ID=debian /etc/os-release; then
    need_programs chromium-headless-shell chromium-headless-shell
    CHROMIUM=$(command -v chromium-headless-shell)
    export CHROMIUM
  else
    (cd end2end && npx playwright install chromium-headless-shell)
  fi
}

need_test_programs() {
  need_programs qqwing qqwing pdftoppm poppler-utils qpdf qpdf chromedriver chromium-driver
  need_chromium
}

need_other_browsers() {
  FIREFOX=${FIREFOX:-$(command -v firefox-esr || command -v firefox || echo firefox-esr)}
  need_programs "$FIREFOX" firefox-esr xvfb-run xvfb xauth xauth
  # Newer systems have renamed the driver's package.
  local driver=webkit2gtk-driver
  if has apt-cache && [[ $(apt-cache madison webkitgtk-webdriver 2>/dev/null) ]]; then driver=webkitgtk-webdriver; fi
  need_programs WebKitWebDriver $driver
  FIREFOX=$(command -v "$FIREFOX")
  export FIREFOX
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
