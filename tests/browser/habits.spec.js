// Habits: tallied from a learner's games, with examples, cures and a trend.

import { cell, expect, expectAccessible, expectFits, open, press, status, test } from "./support/index.js";

/** Black leaves E5 in atari at move 7. */
const CARELESS = "(;SZ[9];B[ee];W[ef];B[cc];W[de];B[gc];W[fe];B[cg];W[ed])";

async function openAsBlack(page) {
  await open(page, "#/play/open");
  await page.getByLabel("Or paste").fill(CARELESS);
  await press(page, "Open the pasted game");
  await page.getByRole("dialog").getByRole("button", { name: /^Black/ }).click();
  await page.getByRole("grid").waitFor();
}

const habit = (page) => page.locator(".habit", { hasText: "Leaving stones in atari" });

const logged = (page, kind) =>
  page.evaluate((kind) => Object.values(localStorage).filter((value) => value.includes(`{"${kind}":`)).length, kind);

test("a game's mistake is tallied once, and leads to its moment, its lesson and its puzzles", async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, "#/progress/habits");
  await expect(other.getByText("Nothing to show yet.")).toBeVisible();
  await other.close();

  await openAsBlack(page);
  await expect.poll(() => logged(page, "habits-in-game"), { timeout: 30_000 }).toBe(1);
  await openAsBlack(page);
  await open(page, "#/progress");
  await page.getByRole("link", { name: /Your commonest mistake: Leaving stones in atari/ }).click();
  await expect(habit(page)).toContainText("It happened once, in one game.");
  await expect(habit(page)).not.toContainText(/fading|change/);
  await expect(habit(page).getByRole("link", { name: "Lesson: Run from atari" })).toHaveAttribute("href", "#/learn/extend");
  await expect(habit(page).getByRole("link", { name: /^Puzzles/ })).toHaveAttribute("href", "#/puzzles/theme/escape");
  await expectAccessible(page);
  expect([await logged(page, "habits-in-game"), await logged(page, "mistake")]).toEqual([1, 1]);

  await habit(page).getByRole("link", { name: /^Move 7/ }).click();
  await page.reload();
  await expect(status(page)).toHaveText("You played C3 and left your stone at E5 in atari. E6 was a way out.");
  await expect(cell(page, "E5")).toHaveAccessibleName(/in atari/);
  await expectFits(page);

  // The tally outlasts its game.
  for (const name of ["Moves and download", "Delete", "Delete for good"]) await press(page, name);
  await open(page, "#/progress/habits");
  await expect(habit(page)).toContainText("It happened once");
  await expect(habit(page).getByRole("link", { name: /^Move/ })).toHaveCount(0);
});

test("the page goes through a game whose review was left, and a second tab sees it fade", async ({ page, context }) => {
  await open(page, "#/");
  await page.evaluate(() => {
    for (const [number, count] of [3, 3, 3, 0, 0].entries()) {
      const slips = Array.from({ length: count }, (_, at) => ({ at, better: "A1", habit: "left-in-atari", points: "" }));
      const game = { counted: true, id: `${number}`, moves: 40, played_ms: number, side: "black", slips };
      localStorage.setItem(`twoeyes/1/1/entry/${number}`, JSON.stringify([number + 1, 20_000, { "habits-in-game": game }]));
    }
  });
  await page.reload();
  await openAsBlack(page);
  await open(page, "#/");
  const other = await context.newPage();
  await open(other, "#/progress/habits");
  await open(page, "#/progress/habits");
  for (const tab of [page, other]) {
    await expect(habit(tab)).toContainText("It is fading: 1 in your last three games, and 9 in the three before.", { timeout: 30_000 });
    await expect(habit(tab)).toContainText("It happened ten times, in four games.");
    await expect(tab.getByRole("progressbar")).toHaveCount(0);
  }
});
