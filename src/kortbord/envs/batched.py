"""Many games at once, in compiled code. It needs Numba, but not the extra ``rl``."""

from collections.abc import Mapping
from operator import index

import numpy as np
from numpy.typing import ArrayLike

from kortbord.compiled.arrays import Ints
from kortbord.compiled.backend import IS_COMPILED
from kortbord.compiled.records import records_of
from kortbord.envs.encoder import Encoder
from kortbord.envs.step_numbers import IllegalStep
from kortbord.games import find_game, has_game_module

if not IS_COMPILED:
    raise ImportError("The batched environments need Numba: pip install numba", name="numba")

from kortbord.compiled import batches

__all__ = ["BatchedEnv", "env"]

MOST_GAMES = 1 << 20


class BatchedEnv:
    """`size` games under one set of rules. Each step makes new arrays, so old ones can be kept."""

    def __init__(
        self,
        game: str,
        players: int = 4,
        rules: Mapping[str, object] | None = None,
        *,
        size: int,
        seed: int | None = None,
        memory: bool = False,
    ) -> None:
        """Raises `InvalidRules`, or ``ValueError`` for a size or a seed out of range."""
        self.encoder = Encoder(game, players, rules, memory=memory)
        """Names the steps and the tensor's parts, and gives the same tensor for a view."""
        self._name, self.size = self.encoder.game, index(size)
        if not has_game_module(self._name, "compiled"):
            raise ValueError(f"{find_game(game).title} has no batched environment.")
        if not 1 <= self.size <= MOST_GAMES:
            raise ValueError(f"The size must be from 1 to {MOST_GAMES}, not {size}.")
        if seed is not None and index(seed) < 0:
            raise ValueError(f"The seed must be at least 0, not {seed}.")
        keys = np.random.default_rng(seed).integers(1 << 63, size=self.size)
        before_deal = batches.compiled_rules(self._name).Game(self.encoder.rules, bool(memory))
        self._blank = records_of([before_deal])
        self._games = self._blank.repeat(self.size)
        self._games["key"] = keys
        self._advance(np.full(self.size, batches.DEAL, np.int64))

    def step(self, actions: ArrayLike) -> None:
        """Take one step in each game. Raises `IllegalAction`, and then changes no game."""
        steps = self._numbers(actions)
        if (row := batches.first_refused(self._legal, steps)) >= 0:
            raise _refusal(row, int(steps[row]), self._legal.shape[1] - 1)
        self._advance(steps)

    def _numbers(self, actions: ArrayLike) -> Ints:
        try:
            given = np.asarray(actions)
        except (TypeError, ValueError, RuntimeError):
            given = np.asarray(None)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise IllegalStep(
                "not_a_step",
                "The actions are {size} whole numbers, not {kind} of shape {shape}.",
                size=self.size,
                kind=given.dtype.name,
                shape=str(given.shape),
            )
        # A copy, so that no other thread can change a step once it has been checked.
        return given.astype(np.int64)

    def _advance(self, steps: Ints) -> None:
        size, encoder = self.size, self.encoder
        outcome = batches.Outcome(
            np.empty((size, len(encoder.high)), np.float32),
            np.empty((size, len(encoder.step_names)), np.int8),
            np.empty(size, np.int64),
            np.empty((size, encoder.rules.players), np.float32),
            np.empty(size, np.bool_),
            np.empty(size, np.bool_),
        )
        batches.stepper(self._name)(self._games, self._blank, steps, outcome)
        self.observation, self._legal, self.seat, self.rewards, self.done, self.truncated = outcome
        # Compiled code trusts a step that has been checked, so the caller gets a mask of its own.
        self.action_mask = self._legal.copy()


env = BatchedEnv


def _refusal(row: int, step: int, last: int) -> IllegalStep:
    if 0 <= step <= last:
        return IllegalStep(
            "masked_action",
            "The action mask of game {row} rules out {action}.",
            row=row,
            action=step,
        )
    return IllegalStep(
        "not_a_step",
        "An action is from 0 to {last}, not {action} in game {row}.",
        last=last,
        action=step,
        row=row,
    )
