/** The named opponents: what each is like, and whom "Play now" seats. */

import { _, formatList, ngettext } from "./i18n.js";
import { page } from "./page.js";

const MOST_DRAWN_FROM = 4;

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

/**
 * Some of a level's strongest characters, and plain bots where those run out.
 * @param {string} game
 * @param {string} level
 * @param {number} count
 */
export function drawOpponents(game, level, count) {
  const { ratings = {} } = page.games[game];
  const left = Object.keys(page.characters)
    .filter((id) => id in ratings && page.characters[id][1] === level)
    .sort((a, b) => ratings[b] - ratings[a])
    .slice(0, Math.max(MOST_DRAWN_FROM, count));
  const draw = () => left.splice(Math.floor(Math.random() * left.length), 1)[0] ?? level;
  return Array.from({ length: count }, draw);
}
