/** Adding a player on this device at a room's table, where only members are counted. */

import { fetchJson } from "../../lib/api.js";
import { closeAfter, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { asyncHandler } from "../../lib/toast.js";
import { fetchPlayer } from "../net/device.js";

/** @import { Member, Room } from "../../room/types.js" */
/** @import { Content, Scene } from "../types.js" */

/**
 * @param {Scene} scene
 * @param {string} title
 * @param {(choices: Content) => Content} form the form for a typed name, with these before it
 */
export async function openAdding({ device, room }, title, form) {
  const members = room?.code ? await membersToAdd(room.code) : [];
  const choice = (/** @type {Member} */ { id: member, name }) => {
    const onclick = asyncHandler(() => closeAfter(device.add("join", { name, member })));
    return h("button", { key: member, onclick }, h("bdi", {}, name));
  };
  const label = _("Members of the room");
  openDialog(title, () =>
    form([
      members.length > 0 &&
        h("fieldset.field", {}, h("legend", {}, label), h("div.buttons", {}, members.map(choice))),
      h("p.muted", {}, _("A name that you type plays as a guest, and is not counted in the room.")),
    ]),
  );
}

/**
 * This device's other players, and then the members without a device, unless they sit here.
 * @param {string} code the room's
 */
async function membersToAdd(code) {
  /** @type {Promise<Room>} */
  const asked = fetchJson(`api/rooms/${code}`);
  const [{ members, tables }, me] = await Promise.all([asked, fetchPlayer()]);
  const seated = tables.find((table) => table.code === page.code)?.members ?? [];
  const { compare } = new Intl.Collator(page.lang, { numeric: true });
  const others = members
    .filter(({ id }) => !seated.includes(id))
    .sort((a, b) => compare(a.name, b.name));
  const onDevice = new Set(me?.on_this_device.map(({ id }) => id));
  return [
    ...others.filter(({ id, has_no_device }) => !has_no_device && onDevice.has(id)),
    ...others.filter(({ has_no_device }) => has_no_device),
  ];
}
