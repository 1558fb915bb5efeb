// A teacher's custom exercises: writing, importing, playing, showing and printing them.

import { readFileSync } from "node:fs";
import { button, cell, expect, expectAccessible, expectStone, open, play, press, status, test } from "./support/index.js";
import { THREE, card, choose, chooseFiles, importAll, link, tap, verdict } from "./support/custom.js";
import { downloadFrom, useSmallBank } from "./support/training.js";

const SHAPE = `(;SZ[9]AB[cc]AW[gg]C[Black to play. <img src=x>]
  (;B[gc];W[cg];B[ee]C[Correct. Balance.])(;B[aa];W[gc]C[Wrong. Too low.]))`;
const GAME = "(;SZ[9]RE[B+R];B[ed];W[ee];B[de];W[aa];B[fe];W[ab];B[ii];W[ef])";
const LESSON = `[chapter]
id = "club"
title = "Club night"

[[lesson]]
id = "count"
title = "Counting"

[[lesson.step]]
id = "tap"
kind = "tap"
find = "liberties A1"
text = "Tap the liberties of this stone, which is {in atari|atari A1}."
board = """
. . .
O . .
X . .
"""
`;

test("the editor judges every first move, warns, and saves", async ({ page }) => {
  await open(page, "#/teach/editor");
  await tap(page, "Black", "A3 B3 C3 D3 E3 E2 E1");
  await tap(page, "White", "A2 B2 C2 D2 D1");
  await press(page, "Guess the goal");
  await expect(verdict(page)).toHaveText("Right: B1. Every other move fails.");
  await expect(page.getByRole("radio", { name: "Kill" })).toBeChecked();
  await expect(cell(page, "A1")).toHaveAccessibleName(/wrong/);

  await play(page, "B1");
  await expect(verdict(page)).toContainText("No solution");
  await expect(button(page, "Save to my exercises")).toBeDisabled();
  await press(page, "Undo");
  await page.getByLabel("Name", { exact: true }).fill("Three in a row");
  await page.reload();
  await expect(verdict(page)).toContainText("Right: B1.");
  await expectAccessible(page);

  expect(await downloadFrom(page, button(page, "Save as TOML"))).toContain('id = "three-in-a-row"\ngoal = "kill"');
  expect(await downloadFrom(page, button(page, "Save as SGF"))).toMatch(/;B\[bi\].*C\[RIGHT\]/s);
  await press(page, "Save to my exercises");
  await link(page, "Try Three in a row");
  await play(page, "B1");
  await expect(status(page)).toContainText(/Right!|Good\./);
});

test("an author's own lines judge, and an unlisted move is not called wrong", async ({ page }) => {
  await open(page, "#/teach/editor");
  await tap(page, "Black", "C7");
  await choose(page, "My own answer");
  await tap(page, "Answer", "G3");
  await choose(page, "Right");
  await page.getByLabel("Comment").fill("The far corner.");
  await press(page, "New line");
  await tap(page, "Answer", "C6 G3");
  await choose(page, "Wrong");
  await press(page, "Try it");

  await play(page, "E5");
  await expect(status(page)).toContainText("E5 is not in the author’s answer.");
  await play(page, "C6");
  await expect(status(page)).toContainText("The author shows that this move fails.");
  await expectStone(page, "G3", "white");
  await press(page, "Take back");
  await play(page, "G3");
  await expect(status(page)).toContainText("Right! That is the author’s answer. “The far corner.”");
});

test("SGF files are imported, with the solver's findings, and can be corrected", async ({ page }) => {
  await open(page, "#/teach/import");
  // In Shift-JIS the second byte of ゾ is "]".
  const japanese = Buffer.from(`(;${THREE}C[\x8d\x95\x90\xe6\x83\x5d];B[ai]C[\x90\xb3\x89\xf0])`, "latin1");
  await chooseFiles(page, { "old.sgf": japanese, "set.sgf": `${SHAPE}(;SZ[9]AB[zz])`, "game.sgf": GAME, "cut.sgf": "(;C[oh" });
  await expect(card(page, "old")).toContainText("The solver refutes the file’s answer: A1 fails. To kill D1, play B1.");
  await expect(card(page, "set-1")).toContainText("Author: two variations");
  await expect(card(page, "set-2")).toContainText("AB[zz] is not on a 9x9 board");
  await expect(page.getByRole("region", { name: "cut.sgf" })).toContainText("never closed");
  await page.getByLabel("After move").fill("7");
  await press(page, "Use this position");
  await expect(card(page, "game-move-7")).toContainText("Solver: White to save E5");
  await expectAccessible(page);

  await press(page, "Edit old");
  await expect(page.getByLabel("Task")).toHaveValue("黒先ゾ");
  await choose(page, "Live");
  await press(page, "Done");
  await expect(card(page, "old")).toContainText("Solver: White to make D1 live");
  await press(page, "Add 3 to my exercises");
  await link(page, "See mine");

  await page.getByRole("checkbox", { name: "old" }).check();
  await press(page, "Delete");
  await expect(page.getByRole("checkbox")).toHaveCount(2);
  await press(page, "Undo");
  expect((await downloadFrom(page, button(page, "Save as SGF"))).match(/GN\[.*?\]/g)).toEqual(["GN[game-move-7]", "GN[old]", "GN[set-1]"]);
  await link(page, "Try set-1");
  await expect(page.getByText("Black to play. <img src=x>")).toBeVisible();
});

test("lesson and puzzle files open with the checker's messages", async ({ page }) => {
  await open(page, "#/teach/import");
  const puzzles = readFileSync("crates/authoring/tests/fixtures/custom.toml", "utf8");
  await chooseFiles(page, {
    "club.toml": LESSON.replace("O . .", ". . ."),
    "mine.toml": puzzles.replace(". . . O X .", ". O . O X ."),
  });
  await expect(page.getByRole("region", { name: "club.toml" })).toContainText(/Line 13: .*atari A1/);
  await expect(card(page, "three")).toContainText("Line 3: no move reaches the goal");
  await expect(button(page, "Add 1 to my exercises")).toBeEnabled();

  await chooseFiles(page, { "club.toml": Buffer.from(`\ufeff${LESSON}`, "utf16le") });
  await expect(page.getByRole("region", { name: "club.toml" })).toContainText("finds no mistake");
  await press(page, "Try Counting");
  await play(page, "B1");
  await expect(button(page, "Finish")).toHaveClass(/primary/);
});

test("the projector board plays by the rules and shows liberties", async ({ page }) => {
  await open(page, "#/teach/board");
  await tap(page, "Moves", "B1 A1");
  await tap(page, "Liberties", "A1");
  await expect(status(page)).toContainText("This group has one liberty.");
  await tap(page, "Moves", "A2");
  await expectStone(page, "A1", "empty");
  await press(page, "Undo");
  await expectStone(page, "A1", "white");
  await press(page, "Full screen");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
  await expectAccessible(page);
});

test("an assignment prints on A4 or Letter, with its key and QR code", async ({ page, context }) => {
  await useSmallBank(context);
  const corners = [..."abcdef"].map((column) => `(;SZ[9]AB[${column}a]AW[ee];B[gg])`).join("");
  await importAll(page, { "three.sgf": `(;${THREE};B[bi])`, "corners.sgf": corners }, 7);
  await link(page, "Assign");
  await page.getByRole("textbox", { name: "Title" }).fill("Week 3");
  await press(page, "My own");
  await press(page, "Add all 7");
  await press(page, "Make the link");
  await link(page, "Worksheet");
  await expect(page.getByRole("region", { name: "Page 1 of 2", exact: true }).getByRole("img", { name: /QR code/ })).toBeVisible();
  await expect(page.getByRole("region", { name: "Answer key, page 2 of 2" }).locator("text").first()).toHaveText("1");

  const pageSizes = async () => {
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    return [...pdf.matchAll(/\/MediaBox \[0 0 (\d+)\S* (\d+)/g)].map(([, width, height]) => `${width}x${height}`);
  };
  await choose(page, "A4");
  expect((await pageSizes()).join(" ")).toMatch(/^(59[45]x84[12] ?){4}$/);
  await choose(page, "Letter");
  await choose(page, "12");
  expect(await pageSizes()).toEqual(["612x792", "612x792"]);
});
