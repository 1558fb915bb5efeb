// Times 30 and 300 results in Chromium, from the paste to the marked grid. It reads an assignment's
// link and then its results from standard input. `./dev bench browser-marking` runs it.

import { text } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { paste } from "../browser/support/classroom.js";
import { serve } from "../browser/support/server.js";
import { processorMs } from "./processor.js";

const CLASSES = [30, 300];

/** Runs in the page: waits until the grid has been drawn. */
function drawn() {
  return new Promise((resolve) => {
    const check = () => (document.querySelector(".sheet") ? requestAnimationFrame(() => setTimeout(resolve)) : setTimeout(check, 20));
    check();
  });
}

async function measure(site, assignment, results) {
  const browser = await chromium.launch(launchOptions());
  const session = await browser.newBrowserCDPSession();
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}#/teach/collect`);
  await paste(page, assignment);
  await page.getByRole("link", { name: "See the results" }).click();
  await page.getByText("Nobody has handed in yet.").waitFor();
  await page.waitForLoadState("networkidle");
  const [started, before] = [performance.now(), await processorMs(session)];
  await paste(page, results.join("\n"));
  await page.evaluate(drawn);
  const [clock, used] = [performance.now() - started, (await processorMs(session)) - before];
  const rows = await page.locator(".sheet tbody tr").count();
  await browser.close();
  console.log(`${rows} results: ${clock.toFixed(0)} ms by the clock, ${used.toFixed(0)} ms of processor time`);
  return used;
}

const [assignment, ...results] = (await text(process.stdin)).split("\n").filter(Boolean);
const site = await serve(process.env.TWO_EYES_SITE ?? "dist");
const used = [];
for (const size of CLASSES) used.push(await measure(site, assignment, results.slice(0, size)));
site.close();
console.log(`ratio of processor time: ${(used[1] / used[0]).toFixed(1)}`);
