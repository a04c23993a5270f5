/** A table before the deal. */

import { closeAfter, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { nameField, typed } from "../../lib/fields.js";
import { prefer, prefs } from "../../lib/prefs.js";
import { attempt } from "../../lib/toast.js";
import { _, ngettext } from "../../lib/words.js";
import { sideLog } from "../felt/log.js";
import { currentInvitation, invitation } from "./invitation.js";
import { order } from "./orders.js";
import { isFree, playerList } from "./players.js";
import { openRulesEditor, rulesAreKnown, rulesInForce } from "./rules.js";

/** @import { Content, Scene } from "../types.js" */

let hasBeenDrawn = false;

/** @param {Scene} scene */
export function lobby(scene) {
  const { state, device } = scene;
  // The first drawing waits for its parts, or they would push each other about as they came.
  hasBeenDrawn ||= [currentInvitation(scene), rulesAreKnown(scene)].every(Boolean);
  if (!hasBeenDrawn) return h("main.lobby-body", {});
  const free = state.seats.filter(isFree).length;
  const isIn = device.links.length > 0;
  const isInviting = device.isBigScreen || Boolean(device.host && free);
  const invite = panel("invite", _("Invite your friends"), invitation(scene));
  return h(
    "main.lobby-body",
    { tabindex: -1 },
    h(
      "div.stack",
      {},
      !isIn && !device.isBigScreen && welcome(scene, free),
      isInviting && invite,
      panel("players", _("Players"), playerList(scene), seatButtons(scene, free)),
    ),
    h(
      "div.stack",
      {},
      panel(
        "rules",
        _("House rules"),
        rulesInForce(scene),
        device.host &&
          h("button", { onclick: () => openRulesEditor(scene) }, _("Change the rules")),
      ),
      isIn && !isInviting && invite,
    ),
    isIn && h("div.lobby-foot", {}, device.host ? deal(scene, free) : waiting(scene)),
    h("div.for-readers", {}, sideLog(scene)),
  );
}

/**
 * @param {string} key
 * @param {string} title
 * @param {...Content} content
 */
function panel(key, title, ...content) {
  return h("section.panel.stack", { key }, h("h2", {}, title), content);
}

/**
 * @param {Scene} scene
 * @param {number} free
 */
function welcome(scene, free) {
  if (!free) return panel("full", _("The table is full"), h("p", {}, _("You can stay and watch.")));
  const onsubmit = attempt(async (event) => {
    const name = typed(event, "name");
    const { token } = await scene.device.lead.post("join", { name });
    prefer({ name });
    scene.device.add(token);
  });
  const form = [nameField(prefs.name), h("button.primary", {}, _("Sit down"))];
  return panel("welcome", _("Join the table"), h("form.with-button", { onsubmit }, form));
}

/**
 * @param {Scene} scene
 * @param {number} free
 */
function seatButtons(scene, free) {
  const { device } = scene;
  const beside = device.linkAt(device.seats[0]);
  const onsubmit = attempt(async (event) => {
    const seated = await closeAfter(beside?.post("join", { name: typed(event, "name") }));
    device.add(seated.token);
  });
  const title = _("Add a player on this device");
  const form = () => [
    h("p", {}, _("You pass the device between you. Each hand stays covered until its owner taps.")),
    h(
      "form.with-button",
      { onsubmit },
      nameField("", _("Name")),
      h("button.primary", {}, _("Add")),
    ),
  ];
  return h(
    "div.buttons",
    {},
    beside && free > 0 && h("button", { onclick: () => openDialog(title, form) }, title),
    device.host && h("button", order(device.host, { do: "shuffle_seats" }), _("Shuffle the seats")),
  );
}

/**
 * @param {Scene} scene
 * @param {number} free
 */
function deal({ device }, free) {
  const onclick = attempt(async () => device.host?.post("start"));
  const note = ngettext("A bot takes the free seat", "Bots take the {count} free seats", free);
  return h(
    "button.primary.deal",
    { onclick },
    h("strong", {}, _("Deal")),
    free > 0 && h("small", {}, note),
  );
}

/** @param {Scene} scene */
function waiting({ state }) {
  const host = [...state.seats, ...state.standing].find((it) => it.person === state.host);
  return h("p", { role: "status" }, _("Waiting for {name} to deal…", { name: host?.name ?? "" }));
}
