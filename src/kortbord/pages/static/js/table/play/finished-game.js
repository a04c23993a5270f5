/** Saves a finished game among this browser's results, where the server has no player for it. */

import { fetchJson } from "../../lib/api.js";
import { page } from "../../lib/page.js";
import { currentPlayer } from "../../lib/player.js";
import { savedResults, saveResult } from "../../lib/saved-results.js";
import { savedTables } from "../../lib/saved-tables.js";

/**
 * Save the result, unless the game was ended early, played on a shared device, a retry, practice
 * or a daily deal.
 * @param {import("../types.js").Link} link
 * @param {import("../types.js").State} state
 */
export async function saveFinishedGame({ token }, state) {
  const { game, seat, seats, winners, ended_early, practice } = state;
  const isKnown = savedResults().some(([code]) => code === page.code);
  if (
    seat === null ||
    ended_early ||
    practice ||
    state.day ||
    isKnown ||
    savedTables()[page.code]?.isRetry
  )
    return;
  if (await currentPlayer().catch(() => null)) return;
  const others = seats.filter((_seat, number) => number !== seat);
  const against = others.some((other) => other.person !== undefined)
    ? "people"
    : (page.levels.findLast((level) => others.some((other) => other.bot === level)) ?? "people");
  const won = winners.includes(seat) ? 1 / winners.length : 0;
  const opponents = against === "people" ? [] : others.map((it) => `${it.character ?? it.bot}`);
  const result = { game, at: Date.now(), against, won, opponents, habits: {} };
  // The result is saved at once, in case the page is closed before the habits arrive.
  saveResult(page.code, result);
  const habits = await fetchJson(`api/tables/${page.code}/habits`, { token }).catch(() => ({}));
  saveResult(page.code, { ...result, habits });
}
