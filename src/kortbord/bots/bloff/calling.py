"""Whether to call a claim in Bløff."""

from math import comb
from random import Random

from kortbord.bots.bloff.memory import Memory
from kortbord.bots.bloff.style import BloffStyle
from kortbord.bots.claims import leans_to, threat
from kortbord.core.cards import PACK, SUITS, Rank
from kortbord.games.bloff import BloffView
from kortbord.games.claims import Claim

_FRESH_TURNS = 60
_HUNCH = 0.12
_PADDING_RATE = 0.15
_EACH_FURTHER_CARD = 0.35
"""How much rarer a lie gets for each card more that it holds."""


def calls(
    view: BloffView, claim: Claim[Rank], memory: Memory, style: BloffStyle, dice: Random
) -> bool:
    """Whether the seat calls."""
    held = sum(card.rank is claim.claim for card in view.hand)
    elsewhere = len(SUITS) * view.rules.packs - held
    if claim.is_last or claim.count > elsewhere:
        return True
    if dice.random() > _alertness(view):
        return False
    elsewhere -= memory.out_of_reach(claim.claim)
    if claim.count > elsewhere:
        return True
    if not style.weighs_odds:
        return dice.random() < _HUNCH * (claim.count + held) / view.rules.packs / view.players

    lie = _chance_of_lie(view, claim, memory, elsewhere)
    # The caller alone pays for a wrong call, while the whole table shares in a right one.
    reward = threat(view.hand_sizes[claim.seat]) / (view.players - 1)
    risk = threat(len(view.hand)) + view.rules.double_penalty / view.pile_size
    return leans_to(lie * reward - (1 - lie) * risk, 0.1, dice)


def _alertness(view: BloffView) -> float:
    """Attention fades in a long game. Players who never miss a lie can go on for ever."""
    return min(1.0, _FRESH_TURNS / view.turns) ** 2


def _chance_of_lie(view: BloffView, claim: Claim[Rank], memory: Memory, elsewhere: int) -> float:
    """Take the claimant to lay all it has of the rank, and to lie mostly when it has none."""
    seen_with_claimant = min(memory.held[claim.seat].count(claim.claim), elsewhere)
    loose = max(elsewhere - sum(held.count(claim.claim) for held in memory.held), 0)
    unseen = len(PACK) * view.rules.packs - len(view.hand) - len(memory.buried) - len(memory.gone)
    share = min((view.hand_sizes[claim.seat] + claim.count) / unseen, 0.95)

    # Neither is ever ruled out, since what was seen with a seat may have left it in a lie.
    truth, lie = 0.02, 0.01
    for more in range(loose + 1):
        chance = comb(loose, more) * share**more * (1 - share) ** (loose - more)
        has = seen_with_claimant + more
        if min(has, view.rules.max_cards) == claim.count:
            truth += chance
        elif has > claim.count:
            truth += chance * _PADDING_RATE
        else:
            rate = _PADDING_RATE if has else 1 - _EACH_FURTHER_CARD
            lie += chance * rate * _EACH_FURTHER_CARD ** (claim.count - has - 1)
    lie *= memory.habits.distrust(claim.seat)
    return lie / (lie + truth)
