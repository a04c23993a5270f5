/** The expert's move, and why. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { attempt, toast } from "../../lib/toast.js";
import { _ } from "../../lib/words.js";
import { askCoach, mayBeCoached, momentOf } from "../net/coach.js";
import { isOnTurn } from "../net/device.js";

/** @import { Advice, Scene } from "../types.js" */

/** @type {Advice & { moment: string, advice: string, reason: string } | null} */
let hint = null;
/** @type {string | null} the turn that comes next, after a hint to believe a claim */
let owed = null;

/** @param {Scene} scene */
export function currentHint(scene) {
  return hint?.moment === momentOf(scene) ? hint : null;
}

/** @param {Scene} scene */
export function hintButton(scene) {
  if (!mayBeCoached(scene)) return null;
  const onclick = attempt(async () => {
    if (!currentHint(scene)) return fetchHint(scene);
    [hint, owed] = [null, null];
    scene.redraw();
  });
  const props = { onclick, title: _("Hint"), "aria-label": _("Hint") };
  return h(
    "button.icon-button",
    { ...props, "aria-pressed": currentHint(scene) !== null },
    icon("hint"),
  );
}

/** @param {Scene} scene */
export function hintNotice(scene) {
  if (owed === turnOf(scene) && isOnTurn(scene.state) && !scene.mover.turn) {
    owed = null;
    fetchHint(scene).catch((error) => toast(error.message));
  }
  const shown = currentHint(scene);
  return (
    shown && h("div.notice.hint", {}, h("p", {}, h("strong", {}, shown.advice), " ", shown.reason))
  );
}

/** @param {Scene} scene */
async function fetchHint(scene) {
  const [moment, turn] = [momentOf(scene), turnOf(scene)];
  const isNext = Boolean(scene.state.upcoming_actions?.length);
  const given = await askCoach(scene, "hint");
  hint = { ...given, moment };
  owed = isNext && given.action === "accept" ? turn : null;
  scene.redraw();
}

/** @param {Scene} scene */
function turnOf({ state }) {
  return `${state.seat} ${state.turns}`;
}
