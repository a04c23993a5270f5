/** Draws a puzzle's position. The shapes are those of `protocol/puzzles.py`. */

import { cardPicture, namedCard, shortCard } from "../deck/elements.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { page } from "../lib/page.js";

/**
 * @typedef {{ name: string, cards: string[], note?: string, is_past?: boolean }} Row
 * @typedef {{ rows: Row[], middle: Row[], hand: Row, facts: string }} Frame
 *
 * @typedef {object} Choosing how the solver's own cards are shown
 * @property {(card: string) => boolean} mayTap
 * @property {(card: string) => void} onTap
 * @property {string[] | null} picked where several can be
 * @property {string[]} right
 * @property {string[]} wrong
 */

/** @param {Row} row */
function heading({ name, note }) {
  return h("p.seat", {}, h("bdi", {}, name), note && h("small", {}, note));
}

/** @param {Row} row */
function otherRow(row) {
  const card = (/** @type {string} */ it) =>
    it === "back" ? cardPicture(it) : h("span.chip", { key: it }, shortCard(it));
  return h("div.puzzle-row", {}, heading(row), h("div.chips-of-cards", {}, row.cards.map(card)));
}

/** @param {Row} row */
function trickCard({ name, cards: [card] }) {
  return h("div", { key: card }, namedCard(card), h("bdi", {}, name));
}

/**
 * @param {Frame} frame
 * @param {Choosing} choosing
 */
export function position({ rows, middle, hand, facts }, { mayTap, onTap, picked, right, wrong }) {
  const isPast = middle[0]?.is_past;
  const ownCard = (/** @type {string} */ card) => {
    const verdict = right.includes(card) ? "right" : wrong.includes(card) && "wrong";
    const words = { right: _("Right"), wrong: _("Wrong") };
    const props = {
      key: card,
      "data-card": card,
      "data-verdict": verdict,
      "aria-label": [page.words.cards[card], verdict && words[verdict]].filter(Boolean).join(". "),
      "aria-disabled": `${!mayTap(card)}`,
      "aria-pressed": picked ? `${picked.includes(card)}` : null,
      onclick: () => mayTap(card) && onTap(card),
    };
    return h("button.own-card", props, cardPicture(card));
  };
  const own = (/** @type {string} */ card) => h("span.chip", { key: card }, shortCard(card));
  const isMany = hand.cards.length > 10;
  return h(
    "section.puzzle-felt",
    { "aria-label": _("The cards") },
    h("p.facts", {}, facts),
    rows.map(otherRow),
    middle.length > 0 &&
      h(
        "div.puzzle-row.trick-row",
        { "data-past": isPast },
        heading({ name: isPast ? _("Last trick") : _("The trick"), cards: [] }),
        h("div.puzzle-trick", {}, middle.map(trickCard)),
      ),
    heading(hand),
    isMany
      ? h("div.chips-of-cards", {}, hand.cards.map(own))
      : h("div.own-cards", {}, hand.cards.map(ownCard)),
  );
}
