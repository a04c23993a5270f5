/** Finished games, the latest first, which an organiser can correct and strike out. */

import { closeAfter, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { selectField } from "../lib/fields.js";
import { _, dateAndTime } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { page, urlFor } from "../lib/page.js";
import { asyncHandler } from "../lib/toast.js";
import { viewUrl } from "./address.js";
import { Fetched } from "./fetched.js";
import { command, redraw } from "./live.js";
import { actionButton, figure, section, titleOf } from "./parts.js";
import { isOrganiser, isolated } from "./people.js";

/** @import { Placing, Result, Room } from "./types.js" */

/** @type {Fetched<{ results: Result[], has_more: boolean }>[]} each goes on from the one before */
const pages = [new Fetched()];

/**
 * @param {Room} room
 * @param {string} [member] whose results alone are shown
 */
export function historyView(room, member) {
  const { results, rest } = loadedResults(room, member);
  const cards = results.map((result) => resultCard(room, result));
  return section("history", _("Results"), h("ul.table-cards", {}, cards), rest);
}

/**
 * @param {Room} room
 * @param {string} [member]
 */
function loadedResults(room, member) {
  /** @type {Result[]} */
  const results = [];
  const more = _("Show earlier results");
  for (const page of pages) {
    const before = results.at(-1)?.number;
    const query = new URLSearchParams(member ? { member } : {});
    if (before) query.set("before", `${before}`);
    const found = page.get(`/results?${query}`, room.standings_version);
    // The button stays while an earlier page is on its way, so that it keeps the focus.
    if (!found) return { results, rest: before ? h("button", {}, more) : page.placeholder() };
    results.push(...found.results.filter(({ number }) => !before || number < before));
    if (!found.has_more) {
      const none = _("No results yet. They show up here when a game ends.");
      return { results, rest: !results.length && h("p.panel", {}, none) };
    }
  }
  const onclick = () => {
    pages.push(new Fetched());
    redraw();
  };
  return { results, rest: h("button", { onclick }, more) };
}

/** @param {Placing} placing */
function nameAt({ member, name }) {
  return name ?? (member ? _("Former member") : _("Bot or guest"));
}

/**
 * @param {Room} room
 * @param {Result} result
 */
function resultCard(room, result) {
  const { id, game, at, is_struck, is_corrected, placings } = result;
  const organises = isOrganiser(room);
  const row = (/** @type {Placing} */ placing) =>
    h(
      "li",
      { "data-won": placing.place === 1 },
      h("span.place", {}, placing.place),
      isolated(nameAt(placing)),
      placing.score !== null && h("span.muted", {}, `(${figure(placing.score)})`),
      placing.member && h("span", {}, `+${figure(placing.points)}`),
    );
  const putBack = () => command("correct_result", { result: id, is_struck: false });
  const onclick = () => openCorrection(result);
  return h(
    "li.table-card",
    { key: id, "data-struck": is_struck },
    h(
      "div.table-head",
      {},
      h("div", {}, h("h3", {}, titleOf(game)), h("p.table-progress", {}, dateAndTime(at * 1000))),
      organises && !is_struck && iconButton("more", _("Correct the result"), { onclick }),
    ),
    h("ul.table-people", {}, placings.map(row)),
    result.code && linksOf(result),
    is_struck
      ? h("div.undo", {}, _("Struck out"), organises && actionButton(_("Undo"), putBack))
      : is_corrected && h("p.muted", {}, _("Corrected by an organiser")),
  );
}

/** @param {Result} result of a game that was played on screens */
function linksOf({ game, code, sitting, has_comparison }) {
  const deals = viewUrl({ view: "deals", sitting: `${sitting}` });
  return h(
    "div.buttons",
    {},
    page.games[game].hasCoach &&
      h("a.button", { href: urlFor(`t/${code}/review`).href }, _("Review")),
    has_comparison && h("a.button", { href: deals }, _("Compare the deals")),
  );
}

/** @param {Result} result */
function openCorrection({ id, placings }) {
  /** @type {Record<string, number>} */
  const places = {};
  /** @type {[number, string][]} */
  const choices = placings.map((_placing, index) => [index + 1, `${index + 1}`]);
  const field = (/** @type {Placing} */ placing) => {
    const { member, place } = placing;
    if (!member) return h("p.muted", {}, `${nameAt(placing)}: ${place}`);
    const select = selectField(nameAt(placing), choices, places[member] ?? place, (chosen) => {
      places[member] = chosen;
    });
    return h("div", {}, select);
  };
  const correct = (/** @type {object} */ changes) =>
    closeAfter(command("correct_result", { result: id, ...changes }));
  openDialog(_("Correct the result"), () =>
    h(
      "form.stack",
      { onsubmit: asyncHandler(() => correct({ places })) },
      h("p", {}, _("Give each their place. The standings and the ratings are worked out again.")),
      h("div.filters", {}, placings.map(field)),
      h("button.primary", {}, _("Save")),
      actionButton(_("Strike out the result"), () => correct({ is_struck: true })),
    ),
  );
}
