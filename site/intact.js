// Tells a lesson or puzzle file from what else may arrive with status 200: an error page, a network's
// sign-in page, or a part of the file. A teacher may edit these files, so no digest can do that.

const STRING_OR_COMMENT = /"""(?:\\[^]|[^\\])*?"{3,5}|'''[^]*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*/g;

/**
 * The text with 0 in place of each string, and no comments.
 * @param {string} text
 */
const outline = (text) => text.replace(STRING_OR_COMMENT, (found) => (found.startsWith("#") ? "" : "0"));

/**
 * The app's loader also reads UTF-16, with or without a byte-order mark, so such a file must count as
 * intact. `TextDecoder` has to be told the encoding, and does the rest.
 * @param {ArrayBuffer} bytes
 */
export function textOf(bytes) {
  const [first, second] = new Uint8Array(bytes);
  const encoding = first === 0xfe || first === 0 ? "utf-16be" : first === 0xff || second === 0 ? "utf-16le" : "utf-8";
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
}

/**
 * Whether `text` has the shape of a TOML file that was written to its end. The app's loader judges the rest.
 * @param {string} text
 * @param {string} kept The last good copy. A mere beginning of it counts as cut short.
 */
export function isIntact(text, kept) {
  if (kept.startsWith(text) && kept.slice(text.length).trim()) return false;
  const bare = outline(text).trim();
  const count = (/** @type {string} */ sign) => bare.split(sign).length;
  const isClosed = !/["'<]/.test(bare) && count("[") === count("]") && count("{") === count("}");
  const startsWithEntry = /^(\[|[\w.-]+\s*=)/.test(bare) && bare.includes("=");
  const endsWithValue = /(=\s*(true|false|[-+\d._]*\d)|[\]}])$/.test(bare);
  const lacksEnd = /^has_end\s*=\s*true/m.test(bare) && !/^\s*\[+\s*end\s*\]/m.test(bare);
  return isClosed && startsWithEntry && endsWithValue && !lacksEnd;
}

/**
 * Whether a pack has as many puzzles as the index counts for it.
 * @param {string} text
 * @param {string} id
 * @param {string} index The text of `puzzles/index.toml`.
 */
export function hasAllPuzzles(text, id, index) {
  const entry = index.split("[[").find((entry) => entry.match(/^id\s*=\s*["'](.*?)["']/m)?.[1] === id);
  const count = Number(entry?.match(/^count\s*=\s*(\d+)/m)?.[1] ?? 0);
  return (outline(text).match(/\bid\s*=/gi) ?? []).length >= count;
}
