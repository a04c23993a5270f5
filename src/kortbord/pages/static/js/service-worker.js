/**
 * A server's service worker. It caches nothing, and only replaces the browser's own error page.
 *
 * The server adds a call of `showWhenUnreachable`, with the page.
 */

/** What a proxy answers when the server behind it is down. Kortbord's own 503 says more. */
const GATEWAY_ERRORS = [502, 504];

/** @param {string} html */
// biome-ignore lint/correctness/noUnusedVariables: the server adds the call
function showWhenUnreachable(html) {
  const worker = /** @type {any} */ (self);
  const site = `${worker.registration.scope}offline/`;

  async function ownPage() {
    const isKept = await caches.match(`${site}kept`);
    const page = isKept ? html.replace("KEPT_SITE", site) : html.replace(/<a .*KEPT_SITE.*/, "");
    return new Response(page, { status: 503, headers: { "Content-Type": "text/html" } });
  }

  worker.oninstall = () => worker.skipWaiting();
  worker.onfetch = (/** @type {any} */ event) => {
    if (event.request.mode !== "navigate") return;
    const answer = fetch(event.request).then(
      (it) => (GATEWAY_ERRORS.includes(it.status) ? ownPage() : it),
      ownPage,
    );
    event.respondWith(answer);
  };
}
