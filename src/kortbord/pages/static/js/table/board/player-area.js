/** The player's own area: the prompt, the hand, and the buttons. */

import { closeDialog, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { anotherGameButton, resultBar } from "../panels/result.js";
import { watcherPanel } from "../panels/spectator.js";
import { hand } from "./hand.js";
import { seatOnTurn, seatUpNext } from "./seats.js";

/** @import { Scene } from "../types.js" */

/** After the device is passed on, a repeated tap this soon is taken to be the last player's. */
const PASSING_BEATS = 1.7;

/** @param {Scene} scene */
export function playerArea(scene) {
  const { state, device, game } = scene;
  const isOver = state.status === "over";
  const hasHand = device.shownSeat !== null;
  const mayPrompt = hasHand && (!scene.moves.pending || scene.moves.isHolding);
  const own = isOver ? null : (state.lesson?.tip ?? (mayPrompt ? game.prompt(scene) : null));
  const tray = hasHand && !isOver && !scene.moves.pending && game.moveChoices(scene);
  const instead = device.seats.length ? handCover(scene) : watcherPanel(scene);
  const hide = () => showHand(scene, null);
  return h(
    "div.near-side",
    { "data-lesson": Boolean(page.lesson?.some((step) => step.tip)) },
    h(
      "div.prompt",
      { "data-own": Boolean(own) },
      h("p", { role: "status" }, own ?? game.remark?.(scene) ?? waitingFor(scene)),
      isOver ? anotherGameButton(scene) : game.besidePrompt?.(scene),
      hasHand && device.isShared && h("button.link", { onclick: hide }, _("Hide cards")),
    ),
    isOver ? h("div", {}) : hasHand ? hand(scene) : instead,
    tray && h("div.tray", {}, tray),
    h("div.bar", {}, isOver ? resultBar(scene) : game.mainButtons(scene)),
  );
}

/** @param {Scene} scene */
function waitingFor({ state, room }) {
  if (state.status === "over") {
    return (
      state.lesson?.tip ?? (state.drawn ? room?.nextDrawLine() : null) ?? _("The game is over.")
    );
  }
  const seat = seatOnTurn(state) ?? seatUpNext(state);
  if (seat === null || seat === state.seat) return "";
  const values = { name: state.seats[seat].name ?? "" };
  return state.phase === "answer" ? _("{name} is next", values) : _("{name} is to play", values);
}

/** @param {Scene} scene */
function handCover(scene) {
  const { device, state } = scene;
  const next = scene.moves.pending ? null : device.nextUp;
  const nameOf = (/** @type {number} */ seat) => ({ name: state.seats[seat].name ?? "" });
  const show = (/** @type {number} */ seat) => ({
    key: seat,
    onclick: () => showHand(scene, seat),
  });
  const title = _("Look at a hand");
  const choice = (/** @type {number} */ seat) =>
    h("button", show(seat), h("bdi", {}, nameOf(seat).name));
  const openHandChooser = () =>
    openDialog(title, () => h("div.menu", {}, device.seats.map(choice)));
  return h(
    "div.cover",
    {},
    next !== null &&
      h(
        "button.primary.pass-on",
        { ...show(next), "data-autofocus": true, "data-guard-beats": PASSING_BEATS },
        h("strong", {}, _("Pass it to {name}", nameOf(next))),
        h("small", {}, _("Then tap here to see the cards")),
      ),
    h("button.link", { onclick: openHandChooser }, title),
  );
}

/**
 * @param {Scene} scene
 * @param {number | null} seat
 */
function showHand({ device, redraw }, seat) {
  closeDialog();
  device.showHand(seat);
  redraw();
}
