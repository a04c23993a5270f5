"""Steps per CPU-second of the PettingZoo environments, beside RLCard's bridge.

    python -m benchmarks.env_speed [--repeats N]

Every step builds an observation and a mask. The same games are played again and again, with
the choices made beforehand, so that only the environments are timed, their resets included. The
contenders take turns in short bursts. A rate is the best burst's. A ratio is the median over
neighbouring bursts, which a busy machine slows alike.
Exits with 1 if the target is missed.
"""

import argparse
import platform
import random
import sys
from collections.abc import Callable
from importlib.metadata import version
from statistics import median
from time import process_time

import rlcard

import kortbord
from kortbord.envs import Encoder, pettingzoo
from kortbord.games import GAMES

TARGET = 4
"""The least multiple of bridge's rate that each game must reach under random play."""
STEPS = 2000
PEER = "RLCard bridge"

Burst = Callable[[], float]
"""Plays a few games, and gives the CPU-seconds that one step took."""


def bridge() -> Burst:
    env = rlcard.make("bridge")
    choose = random.Random(0).choice
    games: list[list[int]] = []
    env.seed(0)
    while sum(map(len, games)) < STEPS:
        state, _ = env.reset()
        games.append([])
        while not env.is_over():
            games[-1].append(choose(list(state["legal_actions"])))
            state, _ = env.step(games[-1][-1])

    def burst() -> float:
        env.seed(0)
        start = process_time()
        for steps in games:
            env.reset()
            for step in steps:
                env.step(step)
        return (process_time() - start) / sum(map(len, games))

    return burst


def kortbord_env(name: str, by_bots: bool) -> Burst:
    env, encoder = pettingzoo.env(name, players=4), Encoder(name, players=4)
    choose, bot = random.Random(0).choice, kortbord.bots.create("normal", seed=0)
    games: list[list[int]] = []
    while sum(map(len, games)) < STEPS:
        env.reset(seed=len(games))
        games.append([])
        while not env.game.is_over:
            if by_bots:
                steps = encoder.steps_of(bot.act(env.game.view(env.game.to_act[0])))
            else:
                steps = [choose(env.last()[0]["action_mask"].nonzero()[0].tolist())]
            for step in steps:
                env.step(step)
            games[-1] += steps

    def burst() -> float:
        start = process_time()
        for seed, steps in enumerate(games):
            env.reset(seed=seed)
            for step in steps:
                env.last()
                env.step(step)
        return (process_time() - start) / sum(map(len, games))

    return burst


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the speed of the environments.")
    parser.add_argument("--repeats", type=int, default=30, help="bursts for each contender")
    repeats = max(parser.parse_args().repeats, 1)
    print(f"Python {platform.python_version()}, RLCard {version('rlcard')}")
    bursts = {PEER: bridge()} | {name: kortbord_env(name, by_bots=False) for name in GAMES}
    bursts |= {f"{name}, normal bots' moves": kortbord_env(name, by_bots=True) for name in GAMES}
    rounds = [{name: burst() for name, burst in bursts.items()} for _ in range(repeats)]
    ratios = {name: median(it[PEER] / it[name] for it in rounds) for name in bursts}
    print(f"\n{'Random moves, unless named':32}{'steps/CPU-s':>12}{'÷ bridge':>10}")
    for name, ratio in ratios.items():
        print(f"{name:32}{1 / min(it[name] for it in rounds):12,.0f}{ratio:10.1f}")
    is_met = all(ratios[name] >= TARGET for name in GAMES)
    print("\nThe target is met." if is_met else "\nThe target is missed.")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
