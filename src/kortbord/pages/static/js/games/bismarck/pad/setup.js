/** The names and the house rules of a pad. */

import { h } from "../../../lib/dom.js";
import { labelled } from "../../../lib/fields.js";
import { _ } from "../../../lib/i18n.js";
import { range } from "../../../lib/range.js";
import { RulesForm } from "../../../lib/rules-form.js";
import { asyncHandler } from "../../../lib/toast.js";

/** House rules that do not affect the score, and so are left out of the pad's form. */
const OPTIONS_WITHOUT_SCORING = ["auction", "three_deal"];

/**
 * @param {{ names: string[], rules?: Record<string, any> }} start with no rules for a new pad
 * @param {() => void} redraw
 * @param {(setup: { names: string[] }) => Promise<void>} onSave
 * @param {boolean} [keepsPlayers] the names cannot be changed
 */
export function setupForm({ names, rules }, redraw, onSave, keepsPlayers = false) {
  const isNew = !rules;
  const form = new RulesForm(
    "bismarck",
    { players: names.length || 4, preset: "classic", rules: rules ?? {} },
    redraw,
  );
  const onsubmit = asyncHandler(async (event) => {
    const typedNames = new FormData(/** @type {HTMLFormElement} */ (event.target)).getAll("name");
    const { preset, rules } = await form.chosen();
    const setup = { names: typedNames.map(String), preset, rules };
    await onSave(setup);
  });
  const nameInput = (/** @type {number} */ seat) =>
    labelled(
      _("Player {number}", { number: seat + 1 }),
      h("input", {
        name: "name",
        required: true,
        readonly: keepsPlayers,
        autocomplete: "off",
        value: names[seat],
      }),
    );
  return () =>
    h(
      "form.stack",
      { onsubmit },
      isNew && form.playerCount(),
      h("div.names", {}, range(form.draft.players).map(nameInput)),
      h("p.muted", {}, _("Clockwise round the table. The last one deals first.")),
      h(
        "details",
        { open: !isNew },
        h("summary", {}, _("House rules")),
        h("div.stack", {}, form.houseRules(OPTIONS_WITHOUT_SCORING)),
      ),
      h("button.primary", {}, isNew ? _("Start the pad") : _("Save")),
    );
}
