/** What the seat could have counted. */

import { shortCard } from "../../deck/elements.js";
import { h } from "../../lib/dom.js";
import { prefs } from "../../lib/prefs.js";
import { _ } from "../../lib/words.js";
import { askCoach, mayBeCoached, momentOf } from "../net/coach.js";
import { currentHint } from "./hint.js";

/** @import { Scene } from "../types.js" */

const AID_EVERY_MS = 700;

/** @type {{ seat: number | null, lines: { text: string, cards: string[] }[] } | null} */
let aid = null;
let aidAsked = { moment: "", at: -AID_EVERY_MS };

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
