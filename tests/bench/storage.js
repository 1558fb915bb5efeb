// How a long history affects starting and saving: 20,000 logged attempts against 2,000.
// Drives the built site (dist/, or TWO_EYES_SITE) in Chromium, the two histories turn by turn.

import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { serve } from "../browser/support/server.js";
import { entry, importFile, progressFile, useSmallBank } from "../browser/support/training.js";

const ATTEMPTS = [2_000, 20_000];
const BANK = 1_600;
const ATTEMPTS_A_DAY = 20;
const STARTS = 7;
// A multiple of the 100 saves after which the log is tidied, so that the mean includes that cost.
const SAVES = 100;
const SAVES_A_TURN = 10;

function history(attempts) {
  return Array.from({ length: attempts }, (_, n) => {
    const theme = `theme-${(n % BANK) % 17}`;
    const outcome = n % 7 < 2 ? "missed" : "solved";
    const puzzle = [`${theme}-${n % BANK}`, theme, 400 + ((n * 37) % 1600), outcome, "rated"];
    return entry({ puzzle }, Math.ceil((attempts - n) / ATTEMPTS_A_DAY), n);
  });
}

/** Runs in the page before the app does. */
function installTimers() {
  if (location.protocol !== "http:") return;
  const when = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  window.started = when(".figures");

  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, value) {
    setItem.call(this, key, value);
    // The microtask runs when the app has finished all of this save.
    if (key.includes("/entry/")) queueMicrotask(() => window.saved?.(performance.now()));
  };
}

async function prepare(browser, url, attempts) {
  const context = await browser.newContext({ baseURL: url, reducedMotion: "reduce", serviceWorkers: "block" });
  await context.addInitScript(installTimers);
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto("#/progress/learners");
  await importFile(page, progressFile(history(attempts)));
  await page.getByRole("status").getByText(`Added ${attempts} results`).waitFor({ state: "attached" });
  await page.goto("#/progress");
  const devtools = await context.newCDPSession(page);
  return { context, page, devtools, starts: [], saves: [] };
}

/** A reload of the progress page until its figures show, by the clock and in main-thread processor time. */
async function timeStart({ page, devtools }) {
  // Switching the counters on sets them to zero.
  await devtools.send("Performance.disable");
  await devtools.send("Performance.enable");
  await page.reload({ waitUntil: "commit" });
  const clock = await page.evaluate(() => window.started);
  await page.locator(".advice a").first().waitFor();
  const { metrics } = await devtools.send("Performance.getMetrics");
  return { clock, processor: 1000 * metrics.find(({ name }) => name === "ThreadTime").value };
}

/** Runs in the page. Each save is timed from an answer that needs no search until it is complete. */
async function timeSaves(count) {
  const usable = async (name) => {
    for (;;) {
      const button = [...document.querySelectorAll(".stage button")].find((b) => b.textContent.trim() === name);
      if (button && button.ariaDisabled !== "true") return button;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  };
  const times = [];
  while (times.length < count) {
    await usable("Skip");
    const answer = await usable("Alive");
    const saved = new Promise((resolve) => (window.saved = resolve));
    const pressed = performance.now();
    answer.click();
    times.push((await saved) - pressed);
    (await usable("Next")).click();
  }
  return times;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

const site = await serve(process.env.TWO_EYES_SITE ?? "dist");
const browser = await chromium.launch(launchOptions());
try {
  const learners = [];
  for (const attempts of ATTEMPTS) learners.push(await prepare(browser, site.url, attempts));
  for (let turn = 0; turn < STARTS; turn++) {
    for (const learner of learners) learner.starts.push(await timeStart(learner));
  }
  for (const { context, page } of learners) {
    await useSmallBank(context);
    await page.goto("about:blank");
    await page.goto("#/puzzles/theme/vital-point");
  }
  for (let turn = 0; turn < SAVES; turn += SAVES_A_TURN) {
    for (const { page, saves } of learners) saves.push(...(await page.evaluate(timeSaves, SAVES_A_TURN)));
  }

  const row = (name, measure) => {
    const [short, long] = learners.map(measure);
    console.log(`| ${name} | ${short.toFixed(1)} ms | ${long.toFixed(1)} ms | ${(long / short).toFixed(2)} |`);
  };
  console.log(`| | ${ATTEMPTS.map((n) => `${n.toLocaleString("en")} attempts`).join(" | ")} | Ratio |`);
  console.log("|---|---|---|---|");
  row(`Start, median of ${STARTS}`, ({ starts }) => median(starts.map(({ clock }) => clock)));
  row("Start, processor time", ({ starts }) => median(starts.map(({ processor }) => processor)));
  row(`Save, median of ${SAVES}`, ({ saves }) => median(saves));
  row("Save, mean", ({ saves }) => mean(saves));
  row("Slowest save", ({ saves }) => Math.max(...saves));
} finally {
  await browser.close();
  site.close();
}
