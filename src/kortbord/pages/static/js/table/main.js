/** A table's page: connects the links to the server, the playback of updates, and the screen. */

import "../lib/start.js";
import { isDialogOpen, onDialogChange, redrawDialog } from "../lib/dialog.js";
import { byId } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { onPrefsChange } from "../lib/prefs.js";
import { showReaction } from "./board/reactions.js";
import { wasBigScreenAt } from "./net/big-screen.js";
import { Connection, ROOM_REFUSALS } from "./net/connection.js";
import { Device, fetchPlayer, isAloneWithBots } from "./net/device.js";
import { changeSavedTable } from "./net/saved-table.js";
import { adoptTokens } from "./net/tokens.js";
import { redeemCodeInAddress } from "./panels/transfer.js";
import { alertTurn, announce } from "./play/alerts.js";
import { animateCards } from "./play/animation.js";
import { ClaimClock } from "./play/claim-clock.js";
import { MoveSender } from "./play/move-sender.js";
import { Playback } from "./play/playback.js";
import { CardSelection } from "./play/selection.js";
import { keepAwake } from "./play/wake-lock.js";
import { drawConnecting, drawScreen } from "./screen.js";

/** @import { Frame, GameUi, LinkListener, Scene, State, TableEvent } from "./types.js" */

/** The page is redrawn this often, since some notices depend on how long the table has waited. */
const CLOCK_MS = 1000;

const root = byId("table");
const lesson = page.lesson && (await import("./lesson.js"));

/** @type {Promise<unknown> | undefined} */
let loading;
/** @type {Promise<unknown> | undefined} */
let loadingDaily;
/** @type {GameUi} */
let game;
/** @type {import("../lib/api.js").Refusal | null} */
let dismissal = null;
/** @type {typeof import("./panels/dismissal.js").drawDismissal | undefined} */
let drawDismissal;
let hasLookedForTokens = Boolean(lesson);

/** @type {LinkListener} */
const listener = {
  onFrame,
  onChange: redraw,
  onReaction: (seat, reaction) => showReaction(seat, reaction, redraw),
  async onDismissed(refusal) {
    dismissal = refusal;
    // A transfer code gives a place, and so a way in, to somebody outside the table's room.
    if (ROOM_REFUSALS.includes(refusal.code)) redeemCodeInAddress(device);
    ({ drawDismissal } = await import("./panels/dismissal.js"));
    redraw();
  },
};
const device = lesson
  ? new Device(
      (_token, own) => new lesson.Lesson(own),
      listener,
      () => ["lesson"],
    )
  : new Device((...wishes) => new Connection(...wishes), listener);
const selection = new CardSelection();
const moves = new MoveSender(device, selection, redraw);
const claimClock = new ClaimClock(device, moves, redraw);
const playback = new Playback(() => game, onShow);

/** @type {Scene} Getters give the latest state, so that an open dialog stays current. */
const scene = {
  get state() {
    return device.viewFor(/** @type {any} */ (playback.shown), device.shownSeat);
  },
  get log() {
    return playback.log;
  },
  get game() {
    return game;
  },
  device,
  moves,
  claimClock,
  selection,
  redraw,
};

setInterval(() => document.hidden || redraw(), CLOCK_MS);
addEventListener("resize", redraw);
onDialogChange(redraw);
onPrefsChange(redraw);

/** @param {Frame} frame */
async function onFrame(frame) {
  const { mainLink } = device;
  if (ROOM_REFUSALS.includes(dismissal?.code ?? "")) dismissal = null;
  if (!hasLookedForTokens) {
    hasLookedForTokens = true;
    if (wasBigScreenAt(frame.state.follows)) return location.replace("?view=tv");
    if (adoptTokens(frame.state)) device.reconnect();
  }
  device.matchCookie();
  if (device.mainLink !== mainLink) return;
  if (frame.events.some(({ type }) => type === "brought_back") && !frame.isFirst) {
    device.retryRemoved();
  }
  const { status, pace } = frame.state;
  if (pace === "daily") loadingDaily ??= loadDaily(frame);
  loading ??= Promise.all([loadGame(frame.state), loadRoom(frame.state), loadingDaily]);
  await loading;
  if (!lesson && (frame.isFirst || status === "over")) {
    changeSavedTable({ game: frame.state.game, isOver: status === "over", isGone: false });
  }
  // Fetching the player puts their name into the preferences, from which the forms offer it.
  if (frame.isFirst && page.hasCookie && !device.links.length) fetchPlayer();
  if (!lesson && status === "over") finish(frame.state).catch(() => {});
  playback.enqueue(frame);
}

/** @param {State} state */
async function finish(state) {
  const link = device.mainLink;
  // "Play again" is fetched while the server is known to answer, since a failed import stays failed.
  const [{ saveFinishedGame }] = await Promise.all([
    import("./play/finished-game.js"),
    import("./net/next-table.js"),
  ]);
  await saveFinishedGame(link, state);
  if (state.seat === null || !isAloneWithBots(state) || scene.aftermath) return;
  scene.aftermath = await (await import("./panels/aftermath.js")).loadAftermath(link, state);
  redraw();
}

/** @param {State} state */
async function loadGame(state) {
  game = (await import(`../games/${state.game}/table.js`)).default;
}

/** @param {State} state */
async function loadRoom(state) {
  if (state.in_room) scene.room = new (await import("./room.js")).Room(scene, state);
}

/** @param {Frame} frame */
async function loadDaily(frame) {
  scene.daily = new (await import("./daily.js")).Daily(scene, frame);
}

/**
 * @param {TableEvent[]} events
 * @param {boolean} isLive
 */
function onShow(events, isLive) {
  if (playback.shown) moves.follow(playback.shown, events);
  scene.daily?.noteMoves(events);
  if (isLive) announce(events, game);
  if (isLive && playback.shown?.seats.some((seat) => seat.character)) {
    import("./play/character-reactions.js").then(
      (it) => it.reactInCharacter(scene, events),
      () => {},
    );
  }
  animateCards(
    isLive ? events.flatMap((event) => game.animations(event, scene.state)) : [],
    redraw,
  );
}

function redraw() {
  if (dismissal)
    return drawDismissal ? drawDismissal(root, dismissal, redraw) : drawConnecting(root);
  const { shown } = playback;
  if (!shown || device.matchCookie()) return;
  // The table is hidden while links connect, or it might go on showing a hand that must be covered.
  if (!device.isReady) return shown.status === "waiting" || drawConnecting(root);
  device.followTurn(shown);
  moves.follow(shown, []);
  selection.dropCardsNotHeld(scene.state);
  claimClock.follow(shown);
  scene.room?.follow(shown);
  scene.daily?.follow(shown);
  alertTurn(scene, shown);
  redeemCodeInAddress(device);
  keepAwake((shown.status === "playing" && shown.pace !== "daily") || device.isBigScreen);
  drawScreen(root, scene);
  if (isDialogOpen()) redrawDialog();
}
