/** The dialog for choosing among the players of a shared device. */

import { closeAfter, openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { _ } from "./i18n.js";
import { urlFor } from "./page.js";
import { currentPlayer } from "./player.js";
import { switchPlayer } from "./switching.js";
import { asyncHandler } from "./toast.js";

/** @param {() => unknown} onSwitched */
export async function openPlayerChoice(onSwitched) {
  const choose = async (/** @type {string} */ id) => {
    await switchPlayer(id);
    await onSwitched();
  };
  const choice = (/** @type {{ id: string, name: string }} */ { id, name }) =>
    h("button", { onclick: asyncHandler(() => closeAfter(choose(id))) }, h("bdi", {}, name));
  const me = await currentPlayer();
  openDialog(_("Who is playing?"), () => [
    me?.on_this_device.map(choice),
    h("a.roomy", { href: urlFor("me").href }, _("Name and devices")),
  ]);
}
