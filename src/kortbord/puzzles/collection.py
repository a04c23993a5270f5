"""The puzzles that ``scripts/find_puzzles.py`` has written, one file for each game."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from kortbord.core.actions import Action
from kortbord.core.records import Record
from kortbord.games import GAMES, game_module, has_game_module
from kortbord.protocol.errors import NotFound
from kortbord.puzzles.puzzle import Puzzle


def file_of(game: str) -> Path:
    """Where a game's puzzles are."""
    return Path(game_module(game, "puzzles").__path__[0], "puzzles.jsonl")


@cache
def listed() -> Mapping[str, Mapping[str, Any]]:
    """Each puzzle as it is written, by its id. Reading the records takes far longer."""
    files = (file_of(game) for game in GAMES if has_game_module(game, "puzzles"))
    lines = (json.loads(line) for file in files for line in file.read_bytes().splitlines())
    return {line["id"]: line for line in lines}


def find_puzzle(puzzle_id: str) -> Puzzle:
    """Raises `NotFound`."""
    if (line := listed().get(puzzle_id)) is None:
        raise no_such_puzzle()
    record, answers = Record.from_json(line["record"]), tuple(map(Action.parse, line["answers"]))
    return Puzzle(**{**line, "record": record, "answers": answers})


def all_puzzles() -> tuple[Puzzle, ...]:
    """Every puzzle of every game."""
    return tuple(map(find_puzzle, listed()))


def as_line(puzzle: Puzzle) -> str:
    """A puzzle as it is written."""
    plain = {"record": puzzle.record.to_json(), "answers": list(map(str, puzzle.answers))}
    return json.dumps({**vars(puzzle), **plain}, separators=(",", ":"))


def no_such_puzzle() -> NotFound:
    """The refusal for an id, or a move of a review, that has no puzzle."""
    return NotFound("no_such_puzzle", "There is no puzzle at this address.")
