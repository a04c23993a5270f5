/** The frame round each part of the player's page. */

import { h } from "../lib/dom.js";

/**
 * @param {string} title
 * @param {...import("../lib/dom.js").Content} content
 */
export function panel(title, ...content) {
  return h("section.panel.stack", { key: title }, h("h2", {}, title), content);
}
