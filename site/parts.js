// Downloads the parts that the app's WebAssembly is split into. See `src/components/lazy.rs`.

import { download } from "./download.js";

/**
 * `site/seal` has the splitter's loader call this in place of `fetch`.
 * @param {URL} url
 */
export async function downloadPart(url) {
  const { body, status } = await download(url);
  // The loader insists on this type, which not every host knows.
  return new Response(body, { status, headers: { "Content-Type": "application/wasm" } });
}

/** A tab without an offline copy can outlive its release, whose parts are then gone from the host. */
export async function reloadIfReplaced() {
  try {
    const page = await (await download("./", { cache: "no-cache" })).text();
    const code = page.match(/data-code="(.+?)"/)?.[1];
    if (code && code !== document.documentElement.dataset.code) location.reload();
  } catch {
    // The host cannot be reached, as the app has said already.
  }
}
