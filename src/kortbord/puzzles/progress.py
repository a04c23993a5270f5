"""What is kept of somebody's puzzles and daily deals, and which puzzle suits them next."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from kortbord.core.events import snake_case
from kortbord.protocol.puzzles import NextPuzzle
from kortbord.puzzles.collection import listed, no_such_puzzle

_FIRST_SKILL = 10
_STEP = 9
"""The most that one puzzle moves the skill, which is on the scale of the difficulties."""
_SPREAD = 40
"""A puzzle that is this much harder than the skill is solved one time in eleven."""
_COMFORT = 8
"""Puzzles are chosen a little below the skill, so that most are solved."""
_TRIES_BEFORE_REPEAT = 6
"""After a first miss. The gap grows with each further one."""
_SAME_KIND_PENALTY = 12
_LEVELS = 5

_Day = Annotated[str, Meta(pattern=r"^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$")]


class _Mark(Struct, frozen=True, tag=snake_case):
    """They are stored as JSON, so fields are only ever added, with a default."""

    at: int


class Attempt(_Mark, frozen=True):
    """A try at a puzzle."""

    puzzle: str
    is_solved: bool

    @property
    def key(self) -> str:
        """Of several marks with one key, the first stands."""
        return f"puzzle/{self.puzzle}/{self.at}"


class DayBegun(_Mark, frozen=True):
    """The first try at a day's deal."""

    day: _Day
    code: str

    @property
    def key(self) -> str:
        """Of several marks with one key, the first stands."""
        return f"begun/{self.day}"


class DayFinished(_Mark, frozen=True):
    """How the first try ended."""

    day: _Day
    score: int | None
    """None if it was given up."""

    @property
    def key(self) -> str:
        """Of several marks with one key, the first stands."""
        return f"finished/{self.day}"


Mark = Attempt | DayBegun | DayFinished

read_mark = msgspec.json.Decoder(Mark).decode


def level_of(difficulty: float) -> int:
    """From 1 to 5."""
    return 1 + min(max(int(difficulty), 0) * _LEVELS // 100, _LEVELS - 1)


def counts(marks: Sequence[Mark], puzzle_id: str) -> bool:
    """A second try in a row at one puzzle does not, since its answer has been shown."""
    attempts = _attempts(marks)
    return not attempts or attempts[-1].puzzle != puzzle_id


def next_puzzle(marks: Sequence[Mark], game: str | None) -> NextPuzzle:
    """One that was missed some tries ago, or else a new one near the skill. Raises `NotFound`."""
    attempts = _attempts(marks)
    offered = {it: line for it, line in listed().items() if game in (None, line["record"]["game"])}
    if not offered:
        raise no_such_puzzle()
    latest = {attempt.puzzle: number for number, attempt in enumerate(attempts)}
    oldest_first = sorted(latest.keys() & offered.keys(), key=latest.__getitem__)
    missed = [it for it in oldest_first if not attempts[latest[it]].is_solved]
    tries = Counter(attempt.puzzle for attempt in attempts)
    due = [
        it for it in missed if len(attempts) - latest[it] > _TRIES_BEFORE_REPEAT * tries[it] ** 2
    ]
    had_repeat = any(tries[attempt.puzzle] > 1 for attempt in attempts[-3:])
    skill, recent = _skill(attempts), [_sort_of(it.puzzle) for it in attempts[-3:]]

    def misfit(puzzle_id: str) -> float:
        gap: float = abs(offered[puzzle_id]["difficulty"] - (skill - _COMFORT))
        return gap + _SAME_KIND_PENALTY * (recent.count(_sort_of(puzzle_id)) + random.random())

    if due and not had_repeat:
        chosen = due[0]
    elif new := offered.keys() - latest.keys():
        chosen = min(new, key=misfit)
    else:
        chosen = oldest_first[0]
    solved = len(oldest_first) - len(missed)
    return NextPuzzle(chosen, chosen in missed, solved, len(offered), level_of(skill))


def _attempts(marks: Sequence[Mark]) -> list[Attempt]:
    return [mark for mark in marks if isinstance(mark, Attempt) and mark.puzzle in listed()]


def _sort_of(puzzle_id: str) -> tuple[str, str]:
    line = listed()[puzzle_id]
    return line["record"]["game"], line["kind"]


def _skill(attempts: Sequence[Attempt]) -> float:
    """Elo's rule, with each puzzle as an opponent."""
    skill = float(_FIRST_SKILL)
    for attempt in attempts:
        gap = listed()[attempt.puzzle]["difficulty"] - skill
        skill += _STEP * (attempt.is_solved - 1 / (1 + 10 ** (gap / _SPREAD)))
    return skill
