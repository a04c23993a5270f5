"""The transposition table: the verdicts found so far, each for a whole family of positions.

A family shares the leader, every suit's length in every hand, the holders of the aces and tens
if they count, and the holders of each suit's top cards by relative rank, down to the lowest
card whose rank decided a trick.
"""

import numpy as np

from kortbord.compiled.arrays import Ints
from kortbord.compiled.backend import IS_COMPILED, WORD, compiled, count, lowest, scrambled
from kortbord.solver.terms import OPEN

_CHAIN_BITS = 13
CHAINS = 1 << _CHAIN_BITS
"""The length of `heads`, less one place that counts the entries."""
ENTRY_SIZE = 5
_LENGTHS, _HOLDERS, _OWNERS, _MASKS, _VERDICT = range(ENTRY_SIZE)

Key = tuple[int, int, int, int]
"""Suit lengths; leader and scoring holders; owners by relative rank; scoring cards likewise."""


def _tables() -> tuple[Ints, Ints]:
    live, held = np.ogrid[:256, :256]
    packed, from_top = np.zeros((256, 256), np.int64), np.zeros((256, 9), np.int64)
    for height in range(8):
        is_live, above = live >> height & 1, np.bitwise_count(live >> height + 1).astype(np.int64)
        packed |= (is_live & held >> height) << above
        from_top[live, above + 1] |= is_live << height
    return packed, from_top


# For one suit: a holding with the gaps closed and the top card first, and the nth highest card.
# Compiled, they are small so as to stay in the processor's cache.
_PACKED, _FROM_TOP = (table.astype(np.int16 if IS_COMPILED else WORD) for table in _tables())


@compiled
def _lengths(hand: int) -> int:
    pairs = hand - (hand >> 1 & 0x55555555)
    fours = (pairs & 0x33333333) + (pairs >> 2 & 0x33333333)
    return fours + (fours >> 4) & 0x0F0F0F0F


@compiled
def key_of(hands: Ints, leader: int, scoring: int) -> Key:
    """What tells the position at the start of a trick from others."""
    odd, late = hands[1] | hands[3], hands[2] | hands[3]
    live = hands[0] | odd | late
    lengths = _lengths(hands[0]) | _lengths(hands[1]) << 4
    lengths |= (_lengths(hands[2]) | _lengths(hands[3]) << 4) << 32
    holders = leader << 32 | live & scoring | (odd & scoring) >> 1 | (late & scoring) >> 2
    owners = counting = 0
    for shift in range(0, 32, 8):
        suit = live >> shift & 255
        owners |= _PACKED[suit, odd >> shift & 255] << shift
        owners |= _PACKED[suit, late >> shift & 255] << shift + 32
        counting |= _PACKED[suit, scoring & 255] << shift
    return lengths, holders, owners, counting


@compiled
def _chain(key: Key) -> int:
    lengths, holders, _, _ = key
    return scrambled(lengths ^ holders << 3) >> 64 - _CHAIN_BITS & CHAINS - 1


@compiled
def forget(heads: Ints) -> None:
    """Empty the table."""
    for chain in range(CHAINS + 1):
        heads[chain] = 0


@compiled
def recall(heads: Ints, entries: Ints, key: Key, live: int, need: int) -> tuple[int, int]:
    """A verdict that covers this position and need, and the cards that decide it."""
    lengths, holders, owners, counting = key
    place = heads[_chain(key)]
    while place:
        masks, stored = entries[place, _MASKS], entries[place, _VERDICT]
        mask, verdict, asked = masks >> 32 & 0xFFFFFFFF, stored & 1, stored >> 1 & 127
        if (
            (entries[place, _OWNERS] ^ owners) & (mask | mask << 32) == 0
            and entries[place, _LENGTHS] == lengths
            and entries[place, _HOLDERS] == holders
            and (masks ^ counting) & mask == 0
            and (need <= asked if verdict else need >= asked)
        ):
            decisive = 0
            for shift in range(0, 32, 8):
                card = _FROM_TOP[live >> shift & 255, count(mask >> shift & 255)]
                decisive |= card << shift
            return verdict, decisive
        place = stored >> 8
    return OPEN, 0


@compiled
def remember(
    heads: Ints, entries: Ints, key: Key, live: int, need: int, verdict: int, decisive: int
) -> None:
    """Keep a verdict. A full table starts afresh."""
    if heads[CHAINS] + 1 == len(entries):
        forget(heads)
    heads[CHAINS] += 1
    place, chain, mask = heads[CHAINS], _chain(key), 0
    for shift in range(0, 32, 8):
        cards = decisive >> shift & 255
        if cards:
            mask |= (1 << count((live >> shift & 255) >> lowest(cards))) - 1 << shift
    lengths, holders, owners, counting = key
    entries[place, _LENGTHS], entries[place, _HOLDERS] = lengths, holders
    entries[place, _OWNERS], entries[place, _MASKS] = owners, counting | mask << 32
    # From the top: the next entry of the chain, seven bits for the need, and one for the verdict.
    entries[place, _VERDICT] = heads[chain] << 8 | need << 1 | verdict
    heads[chain] = place
