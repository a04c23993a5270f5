/** The room's own rules for each game. */

import { closeAfter, openDialog, redrawDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { page } from "../lib/page.js";
import { RulesForm } from "../lib/rules-form.js";
import { asyncHandler } from "../lib/toast.js";
import { command } from "./live.js";
import { titleOf } from "./parts.js";

/** @import { Room } from "./types.js" */

/**
 * @param {Room} room
 * @param {string} game
 */
export function houseRulesOf(room, game) {
  const { preset, rules } = room.house_rules[game] ?? {};
  return { preset: preset ?? page.games[game].usualPreset, rules: rules ?? {} };
}

/** @param {string} game */
export function houseRulesTitle(game) {
  return _("House rules for {game}", { game: titleOf(game) });
}

/**
 * @param {Room} room
 * @param {string} game
 */
export function openHouseRules(room, game) {
  const draft = { players: page.games[game].usualPlayers, ...houseRulesOf(room, game) };
  const form = new RulesForm(game, draft, redrawDialog);
  const save = async () => {
    const { preset, rules: checked = {} } = await form.chosen();
    // Only what was chosen is saved, so that the other rules can follow each table's size.
    const rules = Object.entries(checked).filter(([name]) => name in form.draft.rules);
    await command("set_house_rules", { game, preset, rules: Object.fromEntries(rules) });
  };
  openDialog(houseRulesTitle(game), () =>
    h(
      "form.stack",
      { onsubmit: asyncHandler(() => closeAfter(save())) },
      form.basics(),
      h("p.muted", {}, _("The rules hold at new tables of every size that they suit.")),
      form.houseRules(),
      h("button.primary.sticky", {}, _("Save")),
    ),
  );
}
