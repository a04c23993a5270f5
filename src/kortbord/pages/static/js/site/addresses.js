/** A file host has no routes, so what a server has in a page's path is in its query here. */

import { page } from "../lib/page.js";

export const site = /** @type {import("../lib/page.js").Site} */ (page.site);
export const top = new URL(site.top, location.href);

/**
 * Where the static site has the page that a server has at a path.
 * @param {string} path
 */
export function fileOf(path) {
  if (!path || /^(api|ui)\//.test(path)) return path;
  const [route, query] = path.split("?");
  const [folder, id, review] = route.split("/");
  const name = { t: "code", review: "id", score: "id" }[folder];
  if (!name || !id) return `${route}/${query ? `?${query}` : ""}`;
  return `${review ?? folder}/?${name}=${id}${query ? `&${query}` : ""}`;
}

/** What a server would have put into the page. It goes into paths, so only an id's letters do. */
export function readAddress() {
  const query = new URLSearchParams(location.search);
  const read = (/** @type {string} */ name) => query.get(name)?.match(/^\w+/)?.[0];
  return { code: read("code"), id: read("id") };
}
