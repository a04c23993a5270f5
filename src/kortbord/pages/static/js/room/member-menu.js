/** What an organiser can do about one member. */

import { closeAfter, confirmFirst, redrawDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { selectField, switchField } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { asyncHandler } from "../lib/toast.js";
import { openWayBack } from "./invitation.js";
import { command } from "./live.js";
import { actionButton, askForName, openRoomDialog } from "./parts.js";
import { byName, GAP, isolated, withContent } from "./people.js";

/** @import { Member } from "./types.js" */

/** @param {Member} chosen */
export function openMemberMenu(chosen) {
  const { id, name } = chosen;
  const rename = () =>
    askForName({ title: _("Rename"), label: _("Name"), value: name }, (newName) =>
      command("rename_member", { member: id, name: newName }),
    );
  const remove = () =>
    confirmFirst(
      _("Remove {name}", { name }),
      _("They can only come back if an organiser lets them in. Their results are kept until then."),
      () => command("remove_member", { member: id }),
    );
  openRoomDialog(name, (room) => {
    const member = room.members.find((other) => other.id === id) ?? chosen;
    const isOther = id !== room.you;
    return [
      !member.has_no_device &&
        switchField(_("Organiser"), Boolean(member.is_organiser), (is_organiser) =>
          command("set_organiser", { member: id, is_organiser }),
        ),
      h("button", { onclick: rename }, _("Rename")),
      room.members.length + room.former.length > 1 &&
        h("button", { onclick: () => openMerging(member) }, _("Merge with another member")),
      isOther && [
        actionButton(_("Give a way back"), () => openWayBack(member)),
        h(
          "p.muted",
          {},
          _("A link for somebody who has lost their phone, or has got their first."),
        ),
        h("button", { onclick: remove }, _("Remove from the room")),
      ],
    ];
  });
}

/** @param {Member} into */
function openMerging(into) {
  let member = "";
  const choose = (/** @type {string} */ id) => {
    member = id;
    redrawDialog();
  };
  const onsubmit = asyncHandler(async () => {
    if (member) await closeAfter(command("merge_members", { member, into: into.id }));
  });
  const note = _(
    "The two become one member, called {name}, with the results of both. If both have a device, only the one that joined last opens the room, or yours if it is one of them. This cannot be undone.",
    { name: GAP },
  );
  openRoomDialog(_("Merge with another member"), (room) => {
    const others = byName([...room.members, ...room.waiting, ...room.former]).filter(
      ({ id }) => id !== into.id,
    );
    /** @type {[string, string][]} */
    const choices = others.map(({ id, name }) => [id, name]);
    return h(
      "form.stack",
      { onsubmit },
      selectField(_("Who is the same person?"), [["", "–"], ...choices], member, choose),
      h("p", {}, withContent(note, isolated(into.name))),
      h("button.danger", { "aria-disabled": !member }, _("Merge")),
    );
  });
}
