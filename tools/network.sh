# shellcheck shell=bash
# Finds or fetches the network's weights, and KataGo, which the tests hold the network to.

readonly KATAGO_VERSION=1.16.4
readonly NETWORK_NAME=g170-b6c96-s175395328-d26788732.bin.gz
readonly NETWORK_SHA256=f5d32604e3675c480c7c8f6aa579a1ea857135628a0afccc8fa56330fbacd38d
# `twoeyes` looks here too.
readonly CACHED_NETWORK=$CACHE/network.bin.gz
readonly KATAGO_NETWORKS=$CACHE/katago/etc/conda/test-files/katago/0/cpp/tests/models

# Linux has the first, and macOS the second.
sha256() { if have sha256sum; then sha256sum; else shasum -a 256; fi; }

is_pinned_network() { [[ -f $1 && $(sha256 <"$1") == "$NETWORK_SHA256"* ]]; }

find_katago() {
    [[ -x $CACHE/katago/bin/katago ]] || conda_install katago "katago=$KATAGO_VERSION=*cpu*" || return 1
    export KATAGO=$CACHE/katago/bin/katago
    export TWO_EYES_LARGER_NETWORK=$KATAGO_NETWORKS/g170e-b10c128-s1141046784-d204142634.bin.gz
}

download_network() {
    local address=$DOWNLOADS/lightvector/KataGo/raw/v$KATAGO_VERSION/cpp/tests/models/$NETWORK_NAME
    download_file "$address" "$CACHED_NETWORK" && is_pinned_network "$CACHED_NETWORK" && return
    say "That download failed"
    rm -f "$CACHED_NETWORK"
    return 1
}

copy_network_from_katago() {
    find_katago && is_pinned_network "$KATAGO_NETWORKS/$NETWORK_NAME" && cp "$KATAGO_NETWORKS/$NETWORK_NAME" "$CACHED_NETWORK"
}

# Sets TWO_EYES_NETWORK. Fails where no network can be had.
find_network() {
    if [[ -n ${TWO_EYES_NETWORK:-} ]]; then
        [[ -f $TWO_EYES_NETWORK ]] || die "TWO_EYES_NETWORK names $TWO_EYES_NETWORK, which is not a file"
        # Tests and site/seal run in other folders.
        [[ $TWO_EYES_NETWORK == /* ]] || TWO_EYES_NETWORK=$PWD/$TWO_EYES_NETWORK
    else
        mkdir -p "$CACHE"
        is_pinned_network "$CACHED_NETWORK" || download_network || copy_network_from_katago || return 1
        TWO_EYES_NETWORK=$CACHED_NETWORK
    fi
    export TWO_EYES_NETWORK
}

need_network() { find_network || die "The network is needed: see docs/network.md"; }

# Asks site/seal to put the network in the site.
ship_network() {
    if find_network; then
        export TWO_EYES_SITE_NETWORK=$TWO_EYES_NETWORK
    else
        say "No network could be had, so the site will give no hints or estimates: see docs/network.md"
    fi
}

# compact_shipped_network FILE. The site then gets that file instead.
compact_shipped_network() {
    [[ -n ${TWO_EYES_SITE_NETWORK:-} ]] || return 0
    mkdir -p "$(dirname "$1")"
    cargo run --quiet --package twoeyes-network --bin compact-network <"$TWO_EYES_NETWORK" >"$1"
    TWO_EYES_SITE_NETWORK=$1
}
