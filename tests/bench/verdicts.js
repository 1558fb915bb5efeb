// Times verdicts in Chromium, from the tap to the sentence on the page. It plays random legal
// moves on each route that it reads from standard input. `./dev bench browser-verdicts` runs it.

import { text } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { serve } from "../browser/support/server.js";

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
  const buttons = [...document.querySelectorAll(".actions button")];
  const named = (name) => buttons.find((button) => button.textContent === name);
  (named("Take back") ?? (named("Play on") && named("Restart")))?.click();
  return window.verdictsAsked > asked ? { ms, point } : null;
}

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

const routes = (await text(process.stdin)).split("\n").filter(Boolean);
const site = await serve(process.env.TWO_EYES_SITE ?? "dist");
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ reducedMotion: "reduce" });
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
    const verdict = await page.evaluate(timeMove, random());
    if (verdict) verdicts.push({ route, ...verdict });
  }
}
await browser.close();
site.close();

if (verdicts.length === 0) throw new Error("no move was judged");
verdicts.sort((a, b) => a.ms - b.ms);
const share = (ms) => (100 * verdicts.filter((verdict) => verdict.ms <= ms).length) / verdicts.length;
const percentile = (percent) => verdicts[Math.floor((verdicts.length * percent) / 100)].ms.toFixed(0);
console.log(`${verdicts.length} verdicts in ${routes.length} exercises`);
console.log(`median ${percentile(50)} ms, 95th percentile ${percentile(95)} ms`);
console.log(`${share(100).toFixed(1)}% within 100 ms, ${share(1000).toFixed(1)}% within 1 s`);
for (const { ms, route, point } of verdicts.slice(-SLOWEST_SHOWN).reverse()) {
  console.log(`${ms.toFixed(0)} ms  ${route} ${point}`);
}
