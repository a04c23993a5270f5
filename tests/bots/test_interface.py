"""What holds for every level in every game."""

import json
import os
import random
import subprocess
import sys
from collections import namedtuple
from itertools import product
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import kortbord
from kortbord import View, bots
from kortbord.bots.bluffing.memory import recent_events
from kortbord.core.actions import ACCEPT
from kortbord.games import GAMES, game_module
from tests.bots.helpers import LITTLE_EFFORT, decisions, every_level
from tests.games.helpers import examples, pick_rules, random_move

every_game = pytest.mark.parametrize("name", GAMES)
bluffing_games = pytest.mark.parametrize("name", ["bloff", "bluffstopp"])
seeds = st.integers(0, 2**32)
Played = namedtuple("Played", "game level seed decisions")


def any_game(name, seed, **fixed):
    players, rules = pick_rules(name, random.Random(seed).choice, **fixed)
    return kortbord.new_game(name, players, rules, seed=seed)


@pytest.fixture(scope="module", params=product(GAMES, bots.LEVELS), ids="-".join)
def played(request):
    """Whole games between bots of one level, each under other options."""
    name, level = request.param
    games = [any_game(name, seed) for seed in range(25)]
    return [
        Played(game, level, seed, list(decisions(game, level, seed, LITTLE_EFFORT)))
        for seed, game in enumerate(games)
    ]


def test_bots_play_legally_under_any_options(played):
    for game, _, _, made in played:
        assert all(action in view.legal_actions for view, action in made)
        assert game.winners


def test_a_choice_depends_only_on_the_seed_and_the_view(played):
    for _, level, seed, made in played[:3]:
        jumbled = bots.create(level, seed, LITTLE_EFFORT)
        for view, action in random.Random(seed).sample(made, min(len(made), 30)):
            restored = View.from_json(json.loads(json.dumps(view.to_json())))
            assert bots.create(level, seed, LITTLE_EFFORT).act(restored) == action
            assert jumbled.act(view) == action


@pytest.mark.slow
@every_game
@examples(20)
@given(seed=seeds)
def test_bots_have_a_legal_move_wherever_random_play_leads(name, seed):
    game, rng = any_game(name, seed), random.Random(seed)
    advisers = [
        [bots.create(level, seed, effort=LITTLE_EFFORT) for level in bots.LEVELS]
        for _ in range(game.players)
    ]
    while not game.is_over:
        seat, action = random_move(game, rng)
        for bot in advisers[seat]:
            assert bot.act(game.view(seat)) in game.legal_actions(seat)
        game.apply(seat, action)


@pytest.mark.slow
@every_level
@bluffing_games
@examples(5)
@given(seed=seeds)
def test_somebody_goes_out_under_any_options(name, level, seed):
    game = any_game(name, seed, turn_limit=2000)
    is_endless = game.rules.get("order") == "free" and game.rules["after_call"] == "taker"
    assume(not (is_endless and level == "expert"))
    *_, (last_view, _) = decisions(game, level)
    assert last_view.turns < 1999


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(
    ("level", "order"), [*product(bots.LEVELS, ["up"]), ("easy", "free"), ("normal", "free")]
)
def test_bloff_does_not_deadlock_when_the_taker_goes_on(level, players, order):
    """Under ``free``, experts can play on to the turn limit. docs/expert-bluffing.md says why."""
    game = kortbord.new_game("bloff", players, {"order": order, "after_call": "taker"}, seed=1)
    *_, (last_view, _) = decisions(game, level)
    assert last_view.turns < 1000


def test_choices_do_not_depend_on_the_hash_seed_or_on_global_randomness():
    script = """
import kortbord
for name in kortbord.games.GAMES:
    for level in kortbord.bots.LEVELS:
        rules = {"rounds": 2} if name == "bismarck" else {"turn_limit": 60}
        game = kortbord.new_game(name, 4, rules, seed=3)
        bots = [kortbord.bots.create(level, 5, effort=0.1) for _ in range(4)]
        while not game.is_over:
            seat = game.to_act[0]
            game.apply(seat, bots[seat].act(game.view(seat)))
        print(*game.record().moves)
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": hash_seed}
        )
        for hash_seed in "12"
    )
    assert first == second
    assert len(first.splitlines()) == len(GAMES) * len(bots.LEVELS)


@every_level
@bluffing_games
def test_an_answer_does_not_change_with_the_accepts_of_others(name, level):
    game = kortbord.new_game(name, 5, {"turn_limit": 80}, seed=2)
    bot, answers = bots.create(level, 0), set()
    for view, _ in decisions(game, level):
        if len(view.to_act) == 4:
            *others, seat = view.to_act
            answer, later = bot.act(game.view(seat)), game.copy()
            answers.add(str(answer))
            for other in others:
                later.apply(other, ACCEPT)
                assert bot.act(later.view(seat)) == answer
    assert answers == {"accept", "call"}


@bluffing_games
def test_memory_reaches_a_fixed_number_of_turns_back(name):
    for view, _ in decisions(kortbord.new_game(name, 6, {"turn_limit": 60}, seed=4), "easy"):
        kinds = [type(event).__name__ for event in recent_events(view, 5)]
        assert sum(map(kinds.count, ("Laid", "Opened", "Passed"))) == min(view.turns, 5)


@every_game
def test_seeds_make_for_different_games(name):
    def moves(seed):
        game = kortbord.new_game(name, preset="quick", seed=1)
        return [action for _, action in decisions(game, "easy", seed)]

    assert moves(1) != moves("one")


@pytest.mark.parametrize("seat", [1, None])
def test_a_seat_with_nothing_to_do_is_refused(seat):
    with pytest.raises(kortbord.IllegalAction, match="not your turn"):
        bots.create("easy").act(kortbord.new_game("bismarck").view(seat))


def test_an_unknown_level_is_refused_with_advice():
    with pytest.raises(kortbord.InvalidRules, match="normal"):
        bots.create("norml")


@every_level
def test_a_level_that_a_game_lacks_is_played_by_its_strongest(level, monkeypatch, tmp_path):
    (tmp_path / "tiny/bots/bloff").mkdir(parents=True)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(GAMES["bloff"], "__module__", "tiny.games.bloff")
    levels = {
        name: lambda seed, name=name: SimpleNamespace(act=lambda view: name)
        for name in ("normal", "easy")
    }
    with patch.dict(sys.modules):
        game_module("bloff", "bots").BOTS = levels
        chosen = bots.create(level).act(kortbord.new_game("bloff").view(0))
    assert chosen == ("easy" if level == "easy" else "normal")
