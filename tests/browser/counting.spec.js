import { continueGame, expectPoints, playAll, pointsWith } from "./support/games.js";
import { button, expect, expectFits, expectStone, play, press, status, test } from "./support/index.js";

/** Black has 28 points and White 21, if the stones at A1 are dead. */
const FINISHED = `
  . . . X O . .
  . . . X O . .
  . . . X O . .
  . . . X O . .
  X X . X O . .
  O X . X O . .
  O . X X O . .`;

async function bothPass(page) {
  await press(page, "Pass");
  await expect(status(page)).toContainText("passed");
  await press(page, "Pass");
  await expect(page.getByRole("table", { name: "The count" })).toBeVisible();
}

const totals = (page) => page.locator(".sum .total");

test("two people toggle a group, resume, and both accept", async ({ page }) => {
  await continueGame(page, FINISHED);
  await bothPass(page);
  await expectPoints(page, "marked dead", ["A1", "A2"]);
  await expect(totals(page)).toHaveText([/28$/, /28.5$/]);
  expect(await pointsWith(page, "White's territory")).toHaveLength(14);
  await expectFits(page);

  await press(page, "Black accepts");
  await expect(status(page)).toContainText("now it is up to White");
  await play(page, "A2");
  await expectPoints(page, "marked dead", []);
  await expect(totals(page)).toHaveText([/25$/, /30.5$/]);
  await expect(button(page, "Black accepts")).toBeEnabled();
  await page.reload();
  await expect(totals(page)).toHaveText([/25$/, /30.5$/]);

  await press(page, "Resume");
  await play(page, "B1");
  await expectStone(page, "A1", "empty");
  await bothPass(page);
  await press(page, "White accepts");
  await expect(status(page)).toContainText("now it is up to Black");
  await press(page, "Black accepts");
  await expect(status(page)).toContainText("White won by 0.5 points");
  await expectFits(page);
});

test("the computer disputes a wrong marking, and says which group", async ({ page }) => {
  await continueGame(page, FINISHED, { opponent: "easy", moves: ["C7", "pass"] });
  await press(page, "Pass");
  await expectPoints(page, "marked dead", ["A1", "A2"]);
  await play(page, "E4");
  await press(page, "Accept");
  await expect(status(page)).toContainText(/White disagrees: it thinks the seven stones at E\d are alive/);
  await expect(button(page, "Play it out")).toBeVisible();
  await expectFits(page);
  await play(page, "E4");
  await press(page, "Accept");
  await expect(status(page)).toContainText("White won by 0.5 points");
});

test("open borders are shown, and trying to save a dead group leaves the game as it was", async ({ page }) => {
  await continueGame(page, FINISHED.replace("O . X X", ". . X X").replace(". . . X O . .", ". . . . . . ."));
  await press(page, "Pass");
  await expect(status(page)).toContainText("still open");
  expect((await pointsWith(page, "shaded")).join()).toMatch(/[DE]7/);
  await expectFits(page);
  await playAll(page, "D7 E7");
  await bothPass(page);
  await press(page, "Why is this dead?");
  await expect(page.locator(".prompt")).toContainText("The stone at A2 cannot be saved");
  await expectFits(page);
  await play(page, "A1");
  await expectStone(page, "B1", "black");
  await press(page, "Back");
  await expectPoints(page, "marked dead", ["A2"]);
  await expectStone(page, "B1", "empty");
});

test("the count says nothing false of stones that are marked against its judgement", async ({ page }) => {
  await continueGame(page, FINISHED);
  await bothPass(page);
  await play(page, "A2");
  await expectPoints(page, "marked dead", []);
  await page.reload();
  await expect.soft(status(page)).toContainText("The two stones at A1 look dead, but are marked alive");
  await play(page, "E4");
  await press(page, "Why is this dead?");
  await expect(page.locator(".prompt")).toContainText("are alive, even if Black moves first");
  await expectFits(page);
  await play(page, "F4");
  await expectStone(page, "F4", "black");
});

const CORNER = `
  . . . . . X O . .
  . . . . . X O . .
  . . . . . X O . .
  . . . . . X O . .
  X X X . . X O . .`;

test("bent four in the corner is dead, and its ko is shown", async ({ page }) => {
  await continueGame(page, `${CORNER}
    O O X X . X O . .
    . O X X X X O . .
    X O O O X X O . .
    X X . O X X O . .`);
  await bothPass(page);
  await expect(status(page)).toContainText("are dead: this is bent four in the corner");
  await expectFits(page);
  await press(page, "Show how");
  await expectStone(page, "A3", "white");
  await expectStone(page, "A2", "black");
  await expect(status(page)).toContainText("Black removes every ko threat beforehand");
  await expectFits(page);
  await press(page, "Back to the count");
  await press(page, "Black accepts");
  await press(page, "White accepts");
  await expect(status(page)).toContainText("Black won by 19.5 points");
});

test("an unsettled group is shown with the move that decides it, also after a reload", async ({ page }) => {
  await continueGame(page, `${CORNER}
    . . . . . X O . .
    X X X X X X O . .
    O O O O X X O . .
    . . . O X X O . .`);
  for (const next of ["passed", "leads by"]) {
    await press(page, "Pass");
    await expect(status(page)).toContainText("not settled yet");
    await press(page, "Pass");
    await expect(status(page)).toContainText(next);
  }
  await expect(status(page)).toContainText("Black can kill the outlined stones, starting at B1");
  await expectFits(page);
  await press(page, "Show how");
  await expectStone(page, "B1", "black");
  await page.reload();
  await expect(status(page)).toContainText("starting at B1");
  await expectStone(page, "B1", "empty");
  await press(page, "Resume");
  await play(page, "B1");
  await bothPass(page);
  await expectPoints(page, "marked dead", ["A2", "B2", "C2", "D1", "D2"]);
});
