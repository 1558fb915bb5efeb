// What the shipped lessons say off the expected path.

import { button, expect, expectFits, open, play, press, status, test } from "./support/index.js";
import { expectStep } from "./support/steps.js";

async function openStep(page, id) {
  await open(page, `#/learn/${id}`);
  await expectStep(page, id);
}

test("a plain ko does not finish the step about superko", async ({ page }) => {
  await openStep(page, "long-cycles/round-again");
  await play(page, "C4");
  await expect(status(page)).toContainText("That is ko");
  await expect(button(page, "Skip")).toBeVisible();
  await expectFits(page);
});

test("the last hint names Pass", async ({ page }) => {
  await openStep(page, "long-cycles/pass");
  await press(page, "Hint");
  await press(page, "Hint");
  await expect(status(page)).toContainText("Press Pass.");
});

test("an atari beside a ladder is not denied", async ({ page }) => {
  await openStep(page, "ladders-review/read");
  await play(page, "C6");
  await expect(status(page)).toContainText("does not put the running stones in atari");
  await expectFits(page);
});

test("the glossary finds what a learner types", async ({ page }) => {
  await open(page, "#/glossary");
  const terms = { "two eyes": "Alive", life: "Alive", kill: "Kill", score: "Area scoring", connect: "Connect", "self atari": "Self-atari", "tiger’s": "Tiger's mouth" };
  for (const [typed, first] of Object.entries(terms)) {
    await page.getByLabel("Find a word").fill(typed);
    await expect(page.locator(".tile").first()).toHaveAccessibleName(first);
  }
});

test("a puzzle with words of its own still states its goal, and that a ko is the best", async ({ page }) => {
  await open(page, "#/puzzles/id/classics-corner-bent-four");
  await expect(page.locator(".prompt")).toContainText(/^The bent four.* Kill the marked white group\. The best you can get is a ko\./);
  await expectFits(page);
});
