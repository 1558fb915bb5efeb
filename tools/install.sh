# shellcheck shell=bash
# Finds or installs each tool that `dev` needs. The order is always: what is there already, a
# ready-made copy, and only then a compiler. Like every script here, this must run in macOS's bash 3.2.

readonly WASM=wasm32-unknown-unknown
# The workflow lints with the same Rust.
readonly RUST_VERSION=1.96.0
readonly TRUNK_VERSION=0.21.14
readonly SPLITTER_VERSION=0.2.4
readonly BINARYEN_VERSION=123
# Older ones refuse the options in site/seal.
readonly OLDEST_BINARYEN=121
readonly GECKODRIVER_VERSION=0.37.1
BINDGEN_VERSION=$(awk -F'"' '/^name = "wasm-bindgen"/ { getline; print $2 }' Cargo.lock)

CACHE=${TWO_EYES_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/two-eyes}
# Trunk and site/seal look for tools from other folders.
[[ $CACHE == /* ]] || CACHE=$PWD/$CACHE
readonly DOWNLOADS=${TWO_EYES_DOWNLOADS:-https://github.com}

# These stand in for copies on PATH that are of the wrong version.
PATH=$CACHE/wasm-bindgen-$BINDGEN_VERSION/bin:$CACHE/binaryen/bin:$CACHE/conda/bin:$PATH
PATH=$CACHE/wasm-split-$SPLITTER_VERSION/bin:$PATH
export PATH=$PATH:$CACHE/trunk/bin:$CACHE/shellcheck/bin:$CACHE/geckodriver/bin:$HOME/.cargo/bin

say() { printf '==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null; }
on_macos() { [[ $(uname -s) == Darwin ]]; }

# macOS has no `timeout`, but has Perl.
within_seconds() {
    if have timeout; then timeout "$@"; else perl -e 'alarm shift; exec @ARGV' "$@"; fi
}

# Ways to install. Each takes a folder of the cache first, and fails if it cannot be used here.

conda_install() {
    local folder=$CACHE/$1
    shift
    have micromamba || return 1
    say "Installing $* into $folder"
    rm -rf "$folder"
    micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$@" >&2 || return 1
    hash -r
}

# download_file ADDRESS FILE
download_file() {
    have curl || return 1
    say "Downloading $1"
    curl --fail --location --silent --show-error --connect-timeout 10 --speed-limit 1000 --speed-time 15 --output "$2" "$1"
}

# download FOLDER PROGRAM ARCHIVE. The folder appears only once the program in it is known to run.
download() {
    local folder=$CACHE/$1 program=$2 address=$DOWNLOADS/$3 work found=""
    have curl && mkdir -p "$CACHE" && work=$(mktemp -d "$CACHE/download.XXXXXX") || return 1
    mkdir -p "$work/tool/bin" "$work/unpacked"
    download_file "$address" "$work/archive" &&
        tar -xzf "$work/archive" -C "$work/unpacked" &&
        found=$(find "$work/unpacked" -type f -name "$program")
    if [[ -n $found ]] && "$found" --version >/dev/null; then
        # It stays among its own files, since on macOS wasm-opt loads a library from there.
        ln -s "../${found#"$work"/}" "$work/tool/bin/$program"
        mv "$work/unpacked" "$work/tool" && rm -rf "$folder" && mv "$work/tool" "$folder"
    else
        found=""
        say "That download failed"
    fi
    rm -rf "$work"
    hash -r
    [[ -n $found ]]
}

npm_install() {
    local folder=$CACHE/$1
    have npm || return 1
    say "Installing $2 from npm into $folder"
    rm -rf "$folder"
    npm install --global --prefix "$folder" --no-audit --no-fund --loglevel=error "$2" >&2 || return 1
    hash -r
}

# cargo_install FOLDER OPT-LEVEL ARGS. These tools run for seconds, so they are built for a short
# wait rather than for speed.
cargo_install() {
    local folder=$CACHE/$1 level=$2
    shift 2
    say "Building $1 into $folder (a few minutes, once)"
    CARGO_PROFILE_RELEASE_OPT_LEVEL=$level CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
        cargo install --quiet --force --root "$folder" "$@" || return 1
    hash -r
}

# Never asks for a password: without the right to install, the caller says what is missing.
apt_install() {
    local run=(env DEBIAN_FRONTEND=noninteractive)
    have apt-get || return 1
    if [[ $EUID -ne 0 ]]; then
        sudo -n true 2>/dev/null || return 1
        run=(sudo -n "${run[@]}")
    fi
    say "Installing $* with apt"
    "${run[@]}" apt-get update -qq &&
        "${run[@]}" apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

brew_install() { have brew && brew install "$1"; }

# Prints the one of four names that is for this computer: x86 Linux, Arm Linux, x86 macOS, Arm macOS.
for_platform() {
    case $(uname -s)-$(uname -m) in
        Linux-x86_64) echo "$1" ;;
        Linux-aarch64) echo "$2" ;;
        Darwin-x86_64) echo "$3" ;;
        Darwin-arm64) echo "$4" ;;
        *) return 1 ;;
    esac
}

rust_platform() {
    for_platform x86_64-unknown-linux-musl aarch64-unknown-linux-musl x86_64-apple-darwin aarch64-apple-darwin
}

# Tools that build the site.

minimum_rust() { awk -F'"' '/^rust-version = / { print $2 }' Cargo.toml; }

has_rust() {
    local version minimum
    version=$(rustc --version 2>/dev/null | cut -d. -f2) || return 1
    minimum=$(minimum_rust)
    ((version >= ${minimum#*.}))
}

has_wasm_rust() { has_rust && [[ -d $(rustc --print target-libdir --target $WASM) ]]; }

conda_rust() {
    conda_install conda "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" trunk binaryen
}

need_rust() {
    has_rust || conda_rust ||
        die "Rust $(minimum_rust) or later is needed. Install it from https://rustup.rs, or run: rustup update"
}

need_wasm_rust() {
    if has_wasm_rust || conda_rust; then return; fi
    need_rust
    say "Adding Rust's $WASM target"
    within_seconds 180 rustup target add $WASM ||
        die "Rust's WebAssembly target is needed. With a connection, run: rustup target add $WASM"
}

download_trunk() {
    local platform
    platform=$(rust_platform) &&
        download trunk trunk "trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$platform.tar.gz"
}

# The default features of this and of wasm-bindgen are for downloading, which neither does here.
need_trunk() {
    have trunk || conda_install trunk trunk || download_trunk ||
        cargo_install trunk 0 trunk --locked --no-default-features --version $TRUNK_VERSION ||
        die "Trunk is needed: see https://trunkrs.dev"
}

download_bindgen() {
    local platform name=wasm-bindgen-$BINDGEN_VERSION
    platform=$(rust_platform) &&
        download "$name" wasm-bindgen "wasm-bindgen/wasm-bindgen/releases/download/$BINDGEN_VERSION/$name-$platform.tar.gz"
}

need_bindgen() {
    [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $BINDGEN_VERSION"* ]] || download_bindgen ||
        cargo_install "wasm-bindgen-$BINDGEN_VERSION" 1 wasm-bindgen-cli --no-default-features \
            --version "$BINDGEN_VERSION" --bin wasm-bindgen ||
        die "wasm-bindgen-cli $BINDGEN_VERSION is needed, and could be neither downloaded nor built"
}

need_site_tools() {
    need_wasm_rust
    need_trunk
    need_bindgen
    # Trunk runs offline, because its own downloads have no time limit and nothing to fall back on.
    cargo fetch --quiet
}

# It has no ready-made copy, and cannot say its version.
need_splitter() {
    local folder=wasm-split-$SPLITTER_VERSION
    [[ -x $CACHE/$folder/bin/wasm-split-cli ]] ||
        cargo_install $folder 0 wasm_split_cli_support --locked --features build-binary --version $SPLITTER_VERSION ||
        die "wasm_split_cli_support $SPLITTER_VERSION is needed, and could not be built"
}

has_wasm_opt() {
    local version
    version=$(wasm-opt --version 2>/dev/null | awk '{ print $3 + 0 }') && ((version >= OLDEST_BINARYEN))
}

download_binaryen() {
    local platform release=version_$BINARYEN_VERSION
    platform=$(for_platform x86_64-linux aarch64-linux x86_64-macos arm64-macos) &&
        download binaryen wasm-opt "WebAssembly/binaryen/releases/download/$release/binaryen-$release-$platform.tar.gz"
}

# Fails where none can be had. npm's is the same program, but several times slower.
find_wasm_opt() {
    has_wasm_opt || conda_install binaryen "binaryen>=$OLDEST_BINARYEN" || download_binaryen ||
        npm_install binaryen "binaryen@$BINARYEN_VERSION" || return 1
    has_wasm_opt
}

# Tools that test it.

need_npm_packages() {
    if ! have npm || (($(node -p 'parseInt(process.versions.node)') < 20)); then
        die "The tests need Node.js 20 or later: see https://nodejs.org"
    fi
    cmp -s package-lock.json node_modules/.installed && return
    say "Installing the npm packages that the tests use"
    npm ci --no-audit --no-fund --loglevel=error
    cp package-lock.json node_modules/.installed
}

need_linters() {
    if ! cargo fmt --version >/dev/null 2>&1 || ! cargo clippy --version >/dev/null 2>&1; then
        within_seconds 180 rustup component add rustfmt clippy || die "rustfmt and clippy are needed"
    fi
    have shellcheck || conda_install shellcheck shellcheck || apt_install shellcheck || brew_install shellcheck ||
        die "ShellCheck is needed: see https://www.shellcheck.net"
}

need_chromium() {
    node tests/browser/support/chromium.js && return
    # Ubuntu's package is a stub for a snap, which may leave no browser behind.
    apt_install chromium fonts-liberation && node tests/browser/support/chromium.js && return
    say "Downloading Playwright's Chromium"
    within_seconds 300 npx playwright install chromium ||
        die "The browser tests need Chromium or Chrome. Install one, or set CHROMIUM to its path."
}

# One browser test hands it an exported game, and is skipped without it.
need_gnugo() {
    have gnugo || [[ -x /usr/games/gnugo ]] || apt_install gnugo || say "GNU Go is not installed"
}

has_browser() { node tests/browser/support/engines.js "$1"; }

download_geckodriver() {
    local platform release=v$GECKODRIVER_VERSION
    platform=$(for_platform linux64 linux-aarch64 macos macos-aarch64) &&
        download geckodriver geckodriver "mozilla/geckodriver/releases/download/$release/geckodriver-$release-$platform.tar.gz"
}

# A browser that is missing fails CI. Elsewhere its test is skipped.
do_without() {
    [[ -z ${CI:-} ]] || die "$*"
    say "$* Its test is skipped."
}

need_firefox() {
    if has_browser firefox || apt_install firefox-esr; then
        have geckodriver || conda_install geckodriver geckodriver || download_geckodriver ||
            cargo_install geckodriver 0 geckodriver --version $GECKODRIVER_VERSION ||
            do_without "Firefox needs geckodriver: see https://github.com/mozilla/geckodriver."
    else
        do_without "Firefox was not found. Install it, or set FIREFOX to its path."
    fi
}

need_webkit() {
    if on_macos; then
        say "WebKit is tested through WebKitGTK, which is for Linux, so its test is skipped. Try the site in Safari with ./dev serve."
    else
        # Newer releases of Debian and Ubuntu have the second name.
        has_browser webkit || apt_install webkit2gtk-driver xvfb || apt_install webkitgtk-webdriver xvfb ||
            do_without "WebKit needs WebKitWebDriver and Xvfb (on Debian and Ubuntu: webkit2gtk-driver and xvfb)."
    fi
}
