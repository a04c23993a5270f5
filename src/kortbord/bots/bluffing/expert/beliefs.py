"""Each card's chance of being in each place. A slot is a card, plus 52 in the second pack."""

from kortbord.compiled.bluffing.memory import Memory
from kortbord.compiled.bluffing.terms import (
    ASIDE,
    CARDS,
    CLAIMED,
    MOST_PACKS,
    MOST_SEATS,
    PILE,
    PLACES,
    RANK_COUNT,
    STOCK,
    SUIT_COUNT,
    ClaimSettings,
)

_SLOTS = CARDS * MOST_PACKS
_DOUBT = 0.001
"""Added wherever a card can be, so that no wrong guess rules a place out."""
_TINY = 1e-9


class Beliefs:
    """One seat's estimate of where the cards are."""

    def __init__(self, rules: ClaimSettings) -> None:
        self.slots = CARDS * rules.packs
        self.copies = SUIT_COUNT * rules.packs if rules.claims_ranks else 1
        """How many cards fit a claim. Their slots are `RANK_COUNT` apart."""
        self.chances = [[0.0] * _SLOTS for _ in range(PLACES)]
        self.laid_by = [[0.0] * _SLOTS for _ in range(MOST_SEATS)]
        """The chance that a seat has laid a card, and so knows that this one does not hold it."""
        self.totals = [0.0] * _SLOTS
        self.spread = [0.0] * (SUIT_COUNT * MOST_PACKS + 1)
        """The chances of 0, 1, 2… cards, as `count_known_to` last left them."""


def normalise(beliefs: Beliefs, memory: Memory) -> None:
    """Drop what cannot be, and scale towards each place having its size and each card a place."""
    totals, slots = beliefs.totals, range(beliefs.slots)
    for slot in slots:
        totals[slot] = _TINY
    for place in range(STOCK, memory.players):
        chances = beliefs.chances[place]
        for pack in range(memory.packs):
            possible, first = memory.possible[pack][place], pack * CARDS
            for card in range(CARDS):
                chance = chances[first + card] + _DOUBT if possible >> card & 1 else 0.0
                chances[first + card] = chance
                totals[first + card] += chance
    _divide_by_totals(beliefs, memory)
    for slot in slots:
        totals[slot] = _TINY
    for place in range(STOCK, memory.players):
        if memory.sizes[place]:
            chances = beliefs.chances[place]
            scale = memory.sizes[place] / _size(beliefs, place)
            for slot in slots:
                chances[slot] *= scale
                totals[slot] += chances[slot]
    _divide_by_totals(beliefs, memory)


def _divide_by_totals(beliefs: Beliefs, memory: Memory) -> None:
    totals = beliefs.totals
    for place in range(STOCK, memory.players):
        if memory.sizes[place]:
            chances = beliefs.chances[place]
            for slot in range(beliefs.slots):
                chances[slot] /= totals[slot]


def _size(beliefs: Beliefs, place: int) -> float:
    size, chances = _TINY, beliefs.chances[place]
    for slot in range(beliefs.slots):
        size += chances[slot]
    return size


def move_share(beliefs: Beliefs, source: int, target: int, share: float) -> None:
    """Move so much of each card's chance."""
    giving, taking = beliefs.chances[source], beliefs.chances[target]
    for slot in range(beliefs.slots):
        taking[slot] += giving[slot] * share
        giving[slot] *= 1 - share


def scale_holding(beliefs: Beliefs, place: int, claim: int, factor: float) -> None:
    """Multiply the odds that a place holds each card that fits a claim."""
    for copy in range(beliefs.copies):
        beliefs.chances[place][claim + copy * RANK_COUNT] *= factor


def expected(beliefs: Beliefs, place: int, claim: int) -> float:
    """How many of the cards that fit a claim a place holds, on average."""
    total, chances = 0.0, beliefs.chances[place]
    for copy in range(beliefs.copies):
        total += chances[claim + copy * RANK_COUNT]
    return total


def lacks(beliefs: Beliefs, place: int, claim: int) -> float:
    """The chance that a place holds no card that fits a claim."""
    chance, chances = 1.0, beliefs.chances[place]
    for copy in range(beliefs.copies):
        chance *= 1 - chances[claim + copy * RANK_COUNT]
    return chance


def believe_lay(
    beliefs: Beliefs, players: int, seat: int, claim: int, count: int, truth: float
) -> None:
    """Move an unseen lay from a hand, given the chance that it is what was claimed."""
    hand, laid = beliefs.chances[seat], beliefs.chances[CLAIMED]
    held, moved = expected(beliefs, seat, claim) + _TINY, 0.0
    for copy in range(beliefs.copies):
        slot = claim + copy * RANK_COUNT
        went = truth * min(count * hand[slot] / held, 1.0)
        for place in range(STOCK, players):
            beliefs.chances[place][slot] *= 1 - went
        laid[slot] = went
        moved += went
    move_share(beliefs, seat, CLAIMED, min(max(count - moved, 0.0) / _size(beliefs, seat), 0.95))


def close_claim(beliefs: Beliefs, claimant: int) -> None:
    """The latest lay becomes a part of the pile."""
    laid, known = beliefs.chances[CLAIMED], beliefs.laid_by[claimant]
    for slot in range(beliefs.slots):
        known[slot] = min(known[slot] + laid[slot], 1.0)
    move_share(beliefs, CLAIMED, PILE, 1.0)


def forget_lays(beliefs: Beliefs, seat: int, target: int, is_own: bool) -> None:
    """Cards go to a hand or the stock, so a seat may lose track of those that it laid."""
    known, pile, aside = beliefs.laid_by[seat], beliefs.chances[PILE], beliefs.chances[ASIDE]
    for slot in range(beliefs.slots):
        if target == STOCK:
            known[slot] *= 1 - aside[slot]
        elif is_own:
            known[slot] *= aside[slot]
        elif target == seat:
            known[slot] *= 1 - pile[slot]


def count_known_to(beliefs: Beliefs, seat: int, claim: int, remembered: float) -> None:
    """Count the cards of a claim that a seat holds, or has laid and remembers with this chance."""
    spread = beliefs.spread
    spread[0] = 1.0
    for copy in range(beliefs.copies):
        slot = claim + copy * RANK_COUNT
        chance = min(beliefs.chances[seat][slot] + remembered * beliefs.laid_by[seat][slot], 1.0)
        spread[copy + 1] = 0.0
        for count in range(copy + 1, 0, -1):
            spread[count] += chance * (spread[count - 1] - spread[count])
        spread[0] *= 1 - chance


def chance_of_at_least(beliefs: Beliefs, count: int) -> float:
    """The chance of so many cards or more, as they were last counted."""
    chance = 0.0
    for cards in range(max(count, 0), beliefs.copies + 1):
        chance += beliefs.spread[cards]
    return chance
