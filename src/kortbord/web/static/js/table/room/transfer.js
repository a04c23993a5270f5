/** Moving a seat between devices, by a code that works once. */

import { closeAfter, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { typed } from "../../lib/fields.js";
import { page } from "../../lib/page.js";
import { attempt } from "../../lib/toast.js";
import { _ } from "../../lib/words.js";
import { spaced } from "./invitation.js";

/** @param {import("../types.js").Link} link */
export function offerTransfer(link) {
  return attempt(async () => {
    const { transfer_code, expires_in } = await link.post("transfers");
    const values = { code: spaced(page.code), item: _("Bring a seat from another device") };
    openDialog(_("Move to another device"), () => [
      h(
        "p",
        {},
        _("On the other device, open table {code}. Choose “{item}” in the menu, and type:", values),
      ),
      h("p.code.transfer-code", {}, spaced(transfer_code)),
      h(
        "p.muted",
        {},
        _("It works once, within {minutes} minutes.", { minutes: Math.round(expires_in / 60) }),
      ),
    ]);
  });
}

/** @param {import("../types.js").Scene} scene */
export function openTransferForm({ device }) {
  const onsubmit = attempt(async (event) => {
    const body = { transfer_code: typed(event, "code") };
    const { token } = await closeAfter(device.lead.post("transfers/redeem", body));
    device.add(token);
  });
  const field = { name: "code", required: true, autocomplete: "off", autocapitalize: "characters" };
  const item = _("Move to another device");
  openDialog(_("Bring a seat from another device"), () => [
    h("p", {}, _("On the device that has the seat, choose “{item}” in the menu.", { item })),
    h(
      "form.with-button",
      { onsubmit },
      h("label.field", {}, h("span", {}, _("The code that it shows")), h("input.code", field)),
      h("button.primary", {}, _("Sit down")),
    ),
  ]);
}
