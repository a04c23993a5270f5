/** Shows one modal dialog at a time, which can be drawn again while it is open. */

import { h, render } from "./dom.js";
import { _ } from "./i18n.js";
import { iconButton } from "./icons.js";
import { repeatOfLastTap } from "./tap-guard.js";
import { asyncHandler } from "./toast.js";

/** @type {{ element: HTMLDialogElement, draw: () => void } | null} */
let open = null;
let announceChange = () => {};
let hasHistoryEntry = Boolean(history.state?.isDialog);

// The Back button closes a dialog. The history entry of a closed dialog is skipped.
addEventListener("popstate", ({ state }) => {
  if (state?.isDialog) return;
  if (open) closeDialog();
  else if (hasHistoryEntry && !location.hash) history.back();
  hasHistoryEntry = false;
});

/**
 * @param {string} title
 * @param {() => import("./dom.js").Content} view
 */
export function openDialog(title, view) {
  closeDialog();
  const element = document.createElement("dialog");
  element.setAttribute("aria-labelledby", "dialog-title");
  const draw = () =>
    render(element, [
      h(
        "div.dialog-head",
        {},
        h("h2", { id: "dialog-title" }, title),
        iconButton("close", _("Close"), { onclick: closeDialog }),
      ),
      h("div.dialog-body", { tabindex: 0, role: "group", "aria-label": title }, view()),
      h("div.dialog-alert", { role: "alert" }),
    ]);
  element.onclose = () => {
    element.remove();
    if (open?.element === element) open = null;
    announceChange();
  };
  // The backdrop closes the dialog on click. On pointerdown, the tap would land on the page.
  let beganOutside = false;
  const isRepeat = repeatOfLastTap();
  element.onpointerdown = (event) => {
    beganOutside = event.target === element && !isRepeat(event);
  };
  element.onclick = (event) => {
    if (beganOutside && event.target === element) element.close();
  };
  if (!history.state?.isDialog) history.pushState({ isDialog: true }, "");
  hasHistoryEntry = true;
  open = { element, draw };
  draw();
  document.body.append(element);
  element.showModal();
  announceChange();
}

/** @param {() => void} listener the page's only one, called when a dialog has opened or closed */
export function onDialogChange(listener) {
  announceChange = listener;
}

export function redrawDialog() {
  open?.draw();
}

export function closeDialog() {
  open?.element.close();
  open?.element.remove();
  open = null;
}

/**
 * Close the open dialog once its work has succeeded, but not another that has been opened since.
 * @template T
 * @param {T} work
 */
export async function closeAfter(work) {
  const dialogAtStart = open;
  const outcome = await work;
  if (open === dialogAtStart) closeDialog();
  return outcome;
}

export function isDialogOpen() {
  return open !== null;
}

/**
 * Ask for confirmation before doing `work`.
 * @param {string} title also the confirm button's label
 * @param {string} consequence
 * @param {() => Promise<unknown>} work
 */
export function confirmFirst(title, consequence, work) {
  openDialog(title, () => [
    h("p", {}, consequence),
    h(
      "div.buttons",
      {},
      h("button", { onclick: closeDialog }, _("Cancel")),
      h("button.danger", { onclick: asyncHandler(() => closeAfter(work())) }, title),
    ),
  ]);
}
