// Evaluations a second on one thread: KataGo's Eigen back end, ours, and ours in Chromium's worker.
// It reads the output of `twoeyes bench network --json`.

import { execFileSync } from "node:child_process";
import { text } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { serve } from "../browser/support/server.js";

const ROUNDS = 3;

/** KataGo's own benchmark, with its buffers no larger than the board. */
function katagoSpeed(size) {
  const settings = "rules=chinese,numSearchThreads=1,numEigenThreadsPerModel=1,logToStderr=false";
  const files = ["-model", process.env.TWO_EYES_NETWORK, "-config", "/dev/null", "-override-config", settings];
  const effort = ["-threads", "1", "-boardsize", size, "-visits", size > 9 ? 60 : 300, "-numpositions", "10"].map(String);
  const report = execFileSync(process.env.KATAGO, ["benchmark", ...files, ...effort], { encoding: "utf8" });
  return Number([...report.matchAll(/nnEvals\/s = ([\d.]+)/g)].at(-1)[1]);
}

/** Runs in the page, and gives the milliseconds for each request. */
async function timeInWorker(requests) {
  const send = (message) =>
    new Promise((resolve, reject) => {
      window.worker.onmessage = (event) => resolve(event.data);
      window.worker.onerror = () => reject(new Error("the worker failed"));
      if (message) window.worker.postMessage(message);
    });
  if (!window.worker) {
    const { code } = document.querySelector("[data-code]").dataset;
    const network = await (await fetch(`${code}/network.bin`)).arrayBuffer();
    window.worker = new Worker(`${code}/worker_loader.js`, { type: "module" });
    await send();
    if (!(await send(network))) throw new Error("the worker cannot read the network");
  }
  const messages = requests.map((request) => JSON.stringify(request));
  const start = performance.now();
  for (const message of messages) await send(message);
  return (performance.now() - start) / messages.length;
}

const games = (await text(process.stdin)).trim().split("\n").map((line) => JSON.parse(line));
const site = await serve(process.env.TWO_EYES_SITE ?? "dist");
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(site.url);

for (const { size, per_second: native, requests } of games) {
  const times = [];
  // Round zero does not count: it is when Chromium optimises the WebAssembly.
  for (let round = 0; round <= ROUNDS; round += 1) times.push(await page.evaluate(timeInWorker, requests));
  const inBrowser = 1000 / times.slice(1).sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
  const hints = requests.filter((_, move) => move % 10 === 5).map(({ Game }) => ({ Game: { ...Game, topic: "Hint" } }));
  const hint = await page.evaluate(timeInWorker, hints);
  const katago = katagoSpeed(size);
  const beside = (speed) => `${Math.round(speed)} (${(speed / katago).toFixed(2)} times)`;
  console.log(`${size}x${size}: KataGo ${Math.round(katago)}, natively ${beside(native)}, in Chromium ${beside(inBrowser)}`);
  console.log(`  In Chromium a hint takes ${Math.round(hint)} ms, and one look at all ${requests.length} positions ${(requests.length / inBrowser).toFixed(1)} s`);
}
await browser.close();
site.close();
