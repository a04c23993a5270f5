/** Kortbord's own deck of cards. Pages that use it must also load cards.css. */

import { ace } from "./ace.js";
import { knitting } from "./back.js";
import { cornerIndex } from "./corner.js";
import { court, FIGURES } from "./courts.js";
import { pips } from "./pips.js";
import { shared } from "./sprite.js";
import { suitClass, suitMark } from "./suits.js";
import { HALF_TURN, svg } from "./svg.js";

/**
 * @param {string} card rank then suit, such as "7H" or "TS"
 * @param {string} label the rank's index in the page's language
 * @returns {SVGSVGElement}
 */
export function cardFace(card, label) {
  const [rank, suit] = card;
  const face = blankCard(
    shared(`face-${card}`, () => picture(rank, suit)),
    ...cornerIndex(label, suit),
    svg("g", { transform: HALF_TURN }, ...cornerIndex(label, suit)),
  );
  face.classList.add(suitClass(suit));
  return face;
}

/** @returns {SVGSVGElement} */
export function cardBack() {
  return blankCard(shared("back", knitting));
}

/**
 * A suit mark as tall as the text around it. Screen readers skip it, so name the suit too.
 * @param {string} suit one of S, H, D and C
 * @returns {SVGSVGElement}
 */
export function suitIcon(suit) {
  return svg(
    "svg",
    { class: `suit-icon ${suitClass(suit)}`, viewBox: "-11 -11 22 22", "aria-hidden": "true" },
    suitMark(suit, 0, 0, 20),
  );
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function picture(rank, suit) {
  if (rank === "A") return ace(suit);
  return rank in FIGURES ? court(rank) : pips(rank, suit);
}

/** @param {...SVGElement} artwork */
function blankCard(...artwork) {
  return svg(
    "svg",
    { class: "card-art", viewBox: "0 0 100 140", "aria-hidden": "true" },
    svg("rect", { class: "card-paper", x: 0.5, y: 0.5, width: 99, height: 139, rx: 8 }),
    ...artwork,
  );
}
