import fs from "node:fs";
import path from "node:path";
import { copyOf, edit, expectKept, notice, renamedRelease } from "./support/hosting.js";
import { startGame } from "./support/games.js";
import { mouse } from "./support/hands.js";
import { button, expect, expectStone, open, play, press, status, test } from "./support/index.js";
import { doMainJob } from "./support/journey.js";

test.use({ serviceWorkers: "allow" });
test.beforeEach(({ expectedErrors }) => expectedErrors.push(/net::ERR_/));

const EVERYTHING = /./;

const running = (page) => page.locator("html").getAttribute("data-code");
const checkForUpdate = (page) => page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

/** TWO_EYES_OLDER_SITE names a real older build. Without it, this one is given another release's names. */
function olderRelease(site) {
  const folder = renamedRelease(process.env.TWO_EYES_OLDER_SITE ?? site.folder, "code-older");
  edit(folder, "lessons/liberties.toml", (text) => text.replace(/^title = .*/m, 'title = "An older chapter"'));
  return folder;
}

test("after a first visit, a lesson, a puzzle and a counted game work with no network", async ({ page, context, site }) => {
  await open(page);
  await expectKept(page);
  await expect(page.getByText("works offline")).toBeVisible();
  const content = ["lessons", "puzzles"].flatMap((kind) => fs.readdirSync(path.join(site.folder, kind)).map((name) => `/${kind}/${name}`));
  expect(site.asked).toEqual(expect.arrayContaining(content.filter((file) => file.endsWith(".toml"))));

  const device = await context.newCDPSession(page);
  const { installabilityErrors } = await device.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await device.send("Network.clearBrowserCache");
  site.unreachable = EVERYTHING;
  await context.setOffline(true);
  await page.close();
  const later = await context.newPage();
  await open(later);
  await doMainJob(later, mouse(later));
});

test("an update waits for the game and for other tabs, mixes nothing, and keeps progress", async ({ page, context, site }) => {
  site.publish(olderRelease(site));
  await open(page, "#/continue");
  await play(page, "C3");
  await expectKept(page);
  await startGame(page, ["9×9", "Two people"], { coach: false });
  await play(page, "E5");

  site.publish(site.folder);
  site.unreachable = /worker_bg/;
  await checkForUpdate(page);
  await expect(page.locator("#site-notice")).toContainText("could not be downloaded");
  await expect(notice(page)).toBeHidden();
  await play(page, "C3");
  await open(page, "#/learn");
  site.unreachable = null;
  await press(notice(page), "Try again");
  await expect(notice(page)).toContainText("A new version of Two Eyes is ready", { timeout: 90_000 });

  const other = await context.newPage();
  await open(other, "#/learn");
  await expect(other.getByRole("heading", { name: "An older chapter" })).toBeVisible();
  expect(await running(other)).toBe("code-older");
  await press(notice(page), "Update");
  await expect(notice(page)).toContainText("open in another tab");
  await other.close();
  await Promise.all([page.waitForEvent("load"), press(notice(page), "Update")]);

  await expect(page.getByRole("link", { name: /^Your first stones 1 of/ })).toBeVisible();
  await expect(page.getByRole("heading", { name: "An older chapter" })).toBeHidden();
  expect(await running(page)).not.toBe("code-older");
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  site.unreachable = EVERYTHING;
  await open(page, "#/play/game");
  await page.reload();
  await expectStone(page, "E5", "black");
  await expectStone(page, "C3", "white");
});

test("a failed copy can be retried, and a pack added to the host arrives and is kept", async ({ page, site }) => {
  site.unreachable = /icon-512/;
  await open(page, "#/learn");
  await expect(notice(page)).toContainText("could not be saved for use offline", { timeout: 90_000 });
  site.unreachable = null;
  await press(notice(page), "Try again");
  await expectKept(page);

  const folder = copyOf(site);
  const [entry, pack] = [...fs.readFileSync("docs/hosting.md", "utf8").matchAll(/```toml\n([^`]*)```/g)].map((block) => block[1]);
  edit(folder, "puzzles/index.toml", (text) => text.replace("[end]", `${entry}\n[end]`));
  fs.writeFileSync(path.join(folder, "puzzles/club.toml"), pack);
  site.publish(folder);
  await open(page, "#/puzzles");
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("puzzles/club.toml")))).toBe(true);

  site.unreachable = EVERYTHING;
  await open(page, "#/puzzles/id/club-1");
  await page.reload();
  await play(page, "C4");
  await expect(status(page)).toContainText("Right!");
  await expect(button(page, "Next")).toBeVisible();
});
