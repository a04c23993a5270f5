/** Banners about the table itself: the connection, who is holding it up, and who wants a seat. */

import { h } from "../../lib/dom.js";
import { _, listing } from "../../lib/words.js";
import { order } from "../room/orders.js";
import { hintNotice } from "./hint.js";

/** @import { Content, Scene } from "../types.js" */

const PATIENCE_MS = 10000;

/** @param {Scene} scene */
export function notices(scene) {
  const isOnline = scene.device.lead.isOnline;
  const all = isOnline
    ? [standIns(scene), seatRequests(scene), holdUp(scene), hintNotice(scene)]
    : notice("offline", _("You are offline. Trying to reach the table…"));
  return h("div.notices", { role: "status" }, all);
}

/**
 * @param {string} key
 * @param {string} text
 * @param {...Content} buttons
 */
function notice(key, text, ...buttons) {
  return h("div.notice", { key, "data-notice": key.split(" ")[0] }, h("p", {}, text), buttons);
}

/** @param {Scene} scene */
function standIns({ state, device }) {
  if (state.status !== "playing") return null;
  return device.seats
    .filter((seat) => state.seats[seat].bot)
    .map((seat) =>
      notice(
        `stand-in ${seat}`,
        _("A bot is playing for {name}.", { name: state.seats[seat].name ?? "" }),
        h(
          "button.primary",
          order(device.linkAt(seat), { do: "take_back" }),
          _("Take the seat back"),
        ),
      ),
    );
}

/** @param {Scene} scene */
function seatRequests({ state, device }) {
  if (!device.host || state.status === "over") return null;
  return state.standing.map(({ person, name, wants }) => {
    if (wants === undefined) return null;
    return notice(
      `request ${person}`,
      _("{name} would like to take over from {bot}.", { name, bot: state.seats[wants].name ?? "" }),
      h("button.primary", order(device.host, { do: "admit", person }), _("Yes")),
      h("button", order(device.host, { do: "remove", person }), _("No")),
    );
  });
}

/** @param {Scene} scene */
function holdUp({ state, device }) {
  const { wait } = device.lead;
  const now = performance.now();
  if (!wait || wait.until !== null || now - wait.since < PATIENCE_MS) return null;
  const slow = state.to_act.filter(
    (seat) => !state.seats[seat].bot && !device.seats.includes(seat),
  );
  if (!slow.length) return null;
  const names = slow.map((seat) => state.seats[seat].name ?? "");
  const asker = device.linkAt(device.seats[0]) ?? device.host;
  const label = _("Let a bot play for {name}", { name: names[0] });
  return notice(
    "waiting",
    _("Waiting for {names}…", { names: listing(names) }),
    asker &&
      now >= wait.graceUntil &&
      h("button", order(asker, { do: "stand_in", seat: slow[0] }), label),
  );
}
