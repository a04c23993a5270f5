/** Bløff's table. */

import { SUIT_ORDER } from "../../deck/suits.js";
import { h } from "../../lib/dom.js";
import { _, capitalised, formatList } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { choiceToolbar } from "../../lib/toolbar.js";
import { choiceButton, moveButton } from "../../table/board/buttons.js";
import { isOnTurn } from "../../table/net/device.js";
import * as claims from "../claims.js";

/** @import { GameUi, Scene, State } from "../../table/types.js" */

const { claimWords, rankOrder } = page.games.bloff;
const CALL_LABEL = _("Cheat!");

/**
 * @param {string} rank
 * @param {number} count
 */
function counted(rank, count) {
  return claimWords[rank][count - 1];
}

/**
 * The ranks that this seat may claim, now or as soon as the open claim is accepted.
 * @param {State} state
 * @returns {string[]}
 */
function claimable(state) {
  return claims.turnActions(state)[0]?.lay?.claims ?? [];
}

/** @param {State} state */
function isGiving(state) {
  return state.phase === "give" && isOnTurn(state);
}

/**
 * The rank to claim: the chosen one, or else the one that most of the selected cards have.
 * @param {Scene} scene
 */
function claimedRank({ state, selection }) {
  const ranks = claimable(state);
  if (selection.choice && ranks.includes(selection.choice)) return selection.choice;
  const held = (/** @type {string} */ rank) =>
    selection.cards.filter((card) => card[0] === rank).length;
  return ranks.reduce((best, rank) => (held(rank) > held(best) ? rank : best), ranks[0]);
}

/** @param {string[]} ranks */
function inWords(ranks) {
  if (ranks.length === rankOrder.length) return _("any rank");
  return formatList(
    ranks.map((rank) => page.words.ranks[rank]),
    "disjunction",
  );
}

/** @param {Scene} scene */
function mainButton(scene) {
  const { state, selection, moves } = scene;
  const { cards } = selection;
  const play = (/** @type {string} */ action) =>
    !moves.pending && (() => moves.play(state, action));
  if (isGiving(state)) {
    return moveButton("give", _("Give this card"), cards.length === 1 && play(`give ${cards[0]}`));
  }
  const rank = claimedRank(scene);
  if (rank && cards.length) {
    const label = _("Lay {claim}", { claim: counted(rank, cards.length) });
    return moveButton("lay", label, play(`lay ${cards.join(" ")} as ${rank}`));
  }
  if (rank && !claims.mayAccept(scene)) return moveButton("lay", _("Pick cards to lay"), null);
  return claims.acceptButton(scene);
}

/** @type {GameUi} */
export default {
  ...claims.sharedGameUi(CALL_LABEL),

  sortKey: (card) => rankOrder.indexOf(card[0]) * SUIT_ORDER.length + SUIT_ORDER.indexOf(card[1]),

  cardLook({ state }, card) {
    const ranks = claimable(state);
    const isTrue = ranks.length < rankOrder.length && ranks.includes(card[0]);
    return { isUsable: state.status === "playing", isTrue };
  },

  onCard({ state, selection }, held) {
    selection.toggle(held, isGiving(state) ? 1 : state.rules.max_cards);
  },

  centre(scene) {
    const { state, log } = scene;
    const laid = state.pile_size > 0 && log.findLast((event) => event.type === "laid");
    const revealed = claims.reveal(scene, counted, (card) => card[0]);
    const due = state.due.length === 1 && page.words.letters[state.due[0]];
    const sign =
      laid && claims.claimSign(scene, laid.seat, capitalised(counted(laid.claim, laid.count)));
    return revealed ?? h("div.laid", {}, claims.pile(scene, { due }), sign);
  },

  statusLine({ state }) {
    return h(
      "div.strip",
      {},
      state.status === "playing" &&
        h("strong", {}, _("Next: {ranks}", { ranks: inWords(state.due) })),
      state.rules.four_clears !== "off" &&
        claims.smallHeap("aside", state.set_aside, _("Set aside")),
    );
  },

  prompt(scene) {
    const { state, moves } = scene;
    if (isGiving(state)) {
      return _("Give {name} one card as a penalty.", { name: state.seats[state.owed].name ?? "" });
    }
    if (moves.isHolding) return _("Your move is made if nobody calls.");
    const values = { ranks: inWords(claimable(state)) };
    if (isOnTurn(state)) return _("Your turn: lay {ranks}.", values);
    if (claimable(state).length) return _("Call, or lay {ranks}.", values);
    return claims.answerPrompt(scene);
  },

  moveChoices(scene) {
    const { state, selection } = scene;
    const ranks = claimable(state);
    if (ranks.length < 2 || !selection.held.length) return null;
    const chosen = claimedRank(scene);
    const choice = (/** @type {string} */ rank) => {
      const name = capitalised(page.words.ranks[rank]);
      const label = ranks.length > 2 ? page.words.letters[rank] : name;
      const props = { "aria-pressed": rank === chosen, "aria-label": name };
      return choiceButton(scene, { name: `claim ${rank}`, choice: rank, label, ...props });
    };
    return choiceToolbar(_("What you claim"), ranks.map(choice));
  },

  mainButtons: (scene) => claims.bar(scene, CALL_LABEL, mainButton(scene)),
};
