/** Whom "Play now" seats. */

import { page } from "../lib/page.js";

const MOST_DRAWN_FROM = 4;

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
