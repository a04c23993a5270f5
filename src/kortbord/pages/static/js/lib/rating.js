/** One's rating against the bots of a game, and how far up its ladder one has come. */

import { page } from "./page.js";

/** @typedef {import("./saved-results.js").Result} Result */

export const FIRST_RATING = 1200;
/** The most that a game moves the rating: much at first, and less as more is known. */
const [FIRST_STEP, LEAST_STEP] = [160, 48];

/** @param {number} rating */
const strength = (rating) => 10 ** (rating / 400);

/**
 * The games alone with rated bots, each with the rating after it and the table's mean strength.
 * @param {string} game
 * @param {[code: string, result: Result][]} results the oldest first
 */
export function ratedGames(game, results) {
  const { ratings = {} } = page.games[game];
  const isRated = (/** @type {Result} */ it) =>
    it.game === game && it.opponents?.length && it.opponents.every((name) => name in ratings);
  let rating = FIRST_RATING;
  return results
    .filter(([, result]) => isRated(result))
    .map(([code, { won, opponents = [] }], played) => {
      const rivals = totalStrength(game, opponents);
      const expected = strength(rating) / (strength(rating) + rivals);
      const before = Math.round(rating);
      rating += Math.max(FIRST_STEP / Math.sqrt(1 + played / 4), LEAST_STEP) * (won - expected);
      return { code, won, rivals, before, after: Math.round(rating) };
    });
}

/**
 * How many of the ladder's tables are behind one. A win against a stronger table counts too.
 * @param {string} game
 * @param {ReturnType<typeof ratedGames>} games
 */
export function rungsClimbed(game, games) {
  const beaten = Math.max(0, ...games.filter(({ won }) => won > 0).map(({ rivals }) => rivals));
  return (page.games[game].ladder ?? []).filter((rung) => totalStrength(game, rung) <= beaten)
    .length;
}

/**
 * @param {string} game
 * @param {string[]} opponents
 */
export function meanRating(game, opponents) {
  return Math.round(400 * Math.log10(totalStrength(game, opponents) / opponents.length));
}

/**
 * In a fixed order, so that the same opponents always give the very same sum.
 * @param {string} game
 * @param {string[]} opponents
 */
function totalStrength(game, opponents) {
  const { ratings = {} } = page.games[game];
  return [...opponents].sort().reduce((sum, name) => sum + strength(ratings[name]), 0);
}
