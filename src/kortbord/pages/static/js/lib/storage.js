/** Reads and writes `localStorage`, which can fail in a private window or on a full disk. */

import { page } from "./page.js";

/** A server can also serve the static site, whose tables are not its own. */
const PREFIX = page.site ? "kortbord-site." : "kortbord.";

/**
 * @template {object} T
 * @param {string} name
 * @param {T} defaults
 * @returns {T}
 */
export function load(name, defaults) {
  try {
    return { ...defaults, ...JSON.parse(localStorage.getItem(PREFIX + name) ?? "{}") };
  } catch {
    return defaults;
  }
}

/**
 * @param {string} name
 * @param {object} value
 * @returns {boolean} whether it was saved
 */
export function save(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
