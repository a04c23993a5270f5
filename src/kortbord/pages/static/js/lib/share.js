/** Shows a link in a field, with buttons to share and to copy it. */

import { h } from "./dom.js";
import { _ } from "./i18n.js";
import { page, urlFor } from "./page.js";
import { wifiButton } from "./wifi.js";

const COPIED_MS = 2000;

let copiedAt = -COPIED_MS;

/**
 * @param {string} url
 * @param {string} label
 * @param {() => void} redraw
 * @param {string} [text] goes before the link
 */
export function shareableLink(url, label, redraw, text) {
  const value = text ? `${text} ${url}` : url;
  const share = () => navigator.share({ text, url }).catch(() => {});
  const copy = async (/** @type {{ currentTarget: HTMLElement }} */ { currentTarget }) => {
    const field = /** @type {HTMLInputElement} */ (currentTarget.parentElement?.firstElementChild);
    field.select();
    // Plain HTTP has no Clipboard API. If `execCommand` fails too, the link stays selected.
    const isCopied = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    if (isCopied || document.execCommand("copy")) copiedAt = performance.now();
    redraw();
    setTimeout(redraw, COPIED_MS);
  };
  const words = performance.now() - copiedAt < COPIED_MS ? _("Copied") : _("Copy");
  return h(
    "div.shareable",
    {},
    h("input", { readonly: true, value, "aria-label": label }),
    "share" in navigator && h("button", { onclick: share }, _("Share")),
    h("button", { onclick: copy, "aria-live": "polite" }, words),
  );
}

/**
 * A shareable link to this page, or the way to let other devices reach the server.
 * @param {string} label
 * @param {() => void} redraw
 * @param {string} [query] with its question mark
 */
export function linkToThisPage(label, redraw, query = "") {
  if (page.site) return needsServer();
  const isLoopback = /^(127\.|\[::1\]|0\.0\.0\.0)|(^|\.)localhost$/.test(location.hostname);
  const path = location.pathname.slice(urlFor("").pathname.length) + query;
  const home = page.sharedHome ?? (isLoopback ? null : `${urlFor("")}`);
  const link = home && shareableLink(`${home.replace(/\/$/, "")}/${path}`, label, redraw);
  return [link, wifiButton(redraw) ?? (!link && lanAdvice())];
}

/** What the static site has in place of a link for other devices. */
export function needsServer() {
  return h("p.muted", {}, _("Playing on several devices, and rooms, need a Kortbord server."));
}

/** For a browser that has no link to give, and may not open the server to the Wi-Fi. */
export function lanAdvice() {
  const advice = _("Only this computer can open the link until the server is started like this:");
  return h("p.muted", {}, advice, " ", h("code", {}, "kortbord serve --lan"));
}
