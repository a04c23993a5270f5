/** The choice of another game for the same company. */

import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { currentPlayer } from "../../lib/player.js";
import { choicesFor, syncChoices } from "../../lib/saved-choices.js";
import { asyncHandler } from "../../lib/toast.js";
import { askForRematch } from "../net/next-table.js";

/** @import { Scene } from "../types.js" */

/** @param {Scene} scene */
export function openGameChooser(scene) {
  const { game: played, seats, in_room } = scene.state;
  const people = seats.filter(({ person }) => person !== undefined).length;
  const choice = (/** @type {string} */ game) => {
    const { title, players } = page.games[game];
    const most = Math.max(...players);
    if (people > most) {
      return h("p.muted", {}, _("{game} is for at most {most} players.", { game: title, most }));
    }
    const onclick = asyncHandler(async () =>
      askForRematch(scene, in_room ? { game } : await withOwnRules(game)),
    );
    return h("button", { onclick, "data-game": game }, title);
  };
  const others = Object.keys(page.games).filter((game) => game !== played);
  openDialog(_("Another game"), () => h("div.stack", {}, others.map(choice)));
}

/** @param {string} game */
async function withOwnRules(game) {
  const player = await currentPlayer().catch(() => null);
  if (player) await syncChoices(player);
  const { preset, rules } = choicesFor(game);
  return { game, preset, rules };
}
