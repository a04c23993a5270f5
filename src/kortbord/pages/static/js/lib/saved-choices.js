/** What was last chosen for each game, which "Play now" deals again. */

import { fetchJson } from "./api.js";
import { page } from "./page.js";
import { preferredLevel, prefs } from "./prefs.js";
import { load, save } from "./storage.js";

/** @typedef {import("./rules-form.js").Draft & { level: string, pace: string }} Choices */
/** @typedef {Record<string, Partial<Choices>>} ByGame */

/**
 * The saved choices. One that is missing, or that the server no longer offers, is the usual one.
 * @param {string} game
 * @returns {Choices}
 */
export function choicesFor(game) {
  const offered = page.games[game];
  const { players, preset, rules, level, pace } = savedChoices()[game] ?? {};
  return {
    players: players && offered.players.includes(players) ? players : offered.usualPlayers,
    preset: preset && preset in offered.minutes ? preset : offered.usualPreset,
    rules: rules ?? {},
    level: level && page.levels.includes(level) ? level : preferredLevel(),
    pace: pace && pace in page.beats ? pace : prefs.pace,
  };
}

/**
 * @param {string} game
 * @param {Partial<Choices>} changes
 */
export function saveChoices(game, changes) {
  for (const name of ["choices", "unsent-choices"]) {
    const saved = load(name, /** @type {ByGame} */ ({}));
    save(name, { ...saved, [game]: { ...saved[game], ...changes } });
  }
  // Loaded only now, since a table's first visit has few bytes to spare.
  import("./player.js")
    .then(({ currentPlayer }) => currentPlayer())
    .then((me) => me && syncChoices(me))
    .catch(() => {});
}

/**
 * Take the player's choices, and send those made here since. What fails is sent the next time.
 * @param {import("./player.js").Me} me
 */
export async function syncChoices(me) {
  const unsent = load("unsent-choices", /** @type {ByGame} */ ({}));
  const all = { ...savedChoices(), ...me.choices };
  const changed = Object.keys(unsent).map((game) => [game, { ...all[game], ...unsent[game] }]);
  const choices = Object.fromEntries(changed);
  Object.assign(me.choices, choices);
  save("choices", { ...all, ...choices });
  if (!changed.length) return;
  const isSent = await fetchJson("api/me", { body: { choices } }).catch(() => false);
  const isLatest = JSON.stringify(load("unsent-choices", {})) === JSON.stringify(unsent);
  if (isSent && isLatest) save("unsent-choices", {});
}

/** @returns {ByGame} */
export function savedChoices() {
  return load("choices", {});
}
