"""Train an agent to beat `normal` at two-player Bluffstopp, by policy gradient in NumPy alone.

    pip install ".[rl]"
    python examples/train_agent.py [--minutes 5]
    kortbord arena bluffstopp examples/train_agent.py:trained normal

A small network gives each legal step a score. It starts from random play, and is saved in the
current folder.
"""

import argparse
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kortbord.envs import Encoder, Observation, PolicyBot
from kortbord.envs.gymnasium import SeatEnv

Array = NDArray[Any]

SAVED = Path("bluffstopp_agent.npz")
PARTS = Encoder("bluffstopp", players=2, memory=True).parts
KINDS = 6
"""Of step: pick a card, claim, call, accept, pass and open."""
FEATURES, HIDDEN = KINDS * 23, 48
GAMES, STEPS_A_ROUND = 64, 48
LEARNING_RATE, TRACE, ENTROPY = 0.003, 0.92, 0.03


class Choice(NamedTuple):
    """The legal steps of many games, with a row for each."""

    games: Array
    steps: Array
    features: Array


def choice_in(tensors: Array, masks: Array) -> Choice:
    """Describe each step by the card that it is about, so that all cards share what is learned."""
    games, steps = masks.nonzero()
    top, has_top = (
        tensors[games, PARTS["top"]].argmax(axis=1),
        tensors[games, PARTS["pile_size"].start] > 0,
    )
    kinds = np.where(has_top, np.searchsorted([52, 65, 66, 67], steps, "right"), 5)
    cards = np.select([steps < 52, steps < 65], [steps, top - top % 13 + steps - 52], top)
    height, top_height = (cards - 1) % 13 / 12, (top - 1) % 13 / 12 * has_top

    def at(part: str, place: Array | int) -> Array:
        return np.asarray(tensors[games, PARTS[part].start + place])

    follows = (cards // 13 == top // 13) & (height > top_height) & has_top
    about_card = [np.ones(len(games)), height, height == 1, height > 0.8, follows]
    about_card += [at(part, cards) for part in ("hand", "own_in_pile", "known_aside", "shown")]
    about_card += [3 * at("picked", cards), at("known_in_hands", 52 + cards)]
    about_card += [1 - at("possible_in_hands", 52 + cards)]
    aces = sum(at("hand", ace) for ace in range(0, 52, 13))
    own, other = (np.maximum(at("hand_sizes", seat), 1) for seat in range(2))
    about_table = [2 / own, 2 / other, own == 1, other == 1, aces / 2, 2 / (1 + own - aces)]
    about_table += [top_height, at("pile_size", 0) / 4, other / 10]
    for seat in range(2):
        lies, truths = at("lies_shown", seat), at("truths_shown", seat)
        about_table.append(2 * (lies - truths) / (lies + truths + 2))
    # Each kind of step has inputs of its own, since a card means something else in each.
    features = np.zeros((len(games), KINDS, FEATURES // KINDS), np.float32)
    features[np.arange(len(games)), kinds] = np.array(about_card + about_table).T
    return Choice(games, steps, features.reshape(len(games), FEATURES))


class Policy:
    """One hidden layer. With its output weights at zero it plays at random."""

    def __init__(self, seed: int) -> None:
        self.dice = np.random.default_rng(seed)
        first = self.dice.normal(0, 0.3, (FEATURES, HIDDEN)).astype(np.float32)
        self.weights = [first, np.zeros(HIDDEN, np.float32)]
        self._squares = [np.zeros_like(array) for array in self.weights]

    def __call__(self, observation: Observation) -> int:
        choice = choice_in(observation["observation"][None], observation["action_mask"][None])
        return int(choice.steps[self.draw(choice)[0]])

    def draw(self, choice: Choice) -> Array:
        """The row of one step for each game."""
        chances = self._judge(choice)[1].cumsum(dtype=np.float64)
        ends = np.flatnonzero(np.diff(choice.games, append=-1))
        lots: Array = chances[ends] - self.dice.uniform(0, 0.9999, len(ends))
        return np.searchsorted(chances, lots)

    def learn(self, choice: Choice, drawn: Array, advantages: Array, rate: float) -> None:
        """Make a step likelier if it did better than expected, and rarer if worse, by RMSProp."""
        hidden, chances = self._judge(choice)
        surprise = -np.log(chances + 1e-9)
        entropy = np.bincount(choice.games, chances * surprise)[choice.games]
        slope = chances * (ENTROPY * (surprise - entropy) - advantages[choice.games])
        slope[drawn] += advantages
        slope = slope.astype(np.float32)
        by_first = (choice.features.T * slope) @ (hidden > 0).astype(np.float32) * self.weights[1]
        for weights, square, gradient in zip(
            self.weights, self._squares, (by_first, slope @ hidden), strict=True
        ):
            square += 0.02 * (gradient**2 - square)
            weights += rate * gradient / (np.sqrt(square) + 1e-6)

    def _judge(self, choice: Choice) -> tuple[Array, Array]:
        hidden = np.maximum(choice.features @ self.weights[0], 0)
        odds = np.exp((hidden @ self.weights[1]).astype(np.float64))
        return hidden, odds / np.bincount(choice.games, odds)[choice.games]


def stacked(observations: list[Observation], key: str) -> Array:
    return np.array([observation[key] for observation in observations])


def prospects(observation: Observation) -> float:
    """A rough guess at the result, from -1 to 1. A win comes too rarely to learn from alone."""
    own, other = observation["observation"][PARTS["hand_sizes"]]
    # An ace is as good as gone, since nothing beats it and its holder opens again.
    own -= observation["observation"][PARTS["hand"]][::13].sum()
    return float((other - own) / (other + own + 2))


def play_and_learn(
    envs: list[SeatEnv], seen: list[Observation], policy: Policy, rate: float
) -> list[bool]:
    """Some steps in every game. Gives whether each game that ended was won."""
    history, wins = [], []
    for _ in range(STEPS_A_ROUND):
        choice = choice_in(stacked(seen, "observation"), stacked(seen, "action_mask"))
        drawn, changes, goes_on = policy.draw(choice), np.zeros(GAMES), np.ones(GAMES)
        for game, (env, step) in enumerate(zip(envs, choice.steps[drawn], strict=True)):
            before = prospects(seen[game])
            seen[game], score, terminated, truncated, _ = env.step(step)
            changes[game] = prospects(seen[game]) - before
            if terminated or truncated:
                changes[game], goes_on[game] = 2 * score - 1 - before, 0
                seen[game], _ = env.reset()
                wins.append(score > 0)
        history.append((choice, drawn, changes, goes_on))
    # A step's advantage is the changes in prospects that follow it, the nearest counting most.
    gains = np.zeros(GAMES)
    for choice, drawn, changes, goes_on in reversed(history):
        gains = changes + TRACE * gains * goes_on
        policy.learn(choice, drawn, 4 * (gains - gains.mean()), rate)
    return wins


def untrained(seed: int) -> PolicyBot:
    """Random play, as a bot."""
    return PolicyBot(Policy(seed), memory=True)


def trained(seed: int) -> PolicyBot:
    """The saved policy, as a bot."""
    policy = Policy(seed)
    with np.load(SAVED) as saved:
        policy.weights = list(saved.values())
    return PolicyBot(policy, memory=True)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Train a Bluffstopp agent.")
    parser.add_argument("--minutes", type=float, default=5)
    parser.add_argument("--games", type=int, help="stop after about so many games instead")
    args, start = parser.parse_args(arguments), monotonic()
    envs = [SeatEnv("bluffstopp", 2, {"turn_limit": 100}, memory=True) for _ in range(GAMES)]
    seen = [env.reset(seed=seed)[0] for seed, env in enumerate(envs)]
    policy, done = Policy(seed=0), 0.0
    wins: list[bool] = []
    while done < 1:
        wins += play_and_learn(envs, seen, policy, rate=LEARNING_RATE * (1 - done))
        done = len(wins) / args.games if args.games else (monotonic() - start) / 60 / args.minutes
    np.savez(SAVED, *policy.weights)
    print(f"Played {len(wins):,} games, and won {np.mean(wins[-1000:]):.0%} of the latest.")
    print(f"Saved {SAVED}")


if __name__ == "__main__":
    main()
