/** The list of members, and leaving the room. */

import { fetchJson } from "../lib/api.js";
import { confirmFirst } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { navigateTo } from "../lib/page.js";
import { viewUrl } from "./address.js";
import { openInvitation } from "./invitation.js";
import { command, live, roomPath } from "./live.js";
import { LongList } from "./long-list.js";
import { openMemberMenu } from "./member-menu.js";
import { openAddNames, waitingList } from "./organising.js";
import { actionButton, fold, section } from "./parts.js";
import { byName, isOrganiser, isolated } from "./people.js";

/** @import { Member, Named, Room } from "./types.js" */

const [memberList, formerList] = [new LongList(), new LongList()];

/** @param {Room} room */
export function membersView(room) {
  const { members, former } = room;
  const organises = isOrganiser(room);
  const rows = memberList.shown(byName(members), room.you).map((member) => {
    const label = _("Organise: {name}", { name: member.name });
    const onclick = () => openMemberMenu(member);
    return h(
      "li",
      { key: member.id },
      nameAndNotes(room, member),
      organises && iconButton("more", label, { onclick }),
    );
  });
  const formerRows = formerList.shown(byName(former)).map(formerRow);
  return [
    waitingList(room),
    section(
      "members",
      ngettext("{count} member", "{count} members", members.length),
      h(
        "div.buttons",
        {},
        h("button", { onclick: openInvitation }, _("Invite")),
        organises && h("button", { onclick: openAddNames }, _("Add names")),
      ),
      h("ul.people.panel", {}, rows),
      memberList.button(members),
    ),
    former.length > 0 &&
      fold(_("Former members"), h("ul.people.panel", {}, formerRows), formerList.button(former)),
    h("button.link", { onclick: () => confirmLeaving(room) }, _("Leave the room")),
  ];
}

/**
 * @param {Room} room
 * @param {Member} member
 */
function nameAndNotes(room, { id, name, is_organiser, has_no_device, is_here }) {
  const notes = [
    id === room.you ? _("You") : is_here && _("Here now"),
    is_organiser && _("Organiser"),
    has_no_device && _("No device"),
  ].filter(Boolean);
  return h(
    "a",
    { href: viewUrl({ view: "member", id }) },
    h(is_here ? "span.here" : "span", {}, isolated(name)),
    notes.length > 0 && h("span.muted", {}, notes.join(" · ")),
  );
}

/** @param {Named} former */
function formerRow({ id: member, name }) {
  const button = actionButton(_("Bring back"), () => command("let_in", { member }));
  return h("li", { key: member }, h("div", {}, isolated(name)), button);
}

/** @param {Room} room */
function confirmLeaving({ members, you }) {
  const isLast = members.every(({ id, has_no_device }) => id === you || has_no_device);
  const consequence = isLast
    ? _("You are the last member with a device, so the room and all its results are deleted.")
    : _("Your results are kept, and come back if you join again.");
  confirmFirst(_("Leave the room"), consequence, async () => {
    await fetchJson(roomPath("/commands"), { body: { do: "remove_member", member: you } });
    live.status = "left";
    await navigateTo("");
  });
}
