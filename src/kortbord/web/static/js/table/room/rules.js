/** The rules in force at this table, and the host's form for changing them. */

import { closeAfter, openDialog, redrawDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { PACES } from "../../lib/labels.js";
import { address, page } from "../../lib/page.js";
import { RulesForm } from "../../lib/rules-form.js";
import { attempt } from "../../lib/toast.js";
import { _ } from "../../lib/words.js";
import { clockWords, paceFields } from "./orders.js";

/** @import { Scene } from "../types.js" */

/** @type {RulesForm | null} */
let inForce = null;

/**
 * Asks for the rules in words when they have changed. The old words stay until then.
 * @param {Scene} scene
 */
export function rulesAreKnown({ state: { game, players, rules }, redraw }) {
  const draft = { players, preset: "classic", rules };
  inForce ??= new RulesForm(game, draft, redraw);
  if (JSON.stringify(inForce.draft) !== JSON.stringify(draft)) inForce.change(draft);
  return inForce.form !== null;
}

/** @param {Scene} scene */
export function rulesInForce(scene) {
  const { game, pace, turn_clock } = scene.state;
  const timing = [
    [_("Pace"), PACES[pace]],
    [_("Time for each turn"), clockWords(turn_clock)],
  ];
  const link = { href: address(`rules/${game}`), target: "_blank" };
  return [
    rulesAreKnown(scene) && inForce?.summary(timing),
    h("p", {}, h("a.roomy", link, _("How to play {game}", { game: page.games[game].title }))),
  ];
}

/** @param {Scene} scene */
export function openRules(scene) {
  openDialog(_("House rules"), () => rulesInForce(scene));
}

/** @param {Scene} scene */
export function openRulesEditor(scene) {
  const { game, players } = scene.state;
  if (!inForce) return;
  const form = new RulesForm(game, { players, ...inForce.asChoices() }, redrawDialog);
  const save = async () =>
    scene.device.host?.post("commands", { do: "set_rules", ...(await form.chosen()) });
  const onsubmit = attempt(() => closeAfter(save()));
  openDialog(_("Change the rules"), () =>
    h(
      "form.stack",
      { onsubmit },
      form.basics(),
      form.houseRules(),
      paceFields(scene),
      h("button.primary.sticky", {}, _("Save")),
    ),
  );
}
