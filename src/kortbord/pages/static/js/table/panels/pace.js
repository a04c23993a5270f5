/** The fields for pace, turn clock and hints, which the lobby and the menu share. */

import { h } from "../../lib/dom.js";
import { segmentField, selectField, switchField } from "../../lib/fields.js";
import { _, ngettext } from "../../lib/i18n.js";
import { DAILY_NOTE, FRIENDS_PACES, PACE_NOTE, PACES } from "../../lib/labels.js";
import { page } from "../../lib/page.js";
import { saveChoices } from "../../lib/saved-choices.js";
import { isAloneWithBots } from "../net/device.js";
import { queueCommand } from "./commands.js";

/** @import { Link, Scene } from "../types.js" */

const TURN_CLOCKS = [15, 30, 60, 120];

/** @typedef {{ pace: string, turn_clock: number | null, hints: boolean }} Timing */

/**
 * @param {import("../types.js").State} state
 * @returns {Timing}
 */
export function timingOf({ pace, turn_clock, seats }) {
  return { pace, turn_clock, hints: seats.every((seat) => seat.hints) };
}

/**
 * Send the commands that make some changes to the timing.
 * @param {Link | undefined} host
 * @param {Partial<Timing>} changes
 */
export async function setTiming(host, { hints, ...clocks }) {
  const current = () => ({ pace: host?.state?.pace, turn_clock: host?.state?.turn_clock });
  if (clocks.pace === "daily") clocks.turn_clock = null;
  if (Object.keys(clocks).length) {
    await queueCommand(host, () => ({ do: "set_pace", ...current(), ...clocks }));
  }
  if (hints !== undefined) await queueCommand(host, { do: "set_hints", hints });
}

/**
 * The pace fields of the menu, which take effect as they are changed.
 * @param {Scene} scene
 */
export function livePaceFields(scene) {
  const { state } = scene;
  return paceFields(timingOf(state), playsAlone(state), (changes) => changePace(scene, changes));
}

/**
 * Change the timing now. Somebody alone with bots also gets that pace in their next game.
 * @param {Scene} scene
 * @param {Partial<Timing>} changes
 */
export function changePace({ state, device }, changes) {
  const { pace = "" } = changes;
  if (playsAlone(state) && pace in PACES) saveChoices(state.game, { pace });
  return setTiming(device.host, changes);
}

/** @param {import("../types.js").State} state */
function playsAlone(state) {
  return state.status !== "waiting" && isAloneWithBots(state);
}

/**
 * @param {Timing} timing
 * @param {boolean} isAlone whether the player is alone with bots, when only the pace matters
 * @param {(changes: Partial<Timing>) => unknown} onChange
 */
export function paceFields({ pace, turn_clock, hints }, isAlone, onChange) {
  /** @type {[number, string][]} */
  const clocks = [...new Set([0, ...TURN_CLOCKS, turn_clock ?? 0])].map((seconds) => [
    seconds,
    clockWords(seconds),
  ]);
  const isDaily = pace === "daily";
  const paces = (isAlone && !isDaily) || page.site ? PACES : FRIENDS_PACES;
  return [
    segmentField(_("Pace"), Object.entries(paces), pace, (pace) => onChange({ pace })),
    h("p.muted", {}, isDaily ? DAILY_NOTE : PACE_NOTE),
    !isAlone && switchField(_("Hints for everybody"), hints, (hints) => onChange({ hints })),
    !isAlone &&
      !isDaily &&
      selectField(_("Time for each turn"), clocks, turn_clock ?? 0, (seconds) =>
        onChange({ turn_clock: seconds || null }),
      ),
  ];
}

/** @param {number | null} seconds */
export function clockWords(seconds) {
  return seconds ? ngettext("{count} second", "{count} seconds", seconds) : _("No limit");
}
