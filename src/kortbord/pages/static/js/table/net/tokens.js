/** The tokens that this browser has for this table, and getting a new one. */

import { retryUntilAnswered } from "../../lib/api.js";
import { page } from "../../lib/page.js";
import { requireStorage, savedTables } from "../../lib/saved-tables.js";
import { load, save } from "../../lib/storage.js";
import { changeSavedTable, savedTable } from "./saved-table.js";

/** @import { Link, State } from "../types.js" */

export function storedTokens() {
  return savedTable().tokens;
}

/** @param {string[]} tokens */
export function addTokens(tokens) {
  changeSavedTable({ tokens: [...new Set([...storedTokens(), ...tokens])] });
}

/** @param {string} token */
export function dropToken(token) {
  changeSavedTable({ tokens: storedTokens().filter((stored) => stored !== token) });
}

/**
 * Join with a token that the page makes. The token is stored before it is sent, so that a lost
 * reply or a reload neither loses the seat nor takes a second one.
 * @param {Link} link of somebody at this device, or a spectator's
 * @param {string} route
 * @param {object} body
 * @param {boolean} hasPlayer if so, the cookie keeps the seat where storage cannot
 */
export async function joinWithNewToken(link, route, body, hasPlayer) {
  if (!hasPlayer) requireStorage();
  const token = pendingToken() ?? newToken();
  setPending(token);
  try {
    await retryUntilAnswered(() => link.post(route, { ...body, token }));
  } catch (/** @type {any} */ error) {
    const mayHaveWorked = error.status === 0 || error.status >= 500;
    if (!mayHaveWorked) setPending(undefined);
    throw error;
  }
  addTokens([token]);
  setPending(undefined);
}

/**
 * Store the tokens that may work here although they were never stored for this table: one whose
 * request got no answer, and those of the game that this is a rematch of.
 * @param {State} state
 * @returns {boolean} whether there were any
 */
export function adoptTokens({ follows }) {
  const earlier = storedTokens().length
    ? null
    : follows.map((code) => savedTables()[code]).find(Boolean);
  const pending = pendingToken();
  const found = [...(earlier?.tokens ?? []), ...(pending ? [pending] : [])];
  if (!found.length) return false;
  addTokens(found);
  if (earlier?.isCovered) changeSavedTable({ isCovered: true });
  setPending(undefined);
  return true;
}

/** The token of a request for a place that has had no answer. */
export function pendingToken() {
  return pendingTokens()[page.code];
}

/** @returns {Record<string, string | undefined>} by table code */
function pendingTokens() {
  return load("pending", {});
}

/** @param {string | undefined} token */
function setPending(token) {
  save("pending", { ...pendingTokens(), [page.code]: token });
}

function newToken() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(24))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
