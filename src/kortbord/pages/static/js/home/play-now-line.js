/** The line that says what "Play now" will deal. */

import { h, render } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { LEVELS, PACES, PRESETS } from "../lib/labels.js";
import { page } from "../lib/page.js";
import { fetchForm, usualLength } from "../lib/rules-form.js";
import { choicesFor } from "../lib/saved-choices.js";

/**
 * @param {Element} line
 * @param {string} game
 */
export async function describePlayNow(line, game) {
  const choices = choicesFor(game);
  const { level, pace, ...draft } = choices;
  const show = (/** @type {string} */ preset, /** @type {string[]} */ houseRules) => {
    const isUsualLength = !houseRules.length && pace === "normal";
    const minutes = page.games[game].minutes[preset]?.[draft.players];
    const parts = [
      PRESETS[preset],
      _("{count} players", { count: draft.players }),
      `${_("Bots")}: ${LEVELS[level]}`,
      pace !== "normal" && `${_("Pace")}: ${PACES[pace]}`,
      isUsualLength && h("span.usual-length", {}, usualLength(minutes)),
      ...houseRules,
    ];
    const shown = parts.filter(Boolean).map((part, n) => [n > 0 && " · ", part]);
    render(line, shown);
  };
  if (!Object.keys(draft.rules).length) return show(draft.preset, []);
  show(draft.preset, [_("House rules")]);
  const form = await fetchForm(game, draft).catch(() => null);
  const isOutdated = JSON.stringify(choicesFor(game)) !== JSON.stringify(choices);
  if (!form || isOutdated) return;
  const preset =
    form.presets.find(({ is_chosen }) => is_chosen) ??
    form.presets.find(({ name }) => name === draft.preset) ??
    form.presets[0];
  const changed = form.options.filter(
    ({ name, value }) => name in draft.rules && value !== preset.rules[name],
  );
  // A preset's name would mislead beside a change to the very rule that it stands for.
  const isOverridden = changed.some(({ name }) =>
    form.presets.some((other) => other.rules[name] !== preset.rules[name]),
  );
  show(
    isOverridden ? "" : preset.name,
    changed.map(({ label, words }) => `${label}: ${words}`),
  );
}
