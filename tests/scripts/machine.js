// A computer that has rustup and little else, for running `./dev` on. Its tools are stand-ins that
// note how they were called, and its downloads come from a server on loopback.

import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import os from "node:os";
import path from "node:path";
import { findProgram } from "../browser/support/programs.js";

/** TWO_EYES_BASH names another shell to run the scripts in, such as macOS's /bin/bash. */
const BASH = process.env.TWO_EYES_BASH ?? findProgram("bash");
const COPIED = ["dev", "tools", "site", "Cargo.toml", "Cargo.lock", "index.html", "lessons"];
const EVERYWHERE = `awk cat cksum cmp cp curl cut dirname env find grep gzip ln mkdir mktemp mv perl rm sed sha256sum
  shasum sort tar uname wc xargs`.split(/\s+/);

export const SPLITTER_VERSION = fs.readFileSync("tools/install.sh", "utf8").match(/SPLITTER_VERSION=(.*)/)[1];
export const BINDGEN_VERSION = fs.readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\nversion = "(.*)"/)[1];

const standIn = (name, version, body = "") => `#!/bin/sh
[ "$1" != --version ] || { echo "${version}"; exit; }
echo "${name} $*" >>"$HOME/calls"
${body}
`;

/** Before version 121 it takes no option twice. */
export const wasmOpt = (version) =>
  standIn(`wasm-opt-${version}`, `wasm-opt version ${version} (version_${version})`, version < 121 ? 'case "$*" in *skip-pass*skip-pass*) exit 1 ;; esac' : "");

const TOOLS = {
  "wasm-bindgen": standIn("wasm-bindgen", `wasm-bindgen ${BINDGEN_VERSION}`, `[ "$1" = run ] || echo 'import "./__wasm_split.js"' >app.js`),
  "wasm-split-cli": standIn("wasm-split-cli", "", 'for file in app.wasm split_play.wasm __wasm_split.js; do echo "$file" >"$file"; done'),
  "wasm-opt": wasmOpt(123),
  trunk: standIn(
    "trunk",
    "trunk 0.21.14",
    `set -e
wasm-bindgen run
rm -rf dist; mkdir -p dist target
cp -R lessons site/icon* site/manifest.webmanifest dist
for file in $(grep -oE 'site/[a-z]+\\.js"' index.html | cut -d'"' -f1); do cp "$file" dist; done
for file in app.js app_bg.wasm worker_bg.wasm base.css; do echo "$file" >"dist/$file"; done
{ grep -v data-trunk index.html; echo '<link rel="stylesheet" href="base.css" />'; } >dist/index.html
site/seal dist`,
  ),
};

/** `cargo install` and `npm install` put a tool where they are told to. The crate `wasm-opt` is version 116. */
const installer = (name, option) =>
  standIn(name, name, `[ "$1" != run ] || cat
[ "$1" = install ] || exit 0
case "$*" in
  *wasm-bindgen-cli*) tool=wasm-bindgen from=$tool ;;
  *wasm_split_cli_support*) tool=wasm-split-cli from=$tool ;;
  *" wasm-opt") tool=wasm-opt from=old-wasm-opt ;;
  *binaryen@*) tool=wasm-opt from=$tool ;;
  *) tool=trunk from=$tool ;;
esac
while [ "$1" != ${option} ]; do shift; done
mkdir -p "$2/bin" && cp "$HOME/tools/$from" "$2/bin/$tool"`);

export const NPM = installer("npm", "--prefix");

/** Each archive has the layout that its makers give it. */
const ARCHIVES = [
  [/^\/trunk-rs\/trunk\/releases\/download\/v[\d.]+\/trunk-.*\.tar\.gz$/, "trunk"],
  [/^\/wasm-bindgen\/wasm-bindgen\/releases\/download\/([\d.]+)\/wasm-bindgen-\1-.*\.tar\.gz$/, "wasm-bindgen-0.2/wasm-bindgen"],
  [/^\/WebAssembly\/binaryen\/releases\/download\/(version_\d+)\/binaryen-\1-.*\.tar\.gz$/, "binaryen-version_123/bin/wasm-opt"],
];

function write(file, text) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text, { mode: 0o755 });
}

/**
 * `programs` are added to PATH. `answer` is given each download's archive and response, and by
 * default sends the one as the other. `network` is the text of the file in TWO_EYES_NETWORK, or null for none.
 */
export async function newMachine(t, { programs = {}, network = "weights", answer = (archive, response) => response.end(archive) } = {}) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "two eyes "));
  const [bin, project] = ["bin", "project"].map((name) => path.join(home, name));
  for (const name of COPIED.filter(fs.existsSync)) fs.cpSync(name, path.join(project, name), { recursive: true });
  for (const [name, text] of Object.entries({ ...TOOLS, "old-wasm-opt": wasmOpt(116) })) write(path.join(home, "tools", name), text);
  const rust = { cargo: installer("cargo", "--root"), rustc: standIn("rustc", "rustc 1.96.0", 'echo "$HOME"') };
  for (const [name, text] of Object.entries({ ...rust, ...programs })) write(path.join(bin, name), text);
  for (const program of EVERYWHERE.map((name) => findProgram(name)).filter(Boolean)) {
    if (!(path.basename(program) in programs)) write(path.join(bin, path.basename(program)), `#!/bin/sh\nexec "${program}" "$@"\n`);
  }
  fs.symlinkSync(BASH, path.join(bin, "bash"));

  const downloads = [];
  const server = createServer((request, response) => {
    downloads.push(request.url);
    const [, file] = ARCHIVES.find(([pattern]) => pattern.test(request.url)) ?? [];
    if (!file) return request.url.endsWith(".bin.gz") ? answer(fs.readFileSync(process.env.TWO_EYES_NETWORK), response) : response.writeHead(404).end();
    write(path.join(home, "packed", file), TOOLS[path.basename(file)]);
    answer(execFileSync("tar", ["-czf", "-", "-C", path.join(home, "packed"), file.split("/")[0]]), response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    server.close().closeAllConnections();
    fs.rmSync(home, { recursive: true });
  });

  const env = { HOME: home, PATH: bin, TWO_EYES_DOWNLOADS: `http://127.0.0.1:${server.address().port}` };
  if (network) write((env.TWO_EYES_NETWORK = path.join(home, "own network")), network);
  return {
    downloads,
    read: (file) => fs.readFileSync(path.join(project, file), "utf8"),
    cached: () => fs.readdirSync(path.join(home, ".cache/two-eyes")).sort(),
    /** The calls so far that start with these words. */
    calls: (start) => fs.readFileSync(path.join(home, "calls"), "utf8").split("\n").filter((call) => call.startsWith(start)),
    dev: (...args) =>
      new Promise((resolve) => {
        execFile(path.join(project, "dev"), args, { env }, (error, _, said) => resolve({ code: error ? (error.code ?? error.signal) : 0, said }));
      }),
  };
}
