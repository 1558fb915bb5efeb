// The main paths in Firefox and WebKit. release.spec.js and offline.spec.js take them in Chromium.

import { expect, test } from "@playwright/test";
import { By } from "selenium-webdriver";
import { ENGINES } from "./support/engines.js";
import { serve } from "./support/server.js";

// A WebDriver command that never returns cannot be cancelled, only followed by a new browser.
test.describe.configure({ retries: 1 });

const WAIT_MS = 60_000;
/** Slower than a double tap, which the app ignores. */
const BETWEEN_TAPS_MS = 500;
const MOST_TURNS = 80;

const button = (...names) =>
  By.xpath(`//button[not(@aria-disabled="true")][${names.map((name) => `normalize-space()="${name}"`).join(" or ")}]`);
const link = (name) => By.xpath(`//a[starts-with(normalize-space(), "${name}") or @aria-label="${name}"]`);
const cell = (point) => By.css(`.board:not([inert]) [role=gridcell][aria-label^="${point},"]`);

/** What a learner can do and see. Elements come and go as the app answers, so each step tries until it works. */
function learnerAt(driver) {
  async function shown(locator) {
    for (const element of await driver.findElements(locator)) {
      // An element that is replaced meanwhile is not shown.
      if (await element.isDisplayed().catch(() => false)) return element;
    }
  }
  const text = (selector) => driver.executeScript("return document.querySelector(arguments[0])?.textContent ?? ''", selector);
  return {
    shown,
    text,
    expectText: (selector, pattern) => expect.poll(() => text(selector), { timeout: WAIT_MS }).toMatch(pattern),
    expectShown: (locator) => expect.poll(() => shown(locator).then(Boolean), { timeout: WAIT_MS, message: String(locator) }).toBe(true),
    tap: (locator) =>
      expect(async () => {
        const element = await shown(locator);
        expect(element, String(locator)).toBeDefined();
        await driver.sleep(BETWEEN_TAPS_MS);
        await element.click();
      }).toPass({ timeout: WAIT_MS, intervals: [100] }),
  };
}

async function takeLessonStep({ tap, expectText, expectShown }) {
  await tap(link("Play your first stone"));
  await tap(cell("C3"));
  await expectText("#status", /Black plays C3/);
  await tap(button("Next"));
  await expectShown(By.css('[data-step="first-stones/corner"]'));
  await tap(link("Leave"));
}

async function solvePuzzle({ tap, text, shown, expectText, expectShown }) {
  await tap(link("Puzzles"));
  await tap(link("Capture in one"));
  await expectShown(button("Hint"));
  const said = ".feedback:not(.busy)";
  while (await shown(button("Hint"))) {
    const before = await text(said);
    await tap(button("Hint"));
    await expect.poll(async () => ["", before].includes(await text(said)), { timeout: WAIT_MS }).toBe(false);
  }
  await tap(cell((await text(said)).match(/\b[A-T]\d+\b/)[0]));
  await expectText("#status", /Right!.* capture/);
  await tap(link("Leave"));
}

/** One stone in the middle of the smallest board, and then passes. */
async function playCountedGame({ tap, shown, expectText, expectShown }) {
  await tap(By.xpath('//nav//a[normalize-space()="Play"]'));
  await tap(By.xpath('//label[normalize-space()="5×5"]'));
  await tap(button("Start"));
  await tap(cell("C3"));
  await expectText("#status", /White (played [A-E]\d|passed)/);
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    await expectShown(button("Pass", "Play on", "Accept"));
    if (await shown(button("Accept"))) break;
    await tap(button("Pass", "Play on"));
  }
  await expectText("#status", /leads by/);
  await tap(button("Accept"));
  await expectText("#status", /won by/);
}

for (const { name, isInstalled, hasDriver, run } of Object.values(ENGINES)) {
  test(`${name} plays a lesson step, a puzzle and a counted game, and keeps the site and the progress`, async () => {
    const isRequired = process.env.CI && process.platform === "linux";
    test.skip(!(isInstalled && hasDriver) && !isRequired, `${name} or its driver is not installed.`);
    test.slow();
    const site = await serve(process.env.TWO_EYES_SITE ?? "dist");
    await run(async (driver) => {
      const learner = learnerAt(driver);
      try {
        await test.step("open the site", () => driver.get(site.url));
        await test.step("take a lesson step", () => takeLessonStep(learner));
        await test.step("solve a puzzle", () => solvePuzzle(learner));
        await test.step("play a counted game", () => playCountedGame(learner));
        await test.step("come back offline", async () => {
          await learner.expectShown(By.css('html[data-offline="ready"]'));
          site.unreachable = /./;
          // WebDriver's own reload goes past the service worker in Firefox.
          await driver.get("about:blank");
          await driver.get(`${site.url}#/learn`);
          await learner.expectText(".unit.started", /Your first stones/);
          await learner.tap(By.xpath('//nav//a[normalize-space()="Teach"]'));
          await learner.expectText(".app h1", /Teach/);
        });
      } finally {
        // A browser that hangs has no picture to give, and that must not hide where it hung.
        const picture = await driver.takeScreenshot().catch(() => null);
        if (picture) await test.info().attach("screen", { body: Buffer.from(picture, "base64"), contentType: "image/png" });
      }
    }).finally(site.close);
  });
}
