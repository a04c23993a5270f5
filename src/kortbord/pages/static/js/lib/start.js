/** What every page does first. */

import { shareDownloadsInHomeScreenApp } from "./downloads.js";
import { followLanguageChoice } from "./language.js";
import { page } from "./page.js";
import { applyAppearance } from "./prefs.js";
import { guardTaps } from "./tap-guard.js";

applyAppearance();
guardTaps();
if (!page.site) followLanguageChoice();
shareDownloadsInHomeScreenApp();

// Back can restore a page from the browser's cache, disconnected and out of date.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// The browser can point out an invalid field only if every `<details>` around it is open.
addEventListener(
  "invalid",
  ({ target }) => {
    for (const fold of document.querySelectorAll("details")) {
      fold.open ||= fold.contains(/** @type {Element} */ (target));
    }
  },
  { capture: true },
);
