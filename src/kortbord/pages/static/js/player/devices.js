/** The ways in to a player: their devices, and the recovery code. */

import { fetchJson, LONG_TIMEOUT_MS, sleep } from "../lib/api.js";
import { spaced } from "../lib/codes.js";
import { closeDialog, confirmFirst, openDialog, redrawDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { _, dateAndTime } from "../lib/i18n.js";
import { openLinkDialog } from "../lib/link-dialog.js";
import { qrCode } from "../lib/qr-code.js";
import { giveUpPlayer } from "../lib/switching.js";
import { asyncHandler, inform } from "../lib/toast.js";
import { wifiButton } from "../lib/wifi.js";
import { panel } from "./panel.js";

/**
 * @typedef {{ id: string, label: string, seen_at: number, is_this: boolean }} Device
 * @typedef {{ devices: Device[], has_recovery_code: boolean }} Devices
 */
/** @import { Scene } from "./main.js" */

const POLL_MS = 2000;

/** @param {Scene} scene */
export function devicesPanel(scene) {
  const row = (/** @type {Device} */ device) => {
    const { id, label, is_this, seen_at } = device;
    const seen = _("Last used {time}", { time: dateAndTime(seen_at * 1000) });
    const onclick = () => confirmRemoval(device, scene);
    return h(
      "li",
      { key: id },
      h(
        "div",
        { id: `device-${id}` },
        h("p", {}, label || _("Unknown device")),
        h("p.muted", {}, is_this ? _("This device") : seen),
      ),
      h("button", { onclick, "aria-describedby": `device-${id}` }, _("Remove")),
    );
  };
  return panel(
    _("Your devices"),
    h("ul.entries", {}, scene.ways.devices.map(row)),
    h("button.primary", { onclick: asyncHandler(() => openPairing(scene)) }, _("Add a device")),
  );
}

/** @param {Scene} scene */
export function recoveryPanel({ ways: { has_recovery_code }, refresh }) {
  const make = async () => {
    const { code } = await fetchJson("api/me/recovery-code", { body: {} });
    openDialog(_("Recovery code"), () => [
      h("p.code.secret", {}, spaced(code)),
      h(
        "p",
        {},
        _("Write it down now, since it is shown only once. Anybody who has it can play as you."),
      ),
      h("button.primary", { onclick: closeDialog }, _("I have written it down")),
    ]);
    await refresh();
  };
  const title = has_recovery_code ? _("Make a new recovery code") : _("Make a recovery code");
  const replace = () => confirmFirst(title, _("The one that you have will stop working."), make);
  return panel(
    _("Recovery code"),
    h(
      "p.muted",
      {},
      has_recovery_code
        ? _("You have a recovery code. It brings your player back on any device.")
        : _(
            "A code on paper brings your player back if you lose your devices or clear their cookies.",
          ),
    ),
    h("button", { onclick: has_recovery_code ? replace : asyncHandler(make) }, title),
  );
}

/** @param {Scene} scene */
async function openPairing(scene) {
  const { code, expires_in, qr } = await fetchJson("api/me/pairing-code", { body: {} });
  const expiresAt = Date.now() + expires_in * 1000;
  const hasExpired = () => Date.now() > expiresAt;
  const validCode = () => [
    qr.length > 0 && qrCode(qr, _("QR code that adds a device")),
    h("p.code.secret", { "data-pairing": code }, spaced(code)),
    h(
      "p",
      {},
      _(
        "On the other device, or in the home-screen app, open Kortbord and type this under “Got a table code?”.",
      ),
    ),
    h(
      "p.muted",
      {},
      _("It works once, for {minutes} minutes. Whoever uses it can play as you.", {
        minutes: Math.round(expires_in / 60),
      }),
    ),
    wifiButton(redrawDialog),
  ];
  const expiredCode = () => [
    h("p", { role: "status" }, _("The code is too old now.")),
    h("button.primary", { onclick: asyncHandler(() => openPairing(scene)) }, _("Make a new code")),
  ];
  const view = () => (hasExpired() ? expiredCode() : validCode());
  openLinkDialog(_("Add a device"), view, () => openPairing(scene));
  awaitNewDevice(code, scene);
}

/**
 * Keep the dialog with a pairing code up to date, and close it when the code has been used.
 * @param {string} code
 * @param {Scene} scene
 */
async function awaitNewDevice(code, scene) {
  const isShown = () => document.querySelector(`[data-pairing="${code}"]`) !== null;
  const isNew = (/** @type {Device} */ { id }) => !scene.ways.devices.some((it) => it.id === id);
  while (isShown()) {
    await sleep(POLL_MS);
    const latest = await fetchJson("api/me/devices").catch(() => scene.ways);
    if (latest.devices.some(isNew)) {
      if (isShown()) closeDialog();
      await scene.refresh();
      return inform(_("The device has been added."));
    }
    if (isShown()) redrawDialog();
  }
}

/**
 * @param {Device} device
 * @param {Scene} scene
 */
function confirmRemoval({ id, is_this }, { me, ways, refresh }) {
  const consequence = () => {
    if (!is_this) {
      return _(
        "That device can no longer play as you, or use your seats and pads. A recovery code that was made on it stops working too.",
      );
    }
    if (ways.devices.length > 1 || ways.has_recovery_code) {
      return _(
        "Your player leaves this device. To come back, you need a code from another device or your recovery code.",
      );
    }
    return _(
      "This is your only device, and you have no recovery code. You will lose your games, results and rooms for good. To have them erased too, choose “Forget me” instead.",
    );
  };
  confirmFirst(_("Remove the device"), consequence(), async () => {
    const [path, body] = ["api/me/devices/remove", { id }];
    if (is_this) await giveUpPlayer(me.id, path, body);
    else await fetchJson(path, { body, timeoutMs: LONG_TIMEOUT_MS });
    await refresh();
  });
}
