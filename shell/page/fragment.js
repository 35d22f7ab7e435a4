// A link's keys to and from a URL fragment. It uses no DOM, so the command shares it.

/** The most text that a link may unpack to, which is the limit on any file. */
export const maxTextBytes = 256 * 2 ** 20;

/** Browsers refuse a longer address, or slow down on it. */
export const longestAddress = 500_000;

/** A world's text, and any value longer than this, goes compressed, under its key and ".z". */
const longestPlain = 200;
const packedSuffix = ".z";

/** These come first, so that a link reads well. A world's text goes last, so that any cut falls on its checksum. */
const leading = ["world", "algorithm", "gamma"];

/** @param {string} text Either alphabet, with or without padding. */
export function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) {
    bytes[index] = binary.charCodeAt(index);
  }
  return bytes;
}

/** @param {Uint8Array} bytes */
function toBase64Url(bytes) {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Passes bytes through a compressing or decompressing stream, and stops with a RangeError past the limit.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream | DecompressionStream} stream
 * @param {number} [limit]
 */
export async function transformed(bytes, stream, limit = Infinity) {
  // A browser unpacks all of a piece before handing any of it on, so small pieces let the limit stop it in time.
  const piece = limit === Infinity ? bytes.length : 4096;
  let offset = 0;
  const source = new ReadableStream({
    pull: (controller) =>
      offset < bytes.length ? controller.enqueue(bytes.subarray(offset, (offset += piece))) : controller.close(),
  });
  const reader = source.pipeThrough(stream).getReader();
  const chunks = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > limit) {
      await reader.cancel();
      throw new RangeError();
    }
    chunks.push(next.value);
  }
  const whole = new Uint8Array(size);
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

/**
 * @param {Record<string, string>} entries `world` or `text`, then options and the page's own keys.
 * @returns {Promise<string>} Without the "#".
 */
export async function writeFragment(entries) {
  const rank = (/** @type {string} */ key) => (leading.includes(key) ? leading.indexOf(key) : key === "text" ? 9 : 8);
  const parameters = new URLSearchParams();
  for (const [key, value] of Object.entries(entries).sort(([a], [b]) => rank(a) - rank(b))) {
    if (key === "text" || value.length > longestPlain) {
      const bytes = await transformed(new TextEncoder().encode(value), new CompressionStream("deflate"));
      parameters.set(key + packedSuffix, toBase64Url(bytes));
    } else {
      parameters.set(key, value);
    }
  }
  // These three are safe in a fragment, and 1/3 or -1,-100,-1 should read as they were typed.
  return parameters.toString().replace(/%2F|%2C|%3A/g, decodeURIComponent);
}

/**
 * @param {string} fragment With or without the "#".
 * @returns {Promise<Record<string, string>>} It rejects with the cause if the link is damaged or too large.
 */
export async function readFragment(fragment) {
  /** @type {Map<string, string>} */
  const entries = new Map();
  let room = maxTextBytes;
  for (const [key, value] of new URLSearchParams(fragment.replace(/^#/, ""))) {
    if (!key.endsWith(packedSuffix)) {
      entries.set(key, value);
      continue;
    }
    try {
      // This format ends in a checksum, so any cut or change is noticed.
      const bytes = await transformed(fromBase64(value), new DecompressionStream("deflate"), room);
      room -= bytes.length;
      entries.set(key.slice(0, -packedSuffix.length), new TextDecoder().decode(bytes));
    } catch (error) {
      throw new Error(
        error instanceof RangeError
          ? `this link unpacks to more than the limit of ${maxTextBytes / 2 ** 20} MB`
          : "this link is damaged or was cut short. Ask for it again, and copy all of it",
        { cause: error },
      );
    }
  }
  return Object.fromEntries(entries);
}

/**
 * A copy of the page that opens on this fragment when its address has none.
 * @param {string} html
 * @param {string} fragment As writeFragment gives it.
 */
export function withStart(html, fragment) {
  const content = fragment.replaceAll("&", "&amp;");
  return html.replace(/(<meta name="bellman-start" content=")[^"]*/, (_, opening) => opening + content);
}
