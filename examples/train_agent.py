"""Train a linear policy for two-player Bluffstopp with REINFORCE, in NumPy alone.

    pip install ".[rl]"
    python examples/train_agent.py [--games 500]
    kortbord arena bluffstopp examples/train_agent.py:trained examples/train_agent.py:untrained

It starts from random play, learns against random play, and is saved in the current folder.
"""

import argparse
from pathlib import Path
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from kortbord.envs import Encoder, Observation, PolicyBot
from kortbord.envs.gymnasium import SeatEnv

Floats = NDArray[np.float64]

SAVED = Path("bluffstopp_agent.npy")
ENCODER = Encoder("bluffstopp", players=2)
LEARNING_RATE = 0.02
DISCOUNT = 0.7
WORTH_OF_A_CARD = 0.2
"""A win comes too rarely to learn from at first, so each card of lead is rewarded too."""


class LinearPolicy:
    """A softmax over the allowed steps. With all weights at zero it plays at random."""

    def __init__(self, seed: int) -> None:
        self.weights: Floats = np.zeros((len(ENCODER.step_names), len(ENCODER.high) + 1))
        self._dice = np.random.default_rng(seed)

    def __call__(self, observation: Observation) -> int:
        return int(self._dice.choice(len(self.weights), p=self._chances(observation)))

    def learn(self, observation: Observation, step: int, advantage: float) -> None:
        """Make a step likelier if it did better than usual, and rarer if worse."""
        slope = -self._chances(observation)
        slope[step] += 1
        self.weights += np.outer(LEARNING_RATE * advantage * slope, features(observation))

    def _chances(self, observation: Observation) -> Floats:
        scores = np.where(observation["action_mask"], self.weights @ features(observation), -np.inf)
        odds: Floats = np.exp(scores - scores.max())
        return odds / float(odds.sum())


def features(observation: Observation) -> Floats:
    return np.append(observation["observation"] / ENCODER.high, 1.0)


def lead(observation: Observation) -> float:
    own, other = observation["observation"][ENCODER.parts["hand_sizes"]]
    return float(other - own)


def untrained(seed: int) -> PolicyBot:
    """Random play, as a bot."""
    return PolicyBot(LinearPolicy(seed))


def trained(seed: int) -> PolicyBot:
    """The saved policy, as a bot."""
    policy = LinearPolicy(seed)
    policy.weights = np.load(SAVED)
    return PolicyBot(policy)


def play_and_learn(env: SeatEnv, policy: LinearPolicy, seed: int) -> bool:
    """One game. Gives whether it was won."""
    observation, _ = env.reset(seed=seed)
    history, is_done = [], False
    while not is_done:
        step = policy(observation)
        following, score, terminated, truncated, _ = env.step(step)
        reward = score + WORTH_OF_A_CARD * (lead(following) - lead(observation))
        history.append((observation, step, reward))
        observation, is_done = following, terminated or truncated
    usual, advantage = fmean(reward for _, _, reward in history), 0.0
    for observation, step, reward in reversed(history):
        advantage = reward - usual + DISCOUNT * advantage
        policy.learn(observation, step, advantage)
    return env.seat in env.game.winners


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Train a Bluffstopp agent.")
    parser.add_argument("--games", type=int, default=500)
    games = parser.parse_args(arguments).games
    env = SeatEnv("bluffstopp", rules={"turn_limit": 40}, opponents=[untrained])
    policy, stretch = LinearPolicy(seed=0), max(games // 10, 1)
    for start in range(0, games, stretch):
        seeds = range(start, min(start + stretch, games))
        wins = fmean(play_and_learn(env, policy, seed) for seed in seeds)
        print(f"Games {seeds[0] + 1} to {seeds[-1] + 1}: won {wins:.0%}")
    np.save(SAVED, policy.weights)
    print(f"Saved {SAVED}")


if __name__ == "__main__":
    main()
