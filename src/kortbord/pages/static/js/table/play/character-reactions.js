/**
 * The characters' reactions. They follow only from events that the whole table sees, so none
 * can tell a hidden card.
 */

import { showReaction } from "../board/reactions.js";

/** @import { Scene, TableEvent } from "../types.js" */

/** One occasion in so many gets a reaction. */
const ONE_IN = 3;
const LEAST_GAP_MS = 15000;

/** @type {Record<string, Record<string, string>>} what each says when it has done well or badly */
const TEMPERS = {
  pelle: { well: "thanks", badly: "oops" },
  tuva: { well: "laugh", badly: "laugh" },
  bamse: { well: "thanks", badly: "thinking" },
  astrid: { well: "thanks", badly: "well_played" },
  gorm: { well: "laugh", badly: "thinking" },
  mikkel: { well: "laugh", badly: "well_played" },
  ragna: { well: "thinking", badly: "oops" },
  ylva: { well: "laugh", badly: "oops" },
};

let lastAt = -LEAST_GAP_MS;

/**
 * @param {Scene} scene
 * @param {TableEvent[]} events
 */
export function reactInCharacter({ state, redraw }, events) {
  if (state.version % ONE_IN || performance.now() - lastAt < LEAST_GAP_MS) return;
  for (const [seat, hasDoneWell] of events.flatMap(outcomes)) {
    const temper = TEMPERS[state.seats[seat].character ?? ""];
    if (!temper) continue;
    lastAt = performance.now();
    return showReaction(seat, hasDoneWell ? temper.well : temper.badly, redraw);
  }
}

/**
 * @param {TableEvent} event
 * @returns {[seat: number, hasDoneWell: boolean][]}
 */
function outcomes({ type, seat, claimant, was_true, soloist, taken, bid }) {
  if (type === "round_scored") return [[soloist, taken >= bid]];
  if (type !== "called") return [];
  return [
    [claimant, was_true],
    [seat, !was_true],
  ];
}
