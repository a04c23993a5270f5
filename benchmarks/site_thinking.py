"""Times the Bismarck expert, hints and reviews. ``static_site.py`` runs this under Pyodide."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

import kortbord
from kortbord.coach import hints, jobs
from kortbord.coach.bismarck.verdicts import find_mistake
from kortbord.core.encoding import encode

TABLES = [(4, "tricks", "off"), (4, "points", "secret"), (3, "tricks", "off"), (3, "points", "off")]
ROUNDS = 2

times: defaultdict[str, list[float]] = defaultdict(list)


@contextmanager
def timed(name: str) -> Iterator[None]:
    """Note how long something takes."""
    began = perf_counter()
    yield
    times[name].append(perf_counter() - began)


def play(players: int, goal: str, partner: str) -> None:
    """Easy bots make the moves, so that the review has mistakes to take a second look at."""
    rules = {"rounds": ROUNDS, "goal": goal, "partner": partner, "all_pass": "forced"}
    game = kortbord.new_game("bismarck", players, rules, seed=1)
    easy, expert = (kortbord.bots.create(level, seed=1) for level in ("easy", "expert"))
    while not game.is_over:
        seat = game.to_act[0]
        view = game.view(seat)
        action = easy.act(view)
        with timed("move"):
            expert.act(view)
        with timed("hint"):
            hints.hint(view, "ABCD", "en")
        with timed("verdict"):
            find_mistake(view, action)
        game.apply(seat, action)
    for number in range(1, ROUNDS + 1):
        with timed(f"review of a round, {players} players, {goal}"):
            jobs.part(encode(game.record().to_json()), "en", number)


if __name__ == "__main__":
    for table in TABLES:
        play(*table)
    slowest = {
        f"slowest {it} of {len(times[it])}": max(times[it]) for it in ("move", "hint", "verdict")
    }
    print(json.dumps(slowest | {f"mean {it}": sum(some) / len(some) for it, some in times.items()}))
