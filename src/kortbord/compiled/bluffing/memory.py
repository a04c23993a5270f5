"""Where each card can be, by deduction alone. Nothing here believes a claim or guesses.

It runs as plain Python for bots and single environments, and compiled for batches and training.
"""

from kortbord.compiled.arrays import Floats
from kortbord.compiled.bluffing.events import LAID, Event
from kortbord.compiled.bluffing.terms import (
    ASIDE,
    CARDS,
    CLAIMED,
    MOST_PACKS,
    PILE,
    PLACES,
    STOCK,
)
from kortbord.compiled.rows import put_bits


class Memory:
    """What one seat, or a spectator, can prove."""

    def __init__(self, players: int, packs: int) -> None:
        self.players, self.packs = players, packs
        self.sizes = [0] * PLACES
        self.possible = [[0] * PLACES for _ in range(MOST_PACKS)]
        """For each pack and place, a bit for each card that can be there."""
        self.unsure = [0] * MOST_PACKS
        """For each pack, the cards that can be in more than one place."""
        self.claimed = 0
        self.sizes[STOCK] = CARDS * packs
        for pack in range(packs):
            self.possible[pack][STOCK] = (1 << CARDS) - 1


def remember(memory: Memory, event: Event, is_seen: bool) -> None:
    """Take in the next event, with its cards if they are seen."""
    if not event.count:
        return
    if event.kind == LAID or event.source == PILE:
        _move_unseen(memory, CLAIMED, PILE)
        _count_move(memory, CLAIMED, PILE, memory.sizes[CLAIMED])
    if event.kind == LAID:
        memory.claimed = event.claimed
    if is_seen:
        for place in range(event.count):
            _move_seen(memory, 1 << event.cards[place], event.source, event.target)
    else:
        _move_unseen(memory, event.source, event.target)
    _count_move(memory, event.source, event.target, event.count)
    while _deduce_by_counting(memory):
        pass


def at_most(memory: Memory, place: int, cards: int) -> int:
    """How many of these cards, twins included, a place can hold."""
    first, second = memory.possible[0][place], memory.possible[1][place]
    return min((first & cards).bit_count() + (second & cards).bit_count(), memory.sizes[place])


def at_least(memory: Memory, place: int, cards: int) -> int:
    """How many of these cards, twins included, are known to be in a place."""
    first, second = known_in(memory, 0, place), known_in(memory, 1, place)
    return (first & cards).bit_count() + (second & cards).bit_count()


def known_in(memory: Memory, pack: int, place: int) -> int:
    """A pack's cards that can be only in this place."""
    return memory.possible[pack][place] & ~memory.unsure[pack]


def known_in_pile(memory: Memory, pack: int) -> int:
    """A pack's cards that can be only in the pile, the latest lay included."""
    possible = memory.possible[pack]
    known = possible[PILE] | possible[CLAIMED]
    for place in range(STOCK, memory.players):
        if place != PILE and place != CLAIMED:
            known &= ~possible[place]
    return known


def proves_lie(memory: Memory) -> bool:
    """Whether the latest lay is still face down and cannot be what was claimed."""
    return at_most(memory, CLAIMED, memory.claimed) < memory.sizes[CLAIMED]


def proves_truth(memory: Memory) -> bool:
    """Whether the latest lay is still face down and must be what was claimed."""
    return memory.sizes[CLAIMED] > 0 and at_most(memory, CLAIMED, ~memory.claimed) == 0


def put_memory(row: Floats, at: int, memory: Memory, observer: int) -> None:
    """Add the parts of the fuller observation, as docs/learning.md lists them."""
    players = memory.players
    for pack in range(memory.packs):
        for step in range(players):
            seat = (observer + step) % players
            put_bits(row, at + step * CARDS, known_in(memory, pack, seat), CARDS)
            put_bits(row, at + (players + step) * CARDS, memory.possible[pack][seat], CARDS)
        aside = put_bits(row, at + 2 * players * CARDS, known_in_pile(memory, pack), CARDS)
        put_bits(row, aside, known_in(memory, pack, ASIDE), CARDS)


def _count_move(memory: Memory, source: int, target: int, count: int) -> None:
    memory.sizes[source] -= count
    memory.sizes[target] += count
    if not memory.sizes[source]:
        memory.possible[0][source] = memory.possible[1][source] = 0


def _move_unseen(memory: Memory, source: int, target: int) -> None:
    for pack in range(memory.packs):
        memory.possible[pack][target] |= memory.possible[pack][source]


def _move_seen(memory: Memory, card: int, source: int, target: int) -> None:
    moved, twin = memory.possible[0], memory.possible[1]
    if not moved[source] & card:
        moved, twin = twin, moved
    may_be_twin = twin[source] & card
    for place in range(STOCK, memory.players):
        # Either twin may be the card that moved, so the other can be wherever either could.
        twin[place] |= moved[place] & may_be_twin
        moved[place] &= ~card
    moved[target] |= card


def _deduce_by_counting(memory: Memory) -> bool:
    """Make one deduction, and give whether there was one.

    A place that is filled by cards that can be nowhere else holds no others. A place with only as
    many candidates as it has cards holds them all.
    """
    for pack in range(memory.packs):
        somewhere = unsure = 0
        for place in range(STOCK, memory.players):
            unsure |= somewhere & memory.possible[pack][place]
            somewhere |= memory.possible[pack][place]
        memory.unsure[pack] = unsure
    first, second = memory.possible[0], memory.possible[1]
    for place in range(STOCK, memory.players):
        one, two = first[place] & memory.unsure[0], second[place] & memory.unsure[1]
        if not one | two:
            continue
        spare = first[place].bit_count() + second[place].bit_count() - memory.sizes[place]
        if spare == one.bit_count() + two.bit_count():
            first[place] ^= one
            second[place] ^= two
            return True
        if not spare:
            for other in range(STOCK, memory.players):
                if other != place:
                    first[other] &= ~one
                    second[other] &= ~two
            return True
    return False
