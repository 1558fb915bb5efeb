// Reviewing a game from elsewhere: opening it, its moments, variations, and saving it.

import fs from "node:fs";
import { button, cell, expect, expectAccessible, expectFits, expectStone, open, play, press, status, test } from "./support/index.js";

/** A close game, in which Black misses that B1 kills White's corner. */
const CORNER = `(;SZ[7]KM[12.5]PB[<b>Ana</b>]BR[15k]PW[Bo]RE[W+R]
  AB[ea][eb][ec][bd][dd][ed][ae:ee][ef][eg]AW[fa:fg][ge][af:df][dg];B[ca];W[bg])`;

const moments = (page) => page.getByRole("group", { name: "The moments that mattered" });

async function paste(page, record) {
  await open(page, "#/play/open");
  await page.getByLabel("Or paste").fill(record);
  await press(page, "Open the pasted game");
}

async function review(page, record = CORNER) {
  await paste(page, record);
  await page.getByRole("dialog").getByRole("button", { name: /^Black/ }).click();
  await page.getByRole("grid").waitFor();
}

test("a pasted game is reviewed: the learner finds the move, sees both lines, explores and saves", async ({ page }) => {
  await review(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Ana</b> (15k) against Bo");
  await expect(status(page)).toContainText("White won by resignation.");
  await moments(page).getByRole("button", { name: /^Move 1, Black: cost about/ }).click();
  await expect(status(page)).toContainText("Can you find a better move");
  await play(page, "A7");
  await expect(status(page)).toContainText("A7 gives up about");
  await play(page, "B1");
  await expect(status(page)).toContainText(/Yes, B1! .* the five white stones at B2/);
  await expect(cell(page, "B2")).toHaveAccessibleName(/Black's territory/);
  await expectFits(page);
  await expectAccessible(page);

  await press(page, "Played: C7");
  await page.reload();
  await expect(button(page, "Played: C7")).toHaveAttribute("aria-pressed", "true");
  await press(page, "Back to the game");
  await play(page, "G1");
  await expect(status(page)).toContainText(/A variation from the start.* The coach would play B1 for White/);
  await expectStone(page, "G1", "black");

  await press(page, "Moves and download");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save the review as SGF")]);
  const saved = fs.readFileSync(await file.path(), "utf8");
  for (const part of ["KM[12.5]", "points better than C7", "(;B[bg]", "(;B[gg])"]) expect(saved).toContain(part);

  // Opening it again does not list it twice.
  await review(page);
  await page.getByRole("link", { name: "Leave" }).click();
  await expect(page.getByRole("link", { name: /against Bo/ })).toHaveCount(1);
  await page.getByRole("link", { name: /against Bo/ }).click();
  for (const name of ["Moves and download", "Delete", "Delete for good"]) await press(page, name);
  await expect(button(page, "Start")).toBeVisible();
  await expect(page.getByRole("link", { name: /against Bo/ })).toBeHidden();
});

test("a chosen or dropped file is read, and its faults are named", async ({ page }) => {
  await open(page, "#/play");
  await page.getByRole("link", { name: /^Review a game from elsewhere/ }).click();
  const choose = (buffer) => page.getByLabel("Choose a file").setInputFiles({ name: "game.sgf", mimeType: "text/plain", buffer });
  await choose(Buffer.from(`(;${";B[]".repeat(1001)})`));
  await expect(status(page)).toContainText("This cannot be reviewed: the game has more than 1000 moves.");
  await expectAccessible(page);
  await choose(Buffer.from("(;CA[GB2312]PB[\xba\xda\xc6\xe5];B[pd];W[dp];B[dp])", "latin1"));
  await expect(page.getByRole("dialog")).toContainText("Move 3 is played at D4, where there is already a stone, so the review ends with move 2.");
  await expect(button(page, "Black: 黑棋")).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();

  const gib = "\\HS\n\\[GAMEWHITENAME=bo (3K)\\]\n\\HE\n\\GS\nINI 0 1 2 &4\nSTO 0 2 2 16 16\n\\GE";
  const dataTransfer = await page.evaluateHandle((text) => {
    const carried = new DataTransfer();
    carried.items.add(new File([text], "game.gib"));
    return carried;
  }, gib);
  await page.getByText("Drop a game record").dispatchEvent("drop", { dataTransfer });
  await button(page, "White: bo (3K)").dblclick();
  await expectStone(page, "R3", "white");
  await expectStone(page, "D4", "black");
});

test("going through a long game can be stopped, and goes on from there", async ({ page }) => {
  const letter = (line) => String.fromCharCode(97 + line);
  const moves = Array.from({ length: 114 }, (_, n) => `;${"BW"[n % 2]}[${letter((n >> 1) % 19)}${letter(3 * (2 * Math.floor(n / 38) + (n % 2)) + 2)}]`);
  await review(page, `(;${moves.join("")})`);
  const done = () => page.getByRole("progressbar", { name: /^The coach/ }).evaluate((bar) => bar.value);
  await expect.poll(done).toBeGreaterThan(0);
  await press(page, "Stop");
  await page.reload();
  await press(page, "Stop");
  const stopped = await done();
  await press(page, "Previous move");
  await expect(status(page)).toContainText("Move 113");
  await expectFits(page);
  await press(page, "Go on");
  await expect.poll(done).toBeGreaterThan(stopped + 0.01);
});

test("without the network a game is replayed and explored with no estimates, until it is fetched", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/net::ERR_/);
  site.unreachable = /network\.bin$/;
  await review(page);
  await expect(page.getByRole("alert").filter({ hasText: "estimates" })).toBeVisible();
  await press(page, "Previous move");
  await expect(status(page)).toHaveText("Move 1: Black played C7.");
  await play(page, "A7");
  await expect(status(page)).toContainText("A variation after move 1.");
  await expectFits(page);
  site.unreachable = null;
  await press(page, "Try again");
  await expect(moments(page)).toBeVisible();
});
