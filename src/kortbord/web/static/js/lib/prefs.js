/** What the person at this device prefers. */

import { load, save } from "./storage.js";

const DEFAULTS = {
  name: "",
  level: "normal",
  pace: "normal",
  theme: "auto",
  fourColours: false,
  sound: true,
  buzz: true,
  speak: false,
  confirmCard: false,
  reactions: true,
  memoryAid: false,
};

export const prefs = load("prefs", DEFAULTS);

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  save("prefs", Object.assign(prefs, load("prefs", prefs), changes));
  applyLook();
}

export function applyLook() {
  document.documentElement.dataset.theme = prefs.theme;
  document.documentElement.dataset.deck = prefs.fourColours ? "four-colour" : "two-colour";
}
