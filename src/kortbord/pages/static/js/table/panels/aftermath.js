/** What a game alone with bots has changed, its key moment, and what to do next. */

import { signed } from "../../games/bismarck/score-table.js";
import { playAgainst } from "../../home/new-table.js";
import { fetchJson } from "../../lib/api.js";
import { OUTCOMES } from "../../lib/day-outcomes.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { page, urlFor } from "../../lib/page.js";
import { ratedGames, rungsClimbed } from "../../lib/rating.js";
import { asyncHandler } from "../../lib/toast.js";
import { loadResults } from "../../results/own-results.js";
import { namesOf } from "../characters.js";

/** @import { Content, Link, State } from "../types.js" */

/**
 * Each part is left out if it cannot be fetched.
 * @param {Link} link
 * @param {State} state
 * @returns {Promise<Content>}
 */
export async function loadAftermath({ token }, state) {
  const parts = state.day ? [expertsScore(state)] : [keyMoment(token), progress(state)];
  return h("div.aftermath", {}, await Promise.all(parts.map((it) => it.catch(() => null))));
}

/** @param {State} state */
async function expertsScore({ day, scores, seat, ended_early }) {
  const { expert } = await fetchJson(`api/daily/${day}`);
  if (!expert || ended_early) return null;
  const [, words] =
    OUTCOMES[["behind", "level", "ahead"][1 + Math.sign(scores[seat ?? 0] - expert.score)]];
  const score = signed(expert.score, "");
  return [h("h3", {}, words), h("p", {}, _("In your seat, the expert scored {score}.", { score }))];
}

/** @param {string | null} token */
async function keyMoment(token) {
  const moment = await fetchJson(`api/tables/${page.code}/key-moment`, { token });
  const href = urlFor(`t/${page.code}/review?move=${moment?.move}`);
  return moment && h("p", {}, h("a", { href }, _("Key moment")), ": ", moment.text);
}

/** @param {State} state */
async function progress({ game }) {
  const all = ratedGames(game, (await loadResults()).results);
  const at = all.findIndex(({ code }) => code === page.code);
  if (at < 0) return null;
  const [earlier, now] = [at, at + 1].map((count) => rungsClimbed(game, all.slice(0, count)));
  const { before, after, won } = all[at];
  const { ladder = [] } = page.games[game];
  const climbed = _("You have beaten table {number} of {count}.", {
    number: now,
    count: ladder.length,
  });
  const rating = h("a", { href: urlFor(`ladder?game=${game}`) }, _("Your rating"));
  const next = ladder[rungsClimbed(game, all)];
  return [
    h("p", {}, rating, `: ${before} → ${after}. `, now > earlier && climbed),
    won > 0 && next
      ? h(
          "button",
          { onclick: asyncHandler(() => playAgainst(game, next)) },
          _("Next: {names}", { names: namesOf(next) }),
        )
      : h("a.button", { href: urlFor(`puzzles?game=${game}`) }, _("Practise with a puzzle")),
  ];
}
