// A wrong move's mistake is named, marked, and leads to its lesson.

import {
  button, cell, expect, expectAccessible, expectFits, expectStone, open, play, press, status, test,
} from "./support/index.js";

const NET = "#/puzzles/id/net-9b72/0";
const BREAKER = "The ladder fails because of White’s stone at F2.";
const lessonLink = (page) => page.getByRole("link", { name: /^See the lesson/ });

async function missTheNet(page) {
  await open(page, NET);
  await play(page, "F5");
  await expect(status(page)).toContainText(BREAKER);
}

test("a ladder's breaker is named and ringed, and Back from its lesson shows it again", async ({ page }) => {
  await missTheNet(page);
  await expect(cell(page, "F2")).toHaveAccessibleName(/ringed/);
  await expect(lessonLink(page)).toBeInViewport({ ratio: 1 });
  await expectFits(page);
  await expectAccessible(page);

  await lessonLink(page).click();
  await expect(page.getByRole("heading", { name: "Ladder breakers" })).toBeVisible();
  await page.goBack();
  await expect(page.locator(".feedback")).toContainText(BREAKER);
  await expectStone(page, "F5", "black");

  await press(page, "Take back");
  await expectStone(page, "F5", "empty");
  await page.reload();
  await expect(button(page, "Hint")).toBeVisible();
  await expectStone(page, "F5", "empty");
});

test("a lesson's step names the mistake too, and links only to other lessons", async ({ page }) => {
  await open(page, "#/learn/double-atari/alone");
  await play(page, "D5");
  await expect(status(page)).toContainText("That puts only one of the two groups in atari.");
  await expect(lessonLink(page)).toHaveCount(0);

  await press(page, "Take back");
  await play(page, "A7");
  await expect(status(page)).toContainText("That is too far from the fight.");
  await expect(lessonLink(page)).toHaveAttribute("href", "#/learn/atari");
});

test("a named mistake becomes a habit, once however often it is made", async ({ page }) => {
  await missTheNet(page);
  await press(page, "Take back");
  await play(page, "F5");
  await expect(status(page)).toContainText(BREAKER);
  await open(page, "#/progress/habits");
  await expect(page.getByRole("heading", { name: /Misreading a ladder/ })).toBeVisible();
  await expect(page.locator('main a[href*="net-9b72"]')).toHaveCount(1);
});

test("the stones that matter are shaded on request, until the next move", async ({ page }) => {
  await open(page, NET);
  await press(page, "Key stones");
  await expect(status(page)).toContainText("These are the stones that matter");
  await expect(button(page, "Key stones")).toHaveAttribute("aria-pressed", "true");
  await expect(cell(page, "D5")).toHaveAccessibleName(/shaded/);
  await expect(cell(page, "F2")).toHaveAccessibleName(/shaded/);
  await expect(cell(page, "A9")).not.toHaveAccessibleName(/shaded/);
  await expectFits(page);

  await play(page, "F5");
  await expect(status(page)).toContainText(BREAKER);
  await expect(cell(page, "D5")).not.toHaveAccessibleName(/shaded/);
  await expect(button(page, "Key stones")).toBeHidden();
});
