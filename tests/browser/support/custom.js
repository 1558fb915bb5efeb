// The editor and the import of a teacher's custom exercises.

import { open, play, press } from "./index.js";

/** Black kills at B1, which is `bi`. */
export const THREE = "SZ[9]AB[ag:eg][eh][ei][bf][df]AW[ah:dh][di]";

export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
export const verdict = (page) => page.getByRole("region", { name: "Verdict" });
export const card = (page, name) => page.getByRole("listitem").filter({ has: page.getByText(name, { exact: true }) });
export const link = (page, name) => page.getByRole("link", { name, exact: true }).click();

export async function tap(page, tool, points) {
  await choose(page, tool);
  for (const point of points.split(" ")) await play(page, point);
}

export function chooseFiles(page, files) {
  const file = ([name, bytes]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(bytes) });
  return page.getByLabel("Choose files").setInputFiles(Object.entries(files).map(file));
}

export async function importAll(page, files, count) {
  await open(page, "#/teach/import");
  await chooseFiles(page, files);
  await press(page, `Add ${count} to my exercises`);
  await link(page, "See mine");
}
