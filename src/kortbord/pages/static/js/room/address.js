/** Each view has an address of its own and is reached by a plain link, so Back works by itself. */

import { page, urlFor } from "../lib/page.js";

/** @param {string} name */
export function parameter(name) {
  return new URLSearchParams(location.search).get(name) ?? "";
}

/**
 * Change the address without adding to the history.
 * @param {string} name
 * @param {string} value empty to remove it
 */
export function setParameter(name, value) {
  const url = new URL(location.href);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  history.replaceState(history.state, "", url);
}

/** @param {Record<string, string>} [parameters] */
export function viewUrl(parameters = {}) {
  const url = urlFor(`r/${page.code}`);
  url.search = `${new URLSearchParams(parameters)}`;
  return url.href;
}

/** The footer's links would otherwise drop the view, and a way back that is not used yet. */
export function keepAddressInLanguageLinks() {
  for (const link of document.querySelectorAll(".site-footer a[lang]")) {
    const url = new URL(location.href);
    url.searchParams.set("lang", link.getAttribute("lang") ?? "");
    link.setAttribute("href", url.href);
  }
}
