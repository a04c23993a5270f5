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
    saveFile(new URL(link.href), {}, link.textContent ?? "", link.download).catch(({ message }) =>
      toast(message),
    );
  };
  document.addEventListener("click", onClick);
}

/**
 * @param {URL} url
 * @param {RequestInit} options
 * @param {string} title of the dialog that an iPhone's home-screen app shows
 * @param {string} [name] unless the engine gives one
 */
export async function saveFile(url, options, title, name) {
  const response = await fetchFromHost(url, options);
  if (!response.ok) throw new Error((await response.json()).message);
  const download = response.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1] ?? name;
  const href = URL.createObjectURL(await response.blob());
  const link = Object.assign(document.createElement("a"), { href, download, textContent: title });
  document.body.appendChild(link).click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
