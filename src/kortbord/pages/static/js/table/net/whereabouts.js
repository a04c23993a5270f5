/** Asks the server who the cookie is at this table, and where the table's link leads by now. */

import { fetchJson } from "../../lib/api.js";
import { page } from "../../lib/page.js";

/**
 * @param {string | null} [token]
 * @returns {Promise<{ persons: number[], room: string | null, present: string | null }>}
 */
export function fetchWhereabouts(token) {
  return fetchJson(`api/tables/${page.code}/whereabouts`, { token });
}
