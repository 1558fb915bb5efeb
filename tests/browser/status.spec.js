// "Alive, dead or unsettled?": hints, playing it out, and what a teacher is told of that.

import { enrol, fixture, follow, handIn, paste, useContent } from "./support/classroom.js";
import { button, expect, expectAccessible, expectFits, expectStone, open, play, press, status, test } from "./support/index.js";
import { useSmallBank } from "./support/training.js";

test.use({ viewport: { width: 360, height: 640 } });

const prompt = (page) => page.locator(".prompt");

const outcomes = (page) =>
  page.evaluate(() => Object.values(localStorage).flatMap((value) => value.match(/"(solved|helped|missed)"/)?.[1] ?? []));

test("after a miss the learner tries to live, sees why it fails, and answers again", async ({ page }) => {
  await open(page, "#/puzzles/id/classics-l-group/0");
  await press(page, "Alive");
  await expect(status(page)).toContainText("Play a move for White to see.");
  await expectFits(page);
  await play(page, "A2");
  await expect(prompt(page)).toContainText("You play White.");
  await expectStone(page, "A2", "white");
  await expect(page.getByRole("gridcell", { name: /black stone.*last move/ })).toBeVisible();
  await expectFits(page);
  await expectAccessible(page);

  await press(page, "Try to kill");
  await expect(prompt(page)).toContainText("You play Black.");
  await expectStone(page, "A2", "empty");

  await press(page, "Show me");
  await expect(prompt(page)).toHaveText("White moves first and tries to live, but cannot.");
  while ((await button(page, "Forward").getAttribute("aria-disabled")) === "false") await press(page, "Forward");
  await expect(status(page)).toContainText("eye");
  await expectFits(page);

  await press(page, "Done");
  await expect(button(page, "Alive")).toHaveClass(/wrong/);
  await press(page, "Dead");
  await expect(status(page)).toContainText("Yes.");
  await press(page, "Try it out");
  await press(page, "Done");
  await expect(button(page, "Dead")).toHaveClass(/right/);
  await expectFits(page);
  expect(await outcomes(page)).toEqual(["missed"]);
});

test("hints come in steps, and an unsettled group is a task once it has had an answer", async ({ page, context }) => {
  await useSmallBank(context);
  await open(page, "#/puzzles/id/vital-point-status/0");
  await expect(button(page, "Try it out")).toBeDisabled();
  await play(page, "B1");
  await expect(status(page)).toContainText("Choose an answer first.");
  for (const hint of ["by moving first?", "shaded points: A1, B1 and C1", "What if"]) {
    await press(page, "Hint");
    await expect(status(page)).toContainText(hint);
    await expectFits(page);
  }
  await press(page, "Dead");
  await play(page, "A1");
  await expect(status(page)).toContainText("Not quite.");
  await expectFits(page);
  await press(page, "Take back");
  await play(page, "B1");
  await expect(status(page)).toContainText("Right! You have two eyes");
  expect(await outcomes(page)).toEqual(["helped"]);
});

test("a teacher is told that the student played it out and saw the solution", async ({ page, context }) => {
  await useContent(context);
  const [assignment] = (await fixture("codes-1.txt")).split("\n");
  await enrol(page, "Ana", `#/teach/do/${assignment}`);
  await page.locator('a[href$="/4/1"]').click();
  for (const name of ["Dead", "Try it out", "Show me", "Done", "Unsettled", "Try it out", "Done"]) await press(page, name);
  await follow(page, "Leave");
  const result = await handIn(page);
  await open(page, "#/teach/collect");
  await paste(page, `${assignment}\n${result}`);
  await page.locator('a[href^="#/teach/set/"][href$="/results"]').first().click();
  await page.locator(".sheet tbody tr").first().locator("td").nth(3).getByRole("button").click();
  for (const caption of ["White can save it", "Played the position out", "Looked at the solution", "Unsettled."]) {
    await press(page.getByRole("dialog"), "Forward");
    await expect(page.locator(".replay-caption")).toContainText(caption);
  }
});
