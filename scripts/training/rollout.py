"""Gathering the learners' decisions, and working out what each gained."""

from collections import defaultdict
from collections.abc import Sequence
from math import exp
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from kortbord.bots.network import Network
from kortbord.compiled.arrays import Floats, Ints
from kortbord.compiled.compiling import compiled, entry_point
from scripts.training.league import EXPLOITER, LEARNER, League, Opponents

OPEN_ENDED, GAME_OVER = -1, -2
"""In place of the number of a seat's next decision."""


class Decisions(NamedTuple):
    """A row for each decision, but in `features` for each of its moves."""

    positions: Floats
    secrets: Floats
    features: Floats
    counts: Ints
    chosen: Ints
    chances: Floats
    """Of the chosen moves."""


class Rollout(NamedTuple):
    """Decisions, and what followed each."""

    decisions: Decisions
    following: Ints
    rewards: Floats
    opponents: Ints
    lengths: Ints
    """How many moves the game had had."""


class Results:
    """How the learner's games under the usual rules have gone, by its opponents."""

    def __init__(self) -> None:
        self._games: dict[Opponents, list[tuple[float, int]]] = defaultdict(list)

    def add(self, kind: Opponents, reward: float, moves: int) -> None:
        """Count one game."""
        self._games[kind].append((reward, moves))

    def __str__(self) -> str:
        return ", ".join(
            f"{kind.name.lower()} {fmean(reward for reward, _ in games):.3f}"
            f" in {np.median([moves for _, moves in games]):.0f} moves"
            for kind in Opponents
            if (games := self._games[kind])
        )


class _Log:
    """A network's decisions so far, each linked to the same seat's next."""

    def __init__(self, league: League, wanted: int) -> None:
        room = wanted + len(league.kinds)
        self.made = 0
        self._parts: list[Decisions] = []
        self._following, self._rewards = np.full(room, OPEN_ENDED), np.zeros(room, np.float32)
        self._opponents, self._lengths = np.zeros((2, room), np.int64)
        self._progress = league.tables.progress
        self._latest = np.full(league.tables.seating.networks.shape, OPEN_ENDED)
        self._kinds = np.array([list(Opponents).index(kind) for kind in league.kinds])

    def add(self, tables: Ints, seats: Ints, decisions: Decisions) -> None:
        numbers, earlier = np.arange(len(tables)) + self.made, self._latest[tables, seats]
        self._following[earlier[earlier >= 0]] = numbers[earlier >= 0]
        self._latest[tables, seats], self._opponents[numbers] = numbers, self._kinds[tables]
        self._lengths[numbers] = self._progress.length[tables]
        self._parts.append(Decisions._make(array.copy() for array in decisions))
        self.made += len(tables)

    def end_game(self, table: int, rewards: Floats) -> None:
        last = self._latest[table]
        self._following[last[last >= 0]] = GAME_OVER
        self._rewards[last[last >= 0]] = rewards[last >= 0]
        last[:] = OPEN_ENDED

    def rollout(self) -> Rollout | None:
        if not self.made:
            return None
        decisions = Decisions._make(map(np.concatenate, zip(*self._parts, strict=True)))
        made = slice(self.made)
        outcomes = self._following[made], self._rewards[made]
        return Rollout(decisions, *outcomes, self._opponents[made], self._lengths[made])


def gather(
    league: League,
    networks: Sequence[Network],
    wanted: int,
    rng: Generator,
    results: Results,
) -> tuple[Rollout | None, Rollout | None]:
    """Play for so many decisions, and give the learner's and the exploiter's, if they made any."""
    asked, progress = league.tables.asked, league.tables.progress
    logs = {number: _Log(league, wanted) for number in (LEARNER, EXPLOITER)}
    while sum(log.made for log in logs.values()) < wanted:
        league.tables.advance()
        for table in np.flatnonzero(progress.is_over).tolist():
            if (reward := league.usual_reward(table)) is not None:
                results.add(league.kinds[table], reward, progress.length[table])
            for log in logs.values():
                log.end_game(table, progress.rewards[table])
            league.seat(table)
        for number, network in enumerate(networks):
            count, moves = asked.totals[number]
            if not count:
                continue
            tables, seats = asked.tables[number, :count], asked.seats[number, :count]
            positions, counts = asked.positions[number, :count], asked.counts[number, :count]
            features, secrets = asked.features[number, :moves], asked.secrets[number, :count]
            logits = network.judge(positions, features, counts).logits
            chosen, chances = np.empty(count, np.int64), np.empty(count, np.float32)
            _draw(logits, counts, rng.random(count), chosen, chances)
            progress.chosen[tables] = chosen
            if number in logs:
                logs[number].add(
                    tables, seats, Decisions(positions, secrets, features, counts, chosen, chances)
                )
    return logs[LEARNER].rollout(), logs[EXPLOITER].rollout()


@compiled
def largest(values: Floats) -> float:
    """Numba's own ``max`` of an array needs reference counting, which is turned off."""
    top = values[0]
    for value in values:
        top = max(top, value)
    return top  # type: ignore[no-any-return]


@entry_point
def _draw(logits: Floats, counts: Ints, lots: Floats, chosen: Ints, chances: Floats) -> None:
    start = 0
    for row in range(len(counts)):
        own = logits[start : start + counts[row]]
        top, total = largest(own), 0.0
        for move in range(len(own)):
            own[move] = exp(own[move] - top)
            total += own[move]
        move, left = 0, lots[row] * total - own[0]
        while left > 0 and move + 1 < len(own):
            move += 1
            left -= own[move]
        chosen[row], chances[row] = move, own[move] / total
        start += counts[row]


@entry_point
def estimate_gains(
    following: Ints, rewards: Floats, values: Floats, kept: Floats, trace: float, gains: Floats
) -> None:
    """Generalised advantage estimation. A decision with no known sequel gains 0."""
    for row in range(len(gains) - 1, -1, -1):
        later = following[row]
        if later == OPEN_ENDED:
            gains[row] = 0
        elif later == GAME_OVER:
            gains[row] = rewards[row] - values[row]
        else:
            gains[row] = (
                rewards[row] + kept[row] * (values[later] + trace * gains[later]) - values[row]
            )
