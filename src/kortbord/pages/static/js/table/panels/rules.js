/** The rules in force at this table, and the host's form for changing them. */

import { closeAfter, openDialog, redrawDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { FRIENDS_PACES } from "../../lib/labels.js";
import { page, urlFor } from "../../lib/page.js";
import { RulesForm } from "../../lib/rules-form.js";
import { asyncHandler } from "../../lib/toast.js";
import { queueCommand } from "./commands.js";
import { clockWords, paceFields, setTiming, timingOf } from "./pace.js";

/** @import { Scene } from "../types.js" */

/** @type {RulesForm | null} */
let inForce = null;

/**
 * Whether the rules' wording has been fetched. When the rules change it is fetched again, and the
 * old wording stays until then.
 * @param {Scene} scene
 */
export function rulesAreKnown({ state: { game, players, rules }, redraw }) {
  const draft = { players, preset: "classic", rules };
  inForce ??= new RulesForm(game, draft, redraw);
  if (JSON.stringify(inForce.draft) !== JSON.stringify(draft)) inForce.change(draft);
  return inForce.form !== null;
}

/**
 * Every setting that the host can change, in words. Empty until the server has worded the rules.
 * @param {Scene} scene
 * @returns {{ name: string, label: string, words: string }[]}
 */
export function settingsInWords(scene) {
  if (!rulesAreKnown(scene) || !inForce?.isChecked) return [];
  const players = { name: "players", label: _("Players"), words: `${scene.state.players}` };
  return [players, ...(inForce.form?.options ?? []), ...timingInWords(scene.state)];
}

/** @param {import("../types.js").State} state */
function timingInWords({ pace, turn_clock }) {
  const paceRow = { name: "pace", label: _("Pace"), words: FRIENDS_PACES[pace] };
  const clock = {
    name: "turn_clock",
    label: _("Time for each turn"),
    words: clockWords(turn_clock),
  };
  return pace === "daily" ? [paceRow] : [paceRow, clock];
}

/** @param {Scene} scene */
export function rulesInForce(scene) {
  const { game } = scene.state;
  const timing = timingInWords(scene.state).map(({ label, words }) => [label, words]);
  const link = { href: urlFor(`rules/${game}`), target: "_blank" };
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
export async function openRulesEditor(scene) {
  if (!inForce) return;
  // Without this wait the form could start from the rules before the last change, and undo it.
  await inForce.chosen();
  const { game, players } = scene.state;
  const form = new RulesForm(game, { players, ...inForce.asChoices() }, redrawDialog);
  /** @type {Partial<import("./pace.js").Timing>} */
  const timing = {};
  const changeTiming = (/** @type {typeof timing} */ changes) => {
    Object.assign(timing, changes);
    redrawDialog();
  };
  const save = async () => {
    await queueCommand(scene.device.host, { do: "set_rules", ...(await form.chosen()) });
    await setTiming(scene.device.host, timing);
  };
  const onsubmit = asyncHandler(() => closeAfter(save()));
  openDialog(_("Change the rules"), () =>
    h(
      "form.stack",
      { onsubmit },
      form.basics(),
      form.houseRules(),
      paceFields({ ...timingOf(scene.state), ...timing }, false, changeTiming),
      h("button.primary.sticky", {}, _("Save")),
    ),
  );
}
