/** The player's name and rooms, and the others who share the device. */

import { closeAfter, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { formValue, labelled, nameField } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { urlFor } from "../lib/page.js";
import { ensurePlayer, isNamed } from "../lib/player.js";
import { prefs, setPrefs } from "../lib/prefs.js";
import { addPlayer, switchPlayer } from "../lib/switching.js";
import { asyncHandler, inform } from "../lib/toast.js";
import { panel } from "./panel.js";

/** @import { Me } from "../lib/player.js" */
/** @import { Scene } from "./main.js" */

/**
 * @param {Me | null} me
 * @param {Scene["refresh"]} refresh
 */
export function namePanel(me, refresh) {
  const onsubmit = asyncHandler(async (event) => {
    const renamed = await ensurePlayer(formValue(event, "name"));
    setPrefs({ name: renamed.name });
    await refresh();
    inform(_("Your name is saved."));
  });
  const name = me && isNamed(me) ? me.name : prefs.name;
  return h("form.panel.with-button", { onsubmit }, nameField(name), h("button", {}, _("Save")));
}

/** @param {Scene} scene */
export function roomsPanel({ me: { rooms } }) {
  const link = (/** @type {Me["rooms"][0]} */ { code, name }) =>
    h("li", { key: code }, h("a.roomy", { href: urlFor(`r/${code}`) }, h("bdi", {}, name)));
  return rooms.length > 0 && panel(_("Your rooms"), h("ul.entries", {}, rooms.map(link)));
}

/** @param {Scene} scene */
export function playersPanel({ me, refresh }) {
  const row = (/** @type {Me["on_this_device"][0]} */ { id, name }) => {
    const onclick = asyncHandler(() => showNewPlayer(switchPlayer(id), refresh));
    return h(
      "li",
      { key: id },
      h("bdi", { id: `player-${id}` }, name),
      id === me.id
        ? h("span.muted", {}, _("Playing now"))
        : h("button", { onclick, "aria-describedby": `player-${id}` }, _("Switch player")),
    );
  };
  return panel(
    _("Players on this device"),
    h(
      "p.muted",
      {},
      _(
        "On a shared tablet each can have their own games and results. Anybody who holds it can switch between them.",
      ),
    ),
    me.on_this_device.length > 0 && h("ul.entries", {}, [me, ...me.on_this_device].map(row)),
    h("button", { onclick: () => openNewPlayerForm(refresh) }, _("Add a player")),
  );
}

/**
 * Wait for the device to become another player, and then say who that is.
 * @param {Promise<Me | null>} becoming
 * @param {Scene["refresh"]} refresh
 */
export async function showNewPlayer(becoming, refresh) {
  const me = await closeAfter(becoming);
  if (!me) throw new Error(_("This needs a player. Allow cookies for this site."));
  await refresh();
  scrollTo(0, 0);
  inform(_("You are now playing as {name}.", { name: me.name }));
}

/** @param {Scene["refresh"]} refresh */
function openNewPlayerForm(refresh) {
  const onsubmit = asyncHandler((event) =>
    showNewPlayer(addPlayer(formValue(event, "name")), refresh),
  );
  openDialog(_("Add a player"), () =>
    h(
      "form.stack",
      { onsubmit },
      labelled(_("Name"), h("input", { name: "name", required: true, autocomplete: "off" })),
      h("button.primary", {}, _("Add")),
    ),
  );
}
