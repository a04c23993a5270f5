/** Tables with what a member or an organiser can do at each. */

import { closeAfter, confirmFirst } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { navigateTo, urlFor } from "../lib/page.js";
import { openFinishingOrder } from "./finishing-order.js";
import { command, live } from "./live.js";
import { actionButton, openRoomDialog } from "./parts.js";
import { isOrganiser } from "./people.js";
import { sitDown } from "./seats.js";
import { isYours, tableCard, tableTitle } from "./table-card.js";

/** @import { Shown } from "./table-card.js" */
/** @import { DrawnTable, Room, Table } from "./types.js" */

/**
 * @param {Room} room
 * @param {Shown[]} tables
 */
export function tableList(room, tables) {
  const card = (/** @type {Shown} */ table) => {
    const isClosed = table.drawn?.code && table.drawn.is_done;
    const label = _("Organise: {name}", { name: tableTitle(table) });
    const onclick = () => openTableMenu(table);
    const menu = isOrganiser(room) && !isClosed && iconButton("more", label, { onclick });
    return tableCard(room, table, {
      menu,
      note: ownNote(room, table),
      buttons: wayIn(room, table),
    });
  };
  return h("ul.table-cards", {}, tables.map(card));
}

/**
 * @param {Room} room
 * @param {DrawnTable} drawn
 */
export function realCardsButtons(room, drawn) {
  const hasPads = room.sitting?.has_pads;
  return [
    hasPads && actionButton(_("Score pad"), () => openPad(drawn), "button.primary"),
    h(
      hasPads ? "button" : "button.primary",
      { onclick: () => openFinishingOrder(drawn) },
      _("Enter the finishing order"),
    ),
  ];
}

/**
 * @param {Room} room
 * @param {Shown} table
 */
function wayIn(room, table) {
  const { dealt, drawn } = table;
  if (drawn?.pad) {
    return h("a.button", { href: urlFor(`score/${drawn.pad}`).href }, _("See the score"));
  }
  if (!dealt || dealt.status === "over") return null;
  const href = urlFor(`t/${dealt.code}`).href;
  if (isYours(room, table) && !isHandElsewhere(room, table)) {
    return h("a.button.primary", { href }, _("Back to the table"));
  }
  if (dealt.has_room) {
    return actionButton(_("Sit down"), () => sitDown(room, dealt), "button.primary");
  }
  return !isKeptSecret(dealt) && h("a.button", { href }, _("Watch"));
}

/**
 * @param {Room} room
 * @param {Shown} table
 */
function ownNote(room, table) {
  if (isHandElsewhere(room, table)) {
    return h("p.warning", {}, _("Your hand stays on the old device. The next draw includes you."));
  }
  return table.dealt?.awaited?.includes(room.you) && h("p.warning", {}, _("Your turn"));
}

/**
 * Whether the member was drawn to a table on another device than the one that they have now.
 * @param {Room} room
 * @param {Shown} table
 */
function isHandElsewhere(room, table) {
  const { dealt, drawn } = table;
  const isOn = Boolean(drawn) && dealt?.status === "playing";
  return isOn && isYours(room, table) && room.your_table !== dealt?.code;
}

/**
 * The server holds back a table's scores for as long as others play the same deals.
 * @param {Table} table
 */
function isKeptSecret({ round, scores }) {
  return Boolean(round) && !scores;
}

/** @param {DrawnTable} drawn */
async function openPad({ id }) {
  await command("open_pad", { table: id });
  const pad = live.room?.sitting?.tables.find((table) => table.id === id)?.pad;
  if (!pad) throw new Error(_("The server cannot be reached."));
  await navigateTo(`score/${pad}`);
}

/** @param {Shown} table */
function openTableMenu(table) {
  const { dealt, drawn } = table;
  const switchToRealCards = () =>
    confirmFirst(
      _("Use real cards"),
      _("The game on the screens ends without a result, and the table plays with real cards."),
      () => command("use_real_cards", { table: drawn?.id }),
    );
  openRoomDialog(tableTitle(table), (room) =>
    dealt
      ? [
          dealt.status === "playing" &&
            h("p", {}, _("If somebody leaves early, the table can let a bot take over.")),
          drawn && h("button", { onclick: switchToRealCards }, _("Use real cards")),
          h("button", { onclick: () => openClosing(dealt) }, _("Close the table")),
        ]
      : drawn && realCardsButtons(room, drawn),
  );
}

/** @param {Table} table */
function openClosing({ code, status, round }) {
  const hasStandings = status === "playing" && round !== 1;
  const close = (/** @type {boolean} */ counts) => () =>
    closeAfter(command("close_table", { table: code, counts }));
  openRoomDialog(_("Close the table"), () => [
    h("p", {}, _("This ends the game for everybody at the table.")),
    hasStandings &&
      actionButton(_("Close, and count it as it stands"), close(true), "button.danger"),
    actionButton(_("Close without a result"), close(false), "button.danger"),
  ]);
}
