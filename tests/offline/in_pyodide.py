"""Runs under Pyodide, or under CPython to compare with. Prints what it found, as JSON."""

import json
import runpy
import sys
from pathlib import Path

import kortbord
from kortbord import solver
from kortbord.coach import hints, jobs
from kortbord.core.encoding import encode
from kortbord.puzzles import daily

cases = runpy.run_path(str(Path(__file__).parents[1] / "games" / "case_checks.py"))
WIDEST = {"packs": 2, "max_cards": 8, "order": "free", "turn_limit": 30}


def played(name, players, rules, levels):
    game = kortbord.new_game(name, players, rules, seed=5)
    bots = [kortbord.bots.create(levels[seat % len(levels)], seat) for seat in range(players)]
    while not game.is_over:
        seat = game.to_act[0]
        game.apply(seat, bots[seat].act(game.view(seat)))
    return game


def coached(game):
    """How many chapters the review has, after a hint in each language."""
    record = encode(game.record().to_json())
    opening = kortbord.new_game(game.name, game.players, dict(game.rules), seed=5)
    for lang in ("nb", "sv", "da", "en"):
        assert hints.hint(opening.view(opening.to_act[0]), "ABCD", lang).reason
    return sum(len(jobs.part(record, "nb", it)) for it in range(jobs.count_parts(record, "nb")))


def findings():
    for case in cases["CASES"].values():
        cases["check_case"](case)
    tables = [("bloff", 2, WIDEST), ("bluffstopp", 4, {}), ("bismarck", 4, {"rounds": 2})]
    simple = [played(*table, ["easy", "normal"]) for table in tables]
    deal = kortbord.new_game("bismarck", 4, seed=3)
    hands = [deal.hand(seat) for seat in range(4)]
    return {
        "bits": sys.maxsize.bit_length() + 1,
        "cases": len(cases["CASES"]),
        "games": [game.record().to_json() for game in simple],
        "daily": [
            daily.played_with(it, it.expert_actions).record().to_json() for it in daily.deals()[:60]
        ],
        "solved": [solver.solve(hands, "S", 0, [0, 2], goal=it) for it in ("tricks", "points")],
        "chapters": [coached(played(*table, ["expert"])) > 0 for table in tables],
    }


if __name__ == "__main__":
    print(json.dumps(findings()))
