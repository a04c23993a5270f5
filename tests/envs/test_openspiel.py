import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment, rl_tools
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator
from open_spiel.python.algorithms.tabular_qlearner import QLearner

import kortbord
import kortbord.envs.openspiel
from kortbord.envs import Encoder
from kortbord.games import GAMES
from tests.games.helpers import pick_rules, scoring


def load(name, seed=0, **fixed):
    short = {"turn_limit": 10, "rounds": 1} | fixed
    players, rules = pick_rules(name, random.Random(seed).choice, **short)
    return pyspiel.load_game(f"kortbord_{name}", {"players": players, **rules})


def advance(state, rng, steps):
    """Take so many random steps, and deal whatever is due."""
    while state.is_chance_node() or (steps and not state.is_terminal()):
        steps -= not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize("name", GAMES)
def test_openspiels_own_test_passes(name):
    pyspiel.random_sim_test(load(name, players=3), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", GAMES)
def test_the_parameters_are_the_options_and_survive_the_games_name(name):
    assert pyspiel.load_game(f"kortbord_{name}").rules == kortbord.new_game(name).rules
    for seed in range(10):
        players, rules = pick_rules(name, random.Random(seed).choice)
        game = pyspiel.load_game(f"kortbord_{name}", {"players": players, **rules})
        for same in (game, pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
            assert (same.num_players(), same.rules) == (players, rules)


@pytest.mark.parametrize(
    ("numbers", "rules", "utilities"),
    [
        ("2/1/3/1", {}, (-24, 16)),
        ("1/5/2/0", {}, (-16, 5 + 3 * 5)),
        ("1/5/2/0", {"all_pass": "lowered"}, (-16, 4 + 4 * 5)),
        ("1/0/1/10", {}, (-8, 10)),
        ("1/10/10/0", {"goal": "points", "blind": True}, (-180, 2 * (4 + 4 * 10))),
    ],
)
def test_bismarcks_utilities_are_the_worst_and_the_best_score(numbers, rules, utilities):
    game = pyspiel.load_game("kortbord_bismarck", {"rounds": 1, **rules, **scoring(numbers)})
    assert (game.min_utility(), game.max_utility()) == utilities


def test_a_default_follows_the_table_and_a_bad_value_is_refused():
    assert pyspiel.load_game("kortbord_bloff(players=8)").rules.packs == 2
    with pytest.raises(kortbord.InvalidRules, match="order"):
        pyspiel.load_game("kortbord_bloff(order=down)")


def test_a_card_is_as_likely_as_it_has_copies_left():
    state = load("bloff", packs=2).new_initial_state()
    state.apply_action(0)
    assert state.chance_outcomes()[:2] == [(0, 1 / 103), (1, 2 / 103)]
    state.apply_action(0)
    with pytest.raises(ValueError, match="not among"):
        state.apply_action(0)


@pytest.mark.parametrize(
    ("name", "fixed"),
    [
        ("bluffstopp", {"players": 6, "penalty": "three", "restock": True, "turn_limit": 20}),
        ("bismarck", {"rounds": 2}),
    ],
)
def test_a_shuffle_in_mid_game_leaves_a_true_record(name, fixed):
    rng = random.Random(0)
    state = advance(load(name, **fixed).new_initial_state(), rng, 10_000)
    record = state.position.game.record()
    assert len(record.decks) > 1
    assert list(kortbord.replay(record).scores) == state.returns()
    assert state.resample_from_infostate(0, rng.random).view(0) == state.view(0)


@pytest.mark.parametrize("name", GAMES)
def test_a_resampled_state_looks_the_same_to_the_seat_and_has_a_history_of_its_own(name):
    rng, game = random.Random(0), load(name, players=4, max_cards=4, packs=1)
    state = game.new_initial_state()
    for _ in range(4):
        seat = advance(state, rng, 2).current_player()
        twin = state.resample_from_infostate(seat, rng.random)
        assert str(twin) != str(state)
        assert twin.view(seat) == state.view(seat)
        assert twin.legal_actions() == state.legal_actions()
        assert twin.information_state_string() == state.information_state_string()
        assert twin.observation_string() == state.observation_string()
        encoded = Encoder(name, 4, game.rules).encode(
            twin.view(seat), twin.position.picked_by(seat)
        )
        assert state.observation_tensor() == encoded["observation"].tolist()
        again = game.new_initial_state()
        for step in twin.history():
            again.apply_action(step)
        assert str(again) == str(twin)
        # Nothing but the view goes into a sample.
        samples = {
            str(origin.resample_from_infostate(seat, lambda: 0.5)) for origin in (state, twin)
        }
        assert len(samples) == 1


@pytest.mark.parametrize("name", GAMES)
def test_openspiels_ismcts_bot_plays_a_game(name):
    rng, generator = random.Random(0), np.random.RandomState(0)
    game = load(name, players=3, max_cards=2, packs=1)
    bot = ISMCTSBot(game, RandomRolloutEvaluator(1, generator), 1.0, 4, random_state=generator)
    state, searches = game.new_initial_state(), 0
    while not advance(state, rng, 5).is_terminal():
        state.apply_action(bot.step(state))
        searches += 1
    assert searches


@pytest.mark.parametrize("name", GAMES)
def test_the_information_state_tensor_is_the_fuller_observation(name):
    game = load(name)
    state = advance(game.new_initial_state(), random.Random(0), 9)
    for seat in range(game.num_players()):
        encoder = Encoder.for_view(state.view(seat), memory=True)
        expected = encoder.encode(state.view(seat), state.position.picked_by(seat))["observation"]
        assert state.information_state_tensor(seat) == expected.tolist()
        assert (
            game.information_state_tensor_size() == len(expected) > game.observation_tensor_size()
        )


class SameDeal:
    def __call__(self, state):
        return state.legal_actions()[0]


def test_q_learning_on_the_information_state_tensor_learns_not_to_bid_every_trick():
    game = pyspiel.load_game("kortbord_bismarck(rounds=1,min_bid=8,all_pass=forced)")
    env = rl_environment.Environment(game, chance_event_sampler=SameDeal())
    assert env.use_observation is False
    np.random.seed(0)
    learner = QLearner(1, game.num_distinct_actions(), 1.0, rl_tools.ConstantSchedule(0.0))

    def opening_move():
        """The learner speaks second. Every later step is the first legal one."""
        env.reset()
        moment = env.step([game.steps.names.index("pass")])
        chosen = step = learner.step(moment).action
        while not (moment := env.step([step])).last():
            step = moment.observations["legal_actions"][moment.current_player()][0]
        learner.step(moment)
        return game.steps.names[chosen]

    moves = [opening_move() for _ in range(12)]
    assert moves.count("bid 8") == 1
    assert moves[-6:] == ["pass"] * 6
