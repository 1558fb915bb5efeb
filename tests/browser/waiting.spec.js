// Nothing waits for ever.

import { waitOutStall } from "./support/hosting.js";
import { button, expect, open, press, status, test } from "./support/index.js";
import { playCapture, useSmallBank } from "./support/training.js";

/** While `window.silent` is set, workers take questions and never answer. */
const silenceWorkers = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { silent: true, unanswered: 0 });
    window.Worker = class extends Worker {
      postMessage(question) {
        if (window.silent) window.unanswered++;
        else super.postMessage(question);
      }
    };
  });

const expectUnanswered = (page, count) => expect.poll(() => page.evaluate(() => window.unanswered)).toBeGreaterThanOrEqual(count);

test("a puzzle is judged by another worker when the first falls silent", async ({ page, context }) => {
  await useSmallBank(context);
  await page.clock.install();
  await silenceWorkers(page);
  await open(page, "#/puzzles/id/capture-in-one-0");
  await expectUnanswered(page, 1);
  await page.evaluate(() => (window.silent = false));
  await playCapture(page);
  await page.clock.fastForward("00:31");
  await expect(page.getByText("Theme: capture in one")).toBeVisible();
});

test("a lesson step gives up on workers that all stay silent, and can try again", async ({ page }) => {
  await page.clock.install();
  await silenceWorkers(page);
  await open(page, "#/learn/borders/two-gaps");
  for (const asked of [1, 2, 3]) {
    await expectUnanswered(page, asked);
    await page.clock.fastForward("02:01");
  }
  await expect(status(page)).toContainText("could not think just now");
  await page.evaluate(() => (window.silent = false));
  await press(page, "Try again");
  await expect(page.locator(".board:not([inert])")).toBeVisible();
});

for (const [when, fault] of [["before it begins", "silent"], ["half way", "stalled"]]) {
  test(`a download that stalls ${when} is given up, and can be tried again`, async ({ page, site }) => {
    await page.clock.install();
    site[fault] = /puzzles\/index\.toml/;
    await open(page, "#/puzzles/rated");
    await expect.poll(() => site.asked.join()).toMatch(site[fault]);
    await waitOutStall(page, status(page).filter({ hasText: "puzzles/index.toml could not be fetched" }));
    site[fault] = null;
    await button(page, "Try again").click();
    await expect(page.getByRole("grid")).toBeVisible();
  });
}
