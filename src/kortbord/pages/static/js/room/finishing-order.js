/** The result of a table with real cards, entered by tapping the names in order. */

import { closeAfter, redrawDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { asyncHandler } from "../lib/toast.js";
import { command } from "./live.js";
import { openRoomDialog } from "./parts.js";
import { isolated, nameOf } from "./people.js";

/** @import { DrawnTable, Room } from "./types.js" */

/** @param {DrawnTable} table */
export function openFinishingOrder(table) {
  /** @type {{ id: string, isTied: boolean }[]} each may be tied with the one before */
  let order = [];

  const places = () => {
    let place = 1;
    return Object.fromEntries(
      order.map(({ id, isTied }, index) => {
        if (!isTied) place = index + 1;
        return [id, place];
      }),
    );
  };

  /** @type {(room: Room, id: string) => import("../lib/dom.js").Content} */
  const row = (room, id) => {
    const entry = order.find((placed) => placed.id === id);
    const name = nameOf(room, id);
    const toggle = onSingleTap(() => {
      order = entry ? order.filter((other) => other !== entry) : [...order, { id, isTied: false }];
    });
    const tie = onSingleTap(() => {
      if (entry) entry.isTied = !entry.isTied;
    });
    return h(
      "li",
      { key: id },
      h(
        "button.order-name",
        { type: "button", "aria-pressed": Boolean(entry), onclick: toggle },
        h("span.place", {}, places()[id]),
        isolated(name),
      ),
      entry &&
        entry !== order[0] &&
        h(
          "button",
          { type: "button", "aria-pressed": entry.isTied, onclick: tie },
          _("Tie"),
          h("span.for-readers", {}, `: ${name}`),
        ),
    );
  };

  const onsubmit = asyncHandler(() =>
    closeAfter(command("enter_result", { table: table.id, places: places() })),
  );
  const note = _(
    "Tap the names in order, the winner first. “Tie” shares the place before. Whoever has no place is left out.",
  );
  openRoomDialog(_("Table {number}", { number: table.number }), (room) =>
    h(
      "form.stack",
      { onsubmit },
      h("p", {}, note),
      h(
        "ul.order",
        {},
        [...new Set(table.members)].map((id) => row(room, id)),
      ),
      h("button.primary.sticky", { "aria-disabled": order.length < 2 }, _("Save the result")),
    ),
  );
}

/**
 * The second tap of a double tap would undo the first.
 * @param {() => void} change
 */
function onSingleTap(change) {
  return (/** @type {MouseEvent} */ { detail }) => {
    if (detail > 1) return;
    change();
    redrawDialog();
  };
}
