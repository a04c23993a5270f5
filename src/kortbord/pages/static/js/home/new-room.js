/** Making a room. */

import { fetchJson } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { formValue, labelled, nameField } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { navigateTo } from "../lib/page.js";
import { ensurePlayer } from "../lib/player.js";
import { prefs } from "../lib/prefs.js";
import { asyncHandler } from "../lib/toast.js";

export function openRoomForm() {
  const needsName = !prefs.name;
  const onsubmit = asyncHandler(async (event) => {
    await ensurePlayer(needsName ? formValue(event, "name") : prefs.name);
    const { code } = await fetchJson("api/rooms", { body: { name: formValue(event, "room") } });
    await navigateTo(`r/${code}`);
  });
  openDialog(_("Make a room"), () =>
    h(
      "form.stack",
      { onsubmit },
      h(
        "p",
        {},
        _(
          "A room is one lasting link for a family, a club or a class, with its own tables and standings.",
        ),
      ),
      labelled(
        _("The room's name"),
        h("input", { name: "room", required: true, autocomplete: "off", autofocus: true }),
      ),
      needsName && nameField(""),
      h("button.primary", {}, _("Make the room")),
    ),
  );
}
