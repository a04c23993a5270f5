/** What reaches a player who is not looking: sound, speech, a buzz, the tab's title, a lit screen. */

import { page } from "../../lib/page.js";
import { prefs } from "../../lib/prefs.js";
import { speak } from "../../lib/voice.js";
import { _ } from "../../lib/words.js";
import { sound } from "./sounds.js";

/** @type {[sound: string, eventTypes: string[]][]} the first that fits is played */
const SOUNDS = [
  ["end", ["ended"]],
  ["call", ["called"]],
  ["deal", ["dealt"]],
  ["card", ["laid", "opened", "played", "discarded", "drew", "gave"]],
  ["sweep", ["pile_taken", "pile_set_aside", "trick_won"]],
];
const SPOKEN = ["laid", "opened", "called", "bid_made", "trump_named", "partner_called"];

let wasUp = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

// The browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(false));

/**
 * Keep the screen from dimming. Browsers allow it only over HTTPS.
 * @param {boolean} isWanted
 */
export function keepAwake(isWanted) {
  if (isWanted && !document.hidden) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    wakeLock?.then((it) => it?.release());
    wakeLock = undefined;
  }
}

/** @param {import("../types.js").TableEvent[]} events */
export function announce(events) {
  const fitting = SOUNDS.find(([, types]) => events.some((it) => types.includes(it.type)));
  if (fitting) sound(fitting[0]);
  const spoken = events.findLast((it) => SPOKEN.includes(it.type));
  if (prefs.speak && spoken?.text) speak(spoken.text);
}

/**
 * @param {string} game
 * @param {boolean} isUp whether somebody here is to move
 */
export function alertTurn(game, isUp) {
  const title = `${isUp ? `● ${_("Your turn")} · ` : ""}${page.games[game].title} · Kortbord`;
  if (document.title !== title) document.title = title;
  if (isUp && !wasUp) {
    sound("turn");
    if (prefs.buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  }
  wasUp = isUp;
}
