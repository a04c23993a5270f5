/** What the browser has saved about this table. Where storage is blocked, the page keeps it. */

import { page } from "../../lib/page.js";
import { savedTables, updateSavedTable } from "../../lib/saved-tables.js";

/** @typedef {Partial<import("../../lib/saved-tables.js").SavedTable>} Changes */

/** @type {Changes} */
let kept = {};
let isBlocked = false;

/** @returns {Changes & { tokens: string[] }} */
export function savedTable() {
  if (isBlocked) return { tokens: [], ...kept };
  // Storage drops a table with its last token, but a covered hand must stay so under a new token.
  return savedTables()[page.code] ?? { ...kept, tokens: [] };
}

/** @param {Changes} changes */
export function changeSavedTable(changes) {
  kept = { ...savedTable(), ...changes, at: Date.now() };
  isBlocked = !updateSavedTable(page.code, kept);
}
