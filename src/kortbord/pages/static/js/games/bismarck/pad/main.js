/** Bismarck's score pad: the form for a new pad, or an existing pad. */

import "../../../common/main.js";
import { fetchJson } from "../../../lib/api.js";
import { byId, h, render } from "../../../lib/dom.js";
import { page } from "../../../lib/page.js";
import { showNewPad } from "./new-pad.js";
import { showPad } from "./sheet.js";

const root = byId("pad");

/** @param {string} id */
async function openPad(id) {
  page.sheet ??= await fetchJson(`api/pads/${id}`);
  showPad(root, id);
}

if (page.id)
  openPad(page.id).catch(({ message }) => render(root, h("p", { role: "alert" }, message)));
else showNewPad(root);
