/** One screen with every table's progress and the standings, to be read from across a room. */

import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { qrCode } from "../lib/qr-code.js";
import { viewUrl } from "./address.js";
import { openDraw } from "./draw.js";
import { restingLine } from "./evening.js";
import { invitationTo } from "./invitation.js";
import { figure, section } from "./parts.js";
import { isOrganiser, isolated } from "./people.js";
import { isTonight, isUnfinished, sittingTitle } from "./sittings.js";
import { standingsOf } from "./standings-view.js";
import { otherTables, tableCard, tablesOfSitting } from "./table-card.js";

/** @import { Room, Row } from "./types.js" */

const MOST_ROWS = 32;
const MOST_ROWS_IN_ONE_COLUMN = 14;
const SMALLEST_TEXT_PX = 12;
const LINES_AT_LARGEST_TEXT = 22;

let fitted = "";

/** @param {Room} room */
export function projectorView(room) {
  const latest = room.sitting;
  const sitting = latest && (isTonight(latest) || isUnfinished(latest)) ? latest : null;
  const tables = [...(sitting ? tablesOfSitting(room) : []), ...otherTables(room)];
  const rows = standingsOf(room)?.rows.filter(({ games }) => games) ?? [];
  const qr = invitationTo(room)?.qr;
  const code = qr?.length ? qrCode(qr, _("QR code of the link")) : null;
  const cards = tables.map((table) => tableCard(room, table));
  return [
    h(
      "div.projector-head",
      {},
      h("h1", {}, h("a", { href: viewUrl() }, isolated(room.name))),
      isOrganiser(room) && h("button", { onclick: () => openDraw(room) }, _("Draw tables")),
      tables.length > 0 && code,
    ),
    h(
      "div.projector-body",
      {},
      tables.length
        ? section(
            "tables",
            sitting ? sittingTitle(sitting) : _("Tables"),
            h("ul.table-cards", {}, cards),
            sitting && restingLine(room, sitting),
          )
        : section("here", _("Here now"), h("div.arrivals", {}, code, thoseHere(room))),
      rows.length > 0 && section("standings", _("Standings"), standingsList(rows)),
    ),
  ];
}

/**
 * Choose the largest text with which everything fits, since nobody scrolls a projector.
 * @param {HTMLElement} screen
 */
export function fitToScreen(screen) {
  const content = `${innerWidth} ${innerHeight} ${screen.textContent} ${screen.getElementsByTagName("*").length}`;
  if (content === fitted) return;
  fitted = content;
  for (let size = innerHeight / LINES_AT_LARGEST_TEXT; size > SMALLEST_TEXT_PX; size *= 0.96) {
    screen.style.setProperty("--size", `${size}px`);
    if (screen.scrollHeight <= innerHeight && screen.scrollWidth <= screen.clientWidth) return;
  }
}

/** @param {Room} room */
function thoseHere({ members }) {
  const here = members.filter(({ is_here }) => is_here);
  return h(
    "ul.chips",
    {},
    here.map(({ id, name }) => h("li.here", { key: id }, isolated(name))),
  );
}

/** @param {Row[]} rows */
function standingsList(rows) {
  const row = (/** @type {Row} */ { id, name, place, points }) =>
    h(
      "li",
      { key: id, "data-won": place === 1 },
      h("span.place", {}, place),
      isolated(name),
      h("span", {}, figure(points)),
    );
  const count = rows.length - MOST_ROWS;
  const columns = rows.length > MOST_ROWS_IN_ONE_COLUMN ? 2 : 1;
  return [
    h("ol.table-people", { style: { "--columns": columns } }, rows.slice(0, MOST_ROWS).map(row)),
    count > 0 && h("p", {}, _("and {count} more", { count })),
  ];
}
