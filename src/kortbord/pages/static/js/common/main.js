/** What the pages with the site's header share: the cards, the settings and the code form. */

import "../lib/start.js";
import "../deck/elements.js";
import { byId } from "../lib/dom.js";
import { formValue } from "../lib/fields.js";
import { navigateTo, page, urlFor } from "../lib/page.js";
import { openSettings } from "../lib/settings.js";
import { asyncHandler } from "../lib/toast.js";
import { destinationOf } from "./typed-code.js";

byId("settings").onclick = openSettings;

// It shows a page of ours in place of the browser's error, when the server cannot be reached.
if (!page.site) {
  const script = urlFor(`service-worker.js?lang=${page.lang}`);
  addEventListener("load", () => navigator.serviceWorker?.register(script).catch(() => {}));
}

// A room's link may be the only page that somebody opens, so it carries their things over too.
if (page.roomName !== undefined) {
  import("../lib/belongings.js").then(({ settledPlayer }) => settledPlayer()).catch(() => {});
}

document.getElementById("code-form")?.addEventListener(
  "submit",
  asyncHandler(async (event) => navigateTo(await destinationOf(formValue(event, "code")))),
);
