/** The table's menu. */

import { fetchJson } from "../../lib/api.js";
import { confirmFirst, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { switchField } from "../../lib/fields.js";
import { _ } from "../../lib/i18n.js";
import { navigateTo, page, urlFor } from "../../lib/page.js";
import { prefs, setPrefs } from "../../lib/prefs.js";
import { openSettings } from "../../lib/settings.js";
import { openLog } from "../board/log.js";
import { mayBeCoached } from "../net/coach.js";
import { commandButton } from "./commands.js";
import { invitation, invitationTitle } from "./invitation.js";
import { livePaceFields } from "./pace.js";
import { playerList } from "./players.js";
import { offerTransfer, openTransferForm } from "./transfer.js";

/** @import { Link, Scene } from "../types.js" */

let haveAllTablesPlayed = false;

/** @param {Scene} scene */
export function openMenu(scene) {
  if (page.lesson) return openSettings();
  if (scene.state.status === "over" && isRecordClosed(scene.state)) checkRecord(scene);
  openDialog(_("Menu"), () => {
    const { state, device } = scene;
    return [
      device.host && state.status !== "over" && livePaceFields(scene),
      mayBeCoached(scene) &&
        switchField(_("Memory aid"), prefs.memoryAid, (memoryAid) => setPrefs({ memoryAid })),
      switchField(_("Sounds"), prefs.sound, (sound) => setPrefs({ sound })),
      h("div.menu", {}, tableItems(scene)),
      device.links.map((link) => ownItems(scene, link)),
    ];
  });
}

/** @param {import("../types.js").State} state */
function isRecordClosed({ same_deals }) {
  return same_deals && !haveAllTablesPlayed;
}

/**
 * Whether a seat can move between devices.
 * @param {import("../types.js").State} state
 */
function mayMove({ rematch }) {
  return !rematch && !page.site;
}

/** @param {Scene} scene */
async function checkRecord({ device, redraw }) {
  const asked = fetchJson(`api/tables/${page.code}/record`, { token: device.links[0]?.token });
  haveAllTablesPlayed = Boolean(await asked.catch(() => null));
  redraw();
}

/**
 * @param {string} label
 * @param {(event: Event) => unknown} onclick
 */
function item(label, onclick) {
  return h("button", { key: label, onclick }, label);
}

/** @param {Scene} scene */
function tableItems(scene) {
  const { state, device } = scene;
  const dialog = (/** @type {string} */ title, /** @type {typeof invitation} */ view) =>
    item(title, () => openDialog(title, () => view(scene)));
  const consequence = state.in_room
    ? _("The game ends for everybody, and gives no result in the room.")
    : state.day
      ? _("This try then gets no result.")
      : _("Whoever leads now wins.");
  const endGame = () =>
    confirmFirst(_("End the game"), consequence, async () =>
      device.host?.post("commands", { do: "end_game" }),
    );
  const otherView = urlFor(`t/${page.code}${device.isBigScreen ? "?view=ordinary" : "?view=tv"}`);
  const record = {
    href: urlFor(`api/tables/${page.code}/record`),
    download: `${state.game}-${page.code}.json`,
  };
  return [
    item(_("Settings"), openSettings),
    state.status !== "waiting" && [
      item(_("Moves so far"), () => openLog(scene)),
      dialog(_("Players"), playerList),
      !page.site && !state.day && dialog(invitationTitle(state), invitation),
    ],
    !page.site &&
      h(
        "a.button",
        { href: otherView },
        device.isBigScreen ? _("Ordinary view") : _("Big-screen view"),
      ),
    state.status === "over" &&
      (isRecordClosed(state)
        ? h("p.muted", {}, _("The record opens when every table has played the same deals."))
        : h("a.button", record, _("Download the record"))),
    mayMove(state) && item(_("Bring a seat from another device"), () => openTransferForm(scene)),
    device.host && state.status === "playing" && item(_("End the game"), endGame),
  ];
}

/**
 * @param {Scene} scene
 * @param {Link} link
 */
function ownItems({ state, device, room }, link) {
  const { seat = null, person } = link.state ?? {};
  const name = [...state.seats, ...state.standing].find((member) => member.person === person)?.name;
  const mayRest = state.status === "playing" && seat !== null && !state.seats[seat].bot;
  const hasCompany = state.seats.filter((seat) => seat.person).length > 1;
  const leave = async () => {
    const isLast = device.links.length === 1;
    await device.leave(link);
    if (isLast) await navigateTo(room?.code ? `r/${room.code}` : "");
  };
  const consequence =
    state.status === "playing" ? _("A bot takes over the cards.") : _("The seat becomes free.");
  const standIn = { do: "stand_in", seat };
  const items = h(
    "div.menu",
    { key: person, role: "group", "aria-label": name },
    mayRest &&
      hasCompany &&
      commandButton(_("Let a bot play for a while"), link, standIn, { closesDialog: true }),
    mayMove(state) && item(_("Move to another device"), offerTransfer(link)),
    item(_("Leave the table"), () => confirmFirst(_("Leave the table"), consequence, leave)),
  );
  if (device.links.length === 1) return items;
  return h("details", { key: person }, h("summary", {}, h("bdi", {}, name)), items);
}
