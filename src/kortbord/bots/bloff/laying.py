"""Which cards to part with in Bløff."""

from collections import Counter
from random import Random

from kortbord.bots.bloff.memory import Memory
from kortbord.bots.bloff.style import BloffStyle
from kortbord.core.actions import Give, Lay
from kortbord.core.cards import RANKS, SUITS, Card, Rank
from kortbord.games.bloff import BloffView

_PLACE = {rank: place for place, rank in enumerate(RANKS)}


def choose_lay(view: BloffView, memory: Memory, style: BloffStyle, dice: Random) -> Lay:
    """All that the hand has of a rank that is due, with any others that it dares to add."""
    counts = Counter(card.rank for card in view.hand)
    rank = max(dice.sample(view.due, len(view.due)), key=counts.__getitem__)
    true = [card for card in view.hand if card.rank is rank][: view.rules.max_cards]
    others = [card for card in view.hand if card.rank is not rank]
    room = min(view.rules.max_cards - len(true), len(others))
    if not style.plans:
        false = 0 if true else min(room, 1 + (len(others) > 2 and dice.random() < 0.2))
        return Lay((*true, *dice.sample(others, false)), rank)

    spares = _least_needed_first(view, others, _PLACE[rank] + view.players, dice)
    false = _false_cards(view, memory, len(true), min(room, len(others) - 1), dice)
    return Lay((*true, *spares[: false if true else max(false, 1)]), rank)


def choose_gift(view: BloffView, seat: int, style: BloffStyle, dice: Random) -> Give:
    """The penalty card for a seat that called wrongly."""
    if not style.plans:
        return Give(dice.choice(view.hand))
    assert view.owed is not None
    first = {"taker": view.owed, "after_taker": view.owed + 1, "next": seat + 1}
    wait = (seat - first[view.rules.after_call]) % view.players
    return Give(_least_needed_first(view, list(view.hand), _PLACE[view.due[0]] + wait, dice)[0])


def _false_cards(view: BloffView, memory: Memory, true: int, room: int, dice: Random) -> int:
    """How many cards of other ranks to lay: more when calls are rare and the pile is small."""
    daring = (1 - memory.habits.call_rate) ** 2 / (1 + view.pile_size / 12)
    believable = len(SUITS) * view.rules.packs // 2 + (dice.random() < daring / 2)
    false = 0 if true else 1
    while false < room and true + false < believable and dice.random() < daring:
        false += 1
    return false


def _least_needed_first(
    view: BloffView, cards: list[Card], next_place: int, dice: Random
) -> list[Card]:
    """`next_place` is where in `RANKS` the seat's next turn falls, if the order is ``up``."""
    need: dict[Rank, float] = dict(Counter(card.rank for card in cards))
    for rank in need:
        need[rank] += dice.random()
    if view.rules.order == "up":
        for turn in range(len(RANKS)):
            rank = RANKS[(next_place + turn * view.players) % len(RANKS)]
            if rank in need:
                # A call shifts the order, so the later a turn, the less it can be counted on.
                need[rank] += 6 * 0.6**turn
    return sorted(cards, key=lambda card: need[card.rank])
