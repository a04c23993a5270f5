/** The engine's large files. They are gzipped here and not by the host, which may not do it. */

/**
 * @typedef {object} Build
 * @property {string} top the address of the site's top folder
 * @property {Record<string, [path: string, bytes: number][]>} parts each in pieces
 */

const AT_ONCE = 2;
const STALLED_MS = 30000;

export class DownloadError extends Error {}

/**
 * The contents of some parts, from the cache or else from the network.
 * @param {Build} build
 * @param {string[]} names
 * @param {(progress: number | null) => void} onProgress
 */
export async function download({ top, parts }, names, onProgress) {
  const pieces = names.flatMap((name) => parts[name]);
  const cache = await globalThis.caches?.open(`kortbord-site ${top}`).catch(() => undefined);
  /** @type {Map<string, ArrayBuffer>} */
  const contents = new Map();
  await Promise.all(
    pieces.map(async ([path]) => {
      const cached = await cache?.match(top + path).catch(() => undefined);
      const content = cached && (await unpacked(cached.body).catch(() => null));
      if (content) contents.set(path, content);
      else await cache?.delete(top + path).catch(() => {});
    }),
  );

  const missing = pieces.filter(([path]) => !contents.has(path));
  const [total, bytes] = [pieces, missing].map((some) => some.reduce((sum, it) => sum + it[1], 0));
  let received = total - bytes;
  const takeTurns = async () => {
    for (let piece = missing.shift(); piece; piece = missing.shift()) {
      const [path] = piece;
      const packed = await fetchCounting(top + path, (size) => {
        received += size;
        onProgress(received / total);
      });
      // A file that is cut short fails gzip's checksum, and so never gets into the cache.
      contents.set(path, await unpacked(new Response(packed).body));
      await cache?.put(top + path, new Response(packed)).catch(() => {});
    }
  };
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, takeTurns));
  onProgress(null);
  if (outcomes.some(({ status }) => status === "rejected")) throw new DownloadError();
  return names.map((name) => new Blob(parts[name].flatMap(([path]) => contents.get(path) ?? [])));
}

/**
 * @param {string} url
 * @param {(bytes: number) => void} onChunk
 */
async function fetchCounting(url, onChunk) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALLED_MS);
  const counter = new TransformStream({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALLED_MS);
      onChunk(chunk.length);
      output.enqueue(chunk);
    },
  });
  const response = await fetch(url, { cache: "no-cache", signal: stalled.signal });
  if (!response.ok) throw new Error(`${url} gave ${response.status}.`);
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}

/** @param {ReadableStream | null} stream */
function unpacked(stream) {
  return new Response(stream?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
