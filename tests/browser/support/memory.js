// How much memory a tab of Chromium takes.

import { readFile } from "node:fs/promises";

/** The figures come from /proc. */
export const CAN_MEASURE = process.platform === "linux";

/** The memory of the tab's process, workers included: its own, and with the files that it maps and shares. */
export async function tabMegabytes(browser) {
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  const measure = async ({ id }) => {
    const figures = await readFile(`/proc/${id}/status`, "utf8");
    const megabytes = (name) => Math.round(figures.match(`${name}:\\s*(\\d+)`)[1] / 1024);
    return { own: megabytes("RssAnon"), resident: megabytes("VmRSS") };
  };
  // The browser has renderers of its own, which are smaller, and may end at any time.
  const all = await Promise.allSettled(processInfo.filter(({ type }) => type === "renderer").map(measure));
  return all.flatMap(({ value }) => value ?? []).sort((a, b) => b.own - a.own)[0];
}

export const peak = (samples, kind) => Math.max(...samples.map((sample) => sample[kind]));
