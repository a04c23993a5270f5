/** Commands to the table, and the pace controls that the lobby and the menu share. */

import { closeDialog, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { segmentField, selectField } from "../../lib/fields.js";
import { PACES } from "../../lib/labels.js";
import { prefer } from "../../lib/prefs.js";
import { attempt, toast } from "../../lib/toast.js";
import { _, ngettext } from "../../lib/words.js";

/** @import { Link, Scene } from "../types.js" */

const TURN_CLOCKS = [15, 30, 60, 120];

/**
 * The properties of a button that gives a command.
 * @param {Link | undefined} link
 * @param {object} command
 * @param {() => void} [then]
 */
export function order(link, command, then) {
  return {
    type: "button",
    onclick: attempt(async () => link?.post("commands", command).then(then)),
  };
}

/**
 * Give a command from a field that has just been changed.
 * @param {Link | undefined} link
 * @param {object} command
 */
export function orderNow(link, command) {
  link?.post("commands", command).catch((error) => toast(error.message));
}

/**
 * Ask before something that cannot be undone.
 * @param {string} title also the button's words
 * @param {string} consequence
 * @param {() => Promise<unknown>} work
 */
export function confirmFirst(title, consequence, work) {
  openDialog(title, () => [
    h("p", {}, consequence),
    h(
      "div.buttons",
      {},
      h("button", { onclick: closeDialog }, _("Cancel")),
      h("button.danger", { onclick: attempt(() => work().then(closeDialog)) }, title),
    ),
  ]);
}

/** @param {Scene} scene */
export function paceFields({ state, device }) {
  const { pace, turn_clock } = state;
  const isAlone = state.status !== "waiting" && state.seats.filter((it) => it.person).length < 2;
  const set = (/** @type {object} */ change) =>
    orderNow(device.host, { do: "set_pace", pace, turn_clock, ...change });
  const setPace = (/** @type {string} */ chosen) => {
    if (isAlone) prefer({ pace: chosen });
    set({ pace: chosen });
  };
  /** @type {[number, string][]} */
  const clocks = [...new Set([0, ...TURN_CLOCKS, turn_clock ?? 0])].map((it) => [
    it,
    clockWords(it),
  ]);
  return [
    segmentField(_("Pace"), Object.entries(PACES), pace, setPace),
    h("p.muted", {}, _("The pace sets how fast the bots play and how long you have to call.")),
    !isAlone &&
      selectField(_("Time for each turn"), clocks, turn_clock ?? 0, (it) =>
        set({ turn_clock: it || null }),
      ),
  ];
}

/** @param {number | null} seconds */
export function clockWords(seconds) {
  return seconds ? ngettext("{count} second", "{count} seconds", seconds) : _("No limit");
}
