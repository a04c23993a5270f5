"""Tables with random options, and random play in an environment."""

import random

from kortbord.envs import pettingzoo
from tests.games.helpers import pick_rules


def random_tables(name, count, **fixed):
    """Environments that have been dealt, each with the dice to play it."""
    for seed in range(count):
        rng = random.Random(f"{name}/{seed}")
        env = pettingzoo.env(name, *pick_rules(name, rng.choice, **fixed))
        env.reset(seed=seed)
        yield env, rng


def allowed(observation):
    return observation["action_mask"].nonzero()[0].tolist()


def random_step(observation, rng):
    """Accepting and passing, which are last in a bluffing game, are likely enough to be seen."""
    steps = allowed(observation)
    return rng.choice([steps[0], steps[-1], rng.choice(steps)])


def play_on(env, rng):
    """Take random steps to the end, and pause before each."""
    while not env.game.is_over:
        yield
        env.step(random_step(env.last()[0], rng))


def as_lists(observation):
    return {name: array.tolist() for name, array in observation.items()}
