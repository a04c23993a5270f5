/** What has happened, in words. */

import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

/** @import { Scene, TableEvent } from "../types.js" */

const LINES_AT_THE_SIDE = 40;

/**
 * The last two lines, for small screens.
 * @param {Scene} scene
 */
export function ticker({ log }) {
  return h("div.ticker", { "aria-hidden": true }, log.slice(-2).map(line));
}

/**
 * Screen readers announce each new line, also where there is no room to show them.
 * @param {Scene} scene
 */
export function sideLog({ log }) {
  const label = _("Moves so far");
  return h(
    "div.log",
    { role: "log", "aria-label": label },
    log.slice(-LINES_AT_THE_SIDE).map(line),
  );
}

/** @param {Scene} scene */
export function openLog(scene) {
  openDialog(_("Moves so far"), () => [
    h("p.muted", {}, _("The latest is first.")),
    h("div.full-log", {}, scene.log.map(line).reverse()),
  ]);
}

/** @param {TableEvent} event */
function line({ key, type, text }) {
  return h("p", { key, "data-type": type }, text);
}
