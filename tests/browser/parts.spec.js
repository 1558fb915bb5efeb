// The parts of the app that are downloaded when they are first shown.

import fs from "node:fs";
import path from "node:path";
import { codeFolder, expectKept, renamedRelease, waitOutStall } from "./support/hosting.js";
import { expect, expectFits, expectStone, open, play, press, test } from "./support/index.js";

test.beforeEach(({ site, expectedErrors }) => {
  test.skip(site.isDebug, "A debug build is not split.");
  expectedErrors.push(/net::ERR_|Failed to fetch|abort/i);
});

const PARTS = /(split|chunk)_\w+\.wasm/;

const failure = (page) => page.getByRole("alert").filter({ hasText: "This part could not be downloaded" });
const newGame = (page) => page.getByRole("heading", { name: "New game" });
const goTo = (page, name) => page.getByRole("link", { name, exact: true }).click();

for (const [what, file] of Object.entries({ "its own file": /split_play/, "a file that it shares": /chunk_/ })) {
  test(`a part says so when ${what} cannot be had, and can be tried again`, async ({ page, site }) => {
    site.unreachable = file;
    await open(page);
    await goTo(page, "Play");
    await expect(failure(page)).toBeVisible();
    await press(page, "Try again");
    await expect(failure(page)).toBeVisible();
    site.unreachable = null;
    await press(page, "Try again");
    await expect(newGame(page)).toBeVisible();
  });
}

for (const [when, fault] of [["before it begins", "silent"], ["half way", "stalled"]]) {
  test(`a part that stalls ${when} is given up, and can be tried again`, async ({ page, site }) => {
    await page.clock.install();
    site[fault] = /split_play/;
    await open(page, "#/play");
    await expect(page.getByText("Fetching the rest of Two Eyes")).toBeVisible();
    await waitOutStall(page, failure(page));
    site[fault] = null;
    await press(page, "Try again");
    await expect(newGame(page)).toBeVisible();
  });
}

test("a sign-in page is not taken for a part, and a part need not have its media type", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/CompileError/);
  const file = `/${codeFolder(site)}/split_play.wasm`;
  site.swapped[file] = "<!doctype html><title>Sign in to use this network</title>";
  await open(page, "#/play");
  await expect(failure(page)).toBeVisible();
  site.swapped[file] = fs.readFileSync(path.join(site.folder, file));
  await press(page, "Try again");
  await expect(newGame(page)).toBeVisible();
});

test("a part that fails in the glossary leaves the step under it as it was", async ({ page, site }) => {
  site.unreachable = /split_exercise/;
  await open(page, "#/continue");
  await play(page, "C3");
  await press(page, "Glossary");
  const dialog = page.getByRole("dialog");
  await press(dialog, "Net");
  await expect(failure(dialog)).toBeVisible();
  await press(dialog, "Try again");
  await expect(failure(dialog)).toBeVisible();
  site.unreachable = null;
  await press(dialog, "Try again");
  await expect(dialog.getByRole("grid")).toBeVisible();
  await press(dialog, "Close");
  await expectStone(page, "C3", "black");
  await expectFits(page);
});

test("a part that arrives late draws the route of that moment, or nothing", async ({ page, site }) => {
  site.held = PARTS;
  await open(page, "#/play");
  await expect(page.getByText("Fetching the rest of Two Eyes")).toBeVisible();
  await open(page, "#/progress");
  await open(page, "#/progress/learners");
  site.letThrough();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/Learners/);
  await page.waitForLoadState("networkidle");
  await expect(newGame(page)).toBeHidden();
  await goTo(page, "Play");
  await expect(newGame(page)).toBeVisible();
  expect(site.asked.filter((file) => file.includes("split_play"))).toHaveLength(1);
});

test("where a new release has replaced the parts, trying again starts that one", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/404|status code/);
  await open(page);
  site.publish(renamedRelease(site.folder, "code-newer"));
  await goTo(page, "Play");
  await expect(failure(page)).toBeVisible();
  await press(page, "Try again");
  await expect(newGame(page)).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-code", "code-newer");
});

test.describe("with an offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  test("the tab of a first visit opens every section with no network", async ({ page, site }) => {
    await open(page);
    await expectKept(page);
    site.unreachable = /./;
    for (const section of ["Puzzles", "Play", "Progress", "Teach"]) {
      await goTo(page, section);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(new RegExp(section, "i"));
    }
    await open(page, "#/placement");
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  });
});
