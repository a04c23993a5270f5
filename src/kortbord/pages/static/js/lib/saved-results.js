/** The results of the games that were finished in this browser while it had no player. */

import { load, save } from "./storage.js";

/**
 * @typedef {object} Result
 * @property {string} game
 * @property {number} at
 * @property {string} against the strongest bot's level, or "people"
 * @property {number} won 1, 0, or a share of a win
 * @property {Record<string, number>} habits
 * @property {string[]} [opponents] alone with bots, each one's character or level
 */

const MOST_SAVED = 2000;

/** @returns {[code: string, result: Result][]} the oldest first */
export function savedResults() {
  return Object.entries(load("results", {})).sort(([, a], [, b]) => a.at - b.at);
}

/**
 * @param {string} code
 * @param {Result} result
 */
export function saveResult(code, result) {
  save("results", Object.fromEntries([...savedResults(), [code, result]].slice(-MOST_SAVED)));
}
