// Holds the shipped content and the manual's examples to the JSON Schema. It needs no browser.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import Ajv from "ajv";
import { parse } from "smol-toml";

const read = (path) => readFileSync(path, "utf8");
const validate = new Ajv({ strictTypes: false }).compile(JSON.parse(read("schema/content.schema.json")));
const faults = (toml) => (validate(parse(toml)) ? [] : validate.errors);
const filesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".toml"))
    .map((name) => `${folder}/${name}`);
const CUSTOM = "crates/authoring/tests/fixtures/custom.toml";

test("every shipped lesson and puzzle fits the schema", () => {
  const files = [...filesIn("lessons"), ...filesIn("puzzles")];
  expect(files).toContain("lessons/index.toml");
  for (const path of [...files, CUSTOM]) expect(faults(read(path)), path).toEqual([]);
});

test("the manual's examples fit it", () => {
  const examples = [...read("docs/authoring.md").matchAll(/```toml\n(\[.*?)```/gs)];
  expect(examples.length).toBeGreaterThanOrEqual(3);
  for (const [, toml] of examples) expect(faults(toml), toml).toEqual([]);
});

test("the usual slips do not", () => {
  const slips = [
    ['goal = "kill"', 'goal = "murder"'],
    ['goal = "kill"', ""],
    ['target = "B2"', 'target = "I2"'],
    ["hint =", "hnit ="],
    ["O O O O X", "0 0 0 0 X"],
    ['verdict = "right"', "verdict = true"],
  ];
  for (const [from, to] of slips) expect(faults(read(CUSTOM).replace(from, to)), to).not.toEqual([]);
});
