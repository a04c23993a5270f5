/** What somebody without a seat has in place of a hand. */

import { closeAfter, openDialog, redrawDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { nameField, selectField, typed } from "../../lib/fields.js";
import { prefer, prefs } from "../../lib/prefs.js";
import { attempt } from "../../lib/toast.js";
import { _ } from "../../lib/words.js";

/** @import { Scene } from "../types.js" */

/** @param {Scene} scene */
export function watcherPanel(scene) {
  const { state, device } = scene;
  if (device.isBigScreen) return null;
  const isAsking = state.standing.some((it) => it.wants !== undefined && device.linkOf(it.person));
  const mayAsk = !isAsking && state.status === "playing" && botSeats(scene).length > 0;
  return h(
    "div.cover",
    {},
    h(
      "p",
      {},
      isAsking ? _("The host has been asked. Meanwhile you can watch.") : _("You are watching."),
    ),
    mayAsk && h("button.primary", { onclick: () => askForSeat(scene) }, _("Take over from a bot")),
  );
}

/**
 * @param {Scene} scene
 * @returns {[number, string][]}
 */
function botSeats({ state }) {
  return state.seats.flatMap((it, seat) => (it.bot ? [[seat, it.name ?? ""]] : []));
}

/** @param {Scene} scene */
function askForSeat(scene) {
  let [[seat]] = botSeats(scene);
  const onsubmit = attempt(async (event) => {
    const name = typed(event, "name");
    const { token } = await closeAfter(scene.device.lead.post("seat-requests", { name, seat }));
    prefer({ name });
    scene.device.add(token);
  });
  const choose = (/** @type {number} */ chosen) => {
    seat = chosen;
    redrawDialog();
  };
  openDialog(_("Take over from a bot"), () =>
    h(
      "form.stack",
      { onsubmit },
      nameField(prefs.name),
      selectField(_("Seat"), botSeats(scene), seat, choose),
      h("button.primary", {}, _("Ask the host")),
    ),
  );
}
