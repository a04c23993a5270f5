/** The review's board and its controls, which step through a game move by move. */

import { shortCard } from "../deck/elements.js";
import { h } from "../lib/dom.js";
import { selectField } from "../lib/fields.js";
import { _, formatList, ngettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { page, urlFor } from "../lib/page.js";
import { linkToThisPage } from "../lib/share.js";
import { board } from "../table/board/board.js";
import { cursorAt, findingSections, keyMoments, tagged } from "./findings.js";
import { puzzleLink } from "./own-puzzles.js";
import { asSeenBy, positionsOf } from "./positions.js";
import { openRetry } from "./retry.js";
import { queryOf, readUrl, writeUrl } from "./url.js";

/** @import { Content, GameUi, Scene } from "../table/types.js" */

const EVENTS_SHOWN = 30;

/**
 * @param {import("./positions.js").Review} review
 * @param {GameUi} game
 * @param {(content: Content) => void} renderPage
 */
export function showReview(review, game, renderPage) {
  const { positions, log } = positionsOf(review, game);
  const last = positions.length - 1;
  let { at, viewedSeat } = readUrl(positions, review.names.length);
  document.title = `${_("Review")}: ${review.title} · Kortbord`;
  // Each name is isolated, so that one written from the right does not reorder the others.
  const players = formatList(review.names.map((name) => `\u2068${name}\u2069`));

  /** @param {number} index */
  function go(index) {
    at = Math.max(0, Math.min(index, last));
    draw();
  }

  const indexOfMove = (/** @type {number} */ move) =>
    positions.findIndex((position) => position.move >= move);
  const moments = keyMoments(review.chapters);
  const chapters = findingSections(review, (move) => {
    go(indexOfMove(move));
    document.querySelector("input")?.focus({ preventScroll: true });
    document.querySelector(".felt")?.scrollIntoView({ block: "nearest" });
  });

  function scene() {
    const { state, holdings, logLength } = positions[at];
    const own =
      viewedSeat === null
        ? Object.assign({}, ...holdings.map((holding) => holding.own))
        : holdings[viewedSeat].own;
    // Nobody plays here, so the views get a device without seats or a connection.
    const device = {
      seats: [],
      shownSeat: null,
      viewpoint: viewedSeat ?? 0,
      mainLink: { away: [] },
      linkAt() {},
      linkOf() {},
    };
    const seen = log
      .slice(Math.max(logLength - EVENTS_SHOWN, 0), logLength)
      .map((event) => asSeenBy(event, viewedSeat));
    const parts = {
      state: { ...state, ...own, isFaceUp: viewedSeat === null },
      log: seen,
      game: { ...game, sheet: null },
      device,
    };
    return /** @type {Scene} */ (/** @type {unknown} */ (parts));
  }

  /** @param {number} seat */
  function hand(seat) {
    const { state, holdings } = positions[at];
    const cards = holdings[seat].cards.split(" ").filter(Boolean);
    const isShown = viewedSeat === null || (viewedSeat === seat && holdings[seat].sees_cards);
    const sorted = cards.sort((a, b) => game.sortKey(a, state) - game.sortKey(b, state));
    const shown =
      isShown && cards.length
        ? sorted.map(shortCard)
        : ngettext("{count} card", "{count} cards", cards.length);
    return h("div", {}, h("dt", {}, h("bdi", {}, review.names[seat])), h("dd", {}, shown));
  }

  function heading() {
    const { round, rules } = positions[at].state;
    const values = { game: review.title, round, rounds: rules.rounds };
    const title = rules.rounds > 1 ? _("{game}, round {round} of {rounds}", values) : review.title;
    return h("hgroup", {}, h("h2", {}, title), h("p.muted", {}, players));
  }

  function caption() {
    const { logLength, move, mover } = positions[at];
    const events = log
      .slice(positions[at - 1]?.logLength ?? 0, logLength)
      .filter((event) => event.type !== "dealt");
    const said = events.map((event) => asSeenBy(event, viewedSeat).text).join(" ");
    // Remarks may name hidden cards, so they need all cards face up. A round's result is left out,
    // since its event already says it.
    const remarks = viewedSeat === null && mover !== null ? moments : [];
    const own = remarks.filter((remark) => remark.move === move && remark.kind !== "result");
    return [
      h("p", {}, said || _("The cards as they were dealt.")),
      own.map((remark) => h("p.remark", {}, tagged(remark), puzzleLink(remark, draw))),
    ];
  }

  function stepper() {
    const button = (
      /** @type {string} */ name,
      /** @type {string} */ label,
      /** @type {number} */ to,
    ) =>
      h(
        "button.plain",
        {
          "aria-label": label,
          title: label,
          "aria-disabled": to < 0 || to > last,
          onclick: () => go(to),
        },
        icon(name),
      );
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      go(target.valueAsNumber);
    const coming = moments.find((moment) => moment.move > positions[at].move);
    return h(
      "div.stepper",
      {},
      button("back", _("Previous move"), at - 1),
      h("input", { type: "range", min: 0, max: last, value: at, oninput, "aria-label": _("Move") }),
      button("next", _("Next move"), at + 1),
      button(
        "skip",
        _("Next key moment"),
        coming ? indexOfMove(coming.move) : Math.max(last, at + 1),
      ),
    );
  }

  function draw() {
    /** @type {[number | null, string][]} */
    const views = [
      [null, _("All cards face up")],
      ...review.names.map(
        (name, seat) => /** @type {[number, string]} */ ([seat, _("What {name} saw", { name })]),
      ),
    ];
    const showViewOf = (/** @type {number | null} */ seat) => {
      viewedSeat = seat;
      draw();
    };
    const retry = () => openRetry(review, positions[at], viewedSeat);
    const record = { href: urlFor(`api/reviews/${page.id}/record`), download: true };
    writeUrl(positions[at], viewedSeat);
    renderPage(
      h(
        "main.review",
        {
          "data-crowded": review.names.length > 6,
          style: { "--cursor": cursorAt(review.chapters, positions[at].move) },
        },
        heading(),
        h(
          "div.board",
          {},
          board(scene()),
          stepper(),
          h("div.caption", { role: "status" }, caption()),
          h(
            "dl.hands",
            {},
            review.names.map((_name, seat) => hand(seat)),
          ),
          h(
            "div.buttons",
            {},
            selectField(_("Show"), views, viewedSeat, showViewOf),
            h("button", { onclick: retry }, _("Try again from here")),
          ),
        ),
        h(
          "div.stack",
          {},
          chapters,
          h(
            "section.panel.stack",
            {},
            h("h2", {}, _("Share it")),
            linkToThisPage(_("Link to the review"), draw, queryOf(positions[at], viewedSeat)),
            h("a.button", record, _("Download the record")),
          ),
        ),
      ),
    );
  }

  addEventListener("keydown", ({ key, target, altKey }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !altKey && !(/** @type {Element} */ (target).closest("input, select, dialog")))
      go(at + step);
  });
  draw();
}
