"""A host's review work, as functions of plain data that can run in a worker."""

import gzip
import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct, json

from kortbord.coach.by_game import require_coach
from kortbord.coach.excerpt import Excerpt, finished_rounds, read_with_excerpt, with_excerpt
from kortbord.coach.notes import Chapter
from kortbord.coach.positions import dealt, played
from kortbord.coach.review import Review
from kortbord.coach.steps import steps_of
from kortbord.core.cards import write_cards
from kortbord.core.encoding import encode
from kortbord.core.errors import InvalidRecord
from kortbord.core.options import Value
from kortbord.core.records import Record
from kortbord.games import replay
from kortbord.i18n import language_named

MOST_MOVES = 25_000
"""The most that a server reviews: enough for ten players to reach the usual turn limit."""
_LONGEST_NAME = 40
_MOVES_IN_A_STRETCH = 250


class Stretch(NamedTuple):
    """Some moves, with the shuffles that they and any deal before them used."""

    moves: tuple[str, ...]
    decks: tuple[str, ...]


class Position(NamedTuple):
    """The moves that lead to a position, in stretches too short to hold up an event loop."""

    game: str
    players: int
    rules: dict[str, Value]
    stretches: list[Stretch]
    names: tuple[str, ...]


class _Label(Struct):
    """The few keys of a clean record that name it, which are read without building the rest."""

    game: str
    excerpt: Excerpt | None = None


def checked(content: bytes) -> bytes:
    """A record in canonical form. Raises `KortbordError` for one that cannot be reviewed."""
    return _cleaned(*read_with_excerpt(content))


def _cleaned(record: Record, excerpt: Excerpt | None) -> bytes:
    if len(record.moves) > MOST_MOVES:
        raise InvalidRecord(
            "too_long_to_review",
            "A game of more than {most} moves can only be reviewed with “kortbord review”.",
            most=MOST_MOVES,
        )
    names = record.names and tuple(
        name[:_LONGEST_NAME].encode(errors="replace").decode() for name in record.names
    )
    game = replay(record)
    require_coach(game.name)
    return encode(with_excerpt(replace(game.record(), names=names), excerpt))


def of_table(record: Record, round_number: int | None) -> bytes:
    """A table's game, or one of its finished rounds, in canonical form."""
    if round_number is None:
        return _cleaned(record, None)
    return _cleaned(*list(finished_rounds(record))[round_number - 1])


def id_of(clean: bytes) -> str:
    """A review's id. The shuffles make it unguessable, and the same game always gets the same."""
    return hashlib.sha256(clean).hexdigest()[:32]


def file_name(clean: bytes, review_id: str) -> str:
    """What a reviewed record is saved as. It holds nothing that a user has typed."""
    label = json.decode(clean, type=_Label)
    place = f"-round-{label.excerpt.round}" if label.excerpt else ""
    return f"kortbord-{label.game}{place}-{re.sub('[^A-Za-z0-9]', '', review_id)[:6]}.json"


@lru_cache(maxsize=8)
def _review(clean: bytes, lang: str) -> Review:
    record, excerpt = read_with_excerpt(clean)
    return Review(record, language_named(lang), excerpt)


def count_parts(clean: bytes, lang: str) -> int:
    """How many pieces of work a review's chapters are made in."""
    return _review(clean, lang).parts


def part(clean: bytes, lang: str, number: int) -> list[Chapter]:
    """The chapters of one piece of work, counted from 0."""
    return _review(clean, lang).part(number)


def whole(clean: bytes, lang: str, chapters: Sequence[Chapter]) -> bytes:
    """The review as compressed JSON."""
    review = _review(clean, lang)
    content = {
        "game": review.game.name,
        "title": review.title,
        "rules": dict(review.game.rules),
        "names": review.audience.names,
        "chapters": chapters,
        "steps": list(steps_of(review.record, review.audience, review.excerpt)),
    }
    return gzip.compress(encode(content), 6)


def position_after(clean: bytes, move_count: int) -> Position:
    """The position after so many moves. Raises `InvalidRecord` if play cannot go on there."""
    record = Record.from_bytes(clean)
    record = replace(record, moves=record.moves[:move_count])
    game, stretches = dealt(record), []
    first_move = first_deck = 0

    def cut(number: int) -> None:
        nonlocal first_move, first_deck
        moves = tuple(map(str, record.moves[first_move:number]))
        stretches.append(Stretch(moves, tuple(map(write_cards, game.decks[first_deck:]))))
        first_move, first_deck = number, len(game.decks)

    cut(0)
    for number, _move in played(game, record):
        if number % _MOVES_IN_A_STRETCH == 0 or number == len(record.moves):
            cut(number)
    if game.is_over or len(record.moves) < move_count:
        raise InvalidRecord("no_such_position", "The game does not go on from there.")
    return Position(game.name, game.players, dict(game.rules), stretches, record.names or ())
