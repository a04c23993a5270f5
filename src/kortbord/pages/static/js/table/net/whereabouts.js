/** Asks the server who the cookie is at this table, and where the table's link leads by now. */

import { fetchJson } from "../../lib/api.js";
import { page } from "../../lib/page.js";

/**
 * @typedef {object} Whereabouts
 * @property {number[]} persons
 * @property {string | null} room
 * @property {string | null} present
 * @property {number | null} awaited_in_room
 */

/**
 * @param {string | null} [token]
 * @returns {Promise<Whereabouts>}
 */
export function fetchWhereabouts(token) {
  return fetchJson(`api/tables/${page.code}/whereabouts`, { token });
}
