/** The players round the table. */

import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { range } from "../../lib/range.js";
import { reactionOf } from "./reactions.js";
import { timeBar } from "./time-bar.js";

/** @import { Scene, Seat, State } from "../types.js" */

const MOST_IN_A_FAN = 14;
const TINTS = 6;

/**
 * The seats on each side, clockwise from the nearest.
 * @param {number} players
 * @param {number} nearest
 */
export function seating(players, nearest) {
  const others = range(players - 1).map((n) => (nearest + 1 + n) % players);
  const aside = players > 6 ? 2 : Math.min(players - 2, 1);
  const farEnd = others.length - aside;
  return {
    near: [nearest],
    left: others.slice(0, aside),
    far: others.slice(aside, farEnd),
    right: others.slice(farEnd),
  };
}

/**
 * @param {Scene} scene
 * @param {number} number
 */
export function seatView(scene, number) {
  const { state, device, game } = scene;
  const seat = state.seats[number];
  const isUp = seatOnTurn(state) === number;
  const isAway = seat.person !== undefined && device.mainLink.away.includes(seat.person);
  const says = reactionOf(number) ?? game.seatSays?.(scene, number);
  return h(
    "div.plaque",
    {
      key: number,
      role: "group",
      "aria-label": seat.name,
      "aria-current": isUp,
      "data-next": seatUpNext(state) === number,
      "data-away": isAway,
    },
    number !== device.viewpoint && fan(state.hand_sizes[number]),
    h(
      "div.who",
      { "data-anchor": `seat-${number}` },
      avatar(seat, number),
      game.seatFigures(scene, number),
    ),
    h("bdi.name", {}, nameAt(scene, number)),
    seat.hints &&
      !seat.bot &&
      h("span.helped", { role: "img", "aria-label": _("hints"), title: _("hints") }, icon("hint")),
    isAway && h("span.away", {}, _("away")),
    isUp && timeBar(device.mainLink.wait),
    says && h("div.bubble", {}, says),
  );
}

/** @param {number} size */
function fan(size) {
  const count = Math.min(size, MOST_IN_A_FAN);
  const back = (/** @type {number} */ n) =>
    h("i", { style: { "--fan": (n - (count - 1) / 2) / Math.max(count, 6) } });
  return h("span.fan", {}, range(count).map(back));
}

/**
 * A player's avatar. A person keeps their colour from seat to seat, and a bot has its seat's.
 * @param {Seat} seat
 * @param {number | null} number
 */
export function avatar({ name, person, bot, character }, number) {
  const letter = name?.match(/\p{Extended_Pictographic}|\p{L}\p{M}*|\p{N}/u)?.[0] ?? "";
  const look = { "data-tint": (person ?? (number ?? 0) + 1) % TINTS };
  // Loaded only when one is shown, since a first visit to a table has few bytes to spare.
  if (character) import("../../deck/portraits.js").catch(() => {});
  const picture = character ? h("character-portrait", { character }) : icon("bot");
  if (bot) return h("span.avatar", { ...look, role: "img", "aria-label": _("Bot") }, picture);
  return h("span.avatar", { ...look, "aria-hidden": true }, letter.toLocaleUpperCase());
}

/**
 * A seat's name, or "You" for the only one that is played from here.
 * @param {Scene} scene
 * @param {number} seat
 */
export function nameAt({ state, device }, seat) {
  return !device.isShared && seat === device.shownSeat ? _("You") : (state.seats[seat].name ?? "");
}

/**
 * The seat to show as on turn. None while a claim is open, as slow answers would give players away.
 * @param {State} state
 */
export function seatOnTurn({ phase, to_act }) {
  return phase === "answer" ? null : (to_act[0] ?? null);
}

/**
 * Who plays once the open claim has been answered.
 * @param {State} state
 */
export function seatUpNext({ phase, claim, players }) {
  return phase === "answer" && claim && !claim.is_last ? (claim.seat + 1) % players : null;
}
