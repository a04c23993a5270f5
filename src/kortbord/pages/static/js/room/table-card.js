/** One table with its people and its progress, for a phone and for the projector alike. */

import { h } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { FRIENDS_PACES } from "../lib/labels.js";
import { figure, titleOf } from "./parts.js";
import { GAP, isolated, nameList, nameOf, withContent } from "./people.js";

/** @import { Content } from "../lib/dom.js" */
/** @import { DrawnTable, Room, Table } from "./types.js" */
/** @typedef {{ dealt?: Table, drawn?: DrawnTable }} Shown at least one of the two is given */

/**
 * @param {Room} room
 * @returns {Shown[]}
 */
export function tablesOfSitting(room) {
  return (room.sitting?.tables ?? []).map((drawn) => ({
    drawn,
    dealt: room.tables.find(({ code }) => code === drawn.code),
  }));
}

/**
 * The unfinished tables outside the latest sitting, those with room for one more first.
 * @param {Room} room
 * @returns {Shown[]}
 */
export function otherTables({ tables, sitting }) {
  const drawn = new Set(sitting?.tables.map(({ code }) => code));
  return tables
    .filter(({ code, status }) => status !== "over" && !drawn.has(code))
    .sort((a, b) => Number(!a.has_room) - Number(!b.has_room) || a.code.localeCompare(b.code))
    .map((dealt) => ({ dealt }));
}

/**
 * @param {Room} room
 * @param {Shown} table
 */
export function isYours(room, { dealt, drawn }) {
  return Boolean((dealt ?? drawn)?.members.includes(room.you));
}

/** @param {Shown} table */
export function tableTitle({ dealt, drawn }) {
  return drawn ? _("Table {number}", { number: drawn.number }) : titleOf(dealt?.game ?? "");
}

/**
 * @param {Room} room
 * @param {Shown} table
 * @param {{ menu?: Content, note?: Content, buttons?: Content }} [controls]
 */
export function tableCard(room, table, { menu, note, buttons } = {}) {
  const { dealt, drawn } = table;
  const isPlaying = dealt?.status === "playing";
  const pace = dealt?.pace === "daily" && dealt.status !== "over" && ` · ${FRIENDS_PACES.daily}`;
  const done = drawn?.is_done ? 1 : ((dealt?.round ?? 1) - 1) / (dealt?.rounds ?? 1);
  return h(
    "li.table-card",
    { key: drawn?.id ?? dealt?.code, "data-done": drawn?.is_done, style: { "--done": done } },
    h(
      "div.table-head",
      {},
      h(
        "div",
        {},
        h("h3", {}, tableTitle(table)),
        h("p.table-progress", {}, progress(table), pace),
      ),
      menu,
    ),
    h(
      "ul.table-people",
      {},
      drawn && (!dealt || dealt.is_closed || (!isPlaying && Object.keys(drawn.places).length))
        ? placedPeople(room, table, drawn)
        : dealt && seatedPeople(dealt),
    ),
    drawn && !drawn.is_done && lentPhones(room, drawn),
    note,
    buttons && h("div.buttons", {}, buttons),
  );
}

/** @param {Shown} table */
function progress({ dealt, drawn }) {
  if (dealt?.is_closed) return _("Closed");
  if (drawn?.is_done) return _("Finished");
  if (!dealt) return _("Real cards");
  const { status, free_seats: free, round, rounds } = dealt;
  if (free) return ngettext("{count} free seat", "{count} free seats", free);
  if (status === "waiting") return _("Ready to deal");
  return round && rounds ? _("Round {round} of {rounds}", { round, rounds }) : _("Cards left");
}

/**
 * @param {Room} room
 * @param {DrawnTable} drawn
 */
function lentPhones(room, { lenders }) {
  const words = _("On {name}'s phone: {names}", { name: GAP, names: GAP });
  return [...new Set(Object.values(lenders))].map((lender) => {
    const borrowers = Object.keys(lenders).filter((id) => lenders[id] === lender);
    const names = nameList(borrowers.map((id) => nameOf(room, id)));
    return h("p.table-lender", {}, withContent(words, isolated(nameOf(room, lender)), names));
  });
}

/** @param {Table} table */
function seatedPeople({ names, scores, cards_left, winners }) {
  const figures = scores ?? cards_left;
  return names.map(
    (name, seat) =>
      name !== "" &&
      h(
        "li",
        { "data-won": winners?.includes(seat) },
        isolated(name),
        figures && h("span", {}, figure(figures[seat])),
      ),
  );
}

/**
 * @param {Room} room
 * @param {Shown} table
 * @param {DrawnTable} drawn
 */
function placedPeople(room, { dealt }, { members, places }) {
  const rank = (/** @type {string} */ id) => places[id] ?? Number.MAX_SAFE_INTEGER;
  return [...members]
    .sort((a, b) => rank(a) - rank(b))
    .map((id) => {
      const name = nameOf(room, id);
      const score = dealt?.is_closed ? undefined : dealt?.scores?.[dealt.names.indexOf(name)];
      return h(
        "li",
        { "data-won": places[id] === 1 },
        id in places && h("span.place", {}, places[id]),
        isolated(name),
        score !== undefined && h("span", {}, figure(score)),
      );
    });
}
