/** The invitation to a table: its link, QR code and table code. */

import { fetchJson } from "../../lib/api.js";
import { spaced } from "../../lib/codes.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { page, urlFor } from "../../lib/page.js";
import { qrCode } from "../../lib/qr-code.js";
import { needsServer, shareableLink } from "../../lib/share.js";
import { wifiButton } from "../../lib/wifi.js";

/** @import { Scene } from "../types.js" */

const RETRY_AFTER_MS = 3000;

/** @type {{ url: string | null, qr?: string[] } | null} */
let known = page.site ? { url: null } : null;
let askedAt = -RETRY_AFTER_MS;
/** Opening or closing to the Wi-Fi changes `page.sharedHome`, and so the link. */
let [askedFor, knownFor] = [page.sharedHome, page.sharedHome];

/**
 * Fetch the invitation, and again while there is none: the server may be restarted with `--lan`.
 * @param {Scene} scene
 */
export function currentInvitation({ device, redraw }) {
  const { sharedHome } = page;
  const isDue = askedFor !== sharedHome || performance.now() - askedAt >= RETRY_AFTER_MS;
  if (isDue && !page.site && (!known?.url || knownFor !== sharedHome)) {
    [askedAt, askedFor] = [performance.now(), sharedHome];
    const home = encodeURIComponent(`${urlFor("")}`);
    fetchJson(`api/tables/${page.code}/invitation?home=${home}`, { token: device.links[0]?.token })
      .then((answer) => {
        if (sharedHome === page.sharedHome) [known, knownFor] = [answer, sharedHome];
        else askedAt = -RETRY_AFTER_MS;
        redraw();
      })
      .catch(() => {});
  }
  return known;
}

/** @param {import("../types.js").State} state */
export function invitationTitle({ in_room }) {
  return in_room ? _("Invite to the room") : _("Invite your friends");
}

/**
 * @param {Scene} scene
 * @returns {import("../types.js").Content}
 */
export function invitation(scene) {
  if (page.site) return needsServer();
  const found = currentInvitation(scene);
  if (!found) return null;
  const { url } = found;
  // Under a big screen's QR code, the button would push "Deal" out of sight.
  if (url && scene.device.isBigScreen) return linkAndCodes(scene, url);
  return [url && linkAndCodes(scene, url), wifiButton(scene.redraw) ?? (!url && loopbackAdvice())];
}

/**
 * @param {Scene} scene
 * @param {string} url
 */
function linkAndCodes(scene, url) {
  if (isRoomLink(url)) {
    const words = _(
      "Members find this table in the room. Others join the room first, by its link.",
    );
    return h(
      "div.invitation",
      {},
      roomQrCode(),
      h("div.invitation-code", {}, h("p.muted", {}, words)),
      !scene.device.isBigScreen && shareableLink(url, _("Link to the room"), scene.redraw),
    );
  }
  return h(
    "div.invitation",
    {},
    tableQrCode(),
    h(
      "div.invitation-code",
      {},
      h("p.muted", {}, _("Scan it, or type this code on the home page:")),
      h("p.code", {}, spaced(page.code)),
    ),
    scene.device.isBigScreen
      ? homeOf(url)
      : shareableLink(url, _("Link to the table"), scene.redraw),
  );
}

/** @param {Scene} scene */
export function cornerInvitation(scene) {
  const url = currentInvitation(scene)?.url;
  if (!url) return null;
  if (isRoomLink(url)) {
    return h("div.corner-invitation", {}, roomQrCode(), h("p.muted", {}, _("Link to the room")));
  }
  return h(
    "div.corner-invitation",
    {},
    tableQrCode(),
    homeOf(url),
    h("p.code", {}, spaced(page.code)),
  );
}

/**
 * The home page's address, to be typed from across a room.
 * @param {string} url the table's
 */
function homeOf(url) {
  return h("p.muted", {}, url.replace(/^https?:\/\/|\/t\/[^/]+$/g, ""));
}

/** @param {string} url */
function isRoomLink(url) {
  return /\/r\/[^/]+$/.test(url);
}

function roomQrCode() {
  return qrCode(known?.qr ?? [], _("QR code with the link to the room"));
}

function tableQrCode() {
  return qrCode(known?.qr ?? [], _("QR code with the link to the table"));
}

function loopbackAdvice() {
  return h(
    "div.stack.loopback",
    {},
    h(
      "p",
      {},
      _(
        "Only this computer can reach the table now. To open it to phones on your Wi-Fi, stop the server and start it like this:",
      ),
    ),
    h("p", {}, h("code", {}, "kortbord serve --lan")),
    h("p.muted", {}, _("The table will still be here, and the link will show up on this page.")),
  );
}
