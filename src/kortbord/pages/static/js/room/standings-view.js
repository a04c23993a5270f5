/** A season's table, and how its points and ratings come about. */

import { h } from "../lib/dom.js";
import { selectField } from "../lib/fields.js";
import { _, ngettext } from "../lib/i18n.js";
import { page, urlFor } from "../lib/page.js";
import { parameter, setParameter, viewUrl } from "./address.js";
import { Fetched } from "./fetched.js";
import { redraw, roomPath } from "./live.js";
import { LongList } from "./long-list.js";
import { figure, fold, GAME_CHOICES, section, titleOf } from "./parts.js";
import { isolated } from "./people.js";

/** @import { Room, Row, Standings } from "./types.js" */

/** @type {Fetched<Standings>} */
const standings = new Fetched();
const rowList = new LongList();

/**
 * For the season and the game that the address names.
 * @param {Room} room
 */
export function standingsOf(room) {
  return standings.get(`/standings?${filters()}`, room.standings_version);
}

/** @param {Room} room */
export function standingsView(room) {
  const found = standingsOf(room);
  if (!found) return standings.placeholder();
  const hasResults = found.rows.some(({ games }) => games);
  const csv = urlFor(roomPath(`/standings.csv?${filters({ lang: page.lang })}`)).href;
  return [
    section(
      "standings",
      isolated(seasonName(found, found.season)),
      filterFields(found),
      hasResults
        ? [h("div.panel", {}, table(room, found)), rowList.button(found.rows)]
        : h("p.panel", {}, _("No results yet. They show up here when a game ends.")),
      h(
        "div.buttons",
        {},
        h("a.button", { href: viewUrl({ view: "history" }) }, _("All results")),
        h("a.button", { href: csv, download: "standings.csv" }, _("Download as CSV")),
      ),
    ),
    h("div", {}, explanations()),
  ];
}

/** @param {Record<string, string>} [more] */
function filters(more = {}) {
  const chosen = ["season", "game"].map((name) => [name, parameter(name)]);
  return new URLSearchParams([...chosen.filter(([, value]) => value), ...Object.entries(more)]);
}

/**
 * @param {Standings} found
 * @param {number} number
 */
function seasonName({ seasons }, number) {
  return seasons[number - 1] || _("Season {number}", { number });
}

/** @param {Standings} found */
function filterFields(found) {
  /** @type {(name: string) => (value: string) => void} */
  const choose = (name) => (value) => {
    setParameter(name, value);
    redraw();
  };
  /** @type {[string, string][]} */
  const seasons = found.seasons.map((_name, n) => [`${n + 1}`, seasonName(found, n + 1)]);
  const season = parameter("season") || `${found.season}`;
  return h(
    "div.filters",
    {},
    selectField(
      _("Game"),
      [["", _("All games")], ...GAME_CHOICES],
      parameter("game"),
      choose("game"),
    ),
    seasons.length > 1 && selectField(_("Season"), seasons.reverse(), season, choose("season")),
  );
}

/**
 * @param {Room} room
 * @param {Standings} found
 */
function table(room, { rows, rated_game }) {
  const row = (/** @type {Row} */ { id, name, place, games, wins, points, rating }) =>
    h(
      "tr",
      { key: id, "data-own": id === room.you, "data-won": place === 1 },
      h("td", {}, games ? h("span.place", {}, place) : "–"),
      h(
        "th",
        { scope: "row" },
        h(
          "a",
          { href: viewUrl({ view: "member", id }) },
          isolated(name),
          h(
            "span.muted",
            {},
            ngettext("{count} game", "{count} games", games),
            " · ",
            ngettext("{count} win", "{count} wins", wins),
          ),
        ),
      ),
      h("td.points", {}, figure(points)),
      h("td", {}, rating),
    );
  const headings = [
    h("span.for-readers", {}, _("Place")),
    _("Name"),
    _("Points"),
    _("Rating: {game}", { game: titleOf(rated_game) }),
  ].map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "table.season",
    {},
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rowList.shown(rows, room.you).map(row)),
  );
}

function explanations() {
  const points = [
    _(
      "A game gives you 6 points times the share of the other seats that you finished ahead of. A tie counts as half.",
    ),
    _(
      "That is 6, 4, 2 and 0 at a table of four, and 6, 3 and 0 at a table of three. So the average is 3 at every table.",
    ),
    _(
      "A game counts if it was drawn, or if at least two members played. Bots take places, but get no row here. With equal points, the one with more wins is ahead.",
    ),
  ];
  const ratings = [
    _(
      "Everybody starts at 1000, with one rating for each game. It goes up when you finish ahead of other members, and most when their rating is higher than yours.",
    ),
    _("Ratings are worked out with openskill, and go on from season to season."),
  ];
  const paragraphs = (/** @type {string[]} */ texts) => texts.map((text) => h("p", {}, text));
  return [
    fold(_("How points are given"), paragraphs(points)),
    fold(_("How ratings work"), paragraphs(ratings)),
  ];
}
