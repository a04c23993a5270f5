/** One member over all seasons: ratings, the record against each of the others, and results. */

import { figureTable, lineChart } from "../lib/chart.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { parameter } from "./address.js";
import { Fetched } from "./fetched.js";
import { historyView } from "./history-view.js";
import { LongList } from "./long-list.js";
import { section, titleOf } from "./parts.js";
import { isolated } from "./people.js";

/** @import { Career, HeadToHead, Room } from "./types.js" */

const FIRST_RATING = 1000;
const LEAST_SCALE = 50;

/** @type {Fetched<Career>} */
const career = new Fetched();
const opponents = new LongList();

/** @param {Room} room */
export function careerView(room) {
  const route = `/members/${encodeURIComponent(parameter("id") || room.you)}`;
  const found = career.get(route, room.standings_version);
  if (!found) return career.placeholder();
  return [
    section(
      "career",
      isolated(found.name),
      Object.entries(found.ratings).map(ratingChart),
      found.head_to_head.length > 0 && headToHead(found.head_to_head),
    ),
    historyView(room, found.id),
  ];
}

/** @param {[game: string, ratings: number[]]} entry */
function ratingChart([game, ratings]) {
  const plot = { lines: [ratings], base: FIRST_RATING, top: FIRST_RATING + LEAST_SCALE };
  return h(
    "div.panel.stack",
    { key: game },
    h(
      "h3.rating",
      {},
      h("span", {}, _("Rating: {game}", { game: titleOf(game) })),
      " ",
      h("span", {}, ratings.at(-1)),
    ),
    lineChart(_("After each game"), [_("Rating")], plot),
  );
}

/** @param {HeadToHead[]} records */
function headToHead(records) {
  const table = figureTable({
    title: _("Head to head"),
    headings: [_("Against"), _("Ahead"), _("Tie"), _("Behind")],
    rows: opponents
      .shown(records)
      .map(({ name, ahead, level, behind }) => [name, ahead, level, behind]),
  });
  return [h("div.panel", {}, table), opponents.button(records)];
}
