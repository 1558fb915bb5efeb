// Ways to set up a game, to read its board, and to watch or upset the workers behind it.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { expect, open, play, press } from "./index.js";

/** Black’s two stones at C4 are in atari. */
export const IN_ATARI = `
  . . . . . . .
  . . . . . . .
  . . O O . . .
  . O X X . X .
  . . O O . . .
  . . . . . X .
  . . . . . . .`;

/** Starts a game from the form. `choices` are the names of its radio buttons. */
export async function startGame(page, choices = [], { coach = true } = {}) {
  await open(page, "#/play");
  await page.locator(".setup summary").click();
  for (const name of choices) await page.getByRole("radio", { name, exact: true }).check();
  await page.getByRole("checkbox", { name: /^Coach/ }).setChecked(coach);
  await press(page, "Start");
  await page.getByRole("grid").waitFor();
}

/** Carries on a saved game that began from `board`. `moves` alternate from Black. */
export async function continueGame(page, board, { moves = [], opponent = "person", coach = false } = {}) {
  const start = board.trim().replaceAll(" ", "") + "\n";
  const turns = moves.map((move, index) => [index % 2 ? "white" : "black", move]);
  const game = {
    record: { spec: { board: start, opponent, coach }, started_ms: 1, position: { start, moves: turns } },
    stage: "playing",
    aids: { warnings: coach, atari: coach },
    excused: "",
    contested: "",
  };
  await open(page, "#/play");
  await page.evaluate(
    (body) => localStorage.setItem("twoeyes/1/1/document/game/1/play", JSON.stringify({ at: 1, body })),
    JSON.stringify(game),
  );
  await open(page, "#/play/game");
  await page.getByRole("grid").waitFor();
}

export async function playAll(page, moves) {
  for (const point of moves.split(" ")) await play(page, point);
}

export async function resign(page) {
  for (const name of ["More", "Resign", "Yes, resign"]) await press(page, name);
}

/** The sorted points whose names contain `words`, such as "black stone". */
export async function pointsWith(page, words) {
  const names = await page.locator("[role=gridcell]").evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  return names.filter((name) => name.includes(`, ${words}`)).map((name) => name.split(",")[0]).sort();
}

export const expectPoints = (page, words, points) => expect.poll(() => pointsWith(page, words)).toEqual(points);

/**
 * Counts the requests for the computer's move, in `window.replies`. What is put in its `faults`
 * befalls the next ones: "crash" makes the worker panic, and with "stall" it never answers.
 */
export const watchWorkers = (page) =>
  page.addInitScript(() => {
    const replies = (window.replies = { asked: 0, stopped: 0, faults: [] });
    window.Worker = class extends Worker {
      postMessage(request) {
        // The network goes as bytes.
        if (typeof request !== "string") return super.postMessage(request);
        const isReply = request.includes('"Reply"');
        replies.asked += isReply;
        this.fault = isReply && replies.faults.shift();
        if (this.fault !== "stall") super.postMessage(this.fault === "crash" ? "?" : request);
      }
      terminate() {
        replies.stopped += Boolean(this.fault);
        super.terminate();
      }
    };
  });

export const setFaults = (page, faults) => page.evaluate((faults) => (window.replies.faults = faults), faults);

export const expectReplies = (page, counts) => expect.poll(() => page.evaluate(() => window.replies)).toMatchObject(counts);

const folders = [...(process.env.PATH ?? "").split(path.delimiter), "/usr/games"];
export const gnugo = folders.map((folder) => path.join(folder, "gnugo")).find(existsSync);

/** GNU Go's answer to each GTP command. */
export function askGnugo(commands) {
  const output = execFileSync(gnugo, ["--mode", "gtp"], { input: commands.join("\n") + "\n", encoding: "utf8" });
  return output.trim().split("\n\n").map((answer) => {
    expect(answer).toMatch(/^=/);
    return answer.slice(1).trim();
  });
}
