/** The traditional pip layouts of 2 to 10, in columns close enough to clear the big indexes. */

import { suitMark } from "./suits.js";

/**
 * The heights of the pips in the two side columns and in the middle one.
 * @type {Record<string, {size: number, sides: number[], middle: number[]}>}
 */
const LAYOUTS = {
  2: { size: 30, sides: [], middle: [36, 104] },
  3: { size: 28, sides: [], middle: [30, 70, 110] },
  4: { size: 19.5, sides: [32, 108], middle: [] },
  5: { size: 19.5, sides: [32, 108], middle: [70] },
  6: { size: 19.5, sides: [28, 70, 112], middle: [] },
  7: { size: 19, sides: [26, 70, 114], middle: [48] },
  8: { size: 19, sides: [26, 70, 114], middle: [48, 92] },
  9: { size: 17.5, sides: [22, 53, 87, 118], middle: [70] },
  T: { size: 17.5, sides: [20, 57, 83, 120], middle: [38.5, 101.5] },
};

/**
 * @param {string} rank
 * @param {string} suit
 */
export function pips(rank, suit) {
  const { size, sides, middle } = LAYOUTS[rank];
  /** @type {(x: number, heights: number[]) => SVGElement[]} */
  const column = (x, heights) => heights.map((y) => suitMark(suit, x, y, size, y > 70));
  return [...column(39.5, sides), ...column(50, middle), ...column(60.5, sides)];
}
