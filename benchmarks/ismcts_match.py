"""The experts against OpenSpiel's Python ISMCTS bot, for as many games as the time allows.

    python -m benchmarks.ismcts_match [--minutes 30] [--simulations 200] [GAME ...]

Experts and searchers have half of the seats each, and every deal is played twice with the sides
swapped. The game that has had the least time gets the next deal. A deal that is unfinished when
the time is up is dropped.
"""

import argparse
import platform
import random
import time
from copy import deepcopy
from dataclasses import dataclass, field
from importlib.metadata import version
from math import inf
from statistics import fmean
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

import kortbord
from kortbord.arena import intervals
from kortbord.core.options import Value
from kortbord.envs import Encoder
from kortbord.envs.openspiel import SpielState

TABLES: dict[str, dict[str, Value]] = {
    "bloff": {"players": 2, "turn_limit": 100},
    "bluffstopp": {"players": 2, "turn_limit": 100},
    "bismarck": {"players": 4, "rounds": 1},
}
EXPLORATION = {"bloff": 0.7, "bluffstopp": 0.7, "bismarck": 10.0}
"""UCT's constant, in step with the size of the returns."""
WORLDS = 40
"""The resampled states that one search's simulations share."""
ROLLOUT_STEPS = 40


class OutOfTime(Exception):
    """The match's minutes have run out."""


class Rollouts(RandomRolloutEvaluator):  # type: ignore[misc]
    """OpenSpiel's random rollouts, without its overhead and of limited length.

    Random bluffing hardly ever ends, so the smallest hands win a rollout that is stopped.
    """

    def __init__(self, dice: random.Random) -> None:
        super().__init__()
        self._dice = dice

    def evaluate(self, state: SpielState) -> list[float]:
        position = deepcopy(state.position)
        game = position.game
        assert game
        steps_left = inf if game.name == "bismarck" else ROLLOUT_STEPS
        while steps_left and not game.is_over:
            steps = [card.index for card in position.unshuffled] or position.draft.steps
            position.take(self._dice.choice(steps))
            steps_left -= 1
        if game.is_over:
            return list(map(float, game.scores))
        leaders = game.leaders
        return [(seat in leaders) / len(leaders) for seat in range(game.players)]


@dataclass
class Tally:
    """One game's results, each from the experts' side."""

    wins: list[float] = field(default_factory=list)
    leads: list[float] = field(default_factory=list)
    turn_limits: int = 0
    seconds: float = 0


def searcher(name: str, game: Any, simulations: int, dice: random.Random) -> Any:
    generator = np.random.RandomState(dice.getrandbits(32))
    bot = ISMCTSBot(game, Rollouts(dice), EXPLORATION[name], simulations, WORLDS, generator)
    # Its own sampler has no seed.
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, dice.random))
    return bot


def play(name: str, deal: int, side: int, simulations: int, deadline: float) -> SpielState:
    """One game, with experts in the even seats or in the odd ones."""
    game = pyspiel.load_game(f"kortbord_{name}", TABLES[name])
    encoder = Encoder(name, game.num_players(), game.rules)
    shuffles = random.Random(f"{name}/{deal}")
    search = searcher(name, game, simulations, random.Random(f"{name}/{deal}/{side}"))
    seats = range(side, game.num_players(), 2)
    experts = {seat: kortbord.bots.create("expert", seed=f"{deal}/{seat}") for seat in seats}
    state: SpielState = game.new_initial_state()
    while not state.is_terminal():
        if time.monotonic() > deadline:
            raise OutOfTime
        seat = state.current_player()
        if state.is_chance_node():
            steps = shuffles.choices(*zip(*state.chance_outcomes(), strict=True))
        elif seat in experts:
            steps = encoder.steps_of(experts[seat].act(state.view(seat)))
        else:
            steps = [int(search.step(state))]
        for step in steps:
            state.apply_action(step)
    return state


def play_deal(name: str, tally: Tally, simulations: int, deadline: float) -> None:
    began, deal = time.monotonic(), len(tally.wins) // 2
    ends = [play(name, deal, side, simulations, deadline).view(0) for side in (0, 1)]
    for side, end in enumerate(ends):
        tally.wins.append(fmean(seat % 2 == side for seat in end.winners))
        tally.leads.append(fmean(end.scores[side::2]) - fmean(end.scores[1 - side :: 2]))
        tally.turn_limits += end.events[-1].reason == "turn_limit"
    tally.seconds += time.monotonic() - began


def describe(name: str, tally: Tally) -> str:
    if not tally.wins:
        return f"{name}: no deal was finished"
    wins, lead = intervals.of_share(tally.wins, 2), intervals.of_mean(tally.leads, 2)
    line = (
        f"{name}: {len(tally.wins)} games in {tally.seconds / 60:.1f} min, "
        f"experts won {wins.mean:.1%} ({wins.low:.1%} to {wins.high:.1%})"
    )
    if name != "bismarck":
        return f"{line}, {tally.turn_limits} reached the turn limit"
    interval = "" if lead.low is None else f" ({lead.low:+.2f} to {lead.high:+.2f})"
    return f"{line}, and led by {lead.mean:+.2f} points a round{interval}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Play the experts against OpenSpiel's ISMCTS.")
    parser.add_argument("games", nargs="*", metavar="GAME", help="all three unless given")
    parser.add_argument("--minutes", type=float, default=30, help="by the clock, for all games")
    parser.add_argument("--simulations", type=int, default=200, help="for each step of a move")
    options = parser.parse_args()
    if unknown := set(options.games) - set(TABLES):
        parser.error(f"no such game: {', '.join(unknown)}")
    print(f"Python {platform.python_version()}, OpenSpiel {version('open_spiel')}")
    began = time.monotonic()
    tallies = {name: Tally() for name in options.games or TABLES}
    try:
        while True:
            name = min(tallies, key=lambda it: tallies[it].seconds)
            play_deal(name, tallies[name], options.simulations, began + 60 * options.minutes)
            print(describe(name, tallies[name]), flush=True)
    except (OutOfTime, KeyboardInterrupt):
        minutes, cpu_minutes = (time.monotonic() - began) / 60, time.process_time() / 60
    print(f"\nAfter {minutes:.1f} min ({cpu_minutes:.1f} of CPU), with 95% intervals:")
    for name, tally in tallies.items():
        print(describe(name, tally))


if __name__ == "__main__":
    main()
