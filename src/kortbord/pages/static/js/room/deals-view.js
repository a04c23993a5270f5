/** What each table of a sitting made of the same deals. */

import { h } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { urlFor } from "../lib/page.js";
import { parameter, viewUrl } from "./address.js";
import { Fetched } from "./fetched.js";
import { figure, section } from "./parts.js";
import { isolated } from "./people.js";

/** @import { ComparedDeal, Comparison, DealAtTable, Room } from "./types.js" */

/** @type {Fetched<Comparison>} */
const comparison = new Fetched();

/** @param {Room} room */
export function dealsView(room) {
  const number = Number(parameter("sitting")) || (room.sitting?.number ?? 1);
  const progress = room.tables.map(({ code, status, round }) => `${code} ${status} ${round}`);
  const version = comparison.value?.is_complete ? "complete" : `${progress.sort()}`;
  const found = comparison.get(`/sittings/${number}/deals`, version);
  const earlier = viewUrl({ view: "deals", sitting: `${number - 1}` });
  return section(
    "deals",
    _("The same deals in sitting {number}", { number }),
    found ? [note(found), found.deals.map(dealView)] : comparison.placeholder(),
    found && number > 1 && h("a.button", { href: earlier }, _("The sitting before")),
  );
}

/** @param {Comparison} found */
function note({ deals, is_complete }) {
  if (!is_complete) {
    return h(
      "p.warning",
      {},
      _("A deal shows up here when every table of its size has played it."),
    );
  }
  return !deals.length && h("p.panel", {}, _("No two tables have played the same deal."));
}

/** @param {ComparedDeal} deal */
function dealView({ round, players, tables }) {
  const hasOtherCards = tables.some(({ redeals }) => redeals !== tables[0].redeals);
  const card = (/** @type {DealAtTable} */ { number, code, names, text, scores, redeals }) =>
    h(
      "li.table-card",
      { key: code },
      h("div.table-head", {}, h("h4", {}, _("Table {number}", { number }))),
      h("p", {}, text),
      hasOtherCards &&
        redeals > 0 &&
        h(
          "p.warning",
          {},
          ngettext(
            "Everybody passed and there was a redeal, so this table had other cards.",
            "Everybody passed and there were {count} redeals, so this table had other cards.",
            redeals,
          ),
        ),
      h(
        "ul.table-people",
        {},
        names.map((name, seat) => h("li", {}, isolated(name), h("span", {}, figure(scores[seat])))),
      ),
      h("a.button", { href: urlFor(`t/${code}/review?round=${round}`).href }, _("See the play")),
    );
  return h(
    "div.stack",
    { key: `${round} ${players}` },
    h("h3", {}, _("Round {round}, tables of {players}", { round, players })),
    h("ul.table-cards", {}, tables.map(card)),
  );
}
