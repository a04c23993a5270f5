/**
 * The jack, queen and king. Each is a bust drawn about x = 0, from the crown at y = 9 to the
 * woven band at y = 66, and set to the right of the card's middle to leave room for the index.
 */

import { range } from "../lib/range.js";
import { shared } from "./sprite.js";
import { HALF_TURN, line, mirrored, rose, shape, svg } from "./svg.js";

export const shoulders = () => shape("suit", "M-25 67C-25 55-16 50 0 49C16 50 25 55 25 67Z");
export const smile = () => line("berry", 1.2, "M-3 42.5q3 2.8 6 0");

export function face() {
  return [
    shape("skin", "M-11.5 25h23v12a11.5 12 0 0 1-23 0Z"),
    mirrored(line("blush", 4.6, "M7.3 39.5h0"), line("ink", 2.5, "M4.8 34.6v.5")),
    line("blush", 1.2, "M-1.3 39q1.3 1.2 2.6 0"),
  ];
}

/** A lad in a bobble hat and a knitted jumper, with his skis. */
function jack() {
  return [
    shape("trim", "M21 66V22q0-7 2.4-11q2.4 4 2.4 11V66zm5.8 0V22q0-7 2.4-11q2.4 4 2.4 11V66z"),
    line("paper", 1, "M23.4 21v16M29.2 21v16"),
    line("ochre", 3, "M21.5 44H31"),
    shoulders(),
    mirrored(
      line("paper", 1.4, "M0 62l4-3 4 2 3-4 4 1 2-4"),
      line("paper", 1.6, "M5 64.5h0M13 62h0M20 59h0"),
      line("skin", 5, "M11.5 37h0"),
    ),
    line("trim", 7, "M-7 50q7 3 14 0"),
    ...face(),
    smile(),
    shape("hair", "M-12.5 26h25v9l-4-5q-4 2-7-1q-5 4-10 2l-4 4Z"),
    shape("suit", "M-12 24C-12 9 5 8 0 24ZM-12 24C-11 13-8 12-16 14C-6 6 12 8 12 24Z"),
    line("ochre", 7, "M-17 15h0"),
    line("trim", 6, "M-11 25q11-3 22 0"),
    line("paper", 1.7, "M-10 24.8h0M-5 23.8h0M0 23.5h0M5 23.8h0M10 24.8h0"),
    line("skin", 7, "M26 57h0"),
  ];
}

/** A queen with plaits, a bunad bodice and a brooch, holding a flower. */
function queen() {
  return [
    shoulders(),
    shape("paper", "M-10 50H10L6 67H-6Z"),
    mirrored(line("ochre", 1.6, "M10 51L6 66")),
    line("hair", 30, "M0 33v3"),
    line("skin", 7, "M0 47v3"),
    rose("suit", 0, 59.5, 4.5),
    mirrored(
      line("hair", 6.5, "M13 44h0M14 49h0M14.5 54h0"),
      shape("hair", "M14.5 57q-5 4 0 8q5-4 0-8Z"),
      line("trim", 2, "M12.5 58h4"),
    ),
    ...face(),
    shape("berry", "M-3.2 42.3q3.2.8 6.4 0q-3.2 5.2-6.4 0Z"),
    mirrored(
      shape("hair", "M-.5 23H12V35Q3 33-.5 26Z"),
      line("ink", 0.8, "M5 34.8l2.4-.9"),
      shape("ochre", "M-.2 23L9 24L13 14Q6 21 3.5 17L0 12H-.2Z"),
      line("suit", 3.4, "M13 13.5h0M0 11.5h0"),
    ),
    line("trim", 1.5, "M26 64V32"),
    shape("trim", "M26 49q-1-8 6-10q1 8-6 10M26 45q-7-1-6-8q6 1 6 8"),
    shape("suit", "M26 34q-7-1-6-12l3.5 3L26 20l2.5 5L32 22q1 11-6 12Z"),
    line("skin", 6.5, "M25.5 57h0"),
  ];
}

/** A white-bearded king in a fur collar, with a rose on his sceptre. */
function king() {
  return [
    shoulders(),
    mirrored(
      shape("trim", "M0 48L14 49L20 54L12 67H0Z"),
      line("ochre", 1.8, "M19 54L12 66"),
      line("snow", 8, "M11 29q2 6 2 13"),
    ),
    ...face(),
    mirrored(shape("snow", "M-.2 42Q8 44 12 38Q17 54-.2 64Z")),
    line("berry", 1.4, "M-2.5 46.5q2.5 2 5 0"),
    mirrored(
      shape("silver", "M0 40.5Q4 39.5 6 42Q8 44 10.5 42Q8 48 0 43.5Z"),
      line("silver", 0.9, "M7 50q-1 4-3 6M0 52v7"),
      line("snow", 1.8, "M3 31.3q2.5-1.2 5 .2"),
      shape("ochre", "M-.2 28H13L16 12L8 19L0 9H-.2Z"),
      line("suit", 2.6, "M8 24h0"),
    ),
    shape("suit", "M0 18l3 4-3 4-3-4Z"),
    line("ochre", 2.2, "M26 66V30"),
    line("suit", 13, "M26 26h0"),
    rose("paper", 26, 26, 4.4),
    line("skin", 7, "M25.5 57h0"),
  ];
}

/** @type {Record<string, () => SVGElement[]>} */
export const FIGURES = { J: jack, Q: queen, K: king };

/** The ribbon that joins the two halves. */
function band() {
  const lozenges = range(11).map((step) => `M${7 + step * 8} 70l3-3 3 3-3 3z`);
  return [shape("ochre", "M5 65.5h90v9H5Z"), shape("paper", lozenges.join(""))];
}

/** @param {string} rank */
export function court(rank) {
  const half = () => [
    shape("wash", "M33 66V10q0-5 5-5H90q5 0 5 5V66Z"),
    svg("g", { transform: "translate(60)" }, ...FIGURES[rank]()),
  ];
  return [
    shared(`court-${rank}`, half),
    shared(`court-${rank}`, half, { transform: HALF_TURN }),
    shared("band", band),
  ];
}
