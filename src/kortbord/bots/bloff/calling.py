"""Whether to call a claim in Bløff."""

from math import comb
from random import Random

from kortbord.bots.bloff.memory import Memory
from kortbord.bots.bluffing.base import ClaimStyle, leans_to, threat
from kortbord.bots.bluffing.memory import recent_events
from kortbord.core.cards import PACK, SUITS, Rank
from kortbord.games.bloff import BloffView
from kortbord.games.claims import Called, Claim

SMALL_LAY = 2
"""The most cards that a bot lies with."""
TURNS_BEFORE_WEARY = 200
"""After this a seat begins to overlook small lies, and counts on the others to do so too."""
_FRESH_TURNS = 60
"""For how long a seat judges a small lay by more than its own hand."""
_DOUBT = 0.05
_RANDOM_CALL_RATE = 0.08
_WORTH_PER_CARD = 0.1
_MOST_GATHERED = 0.7
_PADDING_RATE = 0.15
_EACH_FURTHER_CARD = 0.35
"""How much rarer a lie gets for each card more that it holds."""
_RECKLESS_TURNS = 16
_RECKLESS_LIES = 3


def calls(
    view: BloffView, claim: Claim[Rank], memory: Memory, style: ClaimStyle, rng: Random
) -> bool:
    """Whether the seat calls."""
    held = sum(card.rank is claim.claim for card in view.hand)
    elsewhere = len(SUITS) * view.rules.packs - held
    if claim.is_last:
        return True
    # Otherwise a table that calls everything would hand this seat the pile, turn after turn.
    if must_lie_next(view, claim) and _is_reckless(view, claim.seat):
        return True
    if claim.count > elsewhere:
        return rng.random() < _alertness(view, claim, TURNS_BEFORE_WEARY)
    if rng.random() > _alertness(view, claim, _FRESH_TURNS):
        return False
    elsewhere -= sum(card.rank is claim.claim for card in memory.out_of_play)
    if claim.count > elsewhere:
        return True
    if not style.weighs_odds:
        hunch = _RANDOM_CALL_RATE * (claim.count + held) / view.rules.packs / view.players
        return rng.random() < hunch * min(1.0, _FRESH_TURNS / view.turns) ** 2
    # A lone rival has had every card that this seat has not, so an unproven lie is rare.
    if view.players == 2:
        return False

    lie = _chance_of_lie(view, claim, memory, elsewhere)
    # The caller alone pays for a wrong call, while the whole table shares in a right one. And
    # a pile makes a sharper caller of whoever takes it, so only a fast rival is worth stopping.
    urgency = threat(view.hand_sizes[claim.seat]) - 1 + _WORTH_PER_CARD * claim.count**2
    is_ahead = view.hand_sizes[claim.seat] < len(view.hand)
    reward = is_ahead * urgency / (view.players - 1)
    risk = threat(len(view.hand)) + view.rules.double_penalty / view.pile_size
    return leans_to(lie * reward - (1 - lie) * risk, _DOUBT, rng)


def must_lie_next(view: BloffView, claim: Claim[Rank]) -> bool:
    """Whether the seat lays next if the claim stands, and holds no rank that is due then."""
    is_next = view.seat == (claim.seat + 1) % view.players
    return is_next and not any(card.rank in view.due for card in view.hand)


def _is_reckless(view: BloffView, claimant: int) -> bool:
    """Whether a seat has lately been caught often, and in a large lie. Even `easy` notices."""
    lies = [
        len(event.cards)
        for event in recent_events(view, _RECKLESS_TURNS)
        if type(event) is Called and event.claimant == claimant and not event.was_true
    ]
    return len(lies) >= _RECKLESS_LIES and max(lies) > SMALL_LAY


def _alertness(view: BloffView, claim: Claim[Rank], fresh_turns: int) -> float:
    """Attention to small lays fades. Players who never miss a lie can go on for ever."""
    return min(1.0, fresh_turns / view.turns) ** 4 if claim.count <= SMALL_LAY else 1.0


def _chance_of_lie(view: BloffView, claim: Claim[Rank], memory: Memory, elsewhere: int) -> float:
    """Take the claimant to lay all it has of the rank, and to lie mostly when it has none."""
    seen_with_claimant = min(memory.held[claim.seat].count(claim.claim), elsewhere)
    loose = max(elsewhere - sum(held.count(claim.claim) for held in memory.held), 0)
    unseen = len(PACK) * view.rules.packs - len(view.hand) - len(memory.out_of_play)
    share = min((view.hand_sizes[claim.seat] + claim.count) / unseen, 0.95)

    # Piles gather the cards of a rank, so that in time one seat has all of them or none.
    gathered = _MOST_GATHERED * min(view.turns / _FRESH_TURNS, 1.0)

    # Neither is ever ruled out, since what was seen with a seat may have left it in a lie.
    truth, lie = 0.02, 0.01
    for more in range(loose + 1):
        scattered = comb(loose, more) * share**more * (1 - share) ** (loose - more)
        together = share * (more == loose) + (1 - share) * (more == 0)
        chance = gathered * together + (1 - gathered) * scattered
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
