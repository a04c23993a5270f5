"""Random numbers by SplitMix64. A game's key and the count of its shuffles settle each deck."""

import numpy as np

from kortbord.compiled.arrays import Flags
from kortbord.compiled.backend import compiled

_STEP = np.uint64(0x9E3779B97F4A7C15)


@compiled
def mixed(key: int, number: int) -> int:
    """The 63 random bits that a key gives for each number."""
    bits = np.uint64(key) + np.uint64(number + 1) * _STEP
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64((bits ^ bits >> np.uint64(31)) >> np.uint64(1))  # type: ignore[return-value]


@compiled
def next_key(key: int) -> int:
    """The key of the game that follows this one."""
    return mixed(key, -2)


@compiled
def shuffle(cards: Flags, key: int, earlier: int) -> None:
    """Shuffle in place, for a game that has had so many earlier shuffles."""
    stream = mixed(key, earlier)
    for last in range(len(cards) - 1, 0, -1):
        other = (mixed(stream, last) >> 16) * (last + 1) >> 47
        cards[last], cards[other] = cards[other], cards[last]
