/**
 * Keeps all the files of one version of the site, and serves that version alone. A newer one
 * takes over only when it has every file, and no page needs the older.
 *
 * The build adds a call of `keep`, with the list of files.
 */

/** @typedef {[path: string, sha256: string, bytes: number]} Listed */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `kortbord-site ${worker.registration.scope}`;
/** Tells a server's service worker that the site works with no network. */
const KEPT_MARK = `${worker.registration.scope}kept`;
const AT_ONCE = 6;

/** @param {Listed[]} listed */
// biome-ignore lint/correctness/noUnusedVariables: the build adds the call
function keep(listed) {
  const files = new Map(
    listed.map(([path, hash, bytes]) => {
      const url = new URL(path, worker.registration.scope).href;
      // The engine's parts have their hash in the name, and the engine also caches them itself.
      const key = path.startsWith("engine/") ? url : `${url}?${encodeURIComponent(hash)}`;
      return [url, { url, key, hash, bytes }];
    }),
  );

  /** @param {object} news */
  async function tell(news) {
    for (const page of await pages()) page.postMessage(news);
  }

  /** @param {Cache} cache */
  async function missingFrom(cache) {
    const cached = new Set((await cache.keys()).map(({ url }) => url));
    return [...files.values()].filter(({ key }) => !cached.has(key));
  }

  /** What has come stays in the cache if the rest fails, so the next try goes on from there. */
  async function download() {
    const cache = await caches.open(CACHE);
    const missing = await missingFrom(cache);
    if (!missing.length) return;
    const total = missing.reduce((sum, { bytes }) => sum + bytes, 0);
    let received = 0;
    const takeTurns = async () => {
      for (let file = missing.shift(); file; file = missing.shift()) {
        const response = await fetch(file.url, {
          integrity: `sha256-${file.hash}`,
          cache: "no-cache",
        });
        // A copy, since a browser refuses a page that was stored with its redirect.
        await cache.put(file.key, new Response(await response.blob(), response));
        received += file.bytes;
        await tell({ progress: received / total });
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
    // An older version that has started meanwhile may have cleared some of them away.
    await download();
  }

  async function start() {
    const cache = await caches.open(CACHE);
    const own = new Set([...files.values()].map(({ key }) => key));
    for (const { url } of await cache.keys()) {
      // A newer version's files are in the same cache. That version clears up when it starts.
      const { installing, waiting } = worker.registration;
      if (!own.has(url) && !installing && !waiting) await cache.delete(url);
    }
    await cache.put(KEPT_MARK, new Response());
    await worker.clients.claim();
  }

  /** @param {MessagePort} asker */
  async function takeOver(asker) {
    const isAlone = (await pages()).length <= 1;
    asker.postMessage(isAlone);
    if (isAlone) await worker.skipWaiting();
  }

  worker.oninstall = (event) => event.waitUntil(download());
  worker.onactivate = (event) => event.waitUntil(start());
  worker.onmessage = (event) => {
    if (event.data === "take over") return event.waitUntil(takeOver(event.ports[0]));
    const outcome = download().then(
      () => "kept",
      () => "failed",
    );
    event.waitUntil(outcome.then((status) => tell({ status })));
  };
  worker.onfetch = (event) => {
    const { origin, pathname } = new URL(event.request.url);
    const url = origin + pathname.replace(/index\.html$/, "");
    const file = files.get(url);
    if (file) {
      const cached = caches.match(file.key, { cacheName: CACHE }).catch(() => undefined);
      event.respondWith(cached.then((found) => found ?? fetch(event.request)));
    } else if (files.has(`${url}/`)) {
      event.respondWith(Response.redirect(event.request.url.replace(pathname, `${pathname}/`)));
    }
  };
}

/** The site's open pages, whichever version serves them. */
async function pages() {
  const all = await worker.clients.matchAll({ includeUncontrolled: true });
  return all.filter(({ url }) => url.startsWith(worker.registration.scope));
}
