// Runs the same tree searches natively and in the site's worker in Chromium, turn about, and
// compares their processor time. Its arguments are the command for `twoeyes bench`.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { serve } from "../browser/support/server.js";

const ROUNDS = 5;

function searchNatively() {
  const [program, ...words] = process.argv.slice(2);
  const options = { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] };
  const lines = execFileSync(program, [...words, "playouts", "--json"], options);
  return lines.trim().split("\n").map((line) => JSON.parse(line));
}

/** Runs in the page. The worker speaks first, to say that it is ready. */
async function askWorker(request) {
  const reply = () =>
    new Promise((resolve, reject) => {
      window.worker.onmessage = (event) => resolve(event.data);
      window.worker.onerror = () => reject(new Error("the worker failed"));
    });
  if (!window.worker) {
    const { code } = document.querySelector("[data-code]").dataset;
    window.worker = new Worker(`${code}/worker_loader.js`, { type: "module" });
    await reply();
  }
  window.worker.postMessage(JSON.stringify(request));
  return JSON.parse(await reply());
}

const site = await serve(process.env.TWO_EYES_SITE ?? "dist");
const browser = await chromium.launch(launchOptions());
const devTools = await browser.newBrowserCDPSession();
const page = await browser.newPage();
await page.goto(site.url);

async function rendererSeconds() {
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  return renderers.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function compare({ size, playouts, per_second: native, request, response }) {
  const before = await rendererSeconds();
  const answer = await page.evaluate(askWorker, request);
  const inBrowser = playouts / ((await rendererSeconds()) - before);
  const visits = ({ Analysis }) => Analysis.moves.map((move) => move.playouts).join();
  if (visits(answer) !== visits(response)) throw new Error("the two searches differ");
  return { size, native, inBrowser, share: (100 * inBrowser) / native };
}

const runs = [];
// Round zero does not count: it is when Chromium optimises the WebAssembly.
for (let round = 0; round <= ROUNDS; round += 1) {
  for (const search of searchNatively()) {
    const run = await compare(search);
    if (round > 0) runs.push(run);
  }
}
await browser.close();
site.close();

console.log(`Playouts a second of processor time, median of ${ROUNDS}`);
for (const size of new Set(runs.map((run) => run.size))) {
  const median = (figure) => {
    const values = runs.filter((run) => run.size === size).map((run) => run[figure]);
    return Math.round(values.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)]);
  };
  console.log(
    `${size}x${size}: ${median("native")} natively, ${median("inBrowser")} in Chromium (${median("share")}%)`,
  );
}
