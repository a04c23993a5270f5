/** What somebody sees who is not in the room: joining, waiting, and the way back. */

import { fetchJson, retryUntilAnswered } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { formValue, nameField } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { urlFor } from "../lib/page.js";
import { ensurePlayer, isNamed, requestPlayer } from "../lib/player.js";
import { prefs } from "../lib/prefs.js";
import { asyncHandler } from "../lib/toast.js";
import { live, redraw, refresh, roomPath } from "./live.js";
import { actionButton, switchButton } from "./parts.js";
import { GAP, isolated, withContent, you } from "./people.js";

export function wayBackSecret() {
  return new URLSearchParams(location.hash.slice(1)).get("back");
}

export function joiningView() {
  const { status } = live;
  if (status === "member") return h("p.muted", {}, _("Loading…"));
  if (status === "gone") {
    const words = _("There is no room at this address. Ask for its present link.");
    return joiningPanel(words, h("a.button", { href: urlFor("").href }, _("Back to the games")));
  }
  if (status === "waiting") {
    const note = _("This page opens by itself when you are let in.");
    return joiningPanel(_("An organiser has yet to let you in."), h("p.muted", {}, note));
  }
  const words = {
    outside: _("You are invited to play cards in this room."),
    left: _("You have left this room."),
    "turned-down": _("An organiser has turned down your request to join."),
    "shut-out": _("You are no longer a member of this room."),
    removed: _("An organiser has removed you from this room, or has not let you in."),
  };
  const mustAsk = status !== "outside" && status !== "left";
  const onsubmit = asyncHandler(async (event) => {
    const name = formValue(event, "name");
    await requestPlayer(name);
    if (!isNamed(await ensurePlayer())) await ensurePlayer(name);
    await join({ name });
  });
  return joiningPanel(
    words[status],
    h(
      "form.stack",
      { onsubmit },
      nameField(prefs.name),
      h("button.primary", {}, mustAsk ? _("Ask to be let in") : _("Join the room")),
      h("p.muted", {}, _("Only the room's members see your name and your results.")),
    ),
    h("a.roomy", { href: urlFor("me").href }, _("Have you been here before?")),
  );
}

/** @param {string} secret */
export function wayBackView(secret) {
  if (live.status === "member" && !live.room) return joiningView();
  const comeBack = async () => {
    const me = await ensurePlayer();
    await join({ way_back: secret });
    if (live.room && !isNamed(me)) await ensurePlayer(you(live.room).name);
    forgetWayBack();
  };
  const cancel = h("button", { onclick: forgetWayBack }, _("Cancel"));
  if (live.room) {
    const words = _(
      "This device is in the room as {name} already. Open the link on the other device, or switch player first.",
      { name: GAP },
    );
    return joiningPanel(
      withContent(words, isolated(you(live.room).name)),
      switchButton("button"),
      cancel,
    );
  }
  return joiningPanel(
    _("This link gives you back your place in the room, with your results."),
    actionButton(_("Use this device"), comeBack, "button.primary"),
    cancel,
  );
}

/**
 * @param {import("../lib/dom.js").Content} words
 * @param {...import("../lib/dom.js").Content} content
 */
function joiningPanel(words, ...content) {
  return h("div.panel.stack.joining", {}, h("p.joining-words", { role: "status" }, words), content);
}

/** @param {object} body */
async function join(body) {
  const { status } = await retryUntilAnswered(() => fetchJson(roomPath("/join"), { body }));
  live.status = status;
  await refresh();
}

function forgetWayBack() {
  history.replaceState(history.state, "", location.pathname + location.search);
  redraw();
}
