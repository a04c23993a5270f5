/** The whole page, put together from its parts. */

import { h, render } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { homeButton, iconButton } from "../lib/icons.js";
import { page, urlFor } from "../lib/page.js";
import { pointAtAdvice } from "./board/advice.js";
import { board } from "./board/board.js";
import { measureHand } from "./board/hand.js";
import { hintButton } from "./board/hint.js";
import { sideLog } from "./board/log.js";
import { memoryAid } from "./board/memory-aid.js";
import { notices } from "./board/notices.js";
import { playerArea } from "./board/player-area.js";
import { cornerInvitation } from "./panels/invitation.js";
import { lobby } from "./panels/lobby.js";
import { openMenu } from "./panels/menu.js";
import { followRematch } from "./panels/result.js";
import { openRules } from "./panels/rules.js";

/** @import { Scene } from "./types.js" */

/** Where the focus goes, in this order of preference, when the focused control is removed. */
const FOCUS_FALLBACKS = [
  "[data-autofocus]",
  '.tray [tabindex="0"]',
  '.hand [tabindex="0"]',
  ".bar button",
  "main",
];

/**
 * @param {HTMLElement} root
 * @param {Scene} scene
 */
export function drawScreen(root, scene) {
  const hadFocus = root.contains(document.activeElement);
  const hadTray = root.querySelector(".tray") !== null;
  render(root, screen(scene));
  // The hand is measured and redrawn before the browser paints, so that the cards do not jump.
  if (measureHand(root)) render(root, screen(scene));
  pointAtAdvice(root, scene);
  const isTrayNew = !hadTray && root.querySelector(".tray") !== null;
  const isFocusOnDisabledCard =
    isTrayNew && document.activeElement?.matches('.held[aria-disabled="true"]');
  if (isFocusOnDisabledCard || (hadFocus && !root.contains(document.activeElement))) {
    const fallbacks = FOCUS_FALLBACKS.map(
      (selector) => /** @type {HTMLElement | null} */ (root.querySelector(selector)),
    );
    fallbacks.find(Boolean)?.focus({ preventScroll: true });
  }
  if (scene.device.isBigScreen) followRematch(scene);
}

/** @param {HTMLElement} root */
export function drawConnecting(root) {
  const status = h("div", { role: "status" }, h("h1", {}, _("Connecting to the table…")));
  const home = h("a.button", { href: urlFor("") }, _("Back to the games"));
  render(root, h("main.dismissal.panel.stack", { key: "connecting" }, status, home));
}

/** @param {Scene} scene */
function screen(scene) {
  const { state, device } = scene;
  const attributes = { "data-game": state.game, "data-big": device.isBigScreen };
  if (state.status === "waiting") {
    return h("div.lobby", attributes, topBar(scene), notices(scene), lobby(scene));
  }
  return h(
    "div.table",
    { ...attributes, "data-crowded": state.players > 6 },
    topBar(scene),
    h(
      "main.play",
      { tabindex: -1 },
      h("div.far-side", {}, notices(scene), memoryAid(scene), board(scene)),
      playerArea(scene),
    ),
    h(
      "aside.side",
      {},
      device.isBigScreen && cornerInvitation(scene),
      scene.game.aside?.(scene),
      sideLog(scene),
    ),
  );
}

/** @param {Scene} scene */
function topBar(scene) {
  const { game, lesson, table_number: number } = scene.state;
  const { title } = page.games[game];
  return h(
    "header.top-bar",
    {},
    scene.room?.backButton() ?? homeButton(),
    h("h1", {}, title, number && [" ", h("small", {}, _("Table {number}", { number }))]),
    lesson?.progress > 0 && h("progress", { value: lesson.progress, "aria-label": _("Learn") }),
    hintButton(scene),
    iconButton("rules", _("Rules"), { title: _("Rules"), onclick: () => openRules(scene) }),
    iconButton("menu", _("Menu"), { title: _("Menu"), onclick: () => openMenu(scene) }),
  );
}
