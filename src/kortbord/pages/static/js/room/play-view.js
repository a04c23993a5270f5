/** The room's first view: the tables, the games to start, and who is there. */

import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { page, urlFor } from "../lib/page.js";
import { viewUrl } from "./address.js";
import { sittingView } from "./evening.js";
import { openInvitation } from "./invitation.js";
import { namesakeList } from "./namesakes.js";
import { organiserTools, waitingList } from "./organising.js";
import { GAME_CHOICES, section } from "./parts.js";
import { isOrganiser, isolated } from "./people.js";
import { openTableForm } from "./seats.js";
import { isTonight } from "./sittings.js";
import { otherTables } from "./table-card.js";
import { tableList } from "./table-list.js";

/** @import { Room } from "./types.js" */

const MOST_NAMES_HERE = 12;

/** @param {Room} room */
export function playView(room) {
  const { sitting } = room;
  const tables = otherTables(room);
  return [
    namesakeList(room),
    waitingList(room),
    tables.length > 0 && section("tables", _("Open tables"), tableList(room, tables)),
    sitting && isTonight(sitting) && sittingView(room, sitting),
    section("games", _("Start a table"), gameButtons(room)),
    h("a.button", { key: "daily", href: urlFor("daily") }, _("Daily deal")),
    section("here", _("Here now"), thoseHere(room)),
    sitting && !isTonight(sitting) && sittingView(room, sitting),
    isOrganiser(room) && organiserTools(room),
  ];
}

/** @param {Room} room */
function gameButtons(room) {
  const button = (/** @type {[string, string]} */ [game, title]) =>
    h(
      "button",
      { "data-game": game, onclick: () => openTableForm(room, game) },
      h(
        "span.cover",
        { "aria-hidden": true },
        page.games[game].cover.map((/** @type {string} */ card) => h("playing-card", { card })),
      ),
      title,
    );
  return h("div.game-choices", {}, GAME_CHOICES.map(button));
}

/** @param {Room} room */
function thoseHere({ members }) {
  const here = members.filter(({ is_here }) => is_here);
  const count = here.length - MOST_NAMES_HERE;
  const more = h("a", { href: viewUrl({ view: "members" }) }, _("and {count} more", { count }));
  const isAlone = members.length === 1;
  return [
    h(
      "ul.chips",
      {},
      here
        .slice(0, MOST_NAMES_HERE)
        .map(({ id, name }) => h("li.here", { key: id }, isolated(name))),
      count > 0 && h("li", {}, more),
    ),
    isAlone && h("p.muted", {}, _("Invite the others with the room's link or QR code.")),
    h(isAlone ? "button.primary" : "button", { onclick: openInvitation }, _("Invite")),
  ];
}
