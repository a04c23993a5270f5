/** The latest sitting: one's own table in it, and all its tables. */

import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { urlFor } from "../lib/page.js";
import { viewUrl } from "./address.js";
import { openDraw, openLateArrivals, unseated } from "./draw.js";
import { fold, section } from "./parts.js";
import { GAP, isOrganiser, nameList, nameOf, withContent } from "./people.js";
import { isTonight, isUnfinished, sittingTitle } from "./sittings.js";
import { tablesOfSitting } from "./table-card.js";
import { realCardsButtons, tableList } from "./table-list.js";

/** @import { Room, Sitting } from "./types.js" */

/** @param {Room} room */
export function ownTable(room) {
  const { sitting, your_table: code } = room;
  if (!sitting || !(code || isTonight(sitting))) return null;
  const own = sitting.tables.find((table) =>
    code ? table.code === code : !table.code && !table.is_done && table.members.includes(room.you),
  );
  if (!own) return null;
  const others = own.members.filter((id) => id !== room.you).map((id) => nameOf(room, id));
  const values = { number: own.number, names: GAP };
  const words = others.length
    ? withContent(_("Table {number}, with {names}", values), nameList(others))
    : _("Table {number}", values);
  const buttons = code
    ? h("a.button.primary", { href: urlFor(`t/${code}`).href }, _("Go to your table"))
    : realCardsButtons(room, own);
  return h(
    "div.own-table.stack",
    { key: "own-table" },
    h("p", { role: "status" }, words),
    h("div.buttons", {}, buttons),
  );
}

/**
 * An earlier evening's sitting is folded away.
 * @param {Room} room
 * @param {Sitting} sitting
 */
export function sittingView(room, sitting) {
  const isOn = isUnfinished(sitting);
  const deals = viewUrl({ view: "deals", sitting: `${sitting.number}` });
  const content = [
    isOn && withoutSeat(room, sitting),
    tableList(room, tablesOfSitting(room)),
    restingLine(room, sitting),
    h(
      "div.buttons",
      {},
      isOrganiser(room) && [
        h(
          isOn ? "button" : "button.primary",
          { onclick: () => openDraw(room) },
          _("Draw the next sitting"),
        ),
        isOn &&
          unseated(room).length > 0 &&
          h("button", { onclick: () => openLateArrivals(room) }, _("Seat late arrivals")),
      ],
      sitting.same_deals && h("a.button", { href: deals }, _("Compare the deals")),
      h("a.button", { href: viewUrl({ view: "tv" }) }, _("Projector view")),
    ),
  ];
  const title = sittingTitle(sitting);
  return isTonight(sitting) ? section("sitting", title, content) : fold(title, content);
}

/**
 * @param {Room} room
 * @param {Sitting} sitting
 */
export function restingLine(room, { resting }) {
  const names = nameList(resting.map((id) => nameOf(room, id)));
  const words = _("Resting this time: {names}", { names: GAP });
  return resting.length > 0 && h("p", {}, withContent(words, names));
}

/**
 * @param {Room} room
 * @param {Sitting} sitting
 */
function withoutSeat(room, sitting) {
  if (isOrganiser(room) || !unseated(room).some(({ id }) => id === room.you)) return null;
  if (sitting.resting.includes(room.you)) return h("p.warning", {}, _("You rest this time."));
  const words = _("You have no seat in this sitting. Ask an organiser, or wait for the next draw.");
  const mayWatch = !sitting.same_deals && sitting.tables.some(({ code }) => code);
  const more = mayWatch && [" ", _("You can also watch a table, and ask for a bot's seat.")];
  return h("p.warning", {}, words, more);
}
