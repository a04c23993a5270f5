"""Many games in compiled code, each played on until a network has a choice to make."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kortbord import bots
from kortbord.bots.network import MOST_MOVES
from kortbord.compiled.arrays import Floats, Ints
from kortbord.compiled.bluffing.terms import MOST_SEATS
from kortbord.compiled.compiling import entry_point
from kortbord.compiled.records import records_of
from kortbord.compiled.shuffling import mixed, next_key
from kortbord.core.options import Rules
from scripts.training.task import Task

SCRIPT = -1
"""In place of a network's number, for a seat that a script plays."""
NEW_GAME = -1
"""In place of a move, at a table that is to be dealt anew."""
_SOURCES = Path(__file__).parent, Path(bots.__file__).parent


class Seating(NamedTuple):
    """For each table."""

    rules: Ints
    """Which of the rules its next game has."""
    networks: Ints
    """Who plays each seat."""
    scripts: Floats
    """The weights of each seat's script."""
    longest: Ints
    """After how many moves its game is given up, with no rewards."""


class Asked(NamedTuple):
    """For each network, the decisions that it is asked for."""

    totals: Ints
    """How many decisions there are, and how many moves in all."""
    tables: Ints
    seats: Ints
    counts: Ints
    positions: Floats
    secrets: Floats
    features: Floats


class Progress(NamedTuple):
    """For each table."""

    moves: Ints
    """The candidates of the decision that it waits for."""
    chosen: Ints
    length: Ints
    """How many moves its game has had."""
    is_over: NDArray[np.bool_]
    rewards: Floats


class Tables:
    """Set `seating` and `progress.chosen`, and then `advance`."""

    def __init__(
        self, task: Task, rules: Sequence[Rules], size: int, networks: int, seed: int
    ) -> None:
        self._blanks = records_of([task.new_table(chosen) for chosen in rules])
        self._tables = self._blanks[:1].repeat(size)
        self._tables["game"]["key"] = np.random.default_rng(seed).integers(1 << 63, size=size)
        self._advance = _loop_of(task.game)
        self.seating = Seating(
            _ints(size),
            _ints(size, MOST_SEATS),
            _floats(size, MOST_SEATS, task.of_move),
            _ints(size),
        )
        self.progress = Progress(
            _ints(size, MOST_MOVES, 2),
            np.full(size, NEW_GAME),
            _ints(size),
            np.zeros(size, np.bool_),
            _floats(size, MOST_SEATS),
        )
        self.asked = Asked(
            _ints(networks, 2),
            _ints(networks, size),
            _ints(networks, size),
            _ints(networks, size),
            _floats(networks, size, task.of_position),
            _floats(networks, size, task.of_secrets),
            _floats(networks, size * MOST_MOVES, task.of_move),
        )

    def advance(self) -> None:
        """Play the chosen moves."""
        self._advance(self._tables, self._blanks, self.seating, self.progress, self.asked)


def _ints(*shape: int) -> Ints:
    return np.zeros(shape, np.int64)


def _floats(*shape: int) -> Floats:
    return np.zeros(shape, np.float32)


@cache
def _loop_of(game: str) -> Any:
    """The compiled loop. It closes over a module, since Numba can cache that but not functions."""
    task = import_module(f"{__package__}.{game}")

    def advance(
        tables: Any, blanks: Any, seating: Seating, progress: Progress, asked: Asked
    ) -> None:
        asked.totals.fill(0)
        for number in range(len(tables)):
            table, moves, move = tables[number], progress.moves[number], progress.chosen[number]
            if move == NEW_GAME:
                key = next_key(table.game.key)
                tables[number] = blanks[seating.rules[number]]
                table.game.key, progress.length[number] = key, 0
                task.deal(table)
            while True:
                if move != NEW_GAME:
                    task.play(table, moves[move])
                    progress.length[number] += 1
                is_given_up = progress.length[number] > seating.longest[number]
                progress.is_over[number] = table.game.is_over or is_given_up
                if progress.is_over[number]:
                    for seat in range(table.game.rules.players):
                        progress.rewards[number, seat] = task.reward(table, seat)
                    break
                seat = table.game.seat
                player = seating.networks[number, seat]
                network = max(player, 0)
                row, features = (
                    asked.totals[network, 0],
                    asked.features[network, asked.totals[network, 1] :],
                )
                count, move = task.list_moves(table, moves, features), 0
                if player == SCRIPT:
                    key = mixed(~table.game.key, progress.length[number])
                    move = task.scripted(table, seating.scripts[number, seat], features, count, key)
                elif count > 1:
                    asked.tables[network, row], asked.seats[network, row] = number, seat
                    asked.counts[network, row] = count
                    position, secrets = asked.positions[network, row], asked.secrets[network, row]
                    position.fill(0)
                    secrets.fill(0)
                    task.describe(table, position, secrets)
                    asked.totals[network, 0] += 1
                    asked.totals[network, 1] += count
                    break

    advance.__qualname__ = f"advance_{game}"
    return entry_point(advance, *_SOURCES, fastmath=True)
