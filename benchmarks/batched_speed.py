"""Steps per CPU-second of the batched environments, beside OpenSpiel's skat and Pgx.

    python -m benchmarks.batched_speed [--size 4096] [--repeats 7]

Play is random, and every step builds an observation and a mask. The choices are made beforehand,
so only the environments are timed, their new deals included. The contenders take turns. A rate is
the best turn's, and a ratio is the median over the turns. The last column runs two batches in two
threads, and is by the clock. Exits with 1 if the target is missed.
"""

import argparse
import random
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from functools import partial
from importlib.metadata import version
from statistics import median
from time import perf_counter, process_time
from typing import Any

import jax
import numpy as np
import pgx
import pyspiel
from pgx.experimental import auto_reset

from kortbord.envs import batched
from kortbord.games import GAMES

TARGET = 10
"""The least multiple of skat's rate that each game must reach."""
PEER = "OpenSpiel skat"
STEPS = 100

Burst = Callable[[], Callable[[], int]]
"""Makes ready, and gives what to time, which gives how many steps it took."""


def skat() -> Burst:
    game, choose = pyspiel.load_game("skat"), random.Random(0).choice
    histories = []
    for _ in range(300):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))
        histories.append([(it.player >= 0, it.action) for it in state.full_history()])

    def play() -> int:
        for history in histories:
            state = game.new_initial_state()
            for is_step, action in history:
                if is_step:
                    state.observation_tensor()
                    state.legal_actions_mask()
                state.apply_action(action)
        return steps

    steps = sum(is_step for history in histories for is_step, _ in history)
    return lambda: play


def random_steps(mask: Any, dice: np.random.Generator) -> Any:
    return (dice.random(mask.shape) * mask).argmax(axis=1)


def kortbord_batch(name: str, size: int, memory: bool) -> Burst:
    start = batched.env(name, 4, size=size, seed=0, memory=memory)
    env, dice, choices = deepcopy(start), np.random.default_rng(0), []
    for _ in range(STEPS):
        choices.append(random_steps(env.action_mask, dice))
        env.step(choices[-1])

    def play(env: batched.BatchedEnv) -> int:
        for steps in choices:
            env.step(steps)
        return size * STEPS

    return lambda: partial(play, deepcopy(start))


def pgx_batch(name: Any, size: int) -> Burst:
    """Finished games are dealt anew, as in the others."""
    game, keys = pgx.make(name), jax.random.split(jax.random.key(0), size)
    step, start = jax.jit(jax.vmap(auto_reset(game.step, game.init))), jax.vmap(game.init)(keys)
    state, dice, choices = start, np.random.default_rng(0), []
    for _ in range(STEPS // 10):
        choices.append(jax.numpy.asarray(random_steps(np.asarray(state.legal_action_mask), dice)))
        state = step(state, choices[-1], keys)

    def play() -> int:
        state = start
        for steps in choices:
            state = step(state, steps, keys)
        jax.block_until_ready(state)
        return size * len(choices)

    return lambda: play


def rate(burst: Burst) -> float:
    play, start = burst(), process_time()
    return play() / (process_time() - start)


def rate_in_two_threads(burst: Burst) -> float:
    plays, start = [burst(), burst()], perf_counter()
    with ThreadPoolExecutor(2) as pool:
        return sum(pool.map(lambda play: play(), plays)) / (perf_counter() - start)


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the speed of the batched environments.")
    parser.add_argument("--size", type=int, default=4096, help="games in a batch")
    parser.add_argument("--repeats", type=int, default=7, help="turns for each contender")
    args = parser.parse_args()
    print(", ".join(f"{name} {version(name)}" for name in ("numba", "open_spiel", "pgx", "jax")))
    bursts = {PEER: skat()}
    bursts |= {f"Pgx {it}": pgx_batch(it, args.size) for it in ("leduc_holdem", "sparrow_mahjong")}
    bursts |= {name: kortbord_batch(name, args.size, False) for name in GAMES}
    bursts |= {f"{name}, memory": kortbord_batch(name, args.size, True) for name in GAMES}
    turns = [{name: rate(it) for name, it in bursts.items()} for _ in range(max(args.repeats, 1))]
    ratios = {name: median(turn[name] / turn[PEER] for turn in turns) for name in bursts}
    print(f"\n{'':24}{'steps/CPU-s':>12}{'÷ skat':>8}{'steps/s, 2 threads':>20}")
    for name, burst in bursts.items():
        both = max(rate_in_two_threads(burst) for _ in range(3))
        print(f"{name:24}{max(it[name] for it in turns):12,.0f}{ratios[name]:8.1f}{both:20,.0f}")
    is_met = all(ratios[name] >= TARGET for name in GAMES)
    print("\nThe target is met." if is_met else "\nThe target is missed.")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
