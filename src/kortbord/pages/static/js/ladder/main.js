/** A game's ladder, one's rating over time, and the characters. */

import "../common/main.js";
import "../deck/portraits.js";
import { playAgainst } from "../home/new-table.js";
import { lineChart } from "../lib/chart.js";
import { byId, h, render } from "../lib/dom.js";
import { segmentField } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { page } from "../lib/page.js";
import { FIRST_RATING, meanRating, ratedGames, rungsClimbed } from "../lib/rating.js";
import { asyncHandler, toast } from "../lib/toast.js";
import { loadResults } from "../results/own-results.js";
import { habitsOf, nameOf, namesOf } from "../table/characters.js";

const GAMES = Object.keys(page.games).filter((name) => page.games[name].ladder);
const asked = new URLSearchParams(location.search).get("game") ?? "";

let game = GAMES.includes(asked) ? asked : GAMES[0];
const { results } = await loadResults().catch(({ message }) => {
  toast(message);
  return { results: [] };
});

/** @param {string} chosen */
function choose(chosen) {
  game = chosen;
  history.replaceState(history.state, "", `?game=${game}`);
  draw();
}

/** @param {string} opponent */
function portrait(opponent) {
  const isCharacter = opponent in page.characters;
  return h(
    "span.face",
    {},
    isCharacter ? h("character-portrait", { character: opponent }) : icon("bot"),
  );
}

/** @param {ReturnType<typeof ratedGames>} games */
function rating(games) {
  if (!games.length)
    return h(
      "p",
      {},
      _(
        "Win at a table to climb. Every game that you finish alone with bots counts towards your rating.",
      ),
    );
  const plot = { lines: [[FIRST_RATING, ...games.map(({ after }) => after)]], base: FIRST_RATING };
  return h("section.panel", {}, lineChart(_("Game by game"), [_("Your rating")], plot));
}

/**
 * @param {string[]} opponents
 * @param {number} index
 * @param {number} climbed
 */
function rung(opponents, index, climbed) {
  const about = [_("Table {number}", { number: index + 1 }), meanRating(game, opponents)];
  const props = { onclick: asyncHandler(() => playAgainst(game, opponents)) };
  return h(
    "li",
    { key: `${game} ${index}` },
    h(
      index === climbed ? "button.rung.primary" : "button.rung",
      props,
      h("span.faces", {}, opponents.map(portrait)),
      h(
        "span",
        {},
        namesOf(opponents),
        h(
          "small",
          {},
          [...about, index < climbed && `✓ ${_("Beaten")}`].filter(Boolean).join(" · "),
        ),
      ),
    ),
  );
}

function draw() {
  const { ladder = [], ratings = {} } = page.games[game];
  const games = ratedGames(game, results);
  const climbed = rungsClimbed(game, games);
  const character = (/** @type {string} */ id) =>
    h(
      "li",
      { key: id },
      portrait(id),
      h("p", {}, h("strong", {}, nameOf(id)), ` (${ratings[id]}). `, habitsOf(id, game)),
    );
  const byRating = Object.keys(page.characters).sort((a, b) => ratings[a] - ratings[b]);
  render(byId("ladder"), [
    segmentField(
      _("Game"),
      GAMES.map((name) => [name, page.games[name].title]),
      game,
      choose,
    ),
    rating(games),
    h(
      "ol.rungs",
      {},
      ladder.map((opponents, index) => rung(opponents, index, climbed)),
    ),
    h(
      "section.panel.stack",
      {},
      h("h2", {}, _("The opponents")),
      h("ul.characters", {}, byRating.map(character)),
      h("p.muted", {}, _("Their ratings come from games between the bots. A normal bot has 1500.")),
    ),
  ]);
}

draw();
