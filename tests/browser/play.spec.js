import { IN_ATARI, askGnugo, continueGame, expectPoints, expectReplies, gnugo, playAll, pointsWith, resign, setFaults, startGame, watchWorkers } from "./support/games.js";
import { button, cell, expect, expectFits, expectStone, open, play, press, status, test } from "./support/index.js";

const feedback = (page) => page.locator(".feedback");

/** Waits for the sentence to match, and gives the match. */
async function hear(page, pattern) {
  const match = await page.waitForFunction(
    (source) => document.querySelector(".feedback:not(.busy)")?.textContent.match(source),
    pattern.source,
  );
  return match.jsonValue();
}

test("a 9x9 game against the computer ends in an accepted count, and is kept", async ({ page }) => {
  test.slow();
  await watchWorkers(page);
  await startGame(page, [], { coach: false });
  await expectFits(page);
  while (!(await hear(page, /Your turn|(leads by)/))[1]) {
    await press(page, "Hint");
    const [, point] = await hear(page, /^Try (\w+)|You could pass/);
    await (point ? play(page, point) : press(page, "Pass"));
    if ((await hear(page, /Your turn|leads by|(pass anyway)/))[1]) await press(page, "Pass");
  }
  await expectFits(page);
  const [, leader, margin] = await hear(page, /(\w+) leads by ([\d.]+)/);
  const [black, white] = (await page.locator(".sum .total").allTextContents()).map((total) => Number(total.replace("=", "")));
  expect(black - white).toBe(leader === "Black" ? Number(margin) : -margin);
  await press(page, "Accept");
  await expect(status(page)).toContainText(`won by ${margin}`);
  await expectFits(page);

  await page.getByRole("link", { name: "Leave" }).click();
  await page.getByRole("link", { name: /won by/ }).click();
  await press(page, "Moves and download");
  // Each of White's moves was searched for in a worker, so the page had none of that work.
  const replies = await page.locator(".moves").getByRole("img", { name: "White" }).count();
  expect(replies).toBeGreaterThan(5);
  await expectReplies(page, { asked: replies });
});

test("a ko shows the red x, and the game survives a reload", async ({ page }) => {
  await startGame(page, ["Two people"], { coach: false });
  await playAll(page, "C5 F5 D6 E6 D4 E4 A1 D5 E5");
  await expectPoints(page, "forbidden by repetition", ["D5"]);
  await page.reload();
  await expectPoints(page, "forbidden by repetition", ["D5"]);
  await play(page, "D5");
  await expect(feedback(page)).toHaveClass(/bad/);
  await expectStone(page, "E5", "black");

  await playAll(page, "J9 J8 D5");
  await expectPoints(page, "forbidden by repetition", ["E5"]);
  await press(page, "Undo");
  await expectStone(page, "E5", "black");
  await expectPoints(page, "forbidden by repetition", []);
});

test("a second tab picks the game up where the first has brought it", async ({ page, context }) => {
  await startGame(page, ["Two people"], { coach: false });
  const other = await context.newPage();
  await open(other, "#/play/game");
  await other.getByRole("grid").waitFor();
  await playAll(page, "C3 G7");
  await expectStone(other, "G7", "white");
  await play(other, "E5");
  await expectPoints(page, "black stone", ["C3", "E5"]);
});

test("a 19x19 game with handicap stones is answered, reloaded and resigned", async ({ page }) => {
  await startGame(page, ["19×19", "4"]);
  await expect(status(page)).toContainText(/White played .* Your turn/);
  await expectPoints(page, "black stone", ["D16", "D4", "Q16", "Q4"]);
  await expectFits(page);
  await page.getByRole("gridcell", { name: /^K1[01], empty/ }).first().click();
  await page.reload();
  await expect.poll(() => pointsWith(page, "white stone")).toHaveLength(2);
  await press(page, "More");
  await expect(page.locator(".moves li")).toHaveCount(3);
  await press(page, "Resign");
  await press(page, "Yes, resign");
  await expect(status(page)).toContainText("You resigned. White won.");
});

test("one of ten opponents is chosen, and stays through a reload", async ({ page }) => {
  await open(page, "#/play");
  await expect(page.locator(".portrait")).toHaveCount(10);
  await expect(button(page, "Start")).toBeInViewport({ ratio: 1 });
  await page.getByRole("radio", { name: "Steady" }).check();
  await expect(page.locator(".about")).toContainText("About 9 kyu (an estimate).");
  await page.getByRole("radio", { name: "First capture" }).check();
  await expect(page.getByRole("radio", { name: "Normal" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Steady" })).toHaveCount(0);
  await page.getByRole("radio", { name: "Whole game" }).check();
  await page.getByRole("radio", { name: "Sleepy" }).check();
  await press(page, "Start");
  await play(page, "E5");
  await expect(status(page)).toContainText("White played");
  await page.reload();
  await expect(page.getByText("9×9 against Sleepy").first()).toBeVisible();
});

test("GNU Go loads an exported game and reaches the same board", async ({ page }, testInfo) => {
  test.skip(!gnugo, "GNU Go is not installed");
  await startGame(page, ["Two people", "2"], { coach: false });
  // A ko taken both ways, a pass, and two stones captured in the corner.
  await playAll(page, "F5 C5 E6 D6 E4 D4 D5 E5 A9 B9 D5 H1");
  await press(page, "Pass");
  await expect(status(page)).toContainText("pass anyway");
  await press(page, "Pass");
  await playAll(page, "J1 H2 A8 J2 B2 G1");
  await expect(page.locator(".captures b")).toHaveText(["2", "3"]);
  await press(page, "More");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download SGF")]);
  const file = testInfo.outputPath("game.sgf");
  await download.saveAs(file);

  const commands = ["list_stones black", "list_stones white", "captures black", "captures white", "get_komi"];
  const [toPlay, black, white, ...numbers] = askGnugo([`loadsgf ${file}`, ...commands]);
  expect(black.split(" ").sort()).toEqual(await pointsWith(page, "black stone"));
  expect(white.split(" ").sort()).toEqual(await pointsWith(page, "white stone"));
  expect([toPlay, ...numbers]).toEqual(["black", "2", "3", "0.5"]);
});

test.describe("the computer's thinking", () => {
  test.beforeEach(({ page }) => watchWorkers(page));

  test("leaves the page free, and is stopped by Undo and by leaving", async ({ page }) => {
    await startGame(page);
    await setFaults(page, ["stall", "stall"]);
    await play(page, "E5");
    await expectReplies(page, { asked: 1, stopped: 0 });
    await expect(status(page)).toContainText("White is thinking");
    await press(page, "More");
    await expect(page.locator(".moves li")).toHaveText([/E5/]);
    await press(page, "Close");
    await press(page, "Undo");
    await expectReplies(page, { asked: 1, stopped: 1 });
    await expectStone(page, "E5", "empty");

    await play(page, "C3");
    await expectReplies(page, { asked: 2, stopped: 1 });
    await page.getByRole("link", { name: "Leave" }).click();
    await expectReplies(page, { asked: 2, stopped: 2 });
    await page.getByRole("link", { name: /^Continue at move 2/ }).click();
    await expect(status(page)).toContainText("Your turn");
    await expectStone(page, "C3", "black");
  });

  test("is started again when a worker crashes or falls silent", async ({ page, expectedErrors }) => {
    expectedErrors.push(/panicked|unreachable/);
    await page.clock.install();
    await startGame(page, [], { coach: false });
    await setFaults(page, ["crash", "stall"]);
    await play(page, "E5");
    await expectReplies(page, { asked: 2, stopped: 1 });
    await page.clock.fastForward("01:00");
    await expect(status(page)).toContainText("Your turn");

    await setFaults(page, ["crash", "crash", "crash"]);
    await page.getByRole("gridcell", { name: /^[CG]3, empty/ }).first().click();
    await press(page, "Try again");
    await expect(status(page)).toContainText("Your turn");
    expect(await pointsWith(page, "white stone")).toHaveLength(2);
  });
});

test("a second tab shows a move that is under a warning", async ({ page, context }) => {
  await continueGame(page, IN_ATARI, { opponent: "easy", coach: true });
  const other = await context.newPage();
  await open(other, "#/play/game");
  await other.getByRole("grid").waitFor();
  await play(page, "A1");
  await expectStone(other, "A1", "black");
  await press(other, "Take back");
  await expectStone(page, "A1", "empty");
});

test("the coach warns of lost stones, and the mistake becomes a puzzle", async ({ page }) => {
  await continueGame(page, IN_ATARI, { opponent: "easy", coach: true });
  await expect(status(page)).toContainText("Your two stones at C4 are in atari");
  await play(page, "A1");
  await expect(status(page)).toContainText("White can capture them at E4");
  await expectFits(page);
  await press(page, "Show how");
  await expectStone(page, "C4", "empty");
  await press(page, "Take back");
  await expectStone(page, "C4", "black");
  await expectStone(page, "A1", "empty");
  await press(page, "Hint");
  await expect(status(page)).toContainText(/Try [A-G]\d/);

  await open(page, "#/puzzles/review");
  await expect(page.locator(".prompt")).toContainText("In your game, Black played A1 here");
  await play(page, "E4");
  await expect(feedback(page)).toHaveClass(/good/);
  await press(page, "Next");
  await expect(status(page)).toContainText("right at the first try");
});

test("the review charts the lead and offers a better move", async ({ page }) => {
  const board = `
    . . X O .
    . . X O .
    . . X O .
    . . . O .
    . . X O .`;
  await continueGame(page, board, { moves: ["A5", "C2", "A4", "B2"], opponent: "easy" });
  await resign(page);
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("group", { name: "The moments that mattered" }).getByRole("button").first().click();
  const [, played] = await hear(page, /(\w+) cost about/);
  expect(["A5", "A4"]).toContain(played);
  await press(page, "Show me");
  const [, better] = await hear(page, /(\w+) was about \d+ points better/);
  await expectFits(page);
  await play(page, "E1");
  await press(page, "Play from here");
  await expectStone(page, better, "black");
  await press(page, "Back");

  await page.getByRole("slider").fill("2");
  await press(page, "Previous move");
  await expect(status(page)).toContainText("Move 1: Black played A5. White leads");
  await expect(cell(page, "A5")).toHaveAccessibleName(/last move/);
  await press(page, "Moves and download");
  await press(page, "Delete");
  await press(page, "Delete for good");
  await expect(button(page, "Start")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Your games" })).toBeHidden();
});

test("Resign asks first", async ({ page }) => {
  await startGame(page, ["Two people"]);
  await play(page, "E5");
  await press(page, "More");
  await press(page, "White resigns");
  await expect(page.getByText("The game ends, and Black wins.")).toBeVisible();
  await press(page, "Cancel");
  await press(page, "Close");
  await play(page, "C3");
  await expectStone(page, "C3", "white");
});

test("the counts of captures fit a phone with large text", async ({ page }) => {
  await startGame(page);
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  const wood = await page.locator(".wood").boundingBox();
  await expect(page.locator(".captures span")).toHaveCount(2);
  for (const count of await page.locator(".captures span").all()) {
    const { x, y, width, height } = await count.boundingBox();
    expect(Math.min(x, 360 - x - width, wood.y - y - height + 1)).toBeGreaterThanOrEqual(0);
  }
});

test.describe("a chapter's game", () => {
  const GAME = "#/learn/atari/game";
  const isDone = (page) => page.evaluate(() => Object.values(localStorage).some((entry) => entry.includes('"step":"atari/game"')));

  test("is not done by resigning at once", async ({ page }) => {
    await open(page, GAME);
    await resign(page);
    await expect(button(page, "Play again")).toBeVisible();
    expect(await isDone(page)).toBe(false);
    await press(page, "Play again");
    await play(page, "A1");
    await resign(page);
    await expect.poll(() => isDone(page)).toBe(true);
  });

  test("has a review that leads back to it, even once the game was deleted", async ({ page }) => {
    const review = page.getByRole("link", { name: "Review" });
    await open(page, GAME);
    await resign(page);
    await review.click();
    await press(page, "Moves and download");
    await press(page, "Delete");
    await page.getByRole("button", { name: /^(Yes, delete|Delete for good)/ }).click();
    await expect(page).not.toHaveURL(/play\/games/);
    await open(page, GAME);
    await review.click();
    await expect(button(page, "Moves and download")).toBeVisible();
    await page.getByRole("link", { name: "Leave" }).click();
    await expect(page).toHaveURL(new RegExp(`${GAME}$`));
  });
});
