/** The room's link and QR code, and a member's way back. */

import { fetchJson } from "../lib/api.js";
import { redrawDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { openLinkDialog } from "../lib/link-dialog.js";
import { page } from "../lib/page.js";
import { qrCode } from "../lib/qr-code.js";
import { lanAdvice, shareableLink } from "../lib/share.js";
import { wifiButton } from "../lib/wifi.js";
import { Fetched } from "./fetched.js";
import { redraw, roomPath } from "./live.js";
import { openRoomDialog } from "./parts.js";
import { GAP, isolated, withContent } from "./people.js";

/** @import { Invitation, Member, Room } from "./types.js" */

/** @type {Fetched<Invitation>} */
const invitation = new Fetched();

/**
 * Null until the server has answered, also after the link has been replaced.
 * @param {Room} room
 */
export function invitationTo({ code }) {
  const found = invitation.get("/invitation", `${code} ${page.sharedHome}`);
  return found?.url && !found.url.includes(code) ? null : found;
}

export function openInvitation() {
  openRoomDialog(_("Invite"), (room) => {
    const found = invitationTo(room);
    if (!found) return invitation.placeholder();
    const words = room.asks_first
      ? _("Whoever has the link can ask to be let in.")
      : _("Whoever has the link can join. It is the same link every time you play.");
    return [found.url && h("p", {}, words), linkAndCode(found, _("Link to the room"))];
  });
}

/** @param {Member} member */
export async function openWayBack(member) {
  const { id, name } = member;
  const found = await fetchJson(roomPath("/ways-back"), { body: { member: id } });
  const words = _(
    "Whoever opens this link becomes {name} in this room, so give it to nobody else. It works once, within a day.",
    { name: GAP },
  );
  const view = () => [
    h("p", {}, withContent(words, isolated(name))),
    linkAndCode(found, _("A way back")),
  ];
  openLinkDialog(_("A way back"), view, () => openWayBack(member));
}

/**
 * @param {Invitation} invitation
 * @param {string} label
 */
function linkAndCode({ url, qr = [] }, label) {
  return [
    url && [qrCode(qr, _("QR code of the link")), shareableLink(url, label, redrawDialog)],
    wifiButton(redraw) ?? (!url && lanAdvice()),
  ];
}
