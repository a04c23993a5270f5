/** What Bløff and Bluffstopp share: the call, the pile, and the cards turning over. */

import { cardPicture, namedCard } from "../deck/elements.js";
import { h } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { page } from "../lib/page.js";
import { range } from "../lib/range.js";
import { asyncHandler, inform } from "../lib/toast.js";
import { moveButton } from "../table/board/buttons.js";
import { nameAt } from "../table/board/seats.js";
import { standings } from "../table/board/standings.js";
import { timeBar } from "../table/board/time-bar.js";
import { isAloneWithBots, isOnTurn } from "../table/net/device.js";
import { changePace } from "../table/panels/pace.js";
import { backs, handAnchor } from "../table/play/animation.js";

/** @import { Content, CardAnimation, GameUi, Scene, State, TableEvent } from "../table/types.js" */

const MOST_BACKS_DRAWN = 5;

/** @type {number | null} the version that the last press on a call button was meant for */
let versionAtPointerDown = null;

/**
 * What the seat may do on its turn: now, or as soon as the open claim has been accepted.
 * @param {State} state
 */
export function turnActions(state) {
  if (!isOnTurn(state)) return state.upcoming_actions ?? [];
  return state.legal_actions.filter((action) => action !== "call");
}

/**
 * The button bar. The call buttons always come first, even when disabled, so that they never move.
 * @param {Scene} scene
 * @param {string} callLabel
 * @param {Content} turnButtons
 */
export function bar(scene, callLabel, turnButtons) {
  const { device, moves } = scene;
  const calls = device.seats.map((seat) => callButton(scene, callLabel, seat));
  const takeBack = () => {
    moves.takeBack();
    scene.redraw();
  };
  return [
    device.isShared ? h("div.calls", {}, calls) : calls,
    moves.isHolding
      ? moveButton("undo", _("Take it back"), takeBack, { look: "plain" })
      : turnButtons,
  ];
}

/**
 * @param {Scene} scene
 * @param {string} callLabel
 * @param {number} seat
 */
function callButton({ state, device, moves, claimClock }, callLabel, seat) {
  const mayCall = moves.may(seat, "call");
  const label = [
    device.isShared
      ? [h("small", {}, callLabel), h("bdi", {}, state.seats[seat].name)]
      : h("strong", {}, callLabel),
    mayCall && state.phase === "answer" && timeBar(claimClock.waitOf(seat)),
  ];
  // A click without `detail` comes from a key or a screen reader, so no pointerdown preceded it.
  const call = (/** @type {MouseEvent} */ { detail }) =>
    moves.call(seat, (detail && versionAtPointerDown) || moves.aim());
  const onpointerdown = () => {
    versionAtPointerDown = moves.aim();
  };
  return moveButton(`call ${seat}`, label, mayCall && call, { look: "danger.call", onpointerdown });
}

/** @param {Scene} scene */
export function mayAccept({ device, moves }) {
  return device.seats.some((seat) => moves.may(seat, "accept"));
}

/** @param {Scene} scene */
export function acceptButton(scene) {
  if (!scene.device.seats.length) return null;
  const label = scene.device.isShared ? _("Nobody calls") : _("I believe it");
  const accept = () => scene.moves.acceptAll();
  // A second tap must not accept the next claim, which may have come in between.
  const props = { look: "plain", "data-about": scene.state.turns };
  return moveButton("accept", label, mayAccept(scene) && accept, props);
}

/**
 * The prompt while a claim is open, for a seat that does not play next.
 * @param {Scene} scene
 */
export function answerPrompt({ state, moves, claimClock }) {
  if (state.seat === null || !moves.may(state.seat, "accept") || claimClock.isRunning) return null;
  if (!state.claim.is_last) return _("True, or a bluff?");
  return state.claim.count > 1
    ? _("Last cards! Call now, or the game is over.")
    : _("Last card! Call now, or the game is over.");
}

/** @param {State} state */
function doClaimsPass(state) {
  const isTimed = !["untimed", "daily"].includes(state.pace);
  return isAloneWithBots(state) && isTimed && state.seat !== null;
}

/**
 * What is said while the bots play on. It stays the same, since their moves come too fast to name.
 * @param {Scene} scene
 */
export function passingRemark({ state }) {
  return state.status === "playing" && doClaimsPass(state)
    ? _("Touch to hold a claim.")
    : undefined;
}

/**
 * The way to a pace at which every claim waits. Exploring with a screen reader holds no claim, so
 * its user is told as soon as the page has taken over the clock.
 * @param {Scene} scene
 */
function offerToWait(scene) {
  const { state, device, claimClock } = scene;
  if (!device.host || !doClaimsPass(state)) return null;
  const advice = _("Claims pass by themselves, unless you choose the pace Untimed in the menu.");
  const hasClock = state.seats.some(({ own_clock }) => own_clock);
  const onclick = asyncHandler(async () => {
    await changePace(scene, { pace: "untimed" });
    inform(_("Every claim now waits for you. The menu has the other paces."));
  });
  return [
    h("span.for-readers", { key: "advice", "aria-live": "polite" }, hasClock && advice),
    claimClock.isHeld(state) &&
      h("button.link", { key: "wait", onclick, "data-do": "always-wait" }, _("Always wait")),
  ];
}

/**
 * The pile, with the latest lay fanned out on top.
 * @param {Scene} scene
 * @param {{ bottom?: string | null, due?: string | false }} under a face-up card, or the letter of the due rank
 */
export function pile({ state, log }, { bottom, due }) {
  const size = state.pile_size;
  const hidden = size - (bottom ? 1 : 0);
  const laid = log.findLast((event) => event.type === "laid");
  const latest = Math.min(laid?.count ?? 0, hidden);
  const heaped = Math.min(hidden - latest, MOST_BACKS_DRAWN);
  const fanned = (/** @type {number} */ n) => ({ style: { "--fan": n - (latest - 1) / 2 } });
  return h(
    "div.pile",
    { "data-anchor": "pile", "data-opened": Boolean(bottom && hidden), "data-due": due },
    bottom && namedCard(bottom, { key: bottom, class: "bottom", "data-anchor": "bottom" }),
    h(
      "div.heap",
      {},
      range(heaped).map(() => cardPicture("back")),
    ),
    latest > 0 &&
      h(
        "div.lay",
        {
          key: state.claim?.turn ?? "closed",
          "data-anchor": "lay",
          "data-face-up": state.isFaceUp,
        },
        range(latest).map((n) => cardPicture(state.isFaceUp ? laid?.cards[n] : "back", fanned(n))),
      ),
    size > 0 &&
      count(size, ngettext("{count} card in the pile", "{count} cards in the pile", size)),
  );
}

/**
 * @param {number} number
 * @param {string} words
 */
function count(number, words) {
  return h("span.count", { role: "img", "aria-label": words, title: words }, number);
}

/**
 * The label that says who made the claim on top of the pile, and what it was.
 * @param {Scene} scene
 * @param {number} seat
 * @param {Content} claim
 */
export function claimSign(scene, seat, claim) {
  const { state } = scene;
  return h(
    "p.claim",
    { key: `${seat} ${state.pile_size}`, "data-open": Boolean(state.claim) },
    h("bdi", {}, nameAt(scene, seat)),
    " ",
    h("strong", {}, claim),
    state.claim?.is_last && h("em", {}, ngettext("Last card!", "Last cards!", state.claim.count)),
  );
}

/**
 * The cards that the last call turned over, which are shown until somebody plays on.
 * @param {Scene} scene
 * @param {(claim: string, count: number) => Content} inWords
 * @param {(card: string) => string} trueClaimOf
 */
export function reveal(scene, inWords, trueClaimOf) {
  const events = [...scene.log, ...(scene.state.laterEvents ?? [])];
  const at = events.findLastIndex((event) => ["called", "laid", "opened"].includes(event.type));
  const called = events[at];
  if (called?.type !== "called") return null;
  const turned = (/** @type {string} */ card, /** @type {number} */ n) =>
    namedCard(card, { "data-false": trueClaimOf(card) !== called.claim, style: { "--order": n } });
  const claim = inWords(called.claim, called.cards.length);
  return h(
    "div.reveal",
    { key: called.key, "data-true": called.was_true, "data-anchor": "pile" },
    h("p.reveal-claim", {}, h("bdi", {}, nameAt(scene, called.claimant)), ": ", claim),
    h("div.reveal-cards", {}, called.cards.map(turned)),
    h("strong.verdict", {}, called.was_true ? _("True!") : _("A lie!")),
    h(
      "div.reveal-payment",
      {},
      h("p", {}, _("{name} called.", { name: nameAt(scene, called.seat) })),
      h("p", {}, payment(scene, events.slice(at))),
    ),
  );
}

/**
 * What a call cost the loser, in words. A penalty comes as two events when the stock runs out.
 * @param {Scene} scene
 * @param {TableEvent[]} events those since the call
 */
function payment(scene, events) {
  const parts = events.filter(({ type }) => ["pile_taken", "drew"].includes(type));
  if (parts.length < 2) return parts[0]?.text;
  const total = parts.reduce((sum, part) => sum + part.count, 0);
  const name = nameAt(scene, parts[0].seat);
  return ngettext("{name} drew {count} card.", "{name} drew {count} cards.", total, { name });
}

/**
 * The members of `GameUi` that are the same in Bløff and Bluffstopp.
 * @param {string} callLabel
 * @returns {Pick<GameUi, "remark" | "besidePrompt" | "seatFigures" | "seatSays" | "standings" | "interlude" | "animations" | "sounds" | "spokenEvents">}
 */
export function sharedGameUi(callLabel) {
  return {
    remark: passingRemark,
    besidePrompt: offerToWait,
    seatFigures({ state }, seat) {
      const size = state.hand_sizes[seat];
      const words = ngettext("{count} card", "{count} cards", size);
      return h(
        "span.hand-size",
        { "data-few": size <= 2 },
        size < 100 && cardPicture("back"),
        count(size, words),
      );
    },
    seatSays({ state, log }, seat) {
      const last = log.findLast((event) =>
        ["called", "laid", "opened", "passed"].includes(event.type),
      );
      if (last?.seat !== seat) return null;
      if (last.type === "passed") return _("Pass");
      return last.type === "called" && state.isInterlude && h("strong.shout", {}, callLabel);
    },
    standings(scene) {
      const sizes = scene.state.hand_sizes;
      return standings(
        scene,
        sizes.map((size) => -size),
        (seat) => ngettext("{count} card left", "{count} cards left", sizes[seat]),
      );
    },
    interlude(before, { events }) {
      const eventCount = events.findLastIndex((event) => event.type === "called") + 1;
      if (!eventCount) return null;
      const laterEvents = events
        .slice(eventCount)
        .filter((event) => !["laid", "opened"].includes(event.type));
      const { called, calledAlone } = page.games[before.game].pauseBeats;
      const beats = isAloneWithBots(before) && !page.lesson ? calledAlone : called;
      return { state: { ...before, claim: null, laterEvents }, beats, eventCount };
    },
    animations,
    sounds: {
      call: ["called"],
      card: ["laid", "opened", "drew", "gave"],
      sweep: ["pile_taken", "pile_set_aside"],
    },
    spokenEvents: ["laid", "opened", "called"],
  };
}

/**
 * @param {TableEvent} event
 * @param {State} state
 * @returns {CardAnimation[]}
 */
function animations(event, state) {
  const [seat, cards] = [handAnchor(event.seat, state), backs(event.count ?? 1)];
  /** @type {Record<string, CardAnimation>} */
  const byType = {
    dealt: { from: "pile", to: seat, cards },
    laid: { from: seat, to: "lay" },
    opened: { from: seat, to: "bottom" },
    drew: { from: "stock", to: seat, cards },
    gave: { from: seat, to: handAnchor(event.to, state), cards },
    pile_taken: { from: "pile", to: seat, cards },
    pile_set_aside: { from: "pile", to: "aside", cards },
    restocked: { from: "aside", to: "stock", cards },
  };
  return event.type in byType ? [byType[event.type]] : [];
}

/**
 * A small heap beside the pile.
 * @param {"stock" | "aside"} name
 * @param {number} size
 * @param {string} label
 */
export function smallHeap(name, size, label) {
  const look = { "data-anchor": name, "data-empty": size === 0 };
  return h("p.small-heap", look, cardPicture("back"), `${label} ${size}`);
}
