/** The named opponents, and what each is like. */

import { _, formatList, ngettext } from "../lib/i18n.js";
import { page } from "../lib/page.js";

/** @type {Record<string, string>} */
const CALLING = {
  seldom_calls: _("Seldom calls, so a lie often gets past."),
  often_calls: _("Calls too often. Tell the truth, and the pile is theirs."),
};
/** @type {Record<string, Record<string, string>>} by game and habit */
const HABITS = {
  bloff: {
    ...CALLING,
    seldom_lies: _("Lies only when there is no other way, and then with one card."),
    often_lies: _("Likes to slip in an extra card, so call a large lay."),
  },
  bluffstopp: {
    ...CALLING,
    seldom_lies: _("Never lies, so save your calls."),
    often_lies: _("Lies more often than not, so call more."),
  },
  bismarck: {
    overbids: _("Bids too much. Pass, and let the contract fail."),
    underbids: _("Bids only on a strong hand, so believe it."),
    careless: _("Forgets what has been played, and gives tricks away."),
  },
};

/** @param {string} character */
export function nameOf(character) {
  return page.characters[character][0];
}

/** @param {string[]} opponents characters and experts */
export function namesOf(opponents) {
  const named = opponents.filter((it) => it in page.characters).map(nameOf);
  const experts = opponents.length - named.length;
  const rest = ngettext("{count} expert", "{count} experts", experts);
  return formatList(experts ? [...named, rest] : named);
}

/**
 * @param {string} character
 * @param {string} game
 */
export function habitsOf(character, game) {
  return page.characters[character][2].flatMap((habit) => HABITS[game]?.[habit] ?? []).join(" ");
}
