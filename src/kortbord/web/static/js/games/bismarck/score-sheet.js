/** The score sheet, and a round's result, which stays up until the player goes on. */

import { suitMark } from "../../deck/elements.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { nameAt } from "../../table/felt/seats.js";
import { signed, trumpWords } from "./contract.js";

/** @import { Scene } from "../../table/types.js" */

/** @type {number | undefined} how many results the player has put away */
let read;

/** @param {Scene} scene */
export function isUnread({ state, device }) {
  read ??= state.results.length;
  // Those who only watch have nothing to tap, so for them the bidding puts it away.
  if (!device.seats.length && state.auction.length) read = state.results.length;
  return state.results.length > (read ?? 0);
}

/** @param {Scene} scene */
export function putAway({ state, redraw }) {
  read = state.results.length;
  redraw();
}

/** @param {Scene} scene */
export function roundResult(scene) {
  if (!isUnread(scene)) return null;
  const { results, rules } = scene.state;
  const title = _("Round {round} of {rounds}", { round: results.length, rounds: rules.rounds });
  const props = { key: "round", tabindex: 0, "aria-label": title };
  return h("section.sheet", props, h("h2", {}, title), finalSheet(scene));
}

/** @param {Scene} scene */
export function finalSheet(scene) {
  const told = scene.log.findLast((it) => it.type === "round_scored")?.text;
  return [told && h("p.scored", {}, told), scoreTable(scene)];
}

/** @param {Scene} scene */
export function openScoreSheet(scene) {
  openDialog(_("Score"), () => finalSheet(scene));
}

/** @param {Scene} scene */
function scoreTable(scene) {
  const { seats, scores, results } = scene.state;
  const best = Math.max(...scores);
  const heads = seats.map((_seat, n) => h("th", { scope: "col" }, h("bdi", {}, nameAt(scene, n))));
  const totals = scores.map((it) =>
    h("td", { "data-best": results.length > 0 && it === best }, signed(it, "")),
  );
  return h(
    "table.score-sheet",
    {},
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, _("Took / bid")), heads)),
    // The totals and the latest round come first, where a phone shows them without scrolling.
    h(
      "tbody",
      {},
      h("tr.totals", {}, h("th", { scope: "row" }, _("Total")), totals),
      results.map(row).reverse(),
    ),
  );
}

/** @param {Record<string, any>} result */
function row({ round, soloist, partner, trump, bid, taken, scores }) {
  const cell = (/** @type {number} */ score, /** @type {number} */ seat) =>
    h(
      "td",
      { "data-side": seat === soloist || seat === partner, "data-lost": score < 0 },
      signed(score),
    );
  const suit = [trump ? suitMark(trump) : "–", h("span.for-readers", {}, trumpWords(trump))];
  return h(
    "tr",
    { key: round },
    h(
      "th",
      { scope: "row" },
      h("small", {}, `${round}.`),
      h("span.chip", {}, suit),
      ` ${taken}/${bid}`,
    ),
    scores.map(cell),
  );
}
