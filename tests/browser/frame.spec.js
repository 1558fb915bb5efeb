import { expect, open, status, test } from "./support/index.js";

test("an unknown route says so, and the rest keeps working", async ({ page }) => {
  for (const route of ["#/nowhere", "#/%E0%A4%A/<b>"]) {
    await open(page, route);
    await expect(page.getByRole("heading", { name: "There is no such page" })).toBeVisible();
  }
  await expect(status(page)).toHaveCount(1);
  await page.getByRole("link", { name: "Go to the start" }).click();
  await expect(page).toHaveURL(/#\/$/);
  await expect(page.getByRole("heading", { name: "There is no such page" })).toBeHidden();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "There is no such page" })).toBeVisible();
});

test("the page shows something before the app has loaded", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/app*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("#/", { waitUntil: "commit" });
  await expect(page.getByText("Setting out the board")).toBeVisible();
  release();
  await expect(page.getByRole("navigation", { name: "Main" })).toBeVisible();
  await expect(page.getByText("Setting out the board")).toBeHidden();
});
