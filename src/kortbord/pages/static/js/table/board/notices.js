/** Banners about the table itself: the connection, who is holding it up, and who wants a seat. */

import { h } from "../../lib/dom.js";
import { _, formatList } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { commandButton } from "../panels/commands.js";
import { requestNotices } from "../panels/seat-requests.js";
import { announcements } from "./announcements.js";
import { hintNotice } from "./hint.js";
import { notice } from "./notice.js";

/** @import { Scene } from "../types.js" */

const SLOW_AFTER_MS = 10000;

/** @param {Scene} scene */
export function notices(scene) {
  const isOnline = scene.device.mainLink.isOnline;
  const all = isOnline
    ? [
        scene.room?.drawNotice(),
        scene.daily?.notices(),
        standInNotices(scene),
        announcements(scene),
        requestNotices(scene),
        waitingNotice(scene),
        hintNotice(scene),
      ]
    : notice("offline", _("You are offline. Trying to reach the table…"));
  return h("div.notices", { role: "status" }, all);
}

/** @param {Scene} scene */
function standInNotices({ state, device }) {
  if (state.status !== "playing") return null;
  const label = _("Take the seat back");
  return device.seats
    .filter((seat) => state.seats[seat].bot)
    .map((seat) =>
      notice(
        `stand-in ${seat}`,
        _("A bot is playing for {name}.", { name: state.seats[seat].name ?? "" }),
        commandButton(label, device.linkAt(seat), { do: "take_back" }, { isPrimary: true }),
      ),
    );
}

/**
 * A notice of who keeps the table waiting or has long been away, with an offer of a stand-in bot.
 * @param {Scene} scene
 */
function waitingNotice({ state, device }) {
  const { wait, awaySince } = device.mainLink;
  if (!wait) return null;
  const now = performance.now();
  const others = [...state.seats.keys()].filter(
    (seat) => !state.seats[seat].bot && !device.seats.includes(seat),
  );
  const isOverdue = wait.until === null && now - wait.since >= SLOW_AFTER_MS;
  const slow = others.filter((seat) => isOverdue && state.to_act.includes(seat));
  const gone = others.filter(
    (seat) =>
      now - (awaySince.get(state.seats[seat].person ?? 0) ?? now) >= page.graceSeconds * 1000,
  );
  if (!slow.length && !gone.length) return null;

  const nameAt = (/** @type {number} */ seat) => state.seats[seat].name ?? "";
  const text = slow.length
    ? _("Waiting for {names}…", { names: formatList(slow.map(nameAt)) })
    : _("{name} is away.", { name: nameAt(gone[0]) });
  const seat = (slow.length ? slow : gone).find(
    (candidate) => gone.includes(candidate) || now >= wait.graceUntil,
  );
  const asker = device.playerOrHost;
  if (!asker || seat === undefined) return notice("waiting", text);
  const label = _("Let a bot play for {name}", { name: nameAt(seat) });
  const standIn = commandButton(label, asker, { do: "stand_in", seat }, { key: seat });
  return notice("waiting", text, standIn);
}
