/** Keeps apart what the browser has stored for each of the players who share it. */

import { owner } from "./player.js";
import { prefs, setPrefs } from "./prefs.js";
import { load, save } from "./storage.js";

const PERSONAL = [
  "owner",
  "places",
  "pads",
  "results",
  "choices",
  "unsent-choices",
  "unsent-hiding",
  "home",
];

/**
 * Set the present owner's things aside, and bring out those of another player. Things that have no
 * owner yet become that player's.
 * @param {string} id
 */
export function changeOwner(id) {
  const from = owner().id;
  if (from === id) return;
  /** @type {Record<string, Record<string, any>>} */
  const { [id]: theirs = {}, ...aside } = load("aside", {});
  const stored = Object.fromEntries(PERSONAL.map((name) => [name, load(name, {})]));
  const { name, level, pace } = prefs;
  if (from) aside[from] = { ...stored, prefs: { name, level, pace } };
  else for (const kind of PERSONAL) theirs[kind] = { ...stored[kind], ...theirs[kind] };
  replaceAll({
    prefs: from ? {} : { name, level, pace },
    ...theirs,
    owner: { ...theirs.owner, id },
  });
  save("aside", aside);
}

/** Erase all that the browser has stored for its present owner. */
export function eraseOwner() {
  replaceAll({});
}

/** @param {Record<string, any>} stored */
function replaceAll(stored) {
  for (const name of PERSONAL) save(name, stored[name] ?? {});
  setPrefs({ name: "", level: "normal", pace: "normal", ...stored.prefs });
}
