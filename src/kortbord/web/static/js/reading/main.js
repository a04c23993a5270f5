/** What every page but a table's needs: the look, the cards, the settings and the code form. */

import "../deck/elements.js";
import { ask } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { typed } from "../lib/fields.js";
import { address } from "../lib/page.js";
import { applyLook } from "../lib/prefs.js";
import { openSettings } from "../lib/settings.js";
import { attempt } from "../lib/toast.js";

applyLook();
byId("settings").onclick = openSettings;

document.getElementById("code-form")?.addEventListener(
  "submit",
  attempt(async (event) => {
    const letters = typed(event, "code").replace(/[^\p{L}\p{N}]/gu, "");
    const { code } = await ask(`api/tables/${encodeURIComponent(letters || "-")}`);
    location.assign(address(`t/${code}`));
  }),
);
