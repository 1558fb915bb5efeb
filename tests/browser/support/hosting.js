// Ways to change a hosted copy of the site, and to see what a browser has kept of it.

import fs from "node:fs";
import path from "node:path";
import { expect, test } from "./index.js";

export const expectKept = (page) => expect(page.locator("html")).toHaveAttribute("data-offline", "ready", { timeout: 90_000 });

/** Moves the page's clock on until `sign` shows. Any file that arrives meanwhile starts the wait afresh. */
export const waitOutStall = (page, sign) =>
  expect(async () => {
    await page.clock.runFor(31_000);
    await expect(sign).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 20_000 });

export const notice = (page) => page.getByRole("complementary", { name: "Downloads" });

export const read = (folder, file) => fs.readFileSync(path.join(folder, file), "utf8");

export const codeFolder = (site) => fs.readdirSync(site.folder).find((name) => name.startsWith("code-"));

export function copyOf(site) {
  const folder = test.info().outputPath("site");
  fs.cpSync(site.folder, folder, { recursive: true });
  return folder;
}

export function edit(folder, file, change) {
  fs.writeFileSync(path.join(folder, file), change(read(folder, file)));
}

/** A copy of the site in `from`, under another release's names. */
export function renamedRelease(from, name) {
  const folder = copyOf({ folder: from });
  const code = codeFolder({ folder });
  fs.renameSync(path.join(folder, code), path.join(folder, name));
  for (const file of ["index.html", "service-worker.js"]) edit(folder, file, (text) => text.replaceAll(code, name));
  return folder;
}
