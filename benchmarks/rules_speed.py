"""How fast the rules are: against OpenSpiel's C++ Oh Hell, and late in a long game.

    python -m benchmarks.rules_speed [--repeats N]

Everything is CPU time in one process. The contenders take turns in short bursts that do the
same work each time. A rate is the best burst's. A ratio is the median over neighbouring bursts,
which a busy machine slows alike.
Exits with 1 if a target is missed.
"""

import argparse
import platform
import random
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib.metadata import version
from statistics import median
from time import process_time
from typing import Any

import pyspiel

import kortbord
from kortbord.core.actions import ACCEPT, CALL, Action, Lay, Move
from kortbord.games import AnyGame

SPEED_TARGET = 0.7
"""The least share of Oh Hell's decisions per CPU-second that Bismarck must reach."""
GROWTH_LIMIT = 1.25
"""The most that late work may cost, compared with early work."""

MATCHES = 10
OH_HELL_DEALS = MATCHES * 12
OH_HELL = {"players": 4, "num_suits": 4, "num_cards_per_suit": 8, "num_tricks_fixed": 7}
TURNS = 2000
WARM_UP = 100
STRETCH = 260
LONG_GAMES = {
    "bloff": ({"after_call": "next"}, 5),
    "bluffstopp": ({"penalty": "three", "ace": "both"}, 2),
}

Stretch = tuple[AnyGame, list[Move]]
"""A position, and the moves that follow it."""
Burst = Callable[[], float]
"""Does a little work, and gives the CPU-seconds that one piece of it took."""


def take_turns(repeats: int, bursts: Mapping[str, Burst]) -> dict[str, list[float]]:
    rounds = [{name: burst() for name, burst in bursts.items()} for _ in range(repeats)]
    return {name: [times[name] for times in rounds] for name in bursts}


def ratio(times: Sequence[float], others: Sequence[float]) -> float:
    return median(time / other for time, other in zip(times, others, strict=True))


def play_bismarck() -> float:
    choose = random.Random(0).choice
    decisions = 0
    start = process_time()
    for seed in range(MATCHES):
        game = kortbord.new_game("bismarck", players=4, seed=seed)
        while not game.is_over:
            seat = game.to_act[0]
            game.apply(seat, choose(game.legal_actions(seat)))
            decisions += 1
    return (process_time() - start) / decisions


def play_oh_hell(oh_hell: Any, *, ask_for_odds: bool) -> float:
    choose = random.Random(0).choice
    decisions = 0
    start = process_time()
    for _ in range(OH_HELL_DEALS):
        state = oh_hell.new_initial_state()
        while not state.is_terminal():
            if not state.is_chance_node():
                state.apply_action(choose(state.legal_actions()))
                decisions += 1
            elif ask_for_odds:
                # All of Oh Hell's outcomes are equally likely, so they need no weighing.
                state.apply_action(choose(state.chance_outcomes())[0])
            else:
                state.apply_action(choose(state.legal_actions()))
    return (process_time() - start) / decisions


def compare_with_oh_hell(repeats: int) -> bool:
    oh_hell = pyspiel.load_game("oh_hell", OH_HELL)
    times = take_turns(
        repeats,
        {
            "Bismarck": play_bismarck,
            "oh_hell, dealt by legal_actions()": partial(play_oh_hell, oh_hell, ask_for_odds=False),
            "oh_hell, dealt by chance_outcomes()": partial(
                play_oh_hell, oh_hell, ask_for_odds=True
            ),
        },
    )
    print(f"\n{'Random play':38}{'decisions/CPU-s':>16}{'Bismarck ÷ this':>17}")
    shares = {name: ratio(seconds, times["Bismarck"]) for name, seconds in times.items()}
    for name, share in shares.items():
        print(f"{name:38}{1 / min(times[name]):16,.0f}{share:17.2f}")
    return min(shares.values()) >= SPEED_TARGET


def endless_action(game: AnyGame, seat: int, pile_size: int) -> Action:
    """Lie with one card at a time, and call when the pile has this size.

    With the rules in `LONG_GAMES`, the loss then goes round the table, and hands and piles are
    the same size late as early. In Bluffstopp every call also takes a new shuffle.
    """
    view = game.view(seat)
    if view.phase == "answer":
        return CALL if view.pile_size >= pile_size and len(view.to_act) == 2 else ACCEPT
    actions: Sequence[Action] = view.legal_actions
    return next(action for action in actions if not is_true_lay(action))


def is_true_lay(action: Action) -> bool:
    return isinstance(action, Lay) and action.claim in (action.cards[0], action.cards[0].rank)


def early_and_late(name: str) -> dict[str, Stretch]:
    rules, pile_size = LONG_GAMES[name]
    game = kortbord.new_game(name, players=4, rules={**rules, "turn_limit": TURNS}, seed=0)

    def play_until(turn: int) -> Stretch:
        start, moves = game.copy(), []
        while game.view(None).turns < turn:
            seat = game.to_act[0]
            moves.append(Move(seat, endless_action(game, seat, pile_size)))
            game.apply(*moves[-1])
        return start, moves

    play_until(WARM_UP)
    early = play_until(WARM_UP + STRETCH)
    play_until(TURNS - STRETCH)
    return {"early": early, "late": play_until(TURNS)}


def time_moves(start: AnyGame, moves: Sequence[Move]) -> float:
    game = start.copy()
    began = process_time()
    for seat, action in moves:
        game.legal_actions(seat)
        game.apply(seat, action)
    return (process_time() - began) / len(moves)


def time_after_each_move(
    start: AnyGame, moves: Sequence[Move], work: Callable[[AnyGame, int], object]
) -> float:
    game, spent = start.copy(), 0.0
    for seat, action in moves:
        game.apply(seat, action)
        began = process_time()
        work(game, seat)
        spent += process_time() - began
    return spent / len(moves)


TIMERS: dict[str, Callable[[AnyGame, Sequence[Move]], float]] = {
    "move": time_moves,
    "view": partial(time_after_each_move, work=lambda game, seat: game.view(seat)),
    "copy": partial(time_after_each_move, work=lambda game, _seat: game.copy()),
}


def compare_early_and_late(name: str, repeats: int) -> bool:
    stretches = early_and_late(name)
    is_flat = True
    for work, timer in TIMERS.items():
        times = take_turns(repeats, {when: partial(timer, *it) for when, it in stretches.items()})
        early, late = min(times["early"]) * 1e6, min(times["late"]) * 1e6
        growth = ratio(times["late"], times["early"])
        print(f"{f'{name}, one {work}':38}{early:10.2f}{late:10.2f}{growth:13.2f}")
        is_flat &= growth <= GROWTH_LIMIT
    return is_flat


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the speed of the rules.")
    parser.add_argument("--repeats", type=int, default=100, help="bursts for each contender")
    repeats = max(parser.parse_args().repeats, 1)
    print(f"Python {platform.python_version()}, OpenSpiel {version('open_spiel')}")
    passed = [compare_with_oh_hell(repeats)]
    print(
        f"\n{f'A game of {TURNS:,} turns':38}{'early, µs':>10}{'late, µs':>10}{'late ÷ early':>13}"
    )
    passed += [compare_early_and_late(name, repeats) for name in LONG_GAMES]
    print("\nAll targets are met." if all(passed) else "\nA target is missed.")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
