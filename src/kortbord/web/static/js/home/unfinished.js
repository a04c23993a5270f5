/** This browser's games that have not ended. */

import { ask } from "../lib/api.js";
import { h, render } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { page } from "../lib/page.js";
import { notePlace, places } from "../lib/places.js";
import { _, dateAndTime } from "../lib/words.js";

const SHOWN_AT_FIRST = 2;

/** @typedef {[code: string, place: import("../lib/places.js").Place]} Entry */

/** @param {HTMLElement} parent */
export function showUnfinished(parent) {
  const draw = () => render(parent, list(unfinished(), draw));
  draw();
  // Without the token, which would wake the table and let its clocks run.
  for (const [code, { at }] of unfinished()) {
    ask(`api/tables/${code}`)
      .then(
        ({ status }) => status === "over" && notePlace(code, { isOver: true, at }),
        ({ code: reason }) => reason === "no_such_table" && notePlace(code, { isOver: true, at }),
      )
      .then(draw);
  }
}

function unfinished() {
  return Object.entries(places())
    .filter(([, place]) => !place.isOver && place.game in page.games)
    .sort(([, a], [, b]) => b.at - a.at);
}

/**
 * @param {Entry[]} entries
 * @param {() => void} redraw
 */
function list(entries, redraw) {
  const rows = entries.map((entry) => row(entry, redraw));
  const older = rows.slice(SHOWN_AT_FIRST);
  return (
    rows.length > 0 &&
    h(
      "section.unfinished.panel",
      {},
      h("h2", {}, _("Unfinished games")),
      h("ul", {}, rows.slice(0, SHOWN_AT_FIRST)),
      older.length > 0 && h("details", {}, h("summary", {}, _("Older")), h("ul", {}, older)),
    )
  );
}

/**
 * @param {Entry} entry
 * @param {() => void} redraw
 */
function row([code, { game, at }], redraw) {
  const hide = () => {
    notePlace(code, { isOver: true });
    redraw();
  };
  return h(
    "li",
    { key: code },
    h(
      "a",
      { href: `t/${code}` },
      h("strong", {}, page.games[game].title),
      h("small", {}, dateAndTime(at)),
    ),
    h("button.icon-button", { "aria-label": _("Hide this game"), onclick: hide }, icon("close")),
  );
}
