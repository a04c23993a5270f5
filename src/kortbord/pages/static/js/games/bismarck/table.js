/** Bismarck's table. */

import { namedCard, suitMark } from "../../deck/elements.js";
import { suitThenRank } from "../../deck/suits.js";
import { h } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { prefs } from "../../lib/prefs.js";
import { moveButton } from "../../table/board/buttons.js";
import { nameAt } from "../../table/board/seats.js";
import { timeBar } from "../../table/board/time-bar.js";
import { isOnTurn } from "../../table/net/device.js";
import { commandButton } from "../../table/panels/commands.js";
import { backs, handAnchor } from "../../table/play/animation.js";
import { choices } from "./choices.js";
import { amount, contractStrip, roundWords, seatFigures, seatSays } from "./contract.js";
import { lastTrickButton } from "./last-trick.js";
import * as sheet from "./score-sheet.js";

/** @import { Frame, GameUi, Interlude, Scene, State, TableEvent } from "../../table/types.js" */
/** @typedef {{ seat: number, card: string }} Play */

const { rankOrder, pauseBeats } = page.games.bismarck;
/** @type {Record<string, string>} the moves that decline all the choices in the tray */
const DECLINE_LABELS = { pass: _("Pass"), "partner none": _("Play alone") };

/**
 * @param {State} state
 * @param {string} card
 * @returns {string | undefined}
 */
function actionWith({ legal_actions }, card) {
  return legal_actions.find((action) => action === `play ${card}` || action === `discard ${card}`);
}

/** @param {State} state */
function wantsCard(state) {
  return isOnTurn(state) && ["play", "discard"].includes(state.phase);
}

/**
 * Whether the soloist is choosing a partner or discarding, and so may move several times in a row.
 * @param {State} state
 */
function isPreparing({ phase }) {
  return phase === "partner" || phase === "discard";
}

/** @param {Scene} scene */
function mainButton(scene) {
  const { state, selection, moves } = scene;
  const play = (/** @type {string} */ action) =>
    !moves.pending && (() => moves.play(state, action, isPreparing(state)));
  if (sheet.isUnread(scene)) {
    const goOn = () => sheet.dismissResult(scene);
    return moveButton(
      "next",
      [_("Next round"), isOnTurn(state) && timeBar(scene.device.mainLink.wait)],
      goOn,
      { "data-autofocus": true },
    );
  }
  const decline = Object.keys(DECLINE_LABELS).find((action) =>
    state.legal_actions.includes(action),
  );
  // In practice a pass would only make the player soloist at the lowest bid.
  if (decline && !(state.practice && state.phase === "bid"))
    return moveButton(decline, DECLINE_LABELS[decline], play(decline), { look: "plain" });
  const action = !moves.pending && !state.forced_action && actionWith(state, selection.cards[0]);
  if (!action && state.may_take_the_rest && !state.forced_action && !moves.pending) {
    const command = { do: "take_the_rest", version: state.version };
    const props = { key: "rest", "data-move": "rest", isPrimary: true };
    return commandButton(_("The rest are mine"), scene.device.linkAt(state.seat), command, props);
  }
  if (!action) return h("p.gap.muted", {}, state.soloist !== null && roundWords(state));
  return moveButton(
    "confirm",
    state.phase === "play" ? _("Play it") : _("Discard it"),
    play(action),
  );
}

/**
 * An interlude that shows a full trick, which the server's next state no longer has.
 * @param {State} before
 * @param {Frame} frame
 * @param {TableEvent[]} log
 * @returns {Interlude | null}
 */
function finishedTrick(before, { events }, log) {
  const at = events.findLastIndex((event) => event.type === "trick_won");
  if (at < 0) return null;
  const plays = events.slice(0, at).filter((event) => event.type === "played");
  const trick = [...log.filter((event) => event.type === "played"), ...plays].slice(
    -before.players,
  );
  const won = events.slice(0, at + 1).filter((event) => event.type === "trick_won");
  const revealed = events.slice(0, at).find((event) => event.type === "partner_revealed");
  const state = {
    ...before,
    trick,
    taken: before.taken.map((/** @type {number} */ taken, /** @type {number} */ seat) =>
      won.reduce((sum, event) => sum + (event.seat === seat ? event.worth : 0), taken),
    ),
    partner: revealed?.seat ?? before.partner,
    trickWinner: events[at].seat,
    hand: before.hand.filter((card) => !plays.some((play) => play.card === card)),
    hand_sizes: before.hand_sizes.map(
      (size, seat) => size - plays.filter((play) => play.seat === seat).length,
    ),
  };
  return { state, beats: pauseBeats.trick_won, eventCount: at };
}

/** @type {Play[]} the cards that are animated away when the trick is won */
let lastDrawnTrick = [];

/** @type {GameUi} */
export default {
  sortKey: (card) => suitThenRank(card, rankOrder),

  cardLook(scene, card) {
    const isUsable = Boolean(actionWith(scene.state, card)) && !sheet.isUnread(scene);
    return { isUsable, isDimmed: wantsCard(scene.state) && !actionWith(scene.state, card) };
  },

  onCard({ state, selection, moves }, held) {
    const isConfirmed = selection.has(held) || (state.phase === "play" && !prefs.confirmCard);
    if (!selection.has(held)) selection.toggle(held, 1);
    if (isConfirmed) moves.play(state, actionWith(state, held.card) ?? "", isPreparing(state));
  },

  centre(scene, sideOf) {
    const { state } = scene;
    lastDrawnTrick = state.trick;
    const card = (/** @type {Play} */ { seat, card }) =>
      namedCard(card, {
        key: card,
        "aria-label": `${nameAt(scene, seat)}: ${page.words.cards[card]}`,
        "data-anchor": `trick-${card}`,
        "data-side": sideOf(seat),
        "data-won": seat === state.trickWinner,
      });
    const props = { role: "group", "aria-label": _("The trick"), "data-anchor": "middle" };
    return h(
      "div.trick",
      props,
      state.trump && h("div.watermark", {}, suitMark(state.trump)),
      lastDrawnTrick.map(card),
      state.isPassedOut && h("p.claim", {}, _("Nobody bid.")),
    );
  },

  statusLine: contractStrip,
  seatFigures,
  seatSays,

  prompt(scene) {
    const { state } = scene;
    if (!isOnTurn(state) || state.forced_action) return null;
    if (sheet.isUnread(scene)) return _("It is your turn in the next round.");
    /** @type {Record<string, () => string>} */
    const byPhase = {
      bid: () =>
        state.practice
          ? _("The others have passed. How much will you bid?")
          : _("Your turn: bid or pass."),
      trump: () =>
        _("You must take {amount}. Choose trumps.", { amount: amount(state, state.bid) }),
      partner: () => _("Call a card. Whoever has it is your partner."),
      discard: () =>
        ngettext(
          "You have {count} card too many. Pick one to discard.",
          "You have {count} cards too many. Discard them one at a time.",
          state.hand.length - Math.min(...state.hand_sizes),
        ),
      play: () =>
        state.trick.length ? _("Your turn: play a card.") : _("Your turn: lead a card."),
    };
    return byPhase[state.phase]();
  },

  remark: ({ state }) =>
    state.forced_action && state.hand.length > 1 ? _("You have only one legal card.") : undefined,

  moveChoices: (scene) => isOnTurn(scene.state) && !sheet.isUnread(scene) && choices(scene),

  mainButtons(scene) {
    if (scene.device.isBigScreen) return null;
    const look = "plain.narrow";
    return [
      lastTrickButton(scene, look),
      moveButton("score", _("Score"), () => sheet.openScoreSheet(scene), { look }),
      mainButton(scene),
    ];
  },

  overlay: sheet.roundResult,
  aside: sheet.totals,
  standings: (scene) => [
    sheet.finalSheet(scene),
    !scene.device.isBigScreen && lastTrickButton(scene, "link"),
  ],
  dealsAgain: ({ round, rules }) => round < rules.rounds,
  sounds: { card: ["played", "discarded"], sweep: ["trick_won"] },
  spokenEvents: ["bid_made", "trump_named", "partner_called"],
  // The state after a trick no longer has its cards, and may even be the next deal.
  reviewShowsInterludes: true,
  tabOf: ([verb, card]) => verb === "partner" && `suit ${card[1]}`,

  interlude(before, frame, log) {
    const at = frame.events.findLastIndex((event) => event.type === "passed_out");
    if (at < 0) return finishedTrick(before, frame, log);
    const auction = [
      ...before.auction,
      ...frame.events.slice(0, at).filter((event) => event.type === "passed"),
    ];
    return {
      state: { ...before, auction, isPassedOut: true },
      beats: pauseBeats.passed_out,
      eventCount: at + 1,
    };
  },

  animations(event, state) {
    const seat = handAnchor(event.seat, state);
    if (event.type === "dealt") return [{ from: "middle", to: seat, cards: backs(event.count) }];
    if (event.type === "played") return [{ from: seat, to: `trick-${event.card}` }];
    if (event.type !== "trick_won") return [];
    return lastDrawnTrick.map(({ card }) => ({
      from: `trick-${card}`,
      to: `seat-${event.seat}`,
      cards: [card],
    }));
  },
};
