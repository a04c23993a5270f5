/** `<playing-card card="7H">`, `<playing-card card="back">` and `<suit-mark suit="H">`. */

import { defineElement, h } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { cardBack, cardFace, suitIcon } from "./deck.js";

defineElement("playing-card", "card", (element, card) =>
  element.replaceChildren(
    card === "back" ? cardBack() : cardFace(card, page.words.letters[card[0]]),
  ),
);
defineElement("suit-mark", "suit", (element, suit) => element.replaceChildren(suitIcon(suit)));

/**
 * A card's picture, which screen readers skip.
 * @param {string} card such as "7H", or "back"
 * @param {import("../lib/dom.js").Props} [props]
 */
export function cardPicture(card, props = {}) {
  return h("playing-card", { card, ...props });
}

/**
 * A face-up card that screen readers name.
 * @param {string} card
 * @param {import("../lib/dom.js").Props} [props]
 */
export function namedCard(card, props = {}) {
  return cardPicture(card, { role: "img", "aria-label": page.words.cards[card], ...props });
}

/** @param {string} suit */
export function suitMark(suit) {
  return h("suit-mark", { suit });
}

/**
 * A card in running text, as in "10♥", which screen readers name in full.
 * @param {string} card
 */
export function shortCard(card) {
  const name = { role: "img", "aria-label": page.words.cards[card] };
  return h("span.short-card", name, page.words.letters[card[0]], suitMark(card[1]));
}
