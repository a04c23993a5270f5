/** The pads that this browser can write on. */

import { load, save } from "../lib/storage.js";
import { _ } from "../lib/words.js";

/** @returns {Record<string, { token: string, names: string[], at: number }>} by id */
export function keptPads() {
  return load("pads", {});
}

/**
 * @param {string} id
 * @param {string} token
 * @param {string[]} names
 */
export function keepPad(id, token, names) {
  if (!save("pads", { ...keptPads(), [id]: { token, names, at: Date.now() } })) {
    throw new Error(_("This browser does not let Kortbord remember the pad. Allow site data."));
  }
}
