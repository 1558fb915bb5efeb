// Downloads that stall, and answers that have status 200 but are not the file.

import fs from "node:fs";
import path from "node:path";
import { codeFolder, copyOf, edit, expectKept, notice, read, waitOutStall } from "./support/hosting.js";
import { expect, open, press, test } from "./support/index.js";

test.beforeEach(({ expectedErrors }) => expectedErrors.push(/net::ERR_/));

const SIGN_IN = "<!doctype html><html><title>Sign in to use this network</title></html>";
const PACK = "puzzles/ladder.toml";
const CHAPTER = "lessons/liberties.toml";

const failure = (page) => page.getByRole("heading", { name: "Two Eyes could not be downloaded" });
const fetched = (page, file) => page.evaluate(async (file) => (await fetch(file)).text(), file);
const keptText = (page, file) => page.evaluate(async (file) => (await caches.match(file))?.text(), file);
const firstHalf = (text) => text.slice(0, text.length / 2);
const cutAtEntry = (text) => text.slice(0, text.lastIndexOf("\n[") + 1);
const cutInString = (text) => text.slice(0, text.lastIndexOf('"'));

test.describe("the start", () => {
  const faults = [
    ["the app never begins to arrive", "silent", /app_bg\.wasm/],
    ["the app stops arriving", "stalled", /app_bg\.wasm/],
    ["the app's script never arrives", "silent", /app\.js/],
    ["the script that fetches the app never arrives", "silent", /boot\.js/],
  ];
  for (const [what, fault, file] of faults) {
    test(`gives up when ${what}, and can be tried again`, async ({ page, site, expectedErrors }) => {
      expectedErrors.push(/abort/i);
      await page.clock.install();
      site[fault] = file;
      await page.goto("#/learn", { waitUntil: "commit" });
      await expect.poll(() => site.asked.join()).toMatch(file);
      await waitOutStall(page, failure(page));
      site[fault] = null;
      await press(page, "Try again");
      await expect(page.locator(".app")).toBeVisible();
    });
  }

  test("says so when the script that fetches the app cannot be had", async ({ page, site }) => {
    site.unreachable = /boot\.js/;
    await page.goto("#/");
    await expect(failure(page)).toBeVisible();
  });
});

test.describe("the offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  test("keeps a good file when something else arrives in its place", async ({ page, site }) => {
    await open(page, "#/learn");
    await expectKept(page);
    for (const file of [PACK, CHAPTER, "puzzles/index.toml", "lessons/index.toml"]) {
      const good = read(site.folder, file);
      const editedAndCut = `# Edited\n${cutInString(good)}`;
      for (const bad of [SIGN_IN, read(site.folder, "index.html"), "Please sign in", "", firstHalf(good), cutAtEntry(good), editedAndCut]) {
        site.swapped[`/${file}`] = bad;
        site.asked.length = 0;
        // The host is passed over for a while if it was slow to answer.
        await expect(async () => {
          expect(await fetched(page, file)).toBe(good);
          expect(site.asked).toContain(`/${file}`);
        }).toPass({ timeout: 45_000 });
        expect(await keptText(page, file)).toBe(good);
      }
    }
  });

  test("takes a teacher's edits, and their undoing", async ({ page, site }) => {
    await open(page, "#/learn");
    await expectKept(page);
    const good = read(site.folder, PACK);
    const shortened = good.replaceAll("\n\n", "\n");
    for (const next of [`${good}\n# Ours\n`, good, shortened]) {
      site.swapped[`/${PACK}`] = next;
      await expect.poll(() => fetched(page, PACK), { timeout: 45_000 }).toBe(next);
      expect(await keptText(page, PACK)).toBe(next);
    }
  });

  const impostors = {
    "a sign-in page for a pack": () => [PACK, SIGN_IN],
    "a sign-in page for an icon": () => ["icon-512.png", SIGN_IN],
    "a chapter that is cut short": (site) => ["lessons/ko.toml", cutAtEntry(read(site.folder, "lessons/ko.toml"))],
    "a pack that is cut short": (site) => [PACK, cutAtEntry(read(site.folder, PACK))],
    "code that is cut short": (site) => {
      const file = `${codeFolder(site)}/worker.js`;
      return [file, firstHalf(read(site.folder, file))];
    },
  };
  for (const [what, make] of Object.entries(impostors)) {
    test(`is not made from ${what}`, async ({ page, site }) => {
      const [file, body] = make(site);
      site.swapped[`/${file}`] = body;
      await open(page, "#/glossary");
      await expect(page.locator("#site-notice")).toContainText("could not be saved for use offline", { timeout: 60_000 });
      expect(await page.evaluate(() => caches.keys())).toEqual([]);
      site.swapped = {};
      await open(page, "#/play");
      await press(notice(page), "Try again");
      await expectKept(page);
      expect(await keptText(page, file)).toBe(read(site.folder, file));
    });
  }

  test("is made from an edited site, whatever its added packs hold", async ({ page, site }) => {
    const folder = copyOf(site);
    const pack = read(folder, PACK);
    const added = { notepad: Buffer.from(`\ufeff${pack.replaceAll("\n", "\r\n")}`, "utf16le"), mistyped: 'id = "unclosed\n' };
    for (const [id, bytes] of Object.entries(added)) fs.writeFileSync(path.join(folder, `puzzles/${id}.toml`), bytes);
    const entries = ["notepad", "mistyped", "missing"].map((id) => `[[pack]]\nid = "${id}"\ntheme = "ladder"\ncount = 1\neasiest = 400\nhardest = 400\n`);
    edit(folder, "puzzles/index.toml", (text) => [text, ...entries].join("\n"));
    edit(folder, "index.html", (text) => text.replace("<title>", "<title>Our club: "));
    edit(folder, "manifest.webmanifest", (text) => text.replace("Two Eyes", "Our club"));
    site.publish(folder);
    await open(page, "#/play");
    await expectKept(page);
    expect(await keptText(page, "manifest.webmanifest")).toContain("Our club");
    expect(await keptText(page, "puzzles/notepad.toml")).toBeDefined();
    expect(await keptText(page, "puzzles/mistyped.toml")).toBeUndefined();
  });

  // A service worker's clock cannot be moved from here, so this one waits in earnest.
  test("gives up on a download that stalls, and can be tried again", async ({ page, site }) => {
    site.stalled = /icon-512/;
    await open(page, "#/play");
    await expect(notice(page)).toContainText("could not be saved for use offline", { timeout: 90_000 });
    site.stalled = null;
    await press(notice(page), "Try again");
    await expectKept(page);
  });
});
