import { button, expect, expectFits, expectStone, open, play, press, status, test } from "./support/index.js";
import { entry, importFile, missCapture, playCapture, progressFile, useSmallBank } from "./support/training.js";

const rating = (page) => page.getByTitle("Your puzzle rating");
const points = async (page) => Number((await rating(page).textContent()).match(/\d+/));
const stones = async (page) => {
  await page.getByRole("grid").waitFor();
  return page.getByRole("gridcell", { name: /stone/ }).evaluateAll((all) => all.map((c) => c.ariaLabel));
};

test("the shipped bank opens, and fetches only the packs it needs", async ({ page }) => {
  const packs = [];
  page.on("request", (request) => /puzzles\/(?!index)/.test(request.url()) && packs.push(request.url()));
  await open(page, "#/puzzles");
  await expect(page.locator(".daily .diagram")).toBeVisible();
  expect(packs).toHaveLength(1);
  await page.getByRole("link", { name: /^Capture in one/ }).click();
  await page.getByRole("grid").waitFor();
  await expectFits(page);
  expect(packs.length).toBeLessThanOrEqual(2);
});

test.describe("with a small bank", () => {
  test.beforeEach(({ context }) => useSmallBank(context));

  test("the rating follows first attempts, and a miss links to its lesson", async ({ page }) => {
    await open(page, "#/puzzles");
    await page.getByRole("link", { name: /^Rated puzzles/ }).click();
    await playCapture(page);
    await expect.poll(() => points(page)).toBeGreaterThan(800);
    const afterWin = await points(page);
    await expect(page.getByText("Theme: capture in one")).toBeVisible();

    await press(page, "Next");
    await missCapture(page);
    await expect.poll(() => points(page)).toBeLessThan(afterWin);
    await expect(page.getByRole("link", { name: /See the lesson/ })).toHaveAttribute("href", "#/learn/lesson-of-capture-in-one");
    await expectFits(page);
    const afterMiss = await rating(page).textContent();
    await press(page, "Take back");
    await playCapture(page);
    await expect(page.getByText("Theme: capture in one")).toBeVisible();
    await expect(rating(page)).toHaveText(afterMiss);

    await page.getByRole("link", { name: "Leave" }).click();
    await expect(page.getByRole("link", { name: /^Capture in one/ })).toContainText("1 of 6");
    await expect(page.getByRole("link", { name: /^Review/ })).toContainText("tomorrow");
  });

  test("a link shows the same position, in any turn and colour", async ({ page }) => {
    await open(page, "#/puzzles/id/capture-in-one-2/11");
    await expectStone(page, "G7", "black");
    await expect(page.locator(".prompt")).toContainText("White");

    await open(page, "#/puzzles/theme/capture-in-one");
    await page.reload();
    const shown = await stones(page);
    await press(page, "Link to this puzzle");
    await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
    await expect(page.getByRole("heading", { name: "Puzzle", exact: true })).toBeVisible();
    expect(await stones(page)).toEqual(shown);

    await open(page, "#/puzzles/id/capture-in-one-99");
    await expect(status(page)).toContainText("There is no such puzzle");
  });

  test("a status puzzle asks alive, dead or unsettled", async ({ page }) => {
    await open(page, "#/puzzles/theme/vital-point");
    await press(page, "Alive");
    await expect(page.getByRole("link", { name: "See the lesson: Vital point" })).toBeVisible();
    await expect(rating(page)).toBeVisible();
  });

  test("the daily puzzle stays for the day", async ({ page }) => {
    await page.clock.setFixedTime("2027-03-01T12:00:00");
    await open(page, "#/puzzles/daily");
    const first = await stones(page);
    await playCapture(page);
    await expect(rating(page)).toBeVisible();
    await page.getByRole("link", { name: "Leave" }).click();
    await expect(page.locator(".daily")).toContainText("Solved!");
    await page.locator(".daily").click();
    expect(await stones(page)).toEqual(first);

    await page.clock.setFixedTime("2027-03-02T12:00:00");
    await page.reload();
    expect(await stones(page)).not.toEqual(first);
  });

  test("a timed run goes on after a miss and ends with its results", async ({ page }) => {
    await page.clock.setFixedTime("2027-03-01T12:00:00");
    await open(page, "#/puzzles/timed");
    await press(page, "Start");
    await missCapture(page);
    await press(page, "Next");
    await playCapture(page);
    await expect(page.getByRole("heading", { name: "1 solved" })).toBeVisible();
    await expect(button(page, "Skip")).toBeVisible();
    await page.clock.setFixedTime("2027-03-01T12:01:15");
    await expect(page.getByRole("timer")).toHaveText("1:45");
    await page.clock.setFixedTime("2027-03-01T12:03:00");
    await expect(status(page)).toContainText("You solved 1 of 2");
    await expect(page.locator(".run-results a")).toHaveText([/^Missed/, /^Solved/]);
    await page.getByRole("link", { name: "All puzzles" }).click();
    await expect(page.getByRole("link", { name: /^Timed run/ })).toContainText("Your best is 1.");
  });

  test("a miss comes due for review the next day, and then goes further off", async ({ page }) => {
    const card = page.getByRole("link", { name: /^Review/ });
    await page.clock.setFixedTime("2027-03-01T12:00:00");
    await open(page, "#/puzzles/id/capture-in-one-0");
    await missCapture(page);
    await expect(rating(page)).toBeVisible();
    await open(page, "#/puzzles");
    await expect(card).toContainText("Nothing is due");

    await page.clock.setFixedTime("2027-03-02T08:00:00");
    await page.reload();
    await expect(card).toContainText("One position is ready");
    await card.click();
    await playCapture(page);
    await press(page, "Next");
    await expect(status(page)).toContainText("right at the first try");
    await page.getByRole("link", { name: "All puzzles" }).click();
    await expect(card).toContainText("comes back in three days");
  });

  test("review serves a problem from a game, and passes over what has been removed", async ({ page }) => {
    const problem = { board: ".....\n..X..\n.XOX.\n.....\n.....\n", to_play: "black", goal: "capture", target: "C3" };
    await open(page, "#/progress/learners");
    await importFile(page, progressFile([
      entry({ puzzle: ["capture-in-one-99", "capture-in-one", 500, "missed", "rated"] }, 5),
      entry({ step: { id: "gone/step", outcome: "missed" } }, 4),
      entry({ mistake: { problem, kind: "missed-capture", played: "A1" } }, 1),
    ]));
    await expect(status(page)).toContainText("Added three results");
    await open(page, "#/puzzles/review");
    await expect(page.locator(".stage-bar")).toContainText("1 of 1");
    await expect(page.locator(".prompt")).toContainText("In your game, Black played A1 here");
    await play(page, "C2");
    await expectStone(page, "C3", "empty");
    await press(page, "Next");
    await expect(status(page)).toContainText("right at the first try");
  });

  test("a broken pack is named, and the others still work", async ({ page, context }) => {
    await useSmallBank(context, { "vital-point": "[[puzzle]]\nid = " });
    await open(page, "#/puzzles/theme/vital-point");
    await expect(status(page)).toContainText("puzzles/vital-point.toml:2");
    await open(page, "#/puzzles/rated");
    await playCapture(page);
    await expect(rating(page)).toBeVisible();
  });
});
