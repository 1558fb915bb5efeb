import fs from "node:fs";
import { playAll, startGame } from "./support/games.js";
import { codeFolder, expectKept, notice, renamedRelease } from "./support/hosting.js";
import { button, expect, expectFits, open, play, press, status, test } from "./support/index.js";

const NETWORK = /network\.bin$/;

const fetches = (site) => site.asked.filter((path) => NETWORK.test(path)).length;
const progress = (page) => page.getByRole("progressbar", { name: "Fetching the coach" });
const missing = (page) => page.getByRole("alert").filter({ hasText: "no hints or estimates" });

async function expectReply(page) {
  await play(page, "E5");
  await expect(page.locator("[role=gridcell][aria-label*='white stone']")).toHaveCount(1);
}

async function expectHint(page) {
  await press(page, "Hint");
  await expect(status(page)).toContainText(/Try [A-J]\d/);
  await expect(missing(page)).toBeHidden();
}

test("the network is fetched once, when a counted game begins, with its progress shown", async ({ page, site }) => {
  await open(page, "#/play");
  await expect(button(page, "Start")).toBeVisible();
  expect(fetches(site)).toBe(0);
  site.held = NETWORK;
  await startGame(page);
  await expect(progress(page)).toBeVisible();
  await expectFits(page);
  site.letThrough();
  await expect(progress(page)).toBeHidden();
  await expectReply(page);
  await expectHint(page);
  expect(fetches(site)).toBe(1);
  if (!site.isDebug) expect(fs.statSync(`${site.folder}/${codeFolder(site)}/network.bin`).size).toBeLessThanOrEqual(2_000_000);
});

test("a stone left in atari is warned of", async ({ page }) => {
  await startGame(page, ["Two people"]);
  await playAll(page, "E5 E4 C7 D5 G7 F5 C3");
  await expect(button(page, "Take back")).toBeVisible();
});

const FAULTS = {
  "cannot be reached": (site) => (site.unreachable = NETWORK),
  "is damaged": (site) => (site.swapped[`/${codeFolder(site)}/network.bin`] = "<html>Sign in</html>"),
};

for (const [what, cause] of Object.entries(FAULTS)) {
  test(`where the network ${what}, the game goes on without hints until it is fetched again`, async ({ page, site, expectedErrors }) => {
    expectedErrors.push(/net::ERR_/);
    cause(site);
    await startGame(page);
    await expectReply(page);
    await expect(missing(page)).toBeVisible();
    await expect(button(page, "Hint")).toBeHidden();
    await expectFits(page);
    Object.assign(site, { unreachable: null, swapped: {} });
    await press(page, "Try again");
    await expectHint(page);
  });
}

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the network is kept once it has been used, and through an update", async ({ page, context, site, expectedErrors }) => {
    expectedErrors.push(/net::ERR_/);
    site.publish(renamedRelease(site.folder, "code-older"));
    await startGame(page);
    await expectHint(page);
    await expectKept(page);
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("code-older/network.bin")))).toBe(true);

    const before = fetches(site);
    site.publish(site.folder);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await open(page);
    await button(notice(page), "Update").click({ timeout: 90_000 });
    await expect(page.locator("html")).toHaveAttribute("data-code", codeFolder(site));
    expect(fetches(site)).toBe(before);

    site.unreachable = /./;
    await context.setOffline(true);
    await open(page, "#/play/game");
    await expectReply(page);
    await expectHint(page);
  });
});
