// The download that the stand-in host serves is the real file, which `./dev test` names in TWO_EYES_NETWORK.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newMachine } from "./machine.js";

const networks = (machine) => machine.downloads.filter((url) => url.includes("KataGo"));

async function shipsNetwork(machine) {
  const { code, said } = await machine.dev("build");
  assert.equal(code, 0, said);
  const ships = machine.read("dist/service-worker.js").includes('/network.bin", "');
  assert.equal(said.includes("No network could be had"), !ships);
  return ships;
}

test("the network is downloaded once, and ships with its licence", async (t) => {
  const machine = await newMachine(t, { network: null });
  assert.ok((await shipsNetwork(machine)) && (await shipsNetwork(machine)));
  assert.equal(networks(machine).length, 1);
  assert.match(machine.read("dist/network-licence.txt"), /KataGo[^]*Permission is hereby granted/);
});

test("a network that is named is used, and none is downloaded", async (t) => {
  const machine = await newMachine(t);
  assert.ok(await shipsNetwork(machine));
  assert.deepEqual(networks(machine), []);
});

test("a download with another hash is not kept, and the site is built without it", async (t) => {
  const answer = (file, response) => response.end(file.length > 1e6 ? file.subarray(1) : file);
  const machine = await newMachine(t, { network: null, answer });
  assert.ok(!(await shipsNetwork(machine)));
  assert.ok(!machine.cached().includes("network.bin.gz"));
});
