// Downloads that may be slow, but may not stand still. The page, the app and the service worker share this.

const STALL_MS = 30_000;

/**
 * Each function here starts one wait afresh. A byte of any file does so for all, since on a slow
 * connection a request can spend minutes in the browser's queue behind the others.
 * @type {Set<() => void>}
 */
const waits = new Set();

export const isDownloading = () => waits.size > 0;

/**
 * Settles as `promise` does, but rejects once nothing at all has arrived for half a minute.
 * @template T
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
export function unlessStalled(promise) {
  return new Promise((resolve, reject) => {
    let timer = 0;
    const stop = () => {
      clearTimeout(timer);
      waits.delete(restart);
    };
    const restart = () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        stop();
        reject(new Error("The download stalled."));
      }, STALL_MS);
    };
    waits.add(restart);
    restart();
    promise.then(resolve, reject).finally(stop);
  });
}

/**
 * Like `fetch`, but the request or the reading of its body fails if the download stalls.
 * @param {string | URL} url
 * @param {RequestInit} [options]
 */
export function download(url, options) {
  const request = new AbortController();
  const response = fetch(url, { signal: request.signal, ...options });
  unlessStalled(response.then((arriving) => watch(arriving.clone()))).catch(() => request.abort());
  return response;
}

/** @param {Response} response */
async function watch(response) {
  const reader = response.body?.getReader();
  do {
    for (const restart of waits) restart();
  } while (reader && !(await reader.read()).done);
}
