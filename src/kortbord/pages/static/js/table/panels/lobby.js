/** A table before the deal. */

import { closeAfter, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { formValue, nameField } from "../../lib/fields.js";
import { _, ngettext } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { prefs, setPrefs } from "../../lib/prefs.js";
import { asyncHandler } from "../../lib/toast.js";
import { sideLog } from "../board/log.js";
import { isStandIn } from "../net/device.js";
import { commandButton } from "./commands.js";
import { currentInvitation, invitation, invitationTitle } from "./invitation.js";
import { isFree, playerList } from "./players.js";
import { openRulesEditor, rulesAreKnown, rulesInForce } from "./rules.js";
import { ownRequest } from "./seat-requests.js";
import { removalNote } from "./spectator.js";

/** @import { Content, Scene } from "../types.js" */

let hasBeenDrawn = false;

/** @param {Scene} scene */
export function lobby(scene) {
  const { state, device } = scene;
  // The first drawing waits for the invitation and the rules, or the layout would shift as they
  // came.
  hasBeenDrawn ||= [currentInvitation(scene), rulesAreKnown(scene)].every(Boolean);
  if (!hasBeenDrawn) return h("main.lobby-body", {});
  const last = scene.log.at(-1);
  if (last?.type === "closed") {
    const back = scene.room?.backLink("a.button.primary");
    return h("main.lobby-body", { tabindex: -1 }, panel(last.text ?? "", back));
  }
  const free = state.seats.filter(isFree).length;
  const isIn = Boolean(device.host) || device.links.some((link) => link.state?.seat !== null);
  const isInviting =
    device.isBigScreen || Boolean(device.host && free && !state.in_room && !page.site);
  // The cookie also makes a player's phone the host that their big screen is.
  const mayAlsoSit = device.host && isStandIn(device.host) && !device.seats.length && free > 0;
  const edit = asyncHandler(() => openRulesEditor(scene));
  const changeRules = h("button", { onclick: edit }, _("Change the rules"));
  const invite = panel(invitationTitle(state), invitation(scene));
  return h(
    "main.lobby-body",
    { tabindex: -1 },
    h(
      "div.stack",
      {},
      (!isIn || mayAlsoSit) && !device.isBigScreen && welcome(scene, free),
      isInviting && invite,
      panel(_("Players"), playerList(scene), seatButtons(scene, free)),
    ),
    h(
      "div.stack",
      {},
      panel(_("House rules"), rulesInForce(scene), device.host && changeRules),
      isIn && !isInviting && invite,
    ),
    isIn && h("div.lobby-foot", {}, device.host ? deal(scene, free) : waiting(scene)),
    h("div.for-readers", {}, sideLog(scene)),
  );
}

/**
 * @param {string} title
 * @param {...Content} content
 */
function panel(title, ...content) {
  return h("section.panel.stack", {}, h("h2", {}, title), content);
}

/**
 * @param {Scene} scene
 * @param {number} free
 */
function welcome(scene, free) {
  const removal = removalNote(scene);
  if (removal) return panel(_("You are watching."), removal);
  const { status, button } = ownRequest(scene);
  if (status) return panel(_("Join the table"), h("p", {}, status), button);
  if (!free && !scene.room?.canGrow) {
    const title = button ? _("Join the table") : _("The table is full");
    return panel(title, button || h("p", {}, _("You can stay and watch.")));
  }
  if (scene.room) return panel(_("Join the table"), scene.room.sitDownButton());
  const onsubmit = asyncHandler(async (event) => {
    const name = formValue(event, "name");
    await scene.device.add("join", { name }, name);
    setPrefs({ name });
  });
  const form = [nameField(prefs.name), h("button.primary", {}, _("Sit down"))];
  return panel(_("Join the table"), h("form.with-button", { onsubmit }, form));
}

/**
 * @param {Scene} scene
 * @param {number} free
 */
function seatButtons(scene, free) {
  const { device } = scene;
  const onsubmit = asyncHandler((event) =>
    closeAfter(device.add("join", { name: formValue(event, "name") })),
  );
  const title = _("Add a player on this device");
  const form = (/** @type {Content} */ members = null) => [
    h("p", {}, _("You pass the device between you. Each hand stays covered until its owner taps.")),
    members,
    h(
      "form.with-button",
      { onsubmit },
      nameField("", _("Name")),
      h("button.primary", {}, _("Add")),
    ),
  ];
  const onclick = asyncHandler(async () => {
    if (!scene.room) return openDialog(title, form);
    await (await import("./room-members.js")).openAdding(scene, title, form);
  });
  return h(
    "div.buttons",
    {},
    device.seats.length > 0 && (free > 0 || scene.room?.canGrow) && h("button", { onclick }, title),
    device.host && commandButton(_("Shuffle the seats"), device.host, { do: "shuffle_seats" }),
  );
}

/**
 * @param {Scene} scene
 * @param {number} free
 */
function deal({ device }, free) {
  const onclick = asyncHandler(async () => device.host?.post("start"));
  const note = ngettext("A bot takes the free seat", "Bots take the {count} free seats", free);
  return h(
    "button.primary.deal",
    { onclick },
    h("strong", {}, _("Deal")),
    free > 0 && h("small", {}, note),
  );
}

/** @param {Scene} scene */
function waiting({ state, device }) {
  const host = [...state.seats, ...state.standing].find((member) => member.person === state.host);
  const values = { name: host?.name ?? "" };
  const text = device.mainLink.away.includes(state.host ?? 0)
    ? _("{name} is away. If that lasts two minutes, somebody else gets to deal.", values)
    : _("Waiting for {name} to deal…", values);
  return h("p", { role: "status" }, text);
}
