"""Going through a record, move by move."""

from collections.abc import Iterator
from dataclasses import replace

from kortbord.core.actions import Move
from kortbord.core.records import Record
from kortbord.core.shuffling import PreparedShuffler
from kortbord.games import AnyGame, replay


def dealt(record: Record) -> AnyGame:
    """The game before its first move, with the record's shuffles to come."""
    game = replay(replace(record, moves=()))
    game.shuffler = PreparedShuffler(record.decks)
    return game


def played(game: AnyGame, record: Record) -> Iterator[tuple[int, Move]]:
    """Make each move of a checked record, and then give it with its number, counted from 1."""
    for number, move in enumerate(record.moves, 1):
        game.apply(*move)
        yield number, move
