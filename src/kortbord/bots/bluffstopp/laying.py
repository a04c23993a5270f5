"""What to open, lay or bluff with in Bluffstopp."""

from random import Random

from kortbord.bots.bluffing.base import ClaimStyle, leans_to
from kortbord.bots.bluffstopp.memory import Memory
from kortbord.bots.bluffstopp.outcomes import opens_again, penalty_for
from kortbord.core.actions import PASS, Action, Lay, Open
from kortbord.core.cards import Card
from kortbord.games.bluffstopp import BluffstoppView
from kortbord.games.bluffstopp.game import cards_above

_SHYNESS = 1.6
_COVERED_BLUFF_RATE = 0.5


def choose_opening(view: BluffstoppView, style: ClaimStyle, rng: Random) -> Open:
    """The card to start a pile with."""
    if not style.plans:
        lowest = _hardest_first(view)[:2]
        keeps_higher = len(view.hand) == 2 and not opens_again(view, 1)
        return Open(lowest[0] if keeps_higher else rng.choice(lowest))
    unbeatable = [card for card in view.hand if not cards_above(card, view.rules.ace, True)]
    # All must pass on such a card, so the seat opens again, and a last opening wins.
    if unbeatable and len(unbeatable) >= len(view.hand) - 1 and opens_again(view, 1):
        return Open(unbeatable[0])
    return Open(_spare(view))


def choose_follow(view: BluffstoppView, memory: Memory, style: ClaimStyle, rng: Random) -> Action:
    """A true lay, a bluff or a pass."""
    true = [card for card in view.claimable if card in view.hand]
    # A seat with an empty hand calls everything, and would win by any lie.
    if 0 in view.hand_sizes or not style.lies_by_choice:
        return Lay((true[0],), true[0]) if true else PASS
    may_bluff = style.needless_lies and view.claimable and len(view.hand) > 1
    if may_bluff and rng.random() < style.needless_lies:
        return Lay((_spare(view),), rng.choice(view.claimable[:3]))
    if true:
        return _follow_suit(view, true, memory, style, rng)
    # A last card is always called, so a lie with it only costs.
    if not view.claimable or len(view.hand) == 1:
        return PASS
    penalty = penalty_for(view, view.pile_size + 1)
    if not style.weighs_odds:
        bluff = Lay((rng.choice(view.hand),), rng.choice(view.claimable[:3]))
        return bluff if not penalty or rng.random() > _SHYNESS * memory.habits.call_rate else PASS

    risks = {card: _chance_of_call(view, card, memory) for card in view.claimable}
    claim = min(risks, key=lambda card: risks[card] + 0.1 * rng.random())
    # Against passing: a card fewer and a draw saved if it stands, and the penalty if not.
    draws = view.rules.restock or view.stock_size > 0
    gain = 1 + draws - risks[claim] * penalty
    return Lay((_spare(view),), claim) if leans_to(gain, 0.3, rng) else PASS


def _follow_suit(
    view: BluffstoppView, true: list[Card], memory: Memory, style: ClaimStyle, rng: Random
) -> Lay:
    if not style.plans:
        return Lay((true[0],), true[0])
    # With two cards left, the higher is likelier to stand, and then the other opens and wins.
    opens_last = opens_again(view, 1)
    claim = true[-1] if len(view.hand) == 2 and opens_last else true[0]
    spare, unchallenged = _spare(view), 1 - memory.habits.call_rate
    # Nobody can disprove the claim of a card that stays in the hand. A last card that goes face
    # down has to be true, so the best one is worth that bluff.
    if not opens_last and claim == _hardest_first(view)[-1] and rng.random() < unchallenged:
        return Lay((spare,), claim)
    daring = _COVERED_BLUFF_RATE * unchallenged**2
    if len(view.hand) > 2 and spare not in true and rng.random() < daring:
        return Lay((spare,), claim)
    return Lay((claim,), claim)


def _spare(view: BluffstoppView) -> Card:
    """The card to be rid of first."""
    hand = _hardest_first(view)
    # Where the last card must go face down, the one before it can open the suit for it.
    is_needed = len(hand) > 2 and hand[0].suit == hand[-1].suit and not opens_again(view, 1)
    return hand[1] if is_needed else hand[0]


def _hardest_first(view: BluffstoppView) -> list[Card]:
    """The hand, starting with the cards that can follow the fewest others."""
    return sorted(view.hand, key=lambda card: -len(cards_above(card, view.rules.ace, False)))


def _chance_of_call(view: BluffstoppView, claim: Card, memory: Memory) -> float:
    callers = [(memory.seat + step) % view.players for step in range(1, view.players)]
    if view.rules.callers == "next":
        del callers[1:]
    if claim in memory.safe:
        proof = 0.0
    elif claim in memory.holders:
        proof = float(memory.holders[claim] in callers)
    else:
        proof = min(sum(view.hand_sizes[seat] for seat in callers) / memory.unplaced, 1.0)
    return proof + (1 - proof) * memory.habits.call_rate
