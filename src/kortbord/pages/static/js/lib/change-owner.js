/** Keeps apart what the browser has stored for each of the players who share it. */

import { owner } from "./player.js";
import { prefs, setPrefs } from "./prefs.js";
import { load, save } from "./storage.js";

const PERSONAL = ["owner", "places", "pads", "results", "choices"];

/**
 * Set the present owner's things aside, and bring out those of another player.
 * @param {string} id
 */
export function changeOwner(id) {
  const from = owner().id;
  if (from === id) return;
  /** @type {Record<string, Record<string, any>>} */
  const { [id]: theirs = {}, ...aside } = load("aside", {});
  const stored = Object.fromEntries(PERSONAL.map((name) => [name, load(name, {})]));
  if (from) aside[from] = { ...stored, name: prefs.name };
  replaceAll({ ...theirs, owner: { ...theirs.owner, id } });
  save("aside", aside);
}

/** Erase all that the browser has stored for its present owner. */
export function eraseOwner() {
  replaceAll({});
}

/** @param {Record<string, any>} stored */
function replaceAll(stored) {
  for (const name of PERSONAL) save(name, stored[name] ?? {});
  setPrefs({ name: stored.name ?? "" });
}
