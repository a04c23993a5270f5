/** The button that opens the server to the Wi-Fi, and closes it. */

import { fetchJson } from "./api.js";
import { confirmFirst, redrawDialog } from "./dialog.js";
import { h } from "./dom.js";
import { _ } from "./i18n.js";
import { page } from "./page.js";
import { asyncHandler, inform } from "./toast.js";

/** @typedef {{ sharedHome: string | null, mayOpenWifi: boolean }} Sharing */

const POLL_MS = 3000;

/** @type {(() => void) | undefined} */
let redrawPage;
/** Counts the presses that have been answered, so that an older poll cannot undo one. */
let presses = 0;

/** @param {() => void} redraw */
export function view(redraw) {
  if (!redrawPage) {
    // Another tab may press the button, and a server that is restarted is closed.
    setInterval(poll, POLL_MS);
    document.addEventListener("visibilitychange", poll);
  }
  redrawPage = redraw;
  const isOpen = Boolean(page.sharedHome);
  const words = isOpen
    ? _("Open to everybody on this Wi-Fi. If the firewall asks about Python, allow it.")
    : _(
        "Only this computer can reach Kortbord now. Open it, and anybody on the same Wi-Fi can come in until you close it or stop Kortbord. Do so only on a network that you trust.",
      );
  // One element for both states, so that it keeps the focus.
  const button = {
    type: "button",
    onclick: isOpen ? confirmClosing : asyncHandler(() => setOpen(true)),
    "data-about": `${isOpen}`,
    "aria-describedby": "wifi-state",
  };
  return h(
    "div.stack.loopback",
    { key: "wifi" },
    h("p", { id: "wifi-state", role: "status" }, words),
    h("button", button, isOpen ? _("Close Wi-Fi access") : _("Open to the Wi-Fi")),
  );
}

function confirmClosing() {
  const consequence = _(
    "All other devices are cut off at once, also in the middle of a game. Their seats are kept, and they can come back if you open it again.",
  );
  confirmFirst(_("Close Wi-Fi access"), consequence, async () => {
    await setOpen(false);
    // After the dialog has closed, or the message would go with it.
    setTimeout(() => inform(_("Wi-Fi access is closed.")));
  });
}

/** @param {boolean} open */
async function setOpen(open) {
  const sharing = await fetchJson("ui/wifi", { body: { open } });
  presses += 1;
  // An earlier refusal is no longer true, and would cover the QR code.
  for (const note of document.querySelectorAll("[role=alert] > .toast")) note.remove();
  show(sharing);
}

async function poll() {
  if (document.hidden) return;
  const pressesBefore = presses;
  const sharing = await fetchJson("ui/wifi").catch(() => null);
  if (sharing && presses === pressesBefore) show(sharing);
}

/** @param {Sharing} sharing */
function show({ sharedHome, mayOpenWifi }) {
  if (sharedHome === page.sharedHome && mayOpenWifi === page.mayOpenWifi) return;
  Object.assign(page, { sharedHome, mayOpenWifi });
  redrawPage?.();
  redrawDialog();
}
