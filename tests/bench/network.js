// Evaluations a second on one thread: KataGo's Eigen back end, ours, and ours in Chromium's worker.
// Then what a learner waits for in Chromium: a hint, and the review of a whole game.
// It reads the output of `twoeyes bench network --json`.

import { execFileSync } from "node:child_process";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { CAN_MEASURE, peak, tabMegabytes } from "../browser/support/memory.js";
import { serve } from "../browser/support/server.js";

const ROUNDS = 3;
const SAMPLE_MS = 200;
const LONGEST_REVIEW_MS = 1_200_000;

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

/** Evaluations a second, and the milliseconds for a hint. */
async function timeEngine(page, requests) {
  const times = [];
  // Round zero does not count: it is when Chromium optimises the WebAssembly.
  for (let round = 0; round <= ROUNDS; round += 1) times.push(await page.evaluate(timeInWorker, requests));
  const hints = requests.filter((_, move) => move % 10 === 5).map(({ Game }) => ({ Game: { ...Game, topic: "Hint" } }));
  const median = times.slice(1).sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
  return { speed: 1000 / median, hint: await page.evaluate(timeInWorker, hints) };
}

/** Reviews both sides of a pasted game. The seconds count from the last tap, so they include reading the network. */
async function timeReview(page, sgf, moves) {
  const processes = await page.context().browser().newBrowserCDPSession();
  await page.goto(`${page.url()}#/play/open`);
  await page.getByLabel("Or paste").fill(sgf);
  await page.getByRole("button", { name: "Open the pasted game" }).click();
  await page.getByRole("button", { name: /^Neither/ }).click();
  const [start, samples] = [performance.now(), []];
  const secondsUntil = async (isSo) => {
    while (!(await page.evaluate(isSo, moves))) {
      if (performance.now() - start > LONGEST_REVIEW_MS) throw new Error("the review does not end");
      if (CAN_MEASURE) samples.push(await tabMegabytes(processes));
      await sleep(SAMPLE_MS);
    }
    return ((performance.now() - start) / 1000).toFixed(1);
  };
  const graph = await secondsUntil((moves) => document.querySelector(".lead-graph .black")?.getAttribute("d").match(/L/g)?.length > moves);
  const review = await secondsUntil(() => !document.querySelector(".moments progress"));
  return { graph, review, samples };
}

/** Each in a browser of its own, so that the memory of one is not counted for the next. */
async function inNewTab(url, measure) {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(url);
  return measure(page).finally(() => browser.close());
}

const games = (await text(process.stdin)).trim().split("\n").map((line) => JSON.parse(line));
const site = await serve(process.env.TWO_EYES_SITE ?? "dist");
for (const { size, per_second: native, requests, sgf } of games) {
  const { speed, hint } = await inNewTab(site.url, (page) => timeEngine(page, requests));
  const katago = katagoSpeed(size);
  const beside = (speed) => `${Math.round(speed)} (${(speed / katago).toFixed(2)} times)`;
  console.log(`${size}x${size}: KataGo ${Math.round(katago)}, natively ${beside(native)}, in Chromium ${beside(speed)}`);
  const { graph, review, samples } = await inNewTab(site.url, (page) => timeReview(page, sgf, requests.length));
  console.log(`  In Chromium a hint takes ${Math.round(hint)} ms; of ${requests.length} moves, the first graph ${graph} s and the whole review ${review} s`);
  if (CAN_MEASURE) console.log(`  The tab's peak: ${peak(samples, "own")} MB of its own, ${peak(samples, "resident")} MB resident`);
}
site.close();
