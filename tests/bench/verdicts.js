// Times verdicts in Chromium, from the tap to the sentence on the page. It plays random legal
// moves on each route that it reads from standard input. `./dev bench browser-verdicts` runs it.

import { text } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { serve } from "../browser/support/server.js";
import { processorMs } from "./processor.js";

const MOVES_AN_EXERCISE = 4;
/** Far less than a person takes, so the solver gets little time to read ahead. */
const THINKING_MS = 300;
const SLOWEST_SHOWN = 5;

/** Runs before the page does: counts the moves that reach the judge, which refused ones do not. */
function countVerdicts() {
  window.verdictsAsked = 0;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (String(message).includes('"Verdict"')) window.verdictsAsked += 1;
    post.call(this, message);
  };
}

/** Runs in the page: taps the empty point that `luck` picks, and waits for the sentence. */
async function timeMove(luck) {
  const cells = [...document.querySelectorAll('[role=gridcell][aria-label*=", empty"]')];
  const cell = cells[Math.floor(luck * cells.length)];
  const point = cell.ariaLabel.split(",")[0];
  const sentence = () => document.querySelector(".say .feedback:not(.busy)")?.textContent;
  const [asked, before] = [window.verdictsAsked, sentence()];
  const started = performance.now();
  await new Promise((resolve) => {
    let cleared = !before;
    const observer = new MutationObserver(() => {
      cleared ||= sentence() !== before;
      if (!cleared || !sentence()) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    // The same refusal twice changes nothing on the page.
    setTimeout(resolve, 10_000);
    cell.click();
  });
  const ms = performance.now() - started;
  return window.verdictsAsked > asked ? { ms, point } : null;
}

/** Runs in the page: gets back to a position in which a move is wanted. */
function carryOn() {
  const buttons = [...document.querySelectorAll(".actions button")];
  const named = (name) => buttons.find((button) => button.textContent === name);
  (named("Take back") ?? (named("Play on") && named("Restart")))?.click();
}

function report(name, times) {
  times.sort((a, b) => a - b);
  const within = (ms) => ((100 * times.filter((time) => time <= ms).length) / times.length).toFixed(1);
  const at = (share) => times[Math.ceil(times.length * share) - 1].toFixed(0);
  console.log(
    `${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms; ` +
      `${within(100)}% within 100 ms, ${within(1000)}% within 1 s`,
  );
}

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

const routes = (await text(process.stdin)).split("\n").filter(Boolean);
const site = await serve(process.env.TWO_EYES_SITE ?? "dist");
const browser = await chromium.launch(launchOptions());
const session = await browser.newBrowserCDPSession();
const page = await browser.newPage({
  viewport: { width: 360, height: 640 },
  reducedMotion: "reduce",
  serviceWorkers: "block",
});
await page.addInitScript(countVerdicts);
const verdicts = [];
for (const [index, route] of routes.entries()) {
  if (process.stderr.isTTY) process.stderr.write(`${index}/${routes.length}\r`);
  await page.goto(`${site.url}#/`);
  await page.locator(".exercise-action").first().waitFor({ state: "detached" });
  await page.goto(site.url + route);
  await page.locator(".exercise-action").first().waitFor();
  for (let move = 0; move < MOVES_AN_EXERCISE; move += 1) {
    await page.waitForTimeout(THINKING_MS);
    const before = await processorMs(session);
    const verdict = await page.evaluate(timeMove, random());
    const used = (await processorMs(session)) - before;
    if (verdict) verdicts.push({ route, used, ...verdict });
    await page.evaluate(carryOn);
  }
}
await browser.close();
site.close();

if (verdicts.length === 0) throw new Error("no move was judged");
console.log(`${verdicts.length} verdicts in ${routes.length} exercises`);
report("By the clock", verdicts.map((verdict) => verdict.ms));
report("Processor time", verdicts.map((verdict) => verdict.used));
verdicts.sort((a, b) => b.used - a.used);
for (const { used, route, point } of verdicts.slice(0, SLOWEST_SHOWN)) {
  console.log(`${used.toFixed(0)} ms  ${route} ${point}`);
}
