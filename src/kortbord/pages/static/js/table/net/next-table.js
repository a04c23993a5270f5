/** Going on to the table that follows this one. */

import { navigateTo } from "../../lib/page.js";
import { savedTables, updateSavedTable } from "../../lib/saved-tables.js";
import { queryForSameView } from "./big-screen.js";
import { savedTable } from "./saved-table.js";
import { fetchWhereabouts } from "./whereabouts.js";

/** @import { Scene } from "../types.js" */

/**
 * Go to the latest of the rematches, however many there have been.
 * @param {Scene} scene
 * @param {string} first the code of this table's own
 */
export async function goToLatestRematch(scene, first) {
  const found = await fetchWhereabouts(scene.device.links[0]?.token).catch(() => null);
  const latest = found?.present ?? first;
  // A draw's table has other people, so this table's tokens mean nothing there.
  const isDrawn = latest !== first && (await scene.room?.isDrawn(latest));
  return goToRematch(scene, isDrawn ? first : latest);
}

/**
 * Ask for a rematch, and go there.
 * @param {Scene} scene
 * @param {{ game?: string }} [wish]
 */
export async function askForRematch(scene, wish = {}) {
  const next = await scene.device.playerOrHost?.post("rematch", wish);
  if (next) await goToRematch(scene, next.code, wish.game);
}

/**
 * @param {Scene} scene
 * @param {string} code
 * @param {string} [game] a guess, which the next page corrects
 */
function goToRematch({ state, device }, code, game = state.game) {
  const tokens = device.links.flatMap((link) => link.token ?? []);
  const { isCovered } = savedTable();
  if (!savedTables()[code]) updateSavedTable(code, { game, tokens, isCovered });
  return navigateTo(`t/${code}${queryForSameView(device.isBigScreen)}`);
}
