name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  # Pinned, so that a new lint in clippy cannot stop publishing. tools/install.sh names the same one.
  RUSTUP_TOOLCHAIN: 1.96.0

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      # For KataGo, which the tests hold the network to.
      - run: |
          "$CONDA/bin/conda" create --yes --quiet --prefix "$RUNNER_TEMP/mamba" --override-channels --channel conda-forge micromamba
          sudo ln -s "$RUNNER_TEMP/mamba/bin/micromamba" /usr/local/bin/
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/two-eyes
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'tools/install.sh') }}
      - run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: two-eyes-site
          path: target/two-eyes-site.tar.gz
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  # The scripts, in the bash 3.2 and the BSD tools of a Mac.
  macos:
    runs-on: macos-15
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
      - run: node --test tests/scripts/build.test.js
        env:
          TWO_EYES_BASH: /bin/bash

  publish:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
