// Keeps one whole release of the site, so that it works offline and is never served in halves.
// `site/seal` puts CODE (the release's folder) and FILES above this line.
/* global CODE, FILES */

// Several copies of the site can share a host, and with it the caches.
const PREFIX = `two-eyes ${registration.scope} `;
const CACHE = PREFIX + CODE;
const CONTENT = /^(lessons|puzzles)\/.*\.toml$/;
const PATIENCE_MS = 2000;
const TRUST_HOST_MS = 2000;
const DISTRUST_HOST_MS = 30_000;

let hostCheck = { until: 0 };

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
addEventListener("message", (event) => {
  event.waitUntil(answer(event.data).then((reply) => event.ports[0].postMessage(reply)));
});
addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(registration.scope)) return;
  const path = url.slice(registration.scope.length).replace(/[?#].*/, "").replace(/^index\.html$/, "");
  if (CONTENT.test(path)) event.respondWith(content(path, event));
  else if (FILES.includes(`./${path}`)) event.respondWith(kept(path));
});

const fresh = (path, options) => new Request(`./${path}`, { cache: "no-cache", ...options });

/** All or nothing. Until it has succeeded, the release before it stays in use. */
async function install() {
  const cache = await caches.open(CACHE);
  try {
    const isContent = (file) => CONTENT.test(file.slice(2));
    await cache.addAll(FILES.filter((file) => !isContent(file)).map((file) => fresh(file)));
    for (const index of ["lessons/index.toml", "puzzles/index.toml"]) {
      if (!FILES.includes(`./${index}`)) continue;
      await cache.add(fresh(index));
      await keepListed(cache, index);
    }
    if (!(await isOurPage(await cache.match("./"))) || !(await isOurPage(await fetch(fresh(""))))) {
      throw new Error("The site changed during the download.");
    }
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

const isOurPage = async (response) => (await response.text()).includes(CODE);

/** Fetches the files that an index names and the cache lacks, a teacher's own among them. */
async function keepListed(cache, index) {
  const text = await (await cache.match(index)).text();
  const lists = text.replace(/#.*/g, "").match(/\bchapters\s*=\s*\[[^\]]*|\bid\s*=.*/gi) ?? [];
  const names = [...lists.join().matchAll(/["']([^"'\s,]+)["']/g)].map((match) => match[1]);
  const keep = async (name) => {
    const path = index.replace(/index\.toml$/, `${encodeURIComponent(name)}.toml`);
    if (await cache.match(path)) return;
    const response = await fetch(fresh(path));
    if (response.ok) await cache.put(path, response);
    // The app reports a file that the host lacks, and works without it.
    else if (response.status !== 404) throw new Error(`${path}: ${response.status}`);
  };
  await Promise.all(names.map(keep));
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer({ serve, takeOver }) {
  if (serve === CODE) await clients.claim();
  if (!takeOver) return serve === CODE;
  // Another tab would go on with the old code and be served the new files.
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter((tab) => tab.url.startsWith(registration.scope)).length <= 1;
  if (isAlone) skipWaiting();
  return isAlone;
}

async function kept(path) {
  return (await caches.match(`./${path}`, { cacheName: CACHE, ignoreVary: true })) ?? fetch(`./${path}`);
}

/** A teacher may edit a hosted copy, so the host's content wins while it holds this same release. */
async function content(path, event) {
  if (!(await hostHasThisRelease())) return kept(path);
  try {
    const response = await fetch(fresh(path, { signal: AbortSignal.timeout(2 * PATIENCE_MS) }));
    if (response.ok) {
      const cache = await caches.open(CACHE);
      await cache.put(path, response);
      if (path.endsWith("/index.toml")) event.waitUntil(keepListed(cache, path).catch(() => {}));
    }
  } catch {
    // The kept copy will do.
  }
  return kept(path);
}

function hostHasThisRelease() {
  if (Date.now() > hostCheck.until) {
    const page = fetch(fresh("", { signal: AbortSignal.timeout(PATIENCE_MS) }));
    hostCheck = { until: Date.now() + TRUST_HOST_MS, same: page.then(isOurPage).catch(distrustHost) };
  }
  return hostCheck.same;
}

/** On a connection that hangs, only the first file waits for it. */
function distrustHost() {
  hostCheck.until = Date.now() + DISTRUST_HOST_MS;
  return false;
}
