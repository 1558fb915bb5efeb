import { button, expect, expectFits, expectStone, open, play, press, status, test } from "./support/index.js";
import { entry, importFile, missCapture, playCapture, progressFile, useSmallBank } from "./support/training.js";

const rating = (page) => page.getByTitle("Your puzzle rating");
const points = async (page) => Number((await rating(page).textContent()).match(/\d+/));
const stones = async (page) => {
  await page.getByRole("grid").waitFor();
  return page.getByRole("gridcell", { name: /stone/ }).evaluateAll((all) => all.map((c) => c.ariaLabel));
};

const SMALL_CHAPTER = `
[chapter]
id = "small"
title = "Small"

[[lesson]]
id = "corners"
title = "Corners"

[[lesson.step]]
id = "place"
kind = "move"
aim = "it in corners"
text = "Place a stone in a corner."
size = 5
`;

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
    await expect(page.getByRole("link", { name: /See the lesson/ })).toHaveAttribute("href", "#/learn/capturing");
    await expectFits(page);
    const afterMiss = await rating(page).textContent();
    await press(page, "Take back");
    await expect(page.getByRole("link", { name: /See the lesson/ })).toHaveAttribute("href", "#/learn/lesson-of-capture-in-one");
    await playCapture(page);
    await expect(page.getByText("Theme: capture in one")).toBeVisible();
    await expect(rating(page)).toHaveText(afterMiss);

    await page.getByRole("link", { name: "Leave" }).click();
    await expect(page.getByRole("link", { name: /^Capture in one/ })).toContainText("1 of 6");
    await expect(page.getByRole("link", { name: /^Review/ })).toContainText("tomorrow");
  });

  test("a link shows the same position, in any turn and colour", async ({ page }) => {
    await open(page, "#/puzzles/id/vital-point-status");
    await press(page, "Alive");
    await expect(page.getByRole("link", { name: "See the lesson: Vital point" })).toBeVisible();
    await expect(rating(page)).toBeVisible();

    await open(page, "#/puzzles/id/capture-in-one-2/11");
    await expectStone(page, "G7", "black");
    await expect(page.locator(".prompt")).toContainText("White");

    await open(page, "#/puzzles/theme/capture-in-one");
    await expect(page.getByRole("heading", { name: "Capture in one" })).toBeVisible();
    const shown = await stones(page);
    await press(page, "Link to this puzzle");
    await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
    await expect(page.getByRole("heading", { name: "Puzzle", exact: true })).toBeVisible();
    expect(await stones(page)).toEqual(shown);

    await open(page, "#/puzzles/id/capture-in-one-99");
    await expect(status(page)).toContainText("There is no such puzzle");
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
    await open(page, "#/progress");
    await open(page, "#/puzzles");
    await expect(card).toContainText("One position is ready");
    await card.click();
    await playCapture(page);
    await press(page, "Next");
    await expect(status(page)).toContainText("right at the first try");
    await page.getByRole("link", { name: "All puzzles" }).click();
    await expect(card).toContainText("comes back in three days");
  });

  test("review serves lesson steps and puzzles, and passes over what has been removed", async ({ page, context }) => {
    await context.route("**/lessons/index.toml", (route) => route.fulfill({ body: 'chapters = ["small"]' }));
    await context.route("**/lessons/small.toml", (route) => route.fulfill({ body: SMALL_CHAPTER }));
    await open(page, "#/progress/learners");
    const history = Array.from({ length: 40 }, (_, n) => [`old-${n}`, "net", 600, n % 2 ? "solved" : "missed", "rated"]);
    await importFile(page, progressFile([
      ...history.map((puzzle, order) => entry({ puzzle }, 6, order)),
      entry({ puzzle: ["capture-in-one-99", "capture-in-one", 500, "missed", "rated"] }, 5),
      entry({ step: { id: "gone/step", outcome: "missed" } }, 4),
      entry({ step: { id: "corners/place", outcome: "missed" } }, 3),
      entry({ puzzle: ["capture-in-one-1", "capture-in-one", 550, "missed", "rated"] }, 2),
    ]));
    await expect(status(page)).toContainText("Added 44 results");
    await open(page, "#/");
    await page.getByRole("link", { name: /^Review Two positions/ }).click();
    await expect(page.locator(".prompt")).toContainText("Place a stone in a corner");
    await play(page, "C3");
    await expect(page.getByRole("link", { name: "See the lesson: Corners" })).toHaveAttribute("href", "#/learn/corners");
    await press(page, "Next");
    await expect(page.locator(".stage-bar")).toContainText("2 of 2");
    await playCapture(page);
    await press(page, "Next");
    await expect(status(page)).toContainText("You got 1 of 2");

    // This much history has settled the rating, so its changes are spelled out.
    await page.getByRole("link", { name: "Rated puzzles" }).click();
    await playCapture(page);
    await expect(rating(page)).toHaveText(/: \d+ \+\d+$/);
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
