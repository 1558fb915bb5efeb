// Installs the service worker, and tells the learner how that went. A notice never covers a board.

const root = document.documentElement;
const notice = document.getElementById("site-notice");
const [accept, dismiss] = notice.querySelectorAll("button");
/** A tab or an installed app can stay open for weeks. */
const UPDATE_CHECK_MS = 60 * 60 * 1000;

dismiss.addEventListener("click", () => (notice.hidden = true));

function say(text, offer, action) {
  notice.querySelector("p").textContent = text;
  accept.textContent = offer;
  accept.onclick = () => {
    notice.hidden = true;
    action();
  };
  notice.hidden = false;
}

export async function keepOffline() {
  const workers = navigator.serviceWorker;
  // Browsers offer service workers only over HTTPS and on localhost.
  if (!workers || "unkept" in root.dataset) return;
  let registration;
  try {
    registration = await workers.register("service-worker.js", { updateViaCache: "none" });
  } catch (error) {
    if (!workers.controller && error.name !== "SecurityError") sayFailed(false);
  }
  if (!registration) return;

  registration.onupdatefound = () => follow(registration);
  follow(registration);
  if (registration.waiting && registration.active) offerUpdate(registration.waiting);
  setInterval(() => registration.update().catch(() => {}), UPDATE_CHECK_MS);

  const { active } = await workers.ready;
  if (workers.controller || (await ask(active, { serve: root.dataset.code }))) {
    root.dataset.offline = "ready";
  }
}

function follow(registration) {
  const worker = registration.installing;
  if (!worker) return;
  const isUpdate = Boolean(registration.active);
  worker.onstatechange = () => {
    if (worker.state === "redundant") return sayFailed(isUpdate, registration);
    worker.onstatechange = null;
    if (isUpdate) offerUpdate(worker);
  };
}

function sayFailed(isUpdate, registration) {
  if (!isUpdate) {
    const text = "Two Eyes could not be saved for use offline. It still works with a connection.";
    return say(text, "Try again", keepOffline);
  }
  const retry = () => registration.update().catch(() => sayFailed(true, registration));
  say("A new version could not be downloaded. This one still works.", "Try again", retry);
}

function offerUpdate(worker, text = "A new version of Two Eyes is ready.") {
  say(text, "Update", async () => {
    worker.onstatechange = () => worker.state === "activated" && location.reload();
    if (await ask(worker, { takeOver: true })) return;
    worker.onstatechange = null;
    offerUpdate(worker, "Two Eyes is open in another tab. Close that one, then update.");
  });
}

function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
