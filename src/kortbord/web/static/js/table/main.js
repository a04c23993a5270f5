/** A table's page: the links to the server, the order of showing, and the moves. */

import { isDialogOpen, redrawDialog } from "../lib/dialog.js";
import { byId } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { notePlace } from "../lib/places.js";
import { applyLook } from "../lib/prefs.js";
import { noteReaction } from "./felt/reactions.js";
import { Connection } from "./net/connection.js";
import { Device, isOnTurn } from "./net/device.js";
import { alertTurn, announce, keepAwake } from "./play/alerts.js";
import { Director } from "./play/director.js";
import { ignoreDoubleTaps } from "./play/double-taps.js";
import { fly } from "./play/motion.js";
import { Mover } from "./play/mover.js";
import { Picks } from "./play/picks.js";
import { rememberResult } from "./play/remembering.js";
import { drawDismissal, drawScreen } from "./screen.js";

/** @import { Frame, GameUi, LinkListener, Scene, TableEvent } from "./types.js" */

/** Some notices depend on how long the table has waited. */
const CLOCK_MS = 1000;

applyLook();
ignoreDoubleTaps();
const root = byId("table");
const lesson = page.lesson && (await import("./lesson.js"));

/** @type {Promise<{ default: GameUi }> | undefined} */
let loading;
/** @type {GameUi} */
let game;
/** @type {import("../lib/api.js").Refusal | null} */
let dismissal = null;

/** @type {LinkListener} */
const listener = {
  onFrame,
  onChange: redraw,
  onReaction: (seat, reaction) => noteReaction(seat, reaction, redraw),
  onDismissed(refusal) {
    dismissal = refusal;
    redraw();
  },
};
const device = lesson
  ? new Device(lesson.openLesson, listener, () => ["lesson"])
  : new Device((token, hearer) => new Connection(token, hearer), listener);
const picks = new Picks();
const mover = new Mover(device, picks, redraw);
const director = new Director(() => game, onShow);

/** @type {Scene} Its fields are read anew, so an open dialog stays current. */
const scene = {
  get state() {
    return device.sight(/** @type {any} */ (director.shown), device.looking);
  },
  get log() {
    return director.log;
  },
  get game() {
    return game;
  },
  device,
  mover,
  picks,
  redraw,
};

setInterval(() => document.hidden || redraw(), CLOCK_MS);
addEventListener("resize", redraw);

/** @param {Frame} frame */
async function onFrame(frame) {
  loading ??= import(`../games/${frame.state.game}.js`);
  game = (await loading).default;
  const { status } = frame.state;
  if (!lesson && (frame.isFirst || status === "over")) {
    notePlace(page.code, { isOver: status === "over" });
  }
  if (!lesson && status === "over") rememberResult(device.lead, frame.state);
  director.take(frame);
}

/**
 * @param {TableEvent[]} events
 * @param {boolean} isLive
 */
function onShow(events, isLive) {
  if (director.shown) mover.follow(director.shown, events);
  if (isLive) announce(events);
  fly(isLive ? events.flatMap((it) => game.flights(it, scene.state)) : [], redraw);
}

function redraw() {
  if (dismissal) return drawDismissal(root, dismissal);
  const { shown } = director;
  if (!shown || !device.isReady) return;
  device.followTurn(shown);
  mover.follow(shown, []);
  picks.keepWithin(scene.state);
  const sights = device.seats.map((seat) => device.sight(shown, seat));
  const isUp = sights.some(
    (it) => (isOnTurn(it) && !it.forced_action) || it.upcoming_actions?.length,
  );
  alertTurn(shown.game, isUp);
  keepAwake(shown.status === "playing" || device.isBigScreen);
  drawScreen(root, scene);
  if (isDialogOpen()) redrawDialog();
}
