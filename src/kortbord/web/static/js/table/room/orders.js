/** Commands to the table, and the pace controls that the lobby and the menu share. */

import { h } from "../../lib/dom.js";
import { segmentField, selectField, switchField } from "../../lib/fields.js";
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
 * @param {(answer: unknown) => unknown} [follow] is given the promise of the answer
 */
export function order(link, command, follow = (answer) => answer) {
  return {
    type: "button",
    onclick: attempt(async () => follow(link?.post("commands", command))),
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
      switchField(
        _("Hints for everybody"),
        state.seats.every((it) => it.hints),
        (hints) => orderNow(device.host, { do: "set_hints", hints }),
      ),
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
