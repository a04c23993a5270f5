import random

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import kortbord
from kortbord.bots.outside import BadBot
from kortbord.envs import PolicyBot
from kortbord.envs.gymnasium import env as make
from kortbord.games import GAMES
from tests.envs.tables import allowed, as_lists, random_step
from tests.games.helpers import pick_rules


@pytest.mark.parametrize("name", GAMES)
def test_gymnasiums_own_check_passes(name):
    # The check takes steps without looking at the mask.
    check_env(gymnasium.make(f"kortbord/{name.title()}-v0", illegal_reward=-1.0).unwrapped)


@pytest.mark.parametrize("name", GAMES)
def test_a_policy_sees_the_same_as_a_bot_as_it_did_in_training(name):
    for seed in range(4):
        rng = random.Random(seed)
        env = make(name, *pick_rules(name, rng.choice), opponents="easy")
        observation, info = env.reset(seed=seed)
        trained_on, total = [], 0
        while not env.game.is_over:
            assert env.action_masks().nonzero()[0].tolist() == allowed(observation)
            trained_on.append((as_lists(observation), random_step(observation, rng)))
            observation, reward, terminated, truncated, _ = env.step(trained_on[-1][1])
            total += reward
        assert total == env.game.scores[info["seat"]]
        assert truncated == (env.game.events(None)[-1].reason == "turn_limit") != terminated

        def policy(observation, expected=trained_on):
            seen, step = expected.pop(0)
            assert as_lists(observation) == seen
            return step

        record, bot = env.game.record(), PolicyBot(policy)
        game = kortbord.new_game(name, record.players, record.rules, decks=record.decks)
        for seat, action in record.moves:
            assert seat != info["seat"] or bot.act(game.view(seat)) == action
            game.apply(seat, action)
        assert not trained_on


def test_opponents_sit_clockwise_from_the_learner():
    asked = []

    def opponent(name):
        class Passer:
            def act(self, view):
                asked.append((name, view.seat))
                return "pass"

        return lambda seed: Passer()

    env = make("bismarck", opponents=[opponent("left"), opponent("right")], seat=2)
    assert env.reset()[1] == {"seat": 2}
    assert asked == [("left", 0), ("right", 1)]


def test_a_step_outside_the_mask_raises_unless_it_has_a_price():
    strict, lenient = (make("bloff", seat=0, illegal_reward=it) for it in (None, -1))
    call = 65
    strict.reset()
    with pytest.raises(kortbord.IllegalAction):
        strict.step(call)
    lenient.reset()
    assert lenient.step(call)[1:4] == (-1, True, False)
    with pytest.raises(kortbord.IllegalAction):
        PolicyBot(lambda observation: call).act(strict.game.view(0))


def test_misuse_is_named():
    with pytest.raises(BadBot, match="normal"):
        make("bloff", opponents="norml")
    with pytest.raises(ValueError, match="need 3 opponents"):
        make("bloff", 4, opponents=["easy"])
    with pytest.raises(ValueError, match="seats are 0 to 3"):
        make("bloff", seat=4)
    with pytest.raises(RuntimeError, match="reset"):
        make("bloff").step(0)
