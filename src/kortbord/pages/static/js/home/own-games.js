/** The games that have not ended: the player's, and those that the browser only has tokens for. */

import { credentialsOf, fetchJson } from "../lib/api.js";
import { page } from "../lib/page.js";
import { savedTables, updateSavedTable } from "../lib/saved-tables.js";
import { load, save } from "../lib/storage.js";

/**
 * @typedef {import("../lib/player.js").OwnTable} OwnTable
 *
 * @typedef {object} OwnGame
 * @property {string} code
 * @property {string} game
 * @property {number} at
 * @property {string[]} others
 * @property {boolean} isYourTurn
 * @property {boolean} isHidden
 */

const MOST_ASKED_ABOUT = 50;

/**
 * Those that wait for the player come first, and then the latest.
 * @param {OwnTable[]} tables the player's
 * @returns {OwnGame[]}
 */
export function unfinishedGames(tables) {
  const [saved, unsent] = [savedTables(), unsentHiding()];
  const ofPlayer = tables
    .filter(({ code, status }) => status !== "over" && !saved[code]?.isOver)
    .map(({ code, game, at, others, your_turn, is_hidden }) => ({
      code,
      game,
      others,
      at: Math.max(at * 1000, Number(saved[code]?.at) || 0),
      isYourTurn: your_turn,
      isHidden: unsent[code] ?? is_hidden,
    }));
  const byToken = heldByToken(tables)
    .filter(({ isGone }) => !isGone)
    .map(({ code, game, at, isHidden = false }) => {
      return { code, game, at, isHidden, others: [], isYourTurn: false };
    });
  return [...ofPlayer, ...byToken]
    .filter(({ game }) => game in page.games)
    .sort((a, b) => Number(b.isYourTurn) - Number(a.isYourTurn) || b.at - a.at);
}

/**
 * Ask which games have ended among those that are not the player's. The server loads no table.
 * @param {OwnTable[]} tables the player's
 */
export async function refreshStatuses(tables) {
  const asked = heldByToken(tables).slice(0, MOST_ASKED_ABOUT);
  // In the static site a game ends only while its own page shows it, and that page notes it.
  if (!asked.length || page.site) return;
  const body = { tables: asked.map(({ code, token }) => ({ code, token })) };
  const { statuses } = await fetchJson("ui/statuses", { body });
  for (const { code, at } of asked) {
    const status = statuses[code];
    updateSavedTable(code, { isOver: status === "over", isGone: status === "gone", at });
  }
}

/**
 * Hide a game or show it again. It holds at once in this browser, and `sendHiding` tells the server.
 * @param {string} code
 * @param {boolean} isHidden
 */
export function setHidden(code, isHidden) {
  save("unsent-hiding", { ...unsentHiding(), [code]: isHidden });
  const saved = savedTables()[code];
  if (saved) updateSavedTable(code, { isHidden, at: saved.at });
}

/** @param {OwnTable[]} tables the player's, which are changed in place */
export async function sendHiding(tables) {
  for (const [code, is_hidden] of Object.entries(unsentHiding())) {
    const table = tables.find((it) => it.code === code);
    if (table) {
      await fetchJson("api/me/hidden-tables", { body: { code, is_hidden } });
      table.is_hidden = is_hidden;
    }
    const { [code]: latest, ...others } = unsentHiding();
    if (latest === is_hidden) save("unsent-hiding", others);
  }
}

/** @returns {Record<string, boolean>} */
function unsentHiding() {
  return load("unsent-hiding", {});
}

/** @param {OwnTable[]} tables the player's, which are left out */
function heldByToken(tables) {
  const isReal = (/** @type {unknown} */ token) =>
    typeof token === "string" && credentialsOf(token).token;
  return Object.entries(savedTables())
    .map(([code, table]) => ({ ...table, code, token: [table?.tokens].flat().findLast(isReal) }))
    .filter(({ code, token, isOver }) => token && !isOver && !tables.some((it) => it.code === code))
    .sort((a, b) => b.at - a.at);
}
