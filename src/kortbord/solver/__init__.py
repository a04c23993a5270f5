"""Exact search of Bismarck's card play with all hands open.

>>> solve(["AS KS", "QS 7H", "8H 9H"], trump="H", leader=0, side=[0])
0

Numba is loaded, and the search compiled or read from the cache, at the first search.
Without Numba the same source runs as plain Python, with the same answers.
"""

from collections.abc import Iterable

from kortbord.compiled.bismarck.bits import CARD_AT
from kortbord.core.cards import Card
from kortbord.core.words import quote
from kortbord.solver.batch import UNLIMITED, Situation, Solved, solve_batch
from kortbord.solver.positions import Cards, InvalidPosition, OutOfNodes, Position, read_position

__all__ = ["InvalidPosition", "OutOfNodes", "card_values", "solve", "warm_up"]


def solve(
    hands: Iterable[Cards],
    trump: str | None,
    leader: int,
    side: Iterable[int],
    *,
    trick: Cards = (),
    goal: str = "tricks",
    max_nodes: int | None = None,
) -> int:
    """The tricks, or the points, that the seats in `side` take when everybody plays perfectly.

    `trick` is the cards on the table, from the leader's on. They are not in the hands, and their
    trick is counted. Raises `InvalidPosition`, or `OutOfNodes` if `max_nodes` is too few.
    """
    position = read_position(hands, trump, leader, side, trick)
    return int(_search(position, goal, max_nodes, each_card=False).values[0])


def card_values(
    hands: Iterable[Cards],
    trump: str | None,
    leader: int,
    side: Iterable[int],
    *,
    trick: Cards = (),
    goal: str = "tricks",
    max_nodes: int | None = None,
) -> dict[Card, int]:
    """What `solve` gives after each card that the seat on turn may play, in the cards' order."""
    position = read_position(hands, trump, leader, side, trick)
    values = _search(position, goal, max_nodes, each_card=True).by_card[0].tolist()
    return {card: value for card, value in sorted(zip(CARD_AT, values, strict=True)) if value >= 0}


def warm_up() -> None:
    """Compile the search, or load it from the cache, now rather than at its first use."""
    solve(["AS", "KS", "QS"], None, 0, [0])


def _search(position: Position, goal: str, max_nodes: int | None, each_card: bool) -> Solved:
    if goal not in ("tricks", "points"):
        raise InvalidPosition(
            "not_a_goal", "The goal is tricks or points, not {text}.", text=quote(goal)
        )
    if max_nodes is not None and (type(max_nodes) is not int or max_nodes < 1):
        raise InvalidPosition(
            "bad_budget", "The nodes allowed must be 1 or more, not {text}.", text=quote(max_nodes)
        )
    situation = Situation(position.trump, position.leader, position.trick, goal == "points")
    nodes = min(max_nodes or UNLIMITED, UNLIMITED)
    solved = solve_batch(
        [position.hands], position.side, situation, each_card=each_card, deal_budget=nodes
    )
    if solved.values[0] < 0:
        raise OutOfNodes("out_of_nodes", "The search needs more than {nodes} nodes.", nodes=nodes)
    return solved
