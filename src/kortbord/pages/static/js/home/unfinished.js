/** The list of games that have not ended. */

import { h } from "../lib/dom.js";
import { _, dateAndTime } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { page, urlFor } from "../lib/page.js";

/** @import { OwnGame } from "./own-games.js" */

const SHOWN_AT_FIRST = 2;
const MOST_WAITING_SHOWN = 4;

/** @type {Set<string>} the games hidden during this visit, whose rows offer to undo it */
const justHidden = new Set();

/**
 * @param {OwnGame[]} games
 * @param {(code: string, isHidden: boolean) => void} onHide
 */
export function unfinishedList(games, onHide) {
  const isInHiddenList = (/** @type {OwnGame} */ { code, isHidden }) =>
    isHidden && !justHidden.has(code);
  const rowOf = (/** @type {OwnGame} */ game) =>
    row(game, () => {
      justHidden.add(game.code);
      onHide(game.code, !game.isHidden);
    });
  const listed = games.filter((game) => !isInHiddenList(game));
  const waiting = listed.filter(({ isYourTurn }) => isYourTurn).length;
  const shown = Math.max(SHOWN_AT_FIRST, Math.min(waiting, MOST_WAITING_SHOWN));
  return (
    games.length > 0 &&
    h(
      "section.unfinished.panel",
      {},
      h("h2", {}, _("Unfinished games")),
      h("ul", {}, listed.slice(0, shown).map(rowOf)),
      folded(_("Older"), listed.slice(shown).map(rowOf)),
      folded(_("Hidden"), games.filter(isInHiddenList).map(rowOf)),
    )
  );
}

/**
 * @param {string} title
 * @param {import("../lib/dom.js").Content[]} rows
 */
function folded(title, rows) {
  return rows.length > 0 && h("details", {}, h("summary", {}, title), h("ul", {}, rows));
}

/**
 * @param {OwnGame} game
 * @param {() => void} onclick hides the game, or undoes that
 */
function row({ code, game, at, others, isYourTurn, isHidden }, onclick) {
  const names = others.map((name, n) => [n > 0 && ", ", h("bdi", {}, name)]);
  return h(
    "li",
    { key: code },
    h(
      "a",
      { href: urlFor(`t/${code}`) },
      h("strong", {}, page.games[game].title),
      isYourTurn && !isHidden
        ? h("span.your-turn", {}, _("Your turn"))
        : h("small", {}, isHidden ? _("Hidden") : others.length > 0 && dateAndTime(at)),
      h("small.company", {}, others.length ? names : dateAndTime(at)),
    ),
    isHidden
      ? h("button", { onclick }, _("Undo"))
      : iconButton("close", _("Hide this game"), { onclick }),
  );
}
