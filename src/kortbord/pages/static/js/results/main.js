/** One's own results and habits, and the way to review a saved record. */

import "../common/main.js";
import { fetchJson, LONG_TIMEOUT_MS } from "../lib/api.js";
import { figureTable, lineChart } from "../lib/chart.js";
import { confirmFirst } from "../lib/dialog.js";
import { byId, h, render } from "../lib/dom.js";
import { _, dateAndTime } from "../lib/i18n.js";
import { LEVELS } from "../lib/labels.js";
import { navigateTo, page, urlFor } from "../lib/page.js";
import { asyncHandler } from "../lib/toast.js";
import { loadResults } from "./own-results.js";

/** @import { Result } from "../lib/saved-results.js" */

const GAMES_IN_A_TREND = 10;
const RECENT = 10;
/** @type {Record<string, string>} */
const AGAINST = { ...LEVELS, people: _("People") };

/** @type {[heading: string, counted: string, outOf: string][]} */
const RATES = [
  [_("Won"), "won", "games"],
  [_("Lies"), "lies", "claims"],
  [_("Found out"), "lies_caught", "lies"],
  [_("Right calls"), "catches", "calls"],
  [_("Bids made"), "contracts_made", "contracts"],
];

/**
 * What one game adds to each count. A shared win counts as a win, as it does at the table.
 * @param {Result} result
 * @returns {Record<string, number>}
 */
function countsOf({ habits, won }) {
  return { ...habits, won: won > 0 ? 1 : 0, games: 1 };
}

/**
 * A rate over some games in whole percent, or `null` if its denominator is zero.
 * @param {Result[]} games
 * @param {(typeof RATES)[0]} rate
 */
function percent(games, [, counted, outOf]) {
  const total = (/** @type {string} */ name) =>
    games.reduce((sum, result) => sum + (countsOf(result)[name] ?? 0), 0);
  return total(outOf) ? Math.round((100 * total(counted)) / total(outOf)) : null;
}

/**
 * @param {string} game
 * @param {Result[]} games
 */
function gamePanel(game, games) {
  const rates = RATES.filter((rate) => percent(games, rate) !== null);
  const rows = Object.entries(AGAINST).flatMap(([against, words]) => {
    const some = games.filter((result) => result.against === against);
    const cells = rates
      .map((rate) => percent(some, rate))
      .map((share) => (share === null ? "–" : _("{percent}%", { percent: share })));
    return some.length ? [[words, some.length, ...cells]] : [];
  });
  const headings = [_("Against"), _("Games"), ...rates.map(([heading]) => heading)];
  const lines = rates.map((rate) =>
    games.map(
      (_result, n) => percent(games.slice(Math.max(n + 1 - GAMES_IN_A_TREND, 0), n + 1), rate) ?? 0,
    ),
  );
  const trend = _("Game by game, in percent of the last {count}", { count: GAMES_IN_A_TREND });
  return h(
    "section.panel.stack",
    { key: game },
    h("h2", {}, page.games[game].title),
    figureTable({ title: _("All your games"), headings, rows }),
    games.length > 1 && lineChart(trend, headings.slice(2), { lines, top: 100 }),
  );
}

/** @param {[string, Result]} entry */
function recentGame([code, { game, at, won }]) {
  const win = won < 1 ? _("Won (shared)") : _("Won");
  const words = `${page.games[game].title}: ${won ? win : _("Lost")}`;
  return h(
    "li",
    {},
    h("a.roomy", { href: urlFor(`t/${code}/review`) }, words),
    h("small.muted", {}, dateAndTime(at)),
  );
}

const openRecord = asyncHandler(async ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  const body = field.files?.[0];
  field.value = "";
  if (!body) return;
  const { id } = await fetchJson("api/reviews", { body, timeoutMs: LONG_TIMEOUT_MS });
  await navigateTo(`review/${id}`);
});

/** @type {import("./own-results.js").OwnResults | null} */
let own = null;
let errorMessage = "";
/** @type {(() => Promise<void>) | null} restores the results that have just been forgotten */
let bringBack = null;

async function refresh() {
  try {
    own = await loadResults();
    errorMessage = "";
  } catch (error) {
    errorMessage = /** @type {Error} */ (error).message;
  }
  draw();
}

function draw() {
  const all = (own?.results ?? []).filter(([, result]) => result.game in page.games);
  const byGame = Object.keys(page.games).map((game) => {
    const games = all.map(([, result]) => result).filter((result) => result.game === game);
    return games.length > 0 && gamePanel(game, games);
  });
  const forget = () =>
    confirmFirst(
      _("Forget my results"),
      [
        own?.hasRooms ? _("Results in your rooms stay there.") : "",
        _("You can undo it until you leave the page."),
      ].join(" "),
      async () => {
        bringBack = (await own?.forget()) ?? null;
        await refresh();
      },
    );
  const undo = asyncHandler(async () => {
    await bringBack?.();
    bringBack = null;
    await refresh();
  });
  render(byId("results"), [
    own &&
      h(
        "p",
        {},
        own.isOnServer
          ? _(
              "The games that you finish are counted here, on all your devices. Other players cannot see this page.",
            )
          : _("The games that you finish are counted here."),
      ),
    errorMessage &&
      h(
        "div.undo",
        { role: "status" },
        h("p", {}, errorMessage),
        h("button", { onclick: asyncHandler(refresh) }, _("Try again")),
      ),
    bringBack &&
      h(
        "div.undo",
        { role: "status" },
        h("p", {}, _("Your results are forgotten.")),
        h("button", { onclick: undo }, _("Undo")),
      ),
    byGame,
    all.length > 0 &&
      h(
        "section.panel",
        {},
        h("h2", {}, _("Review a recent game")),
        h("ul.rows", {}, all.slice(-RECENT).reverse().map(recentGame)),
      ),
    own && all.length === 0 && h("a.button.primary", { href: urlFor("") }, _("Play now")),
    h(
      "label.button.file-button",
      {},
      _("Review a saved record"),
      h("input", { type: "file", accept: ".json,.txt,application/json", onchange: openRecord }),
    ),
    all.length > 0 && h("button", { onclick: forget }, _("Forget my results")),
  ]);
}

refresh();
if (page.site) import("../site/backup.js").then((it) => it.showBackup(byId("backup"), refresh));
