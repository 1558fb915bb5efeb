// Back, reload and the next day, in puzzles, review and the timed run.

import { button, expect, expectFits, open, press, status, test } from "./support/index.js";
import { entry, importFile, missCapture, playCapture, progressFile, useSmallBank } from "./support/training.js";

const link = (page, name) => page.getByRole("link", { name });
const heading = (page, name) => page.getByRole("heading", { name });
const stones = async (page) => {
  await page.getByRole("grid").waitFor();
  return page.getByRole("gridcell", { name: /stone/ }).evaluateAll((all) => all.map((c) => c.ariaLabel));
};

/** The log's events of one kind. */
const logged = (page, kind) =>
  page.evaluate(
    (kind) =>
      Object.keys(localStorage)
        .filter((key) => key.includes("/entry/"))
        .map((key) => JSON.parse(localStorage[key])[2][kind])
        .filter(Boolean),
    kind,
  );

async function withHistory(page, log) {
  await open(page, "#/progress/learners");
  await importFile(page, progressFile(log));
  await expect(status(page)).toContainText("Added");
}

const missedBefore = (number) =>
  entry({ puzzle: [`capture-in-one-${number}`, "capture-in-one", 500, "missed", "rated"] }, 3, number);

async function solveOneInRun(page) {
  await page.clock.setFixedTime("2027-03-01T12:00:00");
  await open(page, "#/puzzles");
  await link(page, /^Timed run/).click();
  await press(page, "Start");
  await playCapture(page);
  await expect(heading(page, "1 solved")).toBeVisible();
  await expect(button(page, "Skip")).toBeVisible();
  await page.clock.setFixedTime("2027-03-01T12:01:00");
  await expect(page.getByRole("timer")).toHaveText("2:00");
}

test.beforeEach(({ context }) => useSmallBank(context));

test("a missed puzzle is still there after its lesson and after a reload, and counts once", async ({ page }) => {
  await open(page, "#/puzzles/rated");
  await missCapture(page);
  await expect(link(page, /^See the lesson$/)).toBeVisible();
  const shown = await stones(page);
  await link(page, /See the lesson/).click();
  await expect(page.getByRole("grid")).toBeHidden();
  await page.goBack();
  await expect.poll(() => stones(page)).toEqual(shown);
  await page.reload();
  await expect.poll(() => stones(page)).toEqual(shown);
  await press(page, "Take back");
  await playCapture(page);
  await expect(page.getByText("Theme: capture in one")).toBeVisible();
  expect(await logged(page, "puzzle")).toHaveLength(1);
});

const WAYS_OUT = {
  "its own button": (page) => link(page, "Leave").click(),
  Back: (page) => page.goBack(),
  "the header": (page) => page.getByRole("navigation").getByRole("link", { name: "Puzzles" }).click(),
};
for (const [way, leave] of Object.entries(WAYS_OUT)) {
  test(`a timed run that is left by ${way} can be resumed`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await solveOneInRun(page);
    const shown = await stones(page);
    await leave(page);
    await page.clock.setFixedTime("2027-03-01T12:30:00");
    await link(page, /^Timed run Your run is paused/).click();
    await page.reload();
    await press(page, "Resume");
    await expect(heading(page, "1 solved")).toBeVisible();
    await expect(page.getByRole("timer")).toHaveText("2:00");
    expect(await stones(page)).toEqual(shown);
  });
}

test("ending a timed run is asked first", async ({ page }) => {
  await solveOneInRun(page);
  await press(page, "End the run");
  await press(page, "Cancel");
  await expect(page.getByRole("timer")).toBeVisible();
  await press(page, "End the run");
  await press(page, "Yes, end it");
  await expect(page.getByRole("main")).toContainText("You solved 1 of 1");
  await press(page, "Run again");
  await expect(heading(page, "0 solved")).toBeVisible();
});

test("a run's results are still there after opening one, and are recorded once", async ({ page }) => {
  await solveOneInRun(page);
  await page.clock.setFixedTime("2027-03-01T12:03:00");
  await page.locator(".run-results a").click();
  await page.getByRole("grid").waitFor();
  await page.goBack();
  await expect(page.locator(".run-results a")).toHaveCount(1);
  await page.reload();
  await expect(page.locator(".run-results a")).toHaveCount(1);
  expect(await logged(page, "run")).toEqual([{ solved: 1 }]);
});

test("a review keeps its place through a reload", async ({ page }) => {
  await withHistory(page, [0, 1, 2].map(missedBefore));
  await open(page, "#/puzzles/review");
  await playCapture(page);
  await press(page, "Next");
  await missCapture(page);
  await expect(button(page, "Next")).toBeVisible();
  await page.reload();
  await expect(page.locator(".stage-bar")).toContainText("2 of 3");
  await playCapture(page);
  await press(page, "Next");
  await playCapture(page);
  await press(page, "Next");
  await expect(status(page)).toContainText("You got 2 of 3");
});

test("a review's result counts what was skipped", async ({ page }) => {
  await withHistory(page, [0, 1].map(missedBefore));
  await open(page, "#/puzzles/review");
  await playCapture(page);
  await press(page, "Next");
  await press(page, "Skip");
  await expect(status(page)).toContainText("You got 1 of 2 at the first try, and skipped 1.");
});

test("left open overnight, the puzzles move on to the new day", async ({ page }) => {
  await page.clock.install({ time: "2027-03-01T23:50:00" });
  await open(page, "#/puzzles/daily");
  await missCapture(page);
  await expect(button(page, "Next")).toBeVisible();
  await open(page, "#/puzzles");
  await expect(link(page, /^Review/)).toContainText("Nothing is due");
  await expect(page.locator(".daily")).toContainText("Tried.");
  await page.clock.fastForward("20:00");
  await expect(link(page, /^Review/)).toContainText("One position is ready");
  await expect(page.locator(".daily")).toContainText("The same one for everyone");
});

test("a daily puzzle that is finished after midnight does not count as the new one", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-01T23:59:00");
  await open(page, "#/puzzles/daily");
  await page.getByRole("grid").waitFor();
  await page.clock.setFixedTime("2027-03-02T00:01:00");
  await playCapture(page);
  await expect(page.getByText("Theme: capture in one")).toBeVisible();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(heading(page, "Puzzle of 1 Mar 2027")).toBeVisible();
  await link(page, "Leave").click();
  await expect(page.locator(".daily")).toContainText("The same one for everyone");
});

test("a hint on a question of status is recorded at once", async ({ page }) => {
  await open(page, "#/puzzles/id/vital-point-status");
  await press(page, "Hint");
  await page.reload();
  await press(page, "Unsettled");
  await expect(status(page)).toContainText("Yes.");
  expect((await logged(page, "puzzle")).map((attempt) => attempt[3])).toEqual(["helped"]);
});

test("a lesson step that is skipped after a hint comes back for review", async ({ page }) => {
  await open(page, "#/learn/groups/shared-point");
  await press(page, "Hint");
  await press(page, "Skip");
  await open(page, "#/puzzles");
  await expect(link(page, /^Review/)).toContainText("tomorrow");
});

test("a theme says so before it starts again", async ({ page }) => {
  await open(page, "#/puzzles/theme/vital-point");
  await press(page, "Unsettled");
  await press(page, "Next");
  await expect(status(page)).toContainText("You have seen every puzzle of this theme");
  await expectFits(page);
  await press(page, "Go round again");
  await expect(button(page, "Unsettled")).toBeEnabled();
});

test("progress shows one rating, and does not call a theme without a miss weak", async ({ page }) => {
  const solved = (theme, rating, day) =>
    [0, 1, 2, 3].map((n) => entry({ puzzle: [`${theme}-old-${n}`, theme, rating, "solved", "rated"] }, day, n));
  await withHistory(page, [...solved("capture-in-one", 400, 2), ...solved("vital-point", 1500, 1)]);
  await open(page, "#/progress");
  await expect(page.locator(".advice a")).toHaveCount(3);
  await expect.soft(link(page, /^Practise:/)).toBeHidden();
  await expect.soft(link(page, /^Capture in one/)).toContainText("No miss yet");
  const [rating] = (await page.locator(".figures dd").nth(2).textContent()).match(/\d+/);
  await expect(page.getByText(/your overall rating/)).toContainText(`, ${rating}.`);
});
