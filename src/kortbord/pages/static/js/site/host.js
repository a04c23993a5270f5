/** Sends the requests that would go to a server to the engine. */

import { page, urlFor } from "../lib/page.js";
import { site, top } from "./addresses.js";
import { Engine, FAILURES } from "./engine.js";

/** The cache that the service worker fills, and at each new version clears of all else. */
const CACHE = `kortbord-site ${top}`;
const REVIEW = /^api\/reviews\/\w+$/;
const IS_SLOW = /^(ui\/import|api\/reviews\/\w+\/puzzles)$/;
const MAKES_SOMETHING = /^(api\/tables|api\/pads|api\/daily\/.*\/tables|ui\/import)$/;

export const sharedEngine = new Engine(true);
/** For reviews and backups, which would hold up a table in another tab. This worker ends with its page. */
export const reviewEngine = new Engine(false);

/** @type {typeof import("../lib/page.js").host.fetch} */
export async function fetchFromHost(url, { method = "GET", headers, body }) {
  const path = url.pathname.slice(urlFor("").pathname.length);
  const query = { ...Object.fromEntries(url.searchParams), lang: page.lang };
  const token = new Headers(headers).get("Authorization")?.replace("Bearer ", "");
  const request = {
    head: JSON.stringify({ method, path, query, token }),
    content: await new Response(body).arrayBuffer(),
  };
  // Otherwise the browser may erase the games when it is short of room.
  if (MAKES_SOMETHING.test(path)) navigator.storage?.persist?.().catch(() => {});
  if (REVIEW.test(path)) return fetchReview(path, request);
  return ask(IS_SLOW.test(path) ? reviewEngine : sharedEngine, request);
}

/**
 * A finished review is cached, for this version and language.
 * @param {string} path
 * @param {object} request
 */
async function fetchReview(path, request) {
  const key = new URL(`${site.worker}/${page.lang}/${path}`, top);
  const cache = await globalThis.caches?.open(CACHE).catch(() => null);
  const cached = await cache?.match(key);
  if (cached) return cached;
  const response = await ask(reviewEngine, request);
  if ((await response.clone().json()).steps)
    await cache?.put(key, response.clone()).catch(() => {});
  return response;
}

/**
 * @param {Engine} engine
 * @param {object} request
 */
function ask(engine, request) {
  return engine.ask({ type: "request", ...request }).then(
    ([content, status, type, name]) => {
      const saving = name && { "Content-Disposition": `attachment; filename="${name}"` };
      return new Response(content, { status, headers: { "Content-Type": type, ...saving } });
    },
    (failure) => new Response(JSON.stringify(refusalFor(failure)), { status: 503 }),
  );
}

/** @param {import("./engine.js").Failure} failure */
export function refusalFor(failure) {
  return { type: "error", status: 503, code: "no_engine", message: FAILURES[failure] };
}
