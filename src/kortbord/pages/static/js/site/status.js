/** Tells how far the downloads have come, and whether the site works with no network. */

import { h, render } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { asyncHandler, inform } from "../lib/toast.js";
import { FAILURES } from "./engine.js";
import { reviewEngine, sharedEngine } from "./host.js";
import { keeping, takeUpdate } from "./keeping.js";

/** @type {any} the browser's offer to install, where it makes one */
let installation = null;

/** @param {HTMLElement | null} line the home page's */
export function showStatus(line) {
  for (const engine of [sharedEngine, reviewEngine]) informWhileAwaited(engine);
  if (!line) return;
  const draw = () => render(line, status());
  for (const source of [sharedEngine, keeping]) source.addEventListener("change", draw);
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installation = event;
    draw();
  });
  draw();
}

/** @param {import("./engine.js").Engine} engine */
function informWhileAwaited(engine) {
  let told = 0;
  engine.addEventListener("change", () => {
    const percent = 5 * Math.floor((engine.progress ?? 0) * 20);
    if (percent && percent !== told && engine.isAwaited) {
      inform(_("Downloading… {percent}%", { percent }));
    }
    told = percent;
  });
}

function status() {
  const { failure, progress, isReady } = sharedEngine;
  if (keeping.update) return [say(_("There is a new version.")), button(_("Update"), update)];
  if (failure) return [say(FAILURES[failure]), tryAgain()];
  if (!isReady) return bar(_("Getting the games ready…"), progress ?? undefined);
  switch (keeping.status) {
    case "unknown":
      return null;
    case "downloading":
      return bar(_("Ready. Fetching the rest, for play with no network…"), keeping.progress);
    case "impossible":
      return say(
        _(
          "Ready, but only with a network. To work without one, it needs HTTPS and a window that is not private.",
        ),
      );
    case "failed":
      return [
        say(
          _(
            "Not yet ready for play with no network: the download was cut off, or the storage is full.",
          ),
        ),
        tryAgain(),
      ];
    case "kept":
      return [say(_("Works with no network.")), installing()];
  }
}

function installing() {
  if (installation) return button(_("Install"), () => installation.prompt());
  // Only Safari on a phone or tablet has this, and it makes no offer of its own.
  const isInSafari = Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0;
  return isInSafari && h("p", {}, _("To keep it: Share, then Add to Home Screen."));
}

/** By loading the page again, since the host may have another version's files by now. */
function tryAgain() {
  return button(_("Try again"), async () => location.reload());
}

async function update() {
  if (!(await takeUpdate())) inform(_("Close Kortbord's other tabs first."));
}

/** @param {string} text */
function say(text) {
  return h("p", { role: "status" }, text);
}

/**
 * @param {string} text
 * @param {number | undefined} value
 */
function bar(text, value) {
  return h("label", {}, text, h("progress", { key: value === undefined, value }));
}

/**
 * @param {string} label
 * @param {() => Promise<unknown>} work
 */
function button(label, work) {
  return h("button", { key: label, onclick: asyncHandler(work) }, label);
}
