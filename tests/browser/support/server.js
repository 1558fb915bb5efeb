// A plain static server that holds the site under a sub-path, as a shared host would.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const SUB_PATH = "/some/where/";

/** Serves `folder` on a free loopback port. */
export async function serve(folder) {
  let files;
  const waiting = [];
  const site = {
    folder,
    /** A debug build is not split, and is many times the size, so no limit on size or memory holds for it. */
    isDebug: folder.endsWith("debug-site"),
    /** Every path asked for, in order. */
    asked: [],
    /** Requests whose path matches lose their connection. */
    unreachable: null,
    /** Requests whose path matches get no answer, and keep their connection. */
    silent: null,
    /** Requests whose path matches get the beginning of an answer, and no more. */
    stalled: null,
    /** Requests whose path matches are answered only once `letThrough` is called. */
    held: null,
    letThrough() {
      site.held = null;
      for (const answer of waiting.splice(0)) answer();
    },
    /** Maps a path to the body that is sent in its place, with status 200. */
    swapped: {},
    /** Serves this folder, as it is now, from here on. */
    publish: (next) => (files = sirv(next, { etag: true })),
    close: () => server.close().closeAllConnections(),
  };
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    if (site.unreachable?.test(request.url)) return request.socket.destroy();
    site.asked.push(request.url);
    if (site.silent?.test(request.url)) return;
    if (site.stalled?.test(request.url)) return response.writeHead(200, { "content-type": "application/wasm" }).write("\0asm");
    if (site.held?.test(request.url)) return waiting.push(() => files(request, response));
    if (request.url in site.swapped) return response.end(site.swapped[request.url]);
    files(request, response);
  });
  site.publish(folder);
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  return site;
}
