// An import loses nothing, and says what it did.

import { continueGame, expectPoints, playAll, startGame } from "./support/games.js";
import { button, expect, open, press, status, test } from "./support/index.js";
import { assignmentWithResult, gridRows, useContent } from "./support/classroom.js";
import { downloadFrom, entry, figure, fillStorage, importFile, progressFile } from "./support/training.js";

test.beforeEach(({ context }) => useContent(context));

const BACKUP = "#/progress/learners";

async function exportFile(page, name = "Export to a file") {
  await open(page, BACKUP);
  return downloadFrom(page, button(page, name));
}

async function bringIn(page, file) {
  await open(page, BACKUP);
  await importFile(page, file);
}

const solved = (...ids) => ids.map((id, order) => entry({ puzzle: [id, "net", 900, "solved", "rated"] }, 1, order));

async function addLearner(page, name) {
  await open(page, BACKUP);
  await page.getByLabel("Someone new").fill(name);
  await press(page, "Add");
}

async function expectSolved(page, count) {
  await open(page, "#/progress");
  await expect(figure(page, "Puzzles solved")).toHaveText(String(count));
}

async function deleteAssignment(page, address) {
  await open(page, address);
  await press(page, "Delete");
  await page.getByRole("button", { name: /^Yes, delete/ }).click();
}

async function expectHandIn(page, address) {
  await open(page, `${address}/results`);
  await expect.poll(() => gridRows(page)).toHaveLength(1);
}

test("an assignment that was deleted since the export is offered back, with its results", async ({ page }) => {
  const address = await assignmentWithResult(page);
  const file = await exportFile(page);
  await deleteAssignment(page, address);
  await bringIn(page, file);
  await expect(status(page)).toContainText("one assignment and one hand-in that you deleted here");
  await press(page, "Bring back");
  await expect(status(page)).toContainText("Added one assignment and one hand-in");
  await expectHandIn(page, address);
});

test("an assignment that another device deleted stays, and the import says so", async ({ page, browser, site }) => {
  await addLearner(page, "Ms Lee");
  const address = await assignmentWithResult(page);
  const other = await (await browser.newContext({ baseURL: site.url })).newPage();
  await bringIn(other, await exportFile(page));
  await expect(status(other)).toContainText("Added");
  await deleteAssignment(other, address);
  await bringIn(page, await exportFile(other));
  await expect(status(page)).toContainText("Kept one assignment and one hand-in that had been deleted");
  await expectHandIn(page, address);
});

test("two different games in progress are both kept, and either can be carried on", async ({ page }) => {
  await addLearner(page, "Ana");
  await startGame(page, ["Two people"], { coach: false });
  await playAll(page, "C3 D4");
  const file = JSON.parse(await exportFile(page));
  const game = file.documents["game/1/play"];
  Object.assign(game, { at: game.at + 1000, body: game.body.replace("D4", "G7") });
  await bringIn(page, JSON.stringify(file));
  await expect(status(page)).toContainText("differ on one game in progress. Both versions are kept");
  await open(page, "#/play/game");
  await expectPoints(page, "white stone", ["D4"]);

  await open(page, "#/play");
  await page.getByRole("link", { name: /not finished/ }).click();
  await press(page, "Continue this game");
  await expect(page).toHaveURL(/play\/game$/);
  await expectPoints(page, "white stone", ["G7"]);
  await open(page, "#/play");
  await expect(page.getByRole("link", { name: /not finished/ })).toHaveCount(1);
});

test("a game that a new one replaced can be carried on", async ({ page }) => {
  await continueGame(page, ".....\n.....\n.....\n.....\n.....", { moves: ["C3", "D4"] });
  await open(page, "#/play");
  await expect(page.getByText("The game in progress will wait")).toBeVisible();
  await press(page, "Start");
  await page.getByRole("link", { name: "Leave" }).click();
  await page.getByRole("link", { name: /not finished/ }).click();
  await press(page, "Continue this game");
  await playAll(page, "B2");
  await page.reload();
  await expectPoints(page, "black stone", ["B2", "C3"]);
  await expect(page).toHaveURL(/play\/game$/);
});

test("an unnamed file is not mixed with other progress unasked", async ({ page }) => {
  await bringIn(page, progressFile(solved("a", "b")));
  await expect(status(page)).toContainText("Added two results");
  const strangers = progressFile(solved("x", "y", "z"));
  await importFile(page, strangers);
  const question = page.getByRole("dialog", { name: "Whose progress is this?" });
  await press(question, "Close");
  await expect(status(page)).toContainText("was not imported");
  await importFile(page, strangers);
  await question.getByLabel("Name").fill("Ben");
  await press(question, "Add as a new learner");
  await expectSolved(page, 3);
  await open(page, BACKUP);
  await page.getByRole("radio", { name: "Unnamed learner" }).check();
  await expectSolved(page, 2);
});

test("what does not fit into storage is counted, and leaving is warned of", async ({ page }) => {
  const start = ".....\n".repeat(5);
  const game = (started_ms) => JSON.stringify({ spec: { board: start }, started_ms, position: { start, moves: [] } });
  const documents = Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`kept-game/1/${n}`, { at: 1, body: game(n) }]));
  await open(page, BACKUP);
  await fillStorage(page, { leaving: 50_000 });
  await importFile(page, JSON.stringify({ ...JSON.parse(progressFile([])), documents }));
  await expect(status(page)).toContainText("could not be saved");
  const stored = await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("kept-game")).length);
  expect(stored).toBeGreaterThan(100);
  await expect(page.locator(".feedback.bad")).toContainText(`storage is full, and ${400 - stored} games could not be saved`);
  await expect(page.locator(".feedback.good")).toBeHidden();

  await press(page, "Dismiss");
  const warning = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await warning).type()).toBe("beforeunload");
});

test("an export says whom it leaves out, and one file can carry all learners", async ({ page }) => {
  await bringIn(page, progressFile(solved("a"), "Ana"));
  await expect(status(page)).toContainText("Added");
  await addLearner(page, "Ben");
  await importFile(page, progressFile(solved("b", "c"), "Ben"));
  await expect(status(page)).toContainText("Added");
  await exportFile(page);
  await expect(status(page)).toContainText("Exported Ben’s progress only. It leaves out one other learner.");
  const file = await exportFile(page, "Export all learners");

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await bringIn(page, file);
  await expect(status(page)).toContainText("Added one result to Ana’s progress. Added two results to Ben’s progress.");
  await expect(page.getByRole("radio")).toHaveCount(2);
  await expectSolved(page, 1);
});

test("a tab keeps its learner through a reload, and shows the name", async ({ page, context }) => {
  await addLearner(page, "Ben");
  await addLearner(page, "Ana");
  await open(page, "#/puzzles/theme/capture-in-one");
  const other = await context.newPage();
  await open(other, BACKUP);
  await other.getByRole("radio", { name: "Ben" }).check();
  await page.reload();
  await expect(page.getByText("Learning now: Ana")).toBeInViewport();
  await open(page, BACKUP);
  await expect(page.getByRole("radio", { name: "Ana" })).toBeChecked();
});

for (const isPromised of [false, true]) {
  test(`a teacher's save asks for lasting storage, and a ${isPromised ? "yes" : "no"} is heeded`, async ({ page }) => {
    await page.addInitScript((answer) => (navigator.storage.persist = async () => ((window.asked = true), answer)), isPromised);
    await open(page, await assignmentWithResult(page));
    expect(await page.evaluate(() => window.asked)).toBe(true);
    const reminder = page.getByRole("complementary", { name: "Backup" });
    if (isPromised) {
      await expect(reminder).toBeHidden();
      await open(page, BACKUP);
      return expect(page.getByText("has promised not to erase")).toBeVisible();
    }
    await expect(reminder).toContainText("may erase your work");
    await press(reminder, "Install");
    await expect(page.getByRole("dialog")).toContainText("Add to Home Screen");
    await page.keyboard.press("Escape");
    expect(await downloadFrom(page, button(reminder, "Back up"))).toContain("assignment/1/");
    await expect(reminder).toBeHidden();
    await page.clock.setFixedTime(Date.now() + 8 * 86_400_000);
    await page.reload();
    await expect(reminder).toBeVisible();
  });
}
