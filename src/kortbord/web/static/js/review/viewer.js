/** Stepping through a game. */

import { shortCard } from "../deck/elements.js";
import { h } from "../lib/dom.js";
import { selectField } from "../lib/fields.js";
import { icon } from "../lib/icons.js";
import { address, page } from "../lib/page.js";
import { linkToThisPage } from "../lib/share.js";
import { _, ngettext } from "../lib/words.js";
import { felt } from "../table/felt/felt.js";
import { chapterList } from "./chapters.js";
import { asSeenBy, positionsOf } from "./positions.js";
import { openRetry } from "./retry.js";

/** @import { Content, GameUi, Scene } from "../table/types.js" */

const EVENTS_IN_SIGHT = 30;

/**
 * @param {import("./positions.js").Review} review
 * @param {GameUi} game
 * @param {(content: Content) => void} frame
 */
export function showReview(review, game, frame) {
  const { positions, log } = positionsOf(review, game);
  const last = positions.length - 1;
  let at = 0;
  /** @type {number | null} */
  let eyes = null;

  /** @param {number} place */
  function go(place) {
    at = Math.max(0, Math.min(place, last));
    draw();
  }

  const chapters = chapterList(review, (move) => {
    go(positions.findIndex((it) => it.move >= move));
    document.querySelector("input")?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  });

  function scene() {
    const { state, holdings, told } = positions[at];
    const own =
      eyes === null ? Object.assign({}, ...holdings.map((it) => it.own)) : holdings[eyes].own;
    // Nobody plays here, so the views get a device without seats or a connection.
    const device = {
      seats: [],
      looking: null,
      viewpoint: eyes ?? 0,
      lead: { away: [] },
      linkAt() {},
      linkOf() {},
    };
    const seen = log
      .slice(Math.max(told - EVENTS_IN_SIGHT, 0), told)
      .map((it) => asSeenBy(it, eyes));
    const parts = {
      state: { ...state, ...own },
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
    const isShown = eyes === null || (eyes === seat && holdings[seat].sees_cards);
    const sorted = cards.sort((a, b) => game.sortKey(a, state) - game.sortKey(b, state));
    const shown =
      isShown && cards.length
        ? sorted.map(shortCard)
        : ngettext("{count} card", "{count} cards", cards.length);
    return h("div", {}, h("dt", {}, h("bdi", {}, review.names[seat])), h("dd", {}, shown));
  }

  function caption() {
    const { told, move, mover } = positions[at];
    const events = log
      .slice(positions[at - 1]?.told ?? 0, told)
      .filter((it) => it.type !== "dealt");
    const said = events.map((it) => asSeenBy(it, eyes).text).join(" ");
    const findings =
      eyes === null && mover !== null ? review.chapters.flatMap((it) => it.findings) : [];
    const remark = findings.findLast(
      (it) => it.move === move && ["mistake", "bad_luck"].includes(it.kind),
    );
    return [
      h("p", {}, said || _("The cards have been dealt.")),
      remark && h("p.remark", {}, remark.text),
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
        { "aria-label": label, "aria-disabled": to < 0 || to > last, onclick: () => go(to) },
        icon(name),
      );
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      go(target.valueAsNumber);
    return h(
      "div.stepper",
      {},
      button("back", _("Previous move"), at - 1),
      h("input", { type: "range", min: 0, max: last, value: at, oninput, "aria-label": _("Move") }),
      button("next", _("Next move"), at + 1),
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
    const look = (/** @type {number | null} */ seat) => {
      eyes = seat;
      draw();
    };
    const retry = () => openRetry(review, positions[at], eyes);
    const record = { href: address(`api/reviews/${page.id}/record`) };
    frame(
      h(
        "main.review",
        { "data-crowded": review.names.length > 6 },
        h(
          "div.board",
          {},
          felt(scene()),
          stepper(),
          h("div.caption", { role: "status" }, caption()),
          h(
            "dl.hands",
            {},
            review.names.map((_name, seat) => hand(seat)),
          ),
          h(
            "div.with-button",
            {},
            selectField(_("Show"), views, eyes, look),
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
            linkToThisPage(_("Link to the review"), draw),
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
