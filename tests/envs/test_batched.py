"""The compiled rules, held to `games` move by move, and the batched environment around them."""

import pickle
import subprocess
import sys
from copy import deepcopy
from random import Random

import numpy as np
import pytest

import kortbord
from kortbord import IllegalAction
from kortbord.compiled.shuffling import shuffle
from kortbord.core.events import Ended
from kortbord.envs import Encoder, batched
from kortbord.envs.spec import spec_of
from kortbord.games import GAMES
from tests.games.helpers import pick_rules

every_game = pytest.mark.parametrize("name", ["bloff", "bluffstopp", "bismarck"])


def shuffler_of(key):
    def shuffler(cards, earlier):
        order = np.arange(len(cards))
        with np.errstate(over="ignore"):
            shuffle(order, key, earlier)
        return [cards[place] for place in order]

    return shuffler


class Twin:
    """A game of `games` with the shuffles of one row of a batch. It sees only the seat's view."""

    def __init__(self, env, row, memory):
        rules, name = env.encoder.rules, env.encoder.game
        self.game = GAMES[name](rules, shuffler_of(env._games["key"][row]))
        self.encoders = [
            Encoder(name, rules.players, rules, memory=memory) for _ in self.game.scores
        ]
        self.steps = spec_of(name).steps(rules)
        self.draft = self.steps.draft(self.game.legal_actions(self.game.to_act[0]))

    def observe(self):
        seat = self.game.to_act[0]
        return seat, self.encoders[seat].encode(self.game.view(seat), self.draft.picked)

    def take(self, step):
        before = self.game.scores
        if move := self.draft.take(step):
            self.game.apply(self.game.to_act[0], move)
            if not self.game.is_over:
                self.draft = self.steps.draft(self.game.legal_actions(self.game.to_act[0]))
        return np.subtract(self.game.scores, before).tolist()


def random_steps(env, dice, leaning=1):
    return (dice.random(env.action_mask.shape) ** (1 / leaning) * env.action_mask).argmax(axis=1)


def check_parity(name, players, rules, seed, memory, steps, leaning):
    """Give the kinds of event that came up, with the reasons for ending."""
    env = batched.env(name, players, rules, size=2, seed=seed, memory=memory)
    twins, dice = [Twin(env, row, memory) for row in range(2)], np.random.default_rng(seed)
    weights = [leaning.get(step, 1) for step in env.encoder.step_names]
    seen = set()
    for _ in range(steps):
        for row, twin in enumerate(twins):
            seat, expected = twin.observe()
            assert env.seat[row] == seat
            assert np.array_equal(env.action_mask[row], expected["action_mask"])
            assert np.array_equal(env.observation[row], expected["observation"])
        actions = random_steps(env, dice, np.array(weights))
        env.step(actions)
        for row, twin in enumerate(twins):
            assert env.rewards[row].tolist() == twin.take(actions[row])
            assert env.done[row] == twin.game.is_over
            last = twin.game.events(None)[-1]
            assert env.truncated[row] == (last == Ended(twin.game.winners, "turn_limit"))
            if env.done[row]:
                seen |= {last.reason, *(type(it).__name__ for it in twin.game.events(None))}
                twins[row] = Twin(env, row, memory)
    return seen


@pytest.mark.parametrize(
    ("name", "leanings", "expected"),
    [
        ("bloff", [{"accept": 6}, {"accept": 60}], {"Gave", "PileSetAside", "out_of_cards"}),
        (
            "bluffstopp",
            [{"accept": 9, "call": 0.2}, {"accept": 5, "pass": 30}],
            {"Restocked", "OpeningSkipped", "out_of_cards", "turn_limit"},
        ),
        (
            "bismarck",
            [{"pass": 4}, {"pass": 90}],
            {"AuctionReopened", "Discarded", "HandSeen", "PartnerRevealed", "PassedOut"},
        ),
    ],
)
@pytest.mark.parametrize("tables", [16, pytest.param(400, marks=pytest.mark.slow)])
def test_every_step_is_as_in_the_rules_and_shows_only_the_seats_view(
    name, leanings, expected, tables
):
    seen = set()
    for seed in range(tables):
        short = {"rounds": 2} if name == "bismarck" else {"turn_limit": 70}
        players, rules = pick_rules(name, Random(seed).choice, **short)
        memory = seed % 4 < 2
        seen |= check_parity(name, players, rules, seed, memory, 300, leanings[seed % 2])
    assert seen >= expected


@pytest.mark.parametrize("all_pass", ["redeal", "lowered"])
def test_the_twentieth_deal_is_forced(all_pass):
    rules = {"rounds": 1, "all_pass": all_pass}
    assert "ContractSet" in check_parity("bismarck", 4, rules, 0, True, 200, {"pass": 1e9})


@every_game
def test_a_seed_settles_the_games_and_no_two_rows_are_alike(name):
    first, again, other = (batched.env(name, 4, size=50, seed=seed) for seed in (1, 1, 2))
    assert np.array_equal(first.observation, again.observation)
    assert len(np.unique(np.vstack([first.observation, other.observation]), axis=0)) == 100


def test_every_card_is_as_likely_to_be_dealt_to_the_first_seat():
    env = batched.env("bloff", 4, size=20_000, seed=0)
    shares = env.observation[:, env.encoder.parts["hand"]].mean(axis=0)
    assert np.abs(shares - 1 / 4).max() < 0.012


@pytest.mark.parametrize(
    ("actions", "code", "cause"),
    [
        ([37, 0], "masked_action", "game 1 rules out 0"),
        ([37, 46], "not_a_step", "from 0 to 45"),
        ([37, -1], "not_a_step", "from 0 to 45"),
        ([37], "not_a_step", "2 whole numbers"),
        ([37, 37.5], "not_a_step", "float64"),
        ([37, [37]], "not_a_step", "2 whole numbers"),
        (None, "not_a_step", "2 whole numbers"),
    ],
)
def test_a_refused_step_changes_no_game(actions, code, cause):
    env, untouched = (batched.env("bismarck", 4, size=2, seed=0) for _ in range(2))
    env.action_mask[:] = 1
    with pytest.raises(IllegalAction, match=cause) as refusal:
        env.step(actions)
    assert refusal.value.code == code
    env.step([37, 42])
    untouched.step(np.array([37, 42], np.uint8))
    assert np.array_equal(env.observation, untouched.observation)


def test_earlier_arrays_are_kept_and_copies_go_their_own_way():
    env = batched.env("bluffstopp", 4, size=8, seed=0)
    kept, before = env.observation, env.observation.copy()
    copies = [deepcopy(env), pickle.loads(pickle.dumps(env))]
    actions = env.action_mask.argmax(axis=1)
    for each in (env, *copies):
        each.step(actions)
        assert np.array_equal(each.observation, env.observation)
    assert np.array_equal(kept, before)
    assert not np.array_equal(kept, env.observation)


@pytest.mark.parametrize("size", [0, -1, batched.MOST_GAMES + 1])
def test_a_size_outside_the_limits_is_refused(size):
    with pytest.raises(ValueError, match="size must be from 1"):
        batched.env("bloff", 4, size=size, seed=0)


def test_a_negative_seed_is_refused():
    with pytest.raises(ValueError, match="seed must be at least 0, not -1"):
        batched.env("bloff", 4, size=1, seed=-1)


def test_bad_rules_are_refused_as_elsewhere():
    with pytest.raises(kortbord.InvalidRules, match="order"):
        batched.env("bloff", 4, {"order": "down"}, size=1, seed=0)


def test_without_numba_the_error_says_what_to_install():
    program = "import sys; sys.modules['numba'] = None; import kortbord.envs.batched"
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "need Numba: pip install numba" in run.stderr
