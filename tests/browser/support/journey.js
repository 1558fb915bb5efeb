// The main job, done with any of the `hands`: a lesson, a puzzle and a counted game. Each part checks
// what the live region says.

import { expect } from "@playwright/test";
import { button, expectFits, status } from "./index.js";
import { answers, currentStep, finishStep, hintedPoint, nextButton } from "./steps.js";

const MOST_TURNS = 80;

const link = (page, name) => page.getByRole("link", { name }).first();

/** From the home screen to the end of the first lesson. */
export async function takeFirstLesson(page, hands, afterEachStep = () => {}) {
  await hands.press(link(page, "Play your first stone"));
  const known = answers((await currentStep(page)).replace(/\/.*/, "/"));
  const heard = [];
  for (let left = Object.keys(known).length; left > 0; left--) {
    const id = await currentStep(page);
    const prompt = page.locator(".prompt");
    await expect(status(page)).toContainText(await prompt.innerText());
    await finishStep(page, known[id], { hands });
    await expect(status(page)).toContainText(await prompt.innerText());
    heard.push(await status(page).textContent());
    await expectFits(page);
    afterEachStep();
    await hands.press(nextButton(page));
    await expect(page.locator(`[data-step="${id}"]`)).toBeHidden();
  }
  expect(heard.join(" ")).toMatch(/Black plays [A-T]\d/);
  expect(heard.join(" ")).toMatch(/White loses one stone at [A-T]\d/);
  await expect(status(page)).toContainText("Lesson finished");
}

export async function solvePuzzle(page, hands) {
  await hands.press(link(page, /^Puzzles$/));
  await hands.press(link(page, /^Capture in one/));
  await expect(status(page)).toContainText(/capture/i);
  const stone = await page.getByRole("gridcell", { name: /stone/ }).first().getAttribute("data-point");
  await hands.point(stone);
  await expect(status(page)).toContainText(`already a stone at ${stone}`);
  const point = await hintedPoint(page, hands);
  await hands.point(point);
  await expect(status(page)).toContainText(/Right!.* capture/);
  await expectFits(page);
  await hands.press(link(page, "Leave"));
}

/** One stone in the middle of the smallest board, and then passes. */
export async function playCountedGame(page, hands) {
  await hands.press(link(page, /^Play$/));
  await hands.choose(page.getByRole("radio", { name: "5×5" }));
  await hands.press(button(page, "Start"));
  await hands.point("C3");
  await expect(status(page)).toContainText(/White (played [A-E]\d|passed)/);
  const pass = button(page, "Pass").and(page.locator(":not([aria-disabled=true])"));
  const accept = button(page, "Accept");
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const control = pass.or(button(page, "Play on"));
    await control.or(accept).waitFor();
    if (await accept.isVisible()) break;
    await hands.press(control);
  }
  await expect(status(page)).toContainText("leads by");
  await expectFits(page);
  await hands.press(accept);
  await expect(status(page)).toContainText(/won by/);
}

export async function doMainJob(page, hands) {
  await takeFirstLesson(page, hands);
  await solvePuzzle(page, hands);
  await playCountedGame(page, hands);
}
