// What a teacher writes, imports or draws is not lost at one tap, by Back or reload, or to a second tab.

import { button, expect, expectAccessible, expectStone, open, press, test } from "./support/index.js";
import { THREE, card, choose, chooseFiles, importAll, link, tap } from "./support/custom.js";

const corner = (column) => `(;SZ[9]AB[${column}a]AW[ee];B[gg])`;
const GAME = "(;SZ[9]RE[B+R];B[ed];W[ee];B[de];W[aa];B[fe];W[ab];B[ii];W[ef])";

test("Discard changes asks first, if there are any", async ({ page }) => {
  await open(page, "#/teach/editor");
  await tap(page, "Black", "C3");
  await press(page, "Discard changes");
  await press(page, "Cancel");
  await expectStone(page, "C3", "black");
  await press(page, "Discard changes");
  await press(page, "Yes, discard them");
  await link(page, "Set up a position");
  await expectStone(page, "C3", "empty");
  await press(page, "Discard changes");
  await expect(page.getByRole("heading", { name: "My exercises" })).toBeVisible();
});

test("two tabs write on one draft", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, "#/teach/editor");
  await tap(page, "Black", "C3");
  await expectStone(other, "C3", "black");
  await other.getByLabel("Task").fill("From the other tab");
  await tap(other, "White", "D4");
  await expectStone(page, "D4", "white");
  await tap(page, "Black", "E5");
  await page.reload();
  for (const [point, stone] of [["C3", "black"], ["D4", "white"], ["E5", "black"]]) await expectStone(page, point, stone);
  await expect(page.getByLabel("Task")).toHaveValue("From the other tab");
});

test("Undo brings back every deleted exercise, with its draft, also after a reload", async ({ page }) => {
  await importAll(page, { "a.sgf": corner("a"), "b.sgf": corner("b") }, 2);
  await link(page, "Edit a");
  await page.getByLabel("Hint").fill("Not saved yet");
  await page.goBack();
  for (const name of ["a", "b"]) {
    await page.getByRole("checkbox", { name, exact: true }).check();
    await press(page, "Delete");
  }
  await page.reload();
  await press(page, "Undo");
  await expect(page.getByRole("checkbox")).toHaveCount(2);
  await link(page, "Edit a");
  await expect(page.getByLabel("Hint")).toHaveValue("Not saved yet");
});

test("a checked import keeps its place through Edit, Back and reload", async ({ page }) => {
  await open(page, "#/teach/exercises");
  await link(page, "Import files");
  await chooseFiles(page, { "three.sgf": `(;${THREE};B[bi])`, "set.sgf": corner("a") + corner("b"), "game.sgf": GAME });
  await page.getByLabel("After move").fill("7");
  await press(page, "Use this position");
  await expect(button(page, "Add 4 to my exercises")).toBeEnabled();
  await page.getByRole("checkbox", { name: "set-2" }).uncheck();

  await press(page, "Edit three");
  await choose(page, "Live");
  await expectAccessible(page);
  await page.goBack();
  await expect(card(page, "three")).toContainText("Your changes are not in it yet.");
  await press(page, "Edit three");
  await page.reload();
  await expect(page.getByRole("radio", { name: "Live" })).toBeChecked();
  await press(page, "Done");

  await press(page, "Close three.sgf");
  await press(page, "Cancel");
  await link(page, "See mine");
  await page.goBack();
  await page.reload();
  await expect(card(page, "three")).toContainText("Solver: White to make D1 live");
  await expect(card(page, "game-move-7")).toContainText("Solver: White to save E5");
  await expect(page.getByRole("checkbox", { name: "set-2" })).not.toBeChecked();
  await press(page, "Add 3 to my exercises");
  await link(page, "See mine");
  await link(page, "Import files");
  await expect(page.getByRole("checkbox")).toHaveCount(0);
});

test("Back from trying an exercise returns to the editor", async ({ page }) => {
  await importAll(page, { "a.sgf": corner("a") }, 1);
  await link(page, "Edit a");
  await press(page, "Try it");
  await expect(button(page, "Hint")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Save to my exercises")).toBeVisible();
});

test("the projector keeps its board and its undo through Back and reload", async ({ page }) => {
  await importAll(page, { "a.sgf": corner("a"), "b.sgf": corner("b") }, 2);
  await link(page, "Show a");
  await tap(page, "Moves", "C5 D4");
  await choose(page, "Letter");
  await link(page, "Next");
  await expectStone(page, "B9", "black");
  await page.goBack();
  await expectStone(page, "D4", "white");
  await page.reload();
  await expect(page.getByRole("radio", { name: "Letter" })).toBeChecked();
  await press(page, "Undo");
  await expectStone(page, "D4", "empty");
  await expectStone(page, "C5", "black");
});

test("the projector asks before its position replaces a draft", async ({ page }) => {
  await open(page, "#/teach/editor");
  await page.getByLabel("Task").fill("Words that took a while");
  await open(page, "#/teach/board");
  await tap(page, "Moves", "C3");
  await press(page, "Make an exercise");
  await press(page, "Yes, replace it");
  await expect(page.getByRole("heading", { name: "Write an exercise" })).toBeVisible();
  await expectStone(page, "C3", "black");
});
