// Verdicts, hints and "show me why", on the problems that the Rust tests use.

import { readFileSync } from "node:fs";
import {
  button, cell, expect, expectFits, expectStone, open, play, press, status, test,
} from "./support/index.js";

const FIXTURES = new URL("../../crates/course/tests/fixtures/exercises.toml", import.meta.url);
const PACK = readFileSync(FIXTURES, "utf8").replaceAll(/^id = "/gm, 'id = "sample-');
const INDEX = `[[pack]]
id = "sample"
theme = "ladder"
count = ${PACK.match(/^id = /gm).length}
easiest = 1000
hardest = 1000
`;

async function openProblem(page, id) {
  await page.context().route("**/puzzles/*.toml*", (route) =>
    route.fulfill({ body: route.request().url().includes("index.toml") ? INDEX : PACK }),
  );
  await open(page, `#/puzzles/id/sample-${id}`);
  await expect(button(page, "Hint")).toBeVisible();
}

const expectSaid = (page, words) => expect(status(page)).toContainText(words);

test("a wrong move is refuted on the board, and taken back", async ({ page }) => {
  await openProblem(page, "one-liberty");
  await play(page, "A1");
  await expectSaid(page, "Not quite. White was in atari, and you did not capture. White extends to E4 and is safe, with three liberties.");
  await expectStone(page, "E4", "white");
  await expect(page.getByRole("gridcell", { name: /liberty/ })).toHaveCount(3);
  await expectFits(page);

  await press(page, "Take back");
  await expectStone(page, "A1", "empty");
  await play(page, "E4");
  await expectSaid(page, "Right! You capture the white stone.");
  await expectStone(page, "E5", "empty");
});

test("a right move meets a defence, and play goes on until the stones come off", async ({ page }) => {
  await openProblem(page, "snapback");
  await play(page, "D1");
  await expectSaid(page, "Good. White captures your stone with C1.");
  await play(page, "D1");
  await expectSaid(page, "Right! You give up one stone and capture three.");
  await expectStone(page, "C2", "empty");
});

test("a ko is named as a lesser success, and the map shows the clean way", async ({ page }) => {
  await openProblem(page, "rectangular-six");
  await play(page, "B1");
  await expectSaid(page, "This kills only through ko. There is a clean way.");
  await expectFits(page);

  await press(page, "All moves");
  await expectSaid(page, "Best: B2.");
  await expect(cell(page, "B1")).toHaveAccessibleName(/ko/);
  await expectFits(page);
});

test("hints give the idea, the area and the move, and then the solution", async ({ page }) => {
  await openProblem(page, "ladder");
  for (const hint of ["running never gains", "shaded points", "Play E4."]) {
    await press(page, "Hint");
    await expectSaid(page, hint);
  }
  await press(page, "Solution");
  await expectStone(page, "E4", "black");
  await press(page, "Forward");
  await expectSaid(page, "White extends to D5.");
  await press(page, "Back");
  await expectStone(page, "D5", "empty");
  await press(page, "Try it");
  await expectStone(page, "E4", "empty");
});

test("after a verdict the learner plays on from either side", async ({ page }) => {
  await openProblem(page, "bulky-five");
  await play(page, "B1");
  await expectSaid(page, "Right!");
  await press(page, "Play on");
  await expect(page.getByText("You play White.")).toBeVisible();
  await expectFits(page);
  await play(page, "A1");
  await expectSaid(page, /Black .* two eyes/);

  await press(page, "Swap");
  await expect(page.getByText("You play Black.")).toBeVisible();
  await press(page, "Done");
  await expectSaid(page, "Right!");
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("a long refutation is played out one move at a time", async ({ page }) => {
    await openProblem(page, "broken-ladder");
    await play(page, "D3");
    await expectSaid(page, "Watch what happens");
    await expectSaid(page, "The ladder fails because of White’s stone at G7.");
    await expect(cell(page, "E4")).toHaveAccessibleName(/white.* 2/);
    await expectFits(page);
  });
});
