/** An organiser's tools for the room as a whole. */

import { closeAfter, confirmFirst, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { formValue, labelled, switchField } from "../lib/fields.js";
import { _, ngettext } from "../lib/i18n.js";
import { asyncHandler, inform } from "../lib/toast.js";
import { viewUrl } from "./address.js";
import { openDraw } from "./draw.js";
import { houseRulesTitle, openHouseRules } from "./house-rules.js";
import { command, live } from "./live.js";
import { actionButton, askForName, fold, GAME_CHOICES, section } from "./parts.js";
import { isolated } from "./people.js";

/** @import { Named, Room } from "./types.js" */

/** @param {Room} room */
export function organiserTools(room) {
  /** @type {(label: string, onclick: () => void) => import("../lib/dom.js").Content} */
  const tool = (label, onclick) => h("button", { onclick }, label);
  return fold(
    _("For organisers"),
    h(
      "div.tools",
      {},
      tool(_("Draw tables"), () => openDraw(room)),
      h("a.button", { href: viewUrl({ view: "tv" }) }, _("Projector view")),
      tool(_("Add names"), openAddNames),
      tool(_("New season"), openNewSeason),
      GAME_CHOICES.map(([game]) => tool(houseRulesTitle(game), () => openHouseRules(room, game))),
      tool(_("Rename the room"), () => openRenaming(room)),
      tool(_("Replace the link"), confirmReplacingLink),
    ),
    switchField(_("Ask before letting anybody in"), room.asks_first, (asks_first) =>
      command("set_letting_in", { asks_first }),
    ),
  );
}

/** @param {Room} room */
export function waitingList({ waiting }) {
  const row = (/** @type {Named} */ { id: member, name }) =>
    h(
      "li",
      { key: member },
      h("div", {}, isolated(name)),
      h(
        "div.buttons",
        {},
        actionButton(_("Let in"), () => command("let_in", { member }), "button.primary"),
        actionButton(_("Turn down"), () => command("remove_member", { member })),
      ),
    );
  const list = h("ul.people.panel", {}, waiting.map(row));
  return waiting.length > 0 && section("waiting", _("Waiting to be let in"), list);
}

export function openAddNames() {
  const count = () => live.room?.members.length ?? 0;
  const onsubmit = asyncHandler(async (event) => {
    const before = count();
    await closeAfter(command("add_members", { names: formValue(event, "names") }));
    const added = Math.max(count() - before, 0);
    inform(ngettext("{count} name was added.", "{count} names were added.", added));
  });
  const note = _(
    "For members without a device. You can paste from a spreadsheet. A name that the room has already is skipped.",
  );
  const field = h("textarea", { name: "names", rows: 8, required: true, autofocus: true });
  openDialog(_("Add names"), () =>
    h(
      "form.stack",
      { onsubmit },
      h("p", {}, note),
      labelled(_("Names, one on each line"), field),
      h("button.primary", {}, _("Add")),
    ),
  );
}

function openNewSeason() {
  const note = _("The standings begin anew. Earlier seasons are kept, and the ratings go on.");
  askForName({ title: _("New season"), label: _("The season's name"), note }, (name) =>
    closeAfter(command("new_season", { name })).then(() => inform(_("The new season has begun."))),
  );
}

/** @param {Room} room */
function openRenaming(room) {
  askForName({ title: _("Rename the room"), label: _("Name"), value: room.name }, (name) =>
    command("rename_room", { name }),
  );
}

function confirmReplacingLink() {
  confirmFirst(
    _("Replace the link"),
    _("Nobody can join by the old link or QR code any more. Those who are members stay."),
    () => closeAfter(command("replace_link")).then(() => inform(_("The room has a new link."))),
  );
}
