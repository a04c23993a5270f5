"""Where Numba has no wheels, the same source runs as plain Python."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path
from random import Random

import numpy as np
import pytest
from packaging.requirements import Requirement

import kortbord
from kortbord import Suit
from kortbord.bots.bismarck.expert.evaluator import Contract, Evaluator, Samples
from kortbord.coach.bismarck.hints import hint
from kortbord.coach.review import Review
from kortbord.games.bismarck import BismarckRules
from kortbord.i18n import ENGLISH, Audience
from kortbord.solver.batch import Situation, solve_batch

ROOT = Path(__file__).parents[2]
WITHOUT_NUMBA = """
import json, sys
sys.modules.update(numba=None, llvmlite=None)
from tests.solver.test_without_numba import {job}
print(json.dumps({job}()))
"""


def without_numba(job):
    command = [sys.executable, "-W", "error", "-c", WITHOUT_NUMBA.format(job=job.__name__)]
    run = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def searches():
    """Values, counts of nodes and playouts. The ace of clubs makes keys that use all 64 bits."""
    dice, found = Random(0), []
    for players, cards, for_points in [(4, 8, False), (3, 10, False), (4, 5, True), (3, 6, True)]:
        for trump in (Suit("C"), None):
            pack = dice.sample(range(32 - players * cards, 32), players * cards)
            hands = [[sum(1 << card for card in pack[seat::players]) for seat in range(players)]]
            situation = Situation(trump, 0, for_points=for_points)
            solved = solve_batch(hands, 0b101, situation, each_card=cards < 8)
            rules = BismarckRules(players, {"goal": "points" if for_points else "tricks"})
            samples = Samples(np.array(hands, np.int64), np.array([0b101]))
            evaluator = Evaluator(rules, 1, np.random.default_rng(0))
            played = evaluator.play_out(samples, Contract.named(0, trump, None))
            found.append([solved.values, solved.by_card, solved.nodes, played])
    return [[np.asarray(part).tolist() for part in row] for row in found]


def test_the_search_gives_the_same_answers_after_the_same_nodes():
    assert without_numba(searches) == searches()


def a_coached_round():
    game = kortbord.new_game("bismarck", 4, {"rounds": 1}, seed=1)
    expert, normal = (kortbord.bots.create(level, 0) for level in ("expert", "normal"))
    action, _ = hint(game.view(0), Audience(ENGLISH, game.rules, tuple("ABCD")))
    game.apply(0, action)
    while not game.is_over:
        seat = game.to_act[0]
        game.apply(seat, (expert if seat == 0 else normal).act(game.view(seat)))
    [chapter] = Review(game.record(), ENGLISH).part(1)
    deals = Evaluator(game.rules, 1, np.random.default_rng(0)).sample_size(800, alternatives=7)
    return {"findings": [finding.kind for finding in chapter.findings], "deals": deals}


@pytest.mark.slow
def test_experts_hints_and_reviews_run_on_a_smaller_effort():
    outcome = without_numba(a_coached_round)
    assert outcome["deals"] == 50
    assert "result" in outcome["findings"]


@pytest.mark.parametrize(
    ("system", "machine", "kernel", "python", "versions"),
    [
        ("linux", "x86_64", "6.1.0-18-amd64", "3.11", [">=0.61"]),
        ("linux", "aarch64", "6.12.25+rpt-rpi-2712", "3.11", [">=0.61"]),
        ("linux", "aarch64", "6.12.25+rpt-rpi-v8", "3.11", []),
        ("linux", "armv7l", "6.12.25+rpt-rpi-v7", "3.13", []),
        ("darwin", "arm64", "24.0.0", "3.14", [">=0.61"]),
        ("darwin", "x86_64", "24.0.0", "3.13", ["<0.63,>=0.61"]),
        ("darwin", "x86_64", "24.0.0", "3.14", []),
        ("win32", "AMD64", "11", "3.11", [">=0.61"]),
        ("win32", "ARM64", "11", "3.11", []),
        ("win32", "ARM64", "11", "3.12", [">=0.61"]),
    ],
)
def test_numba_is_required_only_where_it_has_wheels(system, machine, kernel, python, versions):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    platform = {
        "sys_platform": system,
        "platform_machine": machine,
        "platform_release": kernel,
        "python_version": python,
    }
    required = [
        str(needed.specifier)
        for needed in map(Requirement, project["dependencies"])
        if needed.name == "numba" and needed.marker.evaluate(platform)
    ]
    assert required == versions
