/** The engine's large files. They are gzipped here and not by the host, which may not do it. */

/**
 * @typedef {object} Build
 * @property {string} top the address of the site's top folder
 * @property {Record<string, [path: string, bytes: number]>} parts a path changes with its content
 */

const STALLED_MS = 30000;

export class DownloadError extends Error {}

/**
 * The contents of some parts, from the cache or else from the network.
 * @param {Build} build
 * @param {string[]} names
 * @param {(progress: number | null) => void} onProgress
 */
export async function download({ top, parts }, names, onProgress) {
  const total = names.reduce((sum, name) => sum + parts[name][1], 0);
  const cache = await globalThis.caches?.open(`kortbord-site ${top}`).catch(() => undefined);
  let received = 0;

  /** @param {string} name */
  async function get(name) {
    const url = new URL(parts[name][0], top).href;
    const cached = await cache?.match(url).catch(() => undefined);
    const content = cached && (await unpacked(cached.body).catch(() => null));
    if (content) {
      received += parts[name][1];
      return content;
    }
    await cache?.delete(url).catch(() => {});
    const packed = await fetchCounting(url, (bytes) => {
      received += bytes;
      onProgress(received / total);
    });
    // A file that is cut short fails gzip's checksum, and so never gets into the cache.
    const whole = await unpacked(new Response(packed).body);
    await cache?.put(url, new Response(packed)).catch(() => {});
    return whole;
  }

  try {
    return await Promise.all(names.map(get));
  } catch (cause) {
    throw new DownloadError("A download failed.", { cause });
  } finally {
    onProgress(null);
  }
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
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}

/** @param {ReadableStream | null} stream */
function unpacked(stream) {
  return new Response(stream?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
