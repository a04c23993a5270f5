/** Saving everything that the site has stored to one file, and reading such a file in. */

import { fetchJson } from "../lib/api.js";
import { h, render } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { urlFor } from "../lib/page.js";
import { load, save } from "../lib/storage.js";
import { asyncHandler } from "../lib/toast.js";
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
  const onclick = asyncHandler(() => {
    const body = JSON.stringify(Object.fromEntries(KEPT.map((name) => [name, load(name, {})])));
    return saveFile(urlFor("ui/export"), { method: "POST", body }, saveTitle);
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

/** @param {File} file */
async function readIn(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Error(_("The file is larger than {most} MB.", { most: MOST_MEGABYTES }));
  }
  const { browser, added } = await fetchJson("ui/import", { body: file });
  for (const name of KEPT) {
    if (!save(name, merged(load(name, {}), browser[name] ?? {}))) {
      throw new Error(_("This browser does not let Kortbord store games. Allow site data."));
    }
  }
  if (!added) return _("This device has all the file's games and pads.");
  return ngettext(
    "{count} game, pad or review was added.",
    "{count} games, pads and reviews were added.",
    added,
  );
}

/**
 * Where both have a key, this device's value stays, unless the file's was used later.
 * @param {Record<string, any>} own
 * @param {Record<string, any>} read
 */
function merged(own, read) {
  const kept = Object.entries(own).filter(([key, value]) => !(read[key]?.at > value?.at));
  return { ...read, ...Object.fromEntries(kept) };
}
