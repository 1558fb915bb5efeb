// Other programs' files, and the names and tasks of exercises on their way to students and back.

import { enrol } from "./support/classroom.js";
import { button, expect, open, play, press, status, test } from "./support/index.js";
import { THREE, card, chooseFiles, importAll, link } from "./support/custom.js";
import { downloadFrom, useSmallBank } from "./support/training.js";

const TITLES = ["Übung 1/2", "Задача", "死活"];
const corner = (column) => `(;SZ[9]AB[${column}a]AW[ee];B[gg])`;

test("games from servers, diagrams and tagged problems are imported", async ({ page }) => {
  await open(page, "#/teach/import");
  await chooseFiles(page, {
    // A name in EUC-KR.
    "tygem.gib": Buffer.from("\\HS\r\n\\[GAMEBLACKNAME=\xc8\xe6\\]\r\n\\HE\r\n\\GS\r\nINI 0 1 2\r\nSTO 0 2 2 2 2\r\nSKI 0 3\r\n\\GE\r\n", "latin1"),
    "wbaduk.ngf": "Game\n9\nw\nb\nsite\n0\n0\n6\n20240101\n5\nDraw\n1\nPMABBCDDC\n",
    "page.txt": "$$W Live\n$$ | X X X X X .\n$$ | O O O O X .\n$$ | . . . O X .\n$$ +------------\n",
    "tags.sgf": "(;SZ[9]AB[C7]AW[G3](;B[A9]C[NOTTHIS])(;B[G7]C[Good.RIGHT]))",
    "torn.txt": ". . X\n. O\n. . .",
  });
  await expect(card(page, "tygem")).toContainText("of 2");
  await expect(card(page, "wbaduk")).toContainText("of 1");
  await expect(card(page, "page")).toContainText("Solver: White to make D1 live");
  await expect(page.getByRole("region", { name: "torn.txt" })).toContainText("Line 2: this row has 2 points");

  await page.getByText("Paste a diagram or SGF").click();
  await page.getByLabel("Diagram or SGF").fill("  A B C D E F\n3 ● ● ● ● ● .\n2 ○ ○ ○ ○ ● .\n1 . . . ○ ● .");
  await press(page, "Open the text");
  await expect(card(page, "pasted")).toContainText("Solver: Black to kill D1");
  await press(page, "Add 3 to my exercises");
  await link(page, "See mine");
  await link(page, "Try tags");
  await play(page, "G7");
  await expect(status(page)).toContainText("That is the author’s answer. “Good.”");
});

test("a name in any script reaches the student, and comes back from SGF and TOML", async ({ page, context }) => {
  await useSmallBank(context);
  await importAll(page, { "set.sgf": ["a", "b", "c"].map(corner).join("") }, 3);
  for (const [index, title] of TITLES.entries()) {
    await link(page, `Edit set-${index + 1}`);
    await page.getByLabel("Name", { exact: true }).fill(title);
    await press(page, "Save to my exercises");
  }
  await link(page, `Try ${TITLES[0]}`);
  await expect(page.getByRole("heading", { name: TITLES[0] })).toBeVisible();
  await page.goBack();
  const files = {
    "saved.sgf": await downloadFrom(page, button(page, "Save as SGF")),
    "saved.toml": await downloadFrom(page, button(page, "Save as TOML")),
  };

  await link(page, "Assign");
  await page.getByRole("textbox", { name: "Title" }).fill("Week 3");
  await press(page, "My own");
  await press(page, "Add all 3");
  await press(page, "Make the link");
  await enrol(page, "Ana", await page.getByLabel("Link for the class").inputValue());
  for (const title of TITLES) await expect(page.getByText(title).first()).toBeVisible();

  await open(page, "#/teach/import");
  await chooseFiles(page, files);
  for (const name of Object.keys(files)) {
    await expect(page.getByRole("region", { name }).locator("label")).toHaveText(TITLES);
  }
});

test("a task that mentions a cut still comes with the goal", async ({ page }) => {
  await importAll(page, { "cut.sgf": `(;${THREE}C[White has just cut. What now?];B[bi])` }, 1);
  await link(page, "Try cut");
  await expect(page.locator(".custom-text")).toHaveText("Black to play. Kill the marked white group. White has just cut. What now?");
});
