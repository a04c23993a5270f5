/** Becoming a player from another device, by a pairing code or a recovery code. */

import { findPlayerCode } from "../common/typed-code.js";
import { spaced } from "../lib/codes.js";
import { closeDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { formValue, labelled } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { becomeByCode } from "../lib/switching.js";
import { asyncHandler } from "../lib/toast.js";
import { panel } from "./panel.js";
import { showNewPlayer } from "./profile.js";

/** @import { Scene } from "./main.js" */

/** @param {Scene["refresh"]} refresh */
export function codePanel(refresh) {
  const onsubmit = asyncHandler(async (event) => {
    const typed = formValue(event, "code");
    await showNewPlayer(becomeByCode(findPlayerCode(typed) ?? typed), refresh);
    /** @type {HTMLFormElement} */ (event.target).reset();
  });
  const field = h("input.code", {
    name: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  return panel(
    _("Have you played on another device?"),
    h(
      "p.muted",
      {},
      _("Choose “Add a device” there and type its code here, or type your recovery code."),
    ),
    h(
      "form.with-button",
      { onsubmit },
      labelled(_("Your code"), field),
      h("button", {}, _("Use the code")),
    ),
  );
}

/** The code is a key, so it is left neither in the address nor in the Back button's history. */
export function takeCodeFromAddress() {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  if (code === null) return undefined;
  history.replaceState(history.state, "", location.pathname + location.search);
  return findPlayerCode(code) ?? code.slice(0, 30);
}

/**
 * A link alone must not change the player, or anybody could have a visitor play as theirs.
 * @param {string} code
 * @param {Scene["refresh"]} refresh
 */
export function confirmCode(code, refresh) {
  const onclick = asyncHandler(() => showNewPlayer(becomeByCode(code), refresh));
  openDialog(_("Add this device"), () => [
    h("p.code.secret", {}, spaced(code)),
    h(
      "p",
      {},
      _(
        "This device will play as the player whom the code belongs to. Use it only if it is your own.",
      ),
    ),
    h(
      "div.buttons",
      {},
      h("button", { onclick: closeDialog }, _("Cancel")),
      h("button.primary", { onclick }, _("Use the code")),
    ),
  ]);
}
