/** Hints and the memory aid. */

import { shortCard } from "../../deck/elements.js";
import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { page } from "../../lib/page.js";
import { prefs } from "../../lib/prefs.js";
import { attempt } from "../../lib/toast.js";
import { _ } from "../../lib/words.js";

/** @import { Scene } from "../types.js" */

const AID_EVERY_MS = 700;

/** @type {{ moment: string, advice: string, reason: string, cards: string[] } | null} */
let hint = null;
/** @type {{ seat: number | null, lines: { text: string, cards: string[] }[] } | null} */
let aid = null;
let aidAsked = { moment: "", at: -AID_EVERY_MS };

/**
 * The same for as long as one seat has one decision to make.
 * @param {Scene} scene
 */
function momentOf({ state, log }) {
  return `${state.seat} ${state.phase} ${log.at(-1)?.key} ${state.to_act.includes(state.seat ?? -1)}`;
}

/** @param {Scene} scene */
export function mayBeCoached({ state, device }) {
  const isAllowed = device.linkAt(device.looking)?.state?.may_have_hints;
  return Boolean(isAllowed) && state.status === "playing" && !page.lesson;
}

/**
 * @param {Scene} scene
 * @param {string} question
 */
function askCoach({ device }, question) {
  return ask(`api/tables/${page.code}/${question}`, {
    token: device.linkAt(device.looking)?.token,
    // The first question may have to wait for the solver to be compiled.
    patience: 60000,
  });
}

/** @param {Scene} scene */
export function currentHint(scene) {
  return hint?.moment === momentOf(scene) ? hint : null;
}

/** @param {Scene} scene */
export function hintButton(scene) {
  if (!mayBeCoached(scene)) return null;
  const onclick = attempt(async () => {
    const moment = momentOf(scene);
    hint = currentHint(scene) ? null : { ...(await askCoach(scene, "hint")), moment };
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
  const shown = currentHint(scene);
  return (
    shown && h("div.notice.hint", {}, h("p", {}, h("strong", {}, shown.advice), " ", shown.reason))
  );
}

/** @param {Scene} scene */
export function memoryAid(scene) {
  if (!prefs.memoryAid || !mayBeCoached(scene)) return null;
  refreshAid(scene);
  const lines = aid?.seat === scene.state.seat ? aid.lines : [];
  if (!lines.length || currentHint(scene)) return null;
  return h(
    "section.aid",
    { tabindex: 0, "aria-label": _("Memory aid") },
    lines.map(({ text, cards }) =>
      h(
        "p",
        {},
        text,
        cards.map((it) => [" ", shortCard(it)]),
      ),
    ),
  );
}

/** @param {Scene} scene */
function refreshAid(scene) {
  const [moment, now, { seat }] = [momentOf(scene), performance.now(), scene.state];
  if (moment === aidAsked.moment || now - aidAsked.at < AID_EVERY_MS) return;
  const asked = { moment, at: now };
  aidAsked = asked;
  askCoach(scene, "memory-aid").then(
    ({ lines }) => {
      if (aidAsked === asked) aid = { seat, lines };
      scene.redraw();
    },
    () => {
      asked.moment = "";
    },
  );
}
