/** What the pages with the site's header share: the cards, the settings and the code form. */

import "../lib/start.js";
import "../deck/elements.js";
import { byId } from "../lib/dom.js";
import { formValue } from "../lib/fields.js";
import { navigateTo } from "../lib/page.js";
import { openSettings } from "../lib/settings.js";
import { asyncHandler } from "../lib/toast.js";
import { destinationOf } from "./typed-code.js";

byId("settings").onclick = openSettings;

document.getElementById("code-form")?.addEventListener(
  "submit",
  asyncHandler(async (event) => navigateTo(await destinationOf(formValue(event, "code")))),
);
