"""Which cards to part with in Bløff."""

from collections import Counter
from random import Random

from kortbord.bots.bloff.calling import SMALL_LAY, TURNS_BEFORE_WEARY
from kortbord.bots.bloff.memory import Memory
from kortbord.bots.bluffing.base import ClaimStyle
from kortbord.core.actions import Give, Lay
from kortbord.core.cards import RANK_INDEX, RANKS, Card, Rank
from kortbord.games.bloff import BloffView
from kortbord.games.bloff.game import first_after_call

_PADDING_RATE = 0.3


def choose_lay(view: BloffView, memory: Memory, style: ClaimStyle, rng: Random) -> Lay:
    """All that the hand has of a rank that is due, or else a lie with a card or two."""
    counts = Counter(card.rank for card in view.hand)
    rank = max(rng.sample(view.due, len(view.due)), key=counts.__getitem__)
    true = [card for card in view.hand if card.rank is rank][: view.rules.max_cards]
    others = [card for card in view.hand if card.rank is not rank]
    if style.plans:
        spares = _least_needed_first(view, others, RANK_INDEX[rank] + view.players, rng)
    else:
        spares = rng.sample(others, len(others))
    if true and not style.lies_by_choice:
        return Lay(tuple(true), rank)
    # A rank that stays until the pile goes will do for a true last lay, if it is held back.
    if view.rules.order == "free" and true and spares:
        is_nearly_out = style.plans and len(spares) == 1
        if is_nearly_out or view.turns > TURNS_BEFORE_WEARY:
            return Lay(tuple(spares[: min(SMALL_LAY, view.rules.max_cards)]), rank)
    cards = true or [spares.pop(0)]
    # One card passes for two easily enough. But a last lay is always called, and a lone rival
    # holds the rest of the rank.
    may_pass = len(spares) > 1 and view.players > 2
    may_pad = (
        style.plans and style.lies_by_choice and len(cards) == 1 < view.rules.max_cards and may_pass
    )
    pads = may_pad and rng.random() < _PADDING_RATE * (1 - memory.habits.call_rate) ** 2
    has_room = len(spares) > 1 and len(cards) < view.rules.max_cards
    if pads or (has_room and rng.random() < style.needless_lies):
        cards.append(spares[0])
    return Lay(tuple(cards), rank)


def choose_gift(view: BloffView, seat: int, style: ClaimStyle, rng: Random) -> Give:
    """The penalty card for a seat that called wrongly."""
    if not style.plans:
        return Give(rng.choice(view.hand))
    assert view.owed is not None
    wait = (seat - first_after_call(view.rules, seat, view.owed)) % view.players
    return Give(_least_needed_first(view, list(view.hand), RANK_INDEX[view.due[0]] + wait, rng)[0])


def _least_needed_first(
    view: BloffView, cards: list[Card], next_place: int, rng: Random
) -> list[Card]:
    """`next_place` is where in `RANKS` the seat's next turn falls, if the order is ``up``."""
    need: dict[Rank, float] = dict(Counter(card.rank for card in cards))
    for rank in need:
        need[rank] += rng.random()
    if view.rules.order == "up":
        for turn in range(len(RANKS)):
            rank = RANKS[(next_place + turn * view.players) % len(RANKS)]
            if rank in need:
                # A call shifts the order, so the later a turn, the less it can be counted on.
                need[rank] += 6 * 0.6**turn
    return sorted(cards, key=lambda card: need[card.rank])
