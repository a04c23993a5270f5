/** Changing which player the device acts as. */

import { fetchJson, LONG_TIMEOUT_MS } from "./api.js";
import { settledPlayer } from "./belongings.js";
import { changeOwner, eraseOwner } from "./change-owner.js";
import { _ } from "./i18n.js";
import { page } from "./page.js";
import { currentPlayer, refreshPlayer } from "./player.js";

/** @param {string} id one of the device's players */
export function switchPlayer(id) {
  return become("api/me/switch", { id });
}

/** @param {string} name */
export function addPlayer(name) {
  return become("api/players", { name });
}

/** @param {string} code a pairing code or a recovery code */
export function becomeByCode(code) {
  return become("api/players/codes", { code });
}

/**
 * Make a request after which the device is no longer the present player's, and erase their things.
 * @param {string} id the player who is meant, since another window may have switched meanwhile
 * @param {string} path
 * @param {object} body
 */
export async function giveUpPlayer(id, path, body) {
  if ((await refreshPlayer())?.id !== id) {
    throw new Error(_("Another player has taken over this device. Reload the page."));
  }
  await fetchJson(path, { body, timeoutMs: LONG_TIMEOUT_MS });
  eraseOwner();
  await refreshPlayer();
}

/**
 * @param {string} path
 * @param {Record<string, string>} body
 */
async function become(path, body) {
  // Without a player, what the browser has stored goes to the one that it becomes.
  if (await currentPlayer()) await settledPlayer();
  const { id = body.id } = await fetchJson(path, { body });
  page.hasCookie = true;
  changeOwner(id);
  await refreshPlayer();
  return settledPlayer();
}
