// Fetches and starts the app, and says so if it cannot.

import { keepOffline } from "./offline.js";

/** The routes of the starter, a small build for the first lessons. See `src/edition.rs`. */
const STARTER_ROUTES = /^#?\/?((learn|continue|glossary)(\/|$)|$)/;
/** Lets the first lesson have the connection to itself. */
const HEAD_START_MS = 2000;

function wantsStarter() {
  if (navigator.serviceWorker?.controller || !STARTER_ROUTES.test(location.hash)) return false;
  try {
    const isBack = Object.keys(localStorage).some((key) => /^twoeyes\/.*\/(entry|segment)\//.test(key));
    return !isBack && !sessionStorage.getItem("two-eyes-whole-app");
  } catch {
    // Where nothing can be stored, the reload that leaves the starter would lose the learner's work.
    return false;
  }
}

async function start(name) {
  const wasm = fetch(new URL(`${name}_bg.wasm`, import.meta.url));
  const [{ default: init }, response] = await Promise.all([import(`./${name}.js`), wasm]);
  await init({ module_or_path: response });
}

function showFailure() {
  document.getElementById("loading")?.remove();
  // A panic has its own page.
  document.getElementById("unfetched").hidden = !document.getElementById("crash").hidden;
}

for (const button of document.querySelectorAll("[data-reload]")) {
  button.addEventListener("click", () => {
    if (button.dataset.reload) location.hash = button.dataset.reload;
    location.reload();
  });
}

if (wantsStarter()) {
  addEventListener("course-fetched", () => setTimeout(keepOffline, HEAD_START_MS), { once: true });
  start("starter").catch(showFailure);
} else {
  start("app").then(keepOffline, showFailure);
}
