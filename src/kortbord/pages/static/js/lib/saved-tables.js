/** The tables that this browser has joined, with the tokens of its seats. */

import { _ } from "./i18n.js";
import { load, save } from "./storage.js";

/**
 * @typedef {object} SavedTable
 * @property {string[]} tokens
 * @property {string} game
 * @property {number} at when it was last used
 * @property {boolean} [isOver]
 * @property {boolean} [isGone] the server did not know it when last asked
 * @property {boolean} [isHidden] on the home page
 * @property {boolean} [isCovered] hands stay covered, since a player who left may hold the device
 * @property {boolean} [isRetry] it began from a position in a review
 * @property {number} [roundsRead] how many rounds' results have been dismissed
 * @property {number} [seenVersion] at a move a day, the last version that was looked at
 * @property {number} [heldTurn] the turn whose claim the player has held with a touch
 * @property {import("../table/board/announcements.js").TableSettings} [termsSeen]
 */

const MOST_FINISHED_SAVED = 50;

/** @returns {Record<string, SavedTable>} by table code */
export function savedTables() {
  return load("places", {});
}

/**
 * @param {string} code
 * @param {Partial<SavedTable>} changes
 */
export function updateSavedTable(code, changes) {
  const all = savedTables();
  all[code] = { ...(all[code] ?? { tokens: [], game: "" }), at: Date.now(), ...changes };
  const stale = Object.entries(all)
    .filter(([, table]) => table.isOver || table.isGone)
    .sort(([, a], [, b]) => b.at - a.at)
    .slice(MOST_FINISHED_SAVED);
  for (const [old] of stale) delete all[old];
  if (!all[code].tokens.length) delete all[code];
  return save("places", all);
}

/** Throws if tokens cannot be stored. Call it before taking a seat, or the seat is lost. */
export function requireStorage() {
  if (!save("places", savedTables())) throw noStorage();
}

function noStorage() {
  return new Error(_("This browser does not let Kortbord remember your seat. Allow site data."));
}

/**
 * Add tokens to a table's. Throws if they cannot be stored, since the next page would have no seat.
 * @param {string} code
 * @param {string} game
 * @param {string[]} tokens
 */
export function saveTokens(code, game, tokens) {
  const all = new Set([...(savedTables()[code]?.tokens ?? []), ...tokens]);
  if (!updateSavedTable(code, { game, tokens: [...all] })) throw noStorage();
}
