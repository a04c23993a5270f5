"""Each character does what its description says, beside the plain bot of its level."""

from collections import Counter
from functools import cache

import pytest

import kortbord
from benchmarks.characters import RATES, play
from kortbord import bots
from kortbord.games.claims import Laid

# The rate, and how many times the plain level's it is at least, or below 1 at most.
HABITS = {
    "bloff": {
        "often_lies": ("lies in lays of several", 1.4),
        "seldom_lies": ("lies in lays of several", 0),
        "often_calls": ("calls", 1.5),
        "seldom_calls": ("calls", 0.5),
    },
    "bluffstopp": {
        "often_lies": ("lies", 1.3),
        "seldom_lies": ("lies", 0),
        "often_calls": ("calls", 1.5),
        "seldom_calls": ("calls", 0.5),
    },
    "bismarck": {
        "overbids": ("plays alone", 1.4),
        "underbids": ("plays alone", 0.7),
        "careless": ("tricks given", 1.1),
    },
}
GAMES = {"bloff": 40, "bluffstopp": 40, "bismarck": 150}


@cache
def counted(game, bot):
    """Against three `normal` bots, which for `normal` itself counts all four."""
    counts = {name: Counter() for name in (bot, "normal")}
    for seed in range(GAMES[game]):
        seats = ["normal"] * 4
        seats[seed % 4] = bot
        play(game, seats, seed, counts)
    return counts[bot]


@pytest.mark.slow
@pytest.mark.parametrize("game", HABITS)
def test_each_habit_shows(game):
    for name, (_, level, habits) in bots.CHARACTERS.items():
        for rate, factor in (HABITS[game][it] for it in habits if it in HABITS[game]):
            part, whole = RATES[rate]
            own, plain = (
                counted(game, it)[part] / counted(game, it)[whole] for it in (name, level)
            )
            assert own >= factor * plain if factor > 1 else own <= factor * plain, (name, rate)


def test_who_seldom_lies_in_bloff_lies_only_when_forced_and_with_one_card():
    game, lies = kortbord.new_game("bloff", 4, preset="quick", seed=1), 0
    astrid = bots.create("astrid", 1)
    while not game.is_over:
        seat = game.to_act[0]
        view = game.view(seat)
        game.apply(seat, astrid.act(view))
        for lay in game.events_since(len(view.events), seat):
            if isinstance(lay, Laid) and lay.is_lie:
                lies += 1
                assert lay.count == 1
                assert all(card.rank not in view.due for card in view.hand)
    assert lies > 10
