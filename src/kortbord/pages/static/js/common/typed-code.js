/** Where a typed or pasted code leads: to a table, a room or a player. */

import { fetchJson } from "../lib/api.js";
import { findCode, readCodes, unwrapped } from "../lib/codes.js";
import { _ } from "../lib/i18n.js";
import { savedTables } from "../lib/saved-tables.js";

const PAIRING_LENGTH = 9;
const RECOVERY_LENGTH = 24;

/**
 * The path of the page that a code or a link is for. Rejects if there is none.
 * @param {string} input
 */
export async function destinationOf(input) {
  const room = unwrapped(input).match(/(?:^\s*|\/r\/)([\da-f]{32})\b(#[\w=-]+)?/i);
  if (room) return `r/${room[1].toLowerCase()}${room[2] ?? ""}`;
  const playerCode = findPlayerCode(input);
  if (playerCode) return `me#code=${playerCode}`;
  const { code, transferCode } = readCodes(input);
  if (!code) throw new Error(_("There is no table with that code."));
  if (!savedTables()[code]) await fetchJson(`api/tables/${code}`);
  return `t/${code}${transferCode ? `#transfer=${transferCode}` : ""}`;
}

/**
 * A pairing code or a recovery code. A code in groups also reads as any shorter one, so the
 * longest kind is tried first.
 * @param {string} input
 */
export function findPlayerCode(input) {
  if (/\/t\//i.test(unwrapped(input))) return undefined;
  const recoveryCode = findCode(input, RECOVERY_LENGTH);
  if (recoveryCode || readCodes(input).transferCode) return recoveryCode;
  return findCode(input, PAIRING_LENGTH);
}
