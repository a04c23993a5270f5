/** Bluffstopp's table. */

import { shortCard } from "../../deck/elements.js";
import { suitThenRank } from "../../deck/suits.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { choiceToolbar } from "../../lib/toolbar.js";
import { currentAdvice } from "../../table/board/advice.js";
import { choiceButton, moveButton } from "../../table/board/buttons.js";
import { isOnTurn } from "../../table/net/device.js";
import * as claims from "../claims.js";

/** @import { GameUi, Scene, State } from "../../table/types.js" */

const CALL_LABEL = _("Bluffstopp!");

/** @param {State} state */
function options(state) {
  /** @type {string[]} */
  const actions = claims.turnActions(state);
  return {
    mayOpen: actions.some((action) => action.startsWith("open")),
    mayLay: actions.some((action) => action.startsWith("lay")),
    mayPass: actions.includes("pass"),
  };
}

/** @param {State} state */
function canDraw({ stock_size, set_aside, rules }) {
  return stock_size > 0 || (rules.restock && set_aside > 0);
}

/**
 * Why the seat that earned the opening did not get it, until somebody follows the opened card.
 * @param {Scene} scene
 */
function skippedOpening({ log, state }) {
  const since = log.findLastIndex(({ type }) => ["called", "laid", "passed"].includes(type));
  const skipped = log.slice(since + 1).filter(({ type }) => type === "opening_skipped");
  return (skipped.find(({ seat }) => seat === state.seat) ?? skipped[0])?.text;
}

/**
 * The prompt of a seat that may follow the pile, now or once it accepts the open claim.
 * @param {Scene} scene
 */
function followPrompt(scene) {
  const { state } = scene;
  const draws = canDraw(state);
  if (!state.hand.length) return _("You have no cards to lay. You go out by winning a call.");
  if (!options(state).mayLay) {
    if (!state.legal_actions.includes("call")) return _("Nothing is higher.");
    return draws ? _("Nothing is higher. Call or draw.") : _("Nothing is higher. Call or pass.");
  }
  if (scene.selection.held.length && !claimedCard(scene)) return _("Which card do you say it is?");
  const values = { card: page.words.cards[state.top] };
  if (isOnTurn(state)) {
    return draws ? _("Beat {card}, or draw.", values) : _("Beat {card}, or pass.", values);
  }
  return draws
    ? _("Call, beat {card}, or draw.", values)
    : _("Call, beat {card}, or pass.", values);
}

/**
 * The card to claim: the only possible one, or the chosen one, or else the selected card itself.
 * @param {Scene} scene
 * @returns {string | undefined}
 */
function claimedCard({ state, selection }) {
  const { claimable } = state;
  if (claimable.length === 1) return claimable[0];
  return (
    [selection.choice, selection.cards[0]].find((card) => claimable.includes(card)) ?? undefined
  );
}

/** @param {Scene} scene */
function turnButtons(scene) {
  const { state, selection, moves } = scene;
  const { mayOpen, mayLay, mayPass } = options(state);
  const [card] = selection.cards;
  const play = (/** @type {string} */ action) =>
    !moves.pending && (() => moves.play(state, action));
  if (mayOpen) {
    if (!card) return moveButton("open", _("Pick a card"), null);
    return moveButton("open", [_("Open with"), " ", shortCard(card)], play(`open ${card}`));
  }
  if (!mayPass) return claims.acceptButton(scene);
  // Laying or drawing also accepts a claim, but their hint comes only once the claim has closed. So
  // the accept button is shown when the hint says to accept.
  const isToAccept = !card && currentAdvice(scene)?.action === "accept";
  const draw = moveButton("pass", canDraw(state) ? _("Draw") : _("Pass"), play("pass"), {
    look: mayLay || isToAccept ? "plain.narrow" : "plain",
  });
  if (isToAccept) return [draw, claims.acceptButton(scene)];
  if (!mayLay) return draw;
  const claim = claimedCard(scene);
  if (!card || !claim)
    return [draw, moveButton("lay", card ? _("Pick a claim") : _("Pick a card"), null)];
  const label = [claim === card ? _("Lay") : _("Lay as"), " ", shortCard(claim)];
  return [draw, moveButton("lay", label, play(`lay ${card} as ${claim}`))];
}

/** @type {GameUi} */
export default {
  ...claims.sharedGameUi(CALL_LABEL),

  sortKey: (card, { rules }) => suitThenRank(card, page.games.bluffstopp.rankOrders[rules.ace]),

  cardLook({ state }, card) {
    const { mayLay, mayPass } = options(state);
    const isStuck = mayPass && !mayLay;
    return {
      isUsable: state.status === "playing" && !isStuck,
      isDimmed: isStuck,
      isTrue: mayLay && state.claimable.includes(card),
    };
  },

  onCard: ({ selection }, held) => selection.toggle(held, 1),

  centre(scene) {
    const { state, log } = scene;
    const laid = state.pile_size > 1 && log.findLast((event) => event.type === "laid");
    const revealed = claims.reveal(scene, shortCard, (card) => card);
    const pile = claims.pile(scene, { bottom: state.opened });
    const sign = laid && claims.claimSign(scene, laid.seat, shortCard(laid.claim));
    return revealed ?? h("div.laid", {}, pile, sign);
  },

  statusLine: ({ state }) =>
    h(
      "div.strip",
      {},
      claims.smallHeap("stock", state.stock_size, _("Stock")),
      claims.smallHeap("aside", state.set_aside, _("Set aside")),
    ),

  prompt(scene) {
    const { state, moves } = scene;
    const { mayOpen, mayPass } = options(state);
    if (moves.isHolding) return _("Your move is made if nobody calls.");
    if (mayOpen)
      return `${skippedOpening(scene) ?? ""} ${_("Your turn: open with any card.")}`.trim();
    return mayPass ? followPrompt(scene) : claims.answerPrompt(scene);
  },

  remark: (scene) => skippedOpening(scene) ?? claims.passingRemark(scene),

  moveChoices(scene) {
    const { state, selection } = scene;
    if (!options(state).mayLay || !selection.held.length) return null;
    const chosen = claimedCard(scene);
    const choice = (/** @type {string} */ card) =>
      choiceButton(scene, {
        name: `claim ${card}`,
        choice: card,
        label: shortCard(card),
        "aria-pressed": card === chosen,
      });
    return choiceToolbar(_("What you claim"), state.claimable.map(choice));
  },

  mainButtons: (scene) => claims.bar(scene, CALL_LABEL, turnButtons(scene)),
};
