// Fetches and starts the app. If it cannot, entry.js says so.

import { download, isDownloading, unlessStalled } from "./download.js";
import { keepOffline } from "./offline.js";

const HEAD_START_MS = 2000;

async function start() {
  const wasm = download(new URL("app_bg.wasm", import.meta.url));
  const script = import(new URL("app.js", import.meta.url).href);
  const [{ default: init }, response] = await Promise.all([unlessStalled(script), wasm]);
  await init({ module_or_path: response });
}

/** On a first visit, the first screen has the connection to itself. */
async function giveHeadStart() {
  if (navigator.serviceWorker?.controller) return;
  do await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  while (isDownloading());
}

document.documentElement.toggleAttribute("data-booting", true);
start().then(
  () => giveHeadStart().then(keepOffline),
  () => dispatchEvent(new Event("boot-failed")),
);
