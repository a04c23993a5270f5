/** The player's own page: their name, rooms, devices and data. */

import "../common/main.js";
import { fetchJson } from "../lib/api.js";
import { settledPlayer } from "../lib/belongings.js";
import { byId, h, render } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { currentPlayer, refreshPlayer } from "../lib/player.js";
import { asyncHandler } from "../lib/toast.js";
import { codePanel, confirmCode, takeCodeFromAddress } from "./codes.js";
import { dataPanel } from "./data.js";
import { devicesPanel, recoveryPanel } from "./devices.js";
import { namePanel, playersPanel, roomsPanel } from "./profile.js";

/**
 * @typedef {object} Scene
 * @property {import("../lib/player.js").Me} me
 * @property {import("./devices.js").Devices} ways the ways in to the player
 * @property {() => Promise<void>} refresh
 */

const root = byId("player");
let latestLoad = 0;

/** @param {() => Promise<import("../lib/player.js").Me | null>} fetchPlayer */
async function show(fetchPlayer) {
  const load = ++latestLoad;
  const content = await view(fetchPlayer).catch((error) =>
    h(
      "div.undo",
      { role: "status" },
      h("p", {}, error.message),
      h("button", { onclick: asyncHandler(refresh) }, _("Try again")),
    ),
  );
  if (load === latestLoad) render(root, content);
}

/** @returns {Promise<void>} */
function refresh() {
  return show(refreshPlayer);
}

/** @param {Parameters<typeof show>[0]} fetchPlayer */
async function view(fetchPlayer) {
  const me = await fetchPlayer();
  if (!me) {
    return [
      h(
        "p",
        {},
        _(
          "This device has no player yet. One is made when you first play, and keeps your games and results. It needs no account.",
        ),
      ),
      namePanel(null, refresh),
      codePanel(refresh),
    ];
  }
  const scene = { me, ways: await fetchJson("api/me/devices"), refresh };
  return h(
    "div.stack",
    { key: me.id },
    namePanel(me, refresh),
    roomsPanel(scene),
    devicesPanel(scene),
    recoveryPanel(scene),
    playersPanel(scene),
    codePanel(refresh),
    dataPanel(scene),
  );
}

function offerCodeInAddress() {
  const code = takeCodeFromAddress();
  if (code) confirmCode(code, refresh);
  return Boolean(code);
}

// Somebody who comes with a code has a player elsewhere, so none is made for what is stored here.
show(offerCodeInAddress() ? currentPlayer : settledPlayer);
addEventListener("storage", ({ key }) => key === "kortbord.aside" && refresh());
addEventListener("hashchange", offerCodeInAddress);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
