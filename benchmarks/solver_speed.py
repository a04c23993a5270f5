"""The solver beside Bo Haglund's DDS, on the same deals: ``python -m benchmarks.solver_speed``.

It needs the extra ``bench``. Times are CPU time on one thread, and every answer is compared.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import mean
from time import process_time

from endplay import _dds
from endplay.types import Deal, Denom, Player

from kortbord import solver
from kortbord.core.cards import SUITS, Card, Suit
from kortbord.games.bismarck.cards import SHORT_PACK

Hands = list[list[Card]]
_DENOMINATIONS = dict(zip((*SUITS, None), Denom, strict=True))
_TABLES = {"4, partner opposite": (4, [0, 2]), "4, alone": (4, [0]), "3, alone": (3, [0])}


def random_deals(count: int, players: int) -> list[tuple[Hands, Suit | None]]:
    """Deals with each trump, and none, in turn."""
    dice, size = Random(0), 32 // players
    packs = (dice.sample(SHORT_PACK, 32) for _ in range(count))
    return [
        ([pack[seat * size :][:size] for seat in range(players)], (*SUITS, None)[number % 5])
        for number, pack in enumerate(packs)
    ]


def dds_call(hands: Hands, trump: Suit | None) -> Callable[[], int]:
    """The bare library call for one best card, with the deal converted beforehand."""
    holdings = (
        ".".join("".join(card.rank for card in hand if card.suit is suit) for suit in SUITS)
        for hand in hands
    )
    deal = Deal(f"N:{' '.join(holdings)}", first=Player.north, trump=_DENOMINATIONS[trump])
    answer = _dds.futureTricks()

    def call() -> int:
        _dds.SolveBoard(deal._data, -1, 1, 1, answer, 0)
        return int(answer.score[0])

    return call


def timed(call: Callable[[], object]) -> tuple[object, float]:
    """The answer, and the milliseconds that it took."""
    start = process_time()
    return call(), 1000 * (process_time() - start)


def summary(times: Sequence[float]) -> str:
    """Table cells: the mean, the 99th percentile and the worst."""
    return f"{mean(times):.3f} | {sorted(times)[len(times) * 99 // 100]:.2f} | {max(times):.1f}"


def beside_dds(count: int) -> None:
    """The two take turns, so that both meet the same load on the machine."""
    ours, theirs = [], []
    deals = random_deals(count, 4)
    dds_call(*deals[-1])()
    for hands, trump in deals:
        expected, their_time = timed(dds_call(hands, trump))
        tricks, our_time = timed(partial(solver.solve, hands, trump, 0, [0, 2]))
        if tricks != expected:
            raise SystemExit(f"DDS takes {expected} and we take {tricks}: {hands}, trump {trump}")
        ours.append(our_time)
        theirs.append(their_time)
    print(f"| DDS | {summary(theirs)} |\n| `solve` | {summary(ours)} |")


def main() -> None:
    """Print the rows of the two tables in docs/solver.md."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5000)
    count = parser.parse_args().deals
    print(f"The first call took {timed(solver.warm_up)[1] / 1000:.1f} s.\n")
    beside_dds(count)
    print()
    for name, (players, side) in _TABLES.items():
        for goal in ("tricks", "points"):
            times = [
                timed(partial(solver.solve, hands, trump, 0, side, goal=goal))[1]
                for hands, trump in random_deals(max(count // 10, 1), players)
            ]
            print(f"| {name} | {goal} | {summary(times)} |")


if __name__ == "__main__":
    main()
