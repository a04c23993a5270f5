/** The home page. */

import "../common/main.js";
import { byId } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { choicesFor } from "../lib/saved-choices.js";
import { asyncHandler } from "../lib/toast.js";
import { openRoomForm } from "./new-room.js";
import { openTableForm, playNow, practise } from "./new-table.js";
import { showOwnThings } from "./own-things.js";
import { describePlayNow } from "./play-now-line.js";
import { tradeWifiSecret } from "./wifi-secret.js";

tradeWifiSecret();

for (const section of document.querySelectorAll("[data-game]")) {
  const game = section.getAttribute("data-game") ?? "";
  /** @type {Record<string, (event: Event) => unknown>} */
  const handlers = {
    play: asyncHandler(() => playNow(game)),
    practise: asyncHandler(() => practise(game)),
    invite: () => openTableForm(game, true),
    "set-up": () => openTableForm(game, false),
  };
  for (const [name, handler] of Object.entries(handlers)) {
    section.querySelector(`[data-do="${name}"]`)?.addEventListener("click", handler);
  }
}

/** @type {Record<string, string>} the choices that each game's line stands for */
const described = {};

function describeChoices() {
  for (const game of Object.keys(page.games)) {
    const choices = JSON.stringify(choicesFor(game));
    if (described[game] !== choices) describePlayNow(byId(`deals-${game}`), game);
    described[game] = choices;
  }
}

document.getElementById("make-room")?.addEventListener("click", openRoomForm);
// Only a secure page may keep files for use with no network.
if (page.hasSite) byId("keep").hidden = !isSecureContext;
showOwnThings(byId("own"), describeChoices);
