/** Moving a seat between devices, by a code that works once. */

import { spaced } from "../../lib/codes.js";
import { closeAfter, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { formValue, labelled } from "../../lib/fields.js";
import { _ } from "../../lib/i18n.js";
import { asyncHandler, toast } from "../../lib/toast.js";

/** @param {import("../types.js").Link} link */
export function offerTransfer(link) {
  return asyncHandler(async () => {
    const { transfer_code, expires_in } = await link.post("transfers");
    const item = _("Bring a seat from another device");
    openDialog(_("Move to another device"), () => [
      h(
        "p",
        {},
        _(
          "On the other device, type this code on the home page, or under “{item}” in the table's menu:",
          { item },
        ),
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
  const onsubmit = asyncHandler((event) =>
    closeAfter(device.add("transfers/redeem", { transfer_code: formValue(event, "code") })),
  );
  const field = { name: "code", required: true, autocomplete: "off", autocapitalize: "characters" };
  const item = _("Move to another device");
  openDialog(_("Bring a seat from another device"), () => [
    h("p", {}, _("On the device that has the seat, choose “{item}” in the menu.", { item })),
    h(
      "form.with-button",
      { onsubmit },
      labelled(_("The code that it shows"), h("input.code", field)),
      h("button.primary", {}, _("Sit down")),
    ),
  ]);
}

/**
 * Use a code that was typed on the home page, which passes it on in the address.
 * @param {import("../net/device.js").Device} device
 */
export function redeemCodeInAddress(device) {
  const transfer_code = location.hash.match(/^#transfer=(\w+)$/)?.[1];
  if (!transfer_code) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  device.add("transfers/redeem", { transfer_code }).catch((error) => toast(error.message));
}
