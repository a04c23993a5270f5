/** Saving a file that the engine makes, where a server's would be an ordinary download. */

import { toast } from "../lib/toast.js";
import { fetchFromHost } from "./host.js";

/** Long enough for somebody to answer the browser's question of where to put it. */
const KEPT_MS = 600_000;

export function saveFilesFromHost() {
  const onClick = (/** @type {MouseEvent} */ event) => {
    const link = /** @type {Element} */ (event.target).closest("a[download]");
    if (!(link instanceof HTMLAnchorElement) || link.protocol === "blob:") return;
    event.preventDefault();
    event.stopPropagation();
    download(link).catch(({ message }) => toast(message));
  };
  document.addEventListener("click", onClick);
}

/** @param {HTMLAnchorElement} link */
async function download(link) {
  const response = await fetchFromHost(new URL(link.href), {});
  if (!response.ok) throw new Error((await response.json()).message);
  const name = response.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1];
  saveFile(await response.blob(), name ?? link.download, link.textContent ?? "");
}

/**
 * @param {Blob} content
 * @param {string} name
 * @param {string} title of the dialog that an iPhone's home-screen app shows
 */
export function saveFile(content, name, title) {
  const href = URL.createObjectURL(content);
  const link = Object.assign(document.createElement("a"), { href, download: name });
  link.textContent = title;
  document.body.appendChild(link).click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
