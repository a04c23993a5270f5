"""The review of a game, in pieces of work that a caller can spread out and report on."""

from collections.abc import Iterator
from dataclasses import replace

from kortbord.coach.by_game import coach_of
from kortbord.coach.notes import Chapter
from kortbord.coach.positions import dealt, played
from kortbord.core.actions import Move
from kortbord.core.records import Record
from kortbord.games import replay
from kortbord.i18n import Audience, Language
from kortbord.i18n.story import names_in


class Review:
    """Raises `InvalidRecord` unless the record is a game by the rules, finished or not."""

    def __init__(self, record: Record, language: Language) -> None:
        self.game = replay(record)
        self.record = self.game.record()
        self.audience = Audience(language, self.game.rules, names_in(self.game, language))
        self._coach = coach_of(self.game.name)
        self.parts = self._coach.parts(self.game)

    def part(self, number: int) -> list[Chapter]:
        """The chapters of one piece of work, counted from 0."""
        return self._coach.chapters(self.record, number, self.audience)


def finished_rounds(record: Record) -> Iterator[Record]:
    """Each finished round of a match as a game of its own, which tells nothing of the next deal.

    The last seat deals first, so the players move round to where they sat in that round.
    """
    game, first_move, first_deck, shift = dealt(record), 0, 0, 0
    for number, _move in played(game, record):
        if len(getattr(game.view(None), "results", ())) == shift:
            continue
        last_deck = len(game.decks) - (not game.is_over)
        moves = record.moves[first_move:number]
        names = record.names and record.names * 2
        yield replace(
            record,
            rules={**record.rules, "rounds": 1},
            decks=record.decks[first_deck:last_deck],
            moves=tuple(Move((seat - shift) % game.players, action) for seat, action in moves),
            names=names and names[shift % game.players :][: game.players],
        )
        first_move, first_deck, shift = number, last_deck, shift + 1
