/** Alerts for a player who is not looking: sound, speech, vibration and the tab's title. */

import { _ } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { prefs } from "../../lib/prefs.js";
import { speak } from "../../lib/speech.js";
import { needsCards } from "../net/device.js";
import { requestsToAnswer } from "../panels/seat-requests.js";
import { playSound } from "./sounds.js";

/** @import { GameUi, Scene, State, TableEvent } from "../types.js" */

/** When events come together, only the first of these sounds that fits any of them is played. */
const SOUND_PRIORITY = ["end", "call", "deal", "card", "sweep"];

let hadTurn = false;
let wasAwaited = false;

/**
 * @param {TableEvent[]} events
 * @param {GameUi} game
 */
export function announce(events, game) {
  /** @type {GameUi["sounds"]} */
  const sounds = { end: ["ended"], deal: ["dealt"], ...game.sounds };
  const sound = SOUND_PRIORITY.find((name) =>
    events.some(({ type }) => sounds[name]?.includes(type)),
  );
  if (sound) playSound(sound);
  const spoken = events.findLast(({ type }) => game.spokenEvents.includes(type));
  if (prefs.speak && spoken?.text) speak(spoken.text);
}

/**
 * Alert the player when the table starts to wait for somebody at this device.
 * @param {Scene} scene
 * @param {State} shown
 */
export function alertTurn(scene, shown) {
  const views = scene.device.seats.map((seat) => scene.device.viewFor(shown, seat));
  const hasTurn = views.some(needsCards);
  const owesAnswer = views.some(
    ({ seat, seats, legal_actions }) => legal_actions.includes("accept") && !seats[seat ?? 0].bot,
  );
  const isFull = shown.seats.every(({ name }) => name);
  const mayDeal = shown.status === "waiting" && isFull && Boolean(scene.device.host);
  const isAwaited = owesAnswer || mayDeal || requestsToAnswer(scene).length > 0;
  // Only a real turn chimes on a visible page, since a chime at every claim would be noise.
  const isUp = hasTurn || (isAwaited && document.hidden);
  const isMarked = isUp || (owesAnswer && ["untimed", "daily"].includes(shown.pace));
  const title = `${isMarked ? `● ${_("Your turn")} · ` : ""}${page.games[shown.game].title} · Kortbord`;
  if (document.title !== title) document.title = title;
  if (isUp && shown.pace !== "daily" && !(hasTurn ? hadTurn : wasAwaited)) {
    playSound("turn");
    if (prefs.buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  }
  [hadTurn, wasAwaited] = [hasTurn, isAwaited];
}
