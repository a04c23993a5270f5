/** Saving everything that the site has stored to one file, and reading such a file in. */

import { fetchJson } from "../lib/api.js";
import { h, render } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { load, save } from "../lib/storage.js";
import { asyncHandler } from "../lib/toast.js";
import { site, top } from "./addresses.js";
import { FAILURES } from "./engine.js";
import { saveFile } from "./files.js";

const MOST_MEGABYTES = 100;
/** What is worth keeping of `localStorage`. The rest only bridges a reload. */
const KEPT = ["places", "pads", "results", "choices", "prefs", "language"];

/**
 * @param {HTMLElement} section
 * @param {() => unknown} onChange
 */
export function showBackup(section, onChange) {
  const saveTitle = _("Save everything to a file");
  const onclick = asyncHandler(async () => {
    const name = `kortbord-${new Date().toLocaleDateString("sv")}.json`;
    saveFile(new Blob([await everything()], { type: "application/json" }), name, saveTitle);
  });
  const onchange = asyncHandler(async ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    const file = field.files?.[0];
    field.value = "";
    if (!file) return;
    draw("");
    draw(await readIn(file));
    onChange();
  });
  const draw = (/** @type {string} */ outcome) =>
    render(section, [
      h("h2", {}, _("Only on this device")),
      h(
        "p",
        {},
        _(
          "Games, pads and results are lost if this site's data is cleared. A file keeps them, or takes them to another device. Reading one in replaces nothing.",
        ),
      ),
      h("button", { onclick }, saveTitle),
      h(
        "label.button.file-button",
        {},
        _("Read such a file in"),
        h("input", { type: "file", accept: ".json,.txt,application/json", onchange }),
      ),
      h("p", { role: "status" }, outcome),
    ]);
  draw("");
}

/** The file's text. `offline/backup.py` reads it. */
async function everything() {
  const store = await import(new URL("store.js", new URL(site.worker, top)).href);
  const logs = await store.readAll().catch(() => Promise.reject(new Error(FAILURES.storage)));
  const browser = Object.fromEntries(KEPT.map((name) => [name, load(name, {})]));
  return JSON.stringify({ format: "kortbord-site", version: 1, logs, browser });
}

/** @param {File} file */
async function readIn(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Error(_("The file is larger than {most} MB.", { most: MOST_MEGABYTES }));
  }
  const { browser, added, damaged } = await fetchJson("ui/import", { body: file });
  for (const name of KEPT) {
    if (!save(name, merged(load(name, {}), browser[name] ?? {}))) {
      throw new Error(FAILURES.storage);
    }
  }
  const left = ngettext(
    "{count} was damaged, and is left out.",
    "{count} were damaged, and are left out.",
    damaged,
  );
  const news = ngettext(
    "{count} game, pad or review was added.",
    "{count} games, pads and reviews were added.",
    added,
  );
  if (damaged) return `${news} ${left}`;
  return added ? news : _("This device has all the file's games and pads.");
}

/**
 * Where both have a key, this device's value stays, unless the file's was used later.
 * @param {Record<string, any>} own
 * @param {Record<string, any>} read
 */
function merged(own, read) {
  const all = { ...read, ...own };
  for (const [key, other] of Object.entries(read)) {
    const mine = own[key];
    if (other?.at > mine?.at) all[key] = other;
    if (!mine?.tokens || !other?.tokens) continue;
    // People may have sat down, left or finished on either device.
    const tokens = [...new Set([...mine.tokens, ...other.tokens])];
    const [isCovered, isOver] = [mine.isCovered || other.isCovered, mine.isOver || other.isOver];
    all[key] = { ...all[key], tokens, isCovered, isOver };
  }
  return all;
}
