/** The pads that this browser has tokens for. */

import { _ } from "../../../lib/i18n.js";
import { load, save } from "../../../lib/storage.js";

/** @returns {Record<string, { token: string, names: string[], at: number }>} by id */
export function savedPads() {
  return load("pads", {});
}

/** Throws if the browser would not keep a new pad's token, without which nobody can write on it. */
export function requireStorage() {
  saveAll(savedPads());
}

/**
 * @param {string} id
 * @param {string} token
 * @param {string[]} names
 */
export function savePad(id, token, names) {
  const pads = savedPads();
  saveAll({ ...pads, [id]: { token, names, at: pads[id]?.at ?? Date.now() } });
}

/** @param {string} id */
export function removePad(id) {
  const { [id]: _removed, ...others } = savedPads();
  save("pads", others);
}

/** @param {ReturnType<typeof savedPads>} pads */
function saveAll(pads) {
  if (!save("pads", pads)) {
    throw new Error(_("This browser does not let Kortbord remember the pad. Allow site data."));
  }
}
