"""What a room's results add up to: each season's table, and a rating for each game."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import Struct, field
from openskill.models import PlackettLuce

from kortbord.games import GAMES, find_game
from kortbord.protocol.errors import NotFound
from kortbord.protocol.rooms import Career, HeadToHead, Standings, StandingsRow
from kortbord.rooms.results import Placing, Result
from kortbord.rooms.room import Member, Room

FIRST_RATING = 1000
_RATING_PER_MU = 40
_RATINGS_KEPT = 100
_MODEL = PlackettLuce()


class Totals(Struct, array_like=True):
    """One member's games of one kind in one season."""

    games: int = 0
    wins: int = 0
    points: float = 0


class Rating(Struct, array_like=True):
    """One member's skill at one game, as openskill estimates it."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    shown: list[int] = field(default_factory=lambda: [FIRST_RATING])
    """The latest ratings as people see them, in order."""


class Tally(Struct):
    """The results so far, added up. It is saved, but can always be made again from them."""

    basis: str
    """What else it depends on, as `basis_of` gives it."""
    counted: int = 0
    """The number of the last result in it."""
    totals: dict[int, dict[str, dict[str, Totals]]] = {}
    """By season, game and member."""
    ratings: dict[str, dict[str, Rating]] = {}
    """By game and member."""

    def add(self, room: Room, number: int, result: Result) -> None:
        """Count the next result."""
        self.counted = number
        if result.is_struck:
            return
        season = sum(season.first <= number for season in room.seasons)
        by_member = self.totals.setdefault(season, {}).setdefault(result.game, {})
        placings = result.of_members(room)
        for member, placing in placings.items():
            totals = by_member.setdefault(member, Totals())
            totals.games += 1
            totals.wins += placing.place == 1
            totals.points += result.points(placing)
        if len(placings) > 1:
            self._rate(result.game, placings)

    def rating(self, game: str, member: str) -> list[int]:
        """A member's latest ratings at a game."""
        rating = self.ratings.get(game, {}).get(member)
        return rating.shown if rating else [FIRST_RATING]

    def _rate(self, game: str, placings: dict[str, Placing]) -> None:
        by_member = self.ratings.setdefault(game, {})
        ratings = [by_member.setdefault(member, Rating()) for member in placings]
        teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings]
        rated = _MODEL.rate(teams, ranks=[placing.place for placing in placings.values()])
        for rating, (new,) in zip(ratings, rated, strict=True):
            rating.mu, rating.sigma = new.mu, new.sigma
            rating.shown.append(round(FIRST_RATING + _RATING_PER_MU * (new.mu - _MODEL.mu)))
            del rating.shown[:-_RATINGS_KEPT]


def basis_of(room: Room, corrections: int) -> str:
    """Text that changes whenever a tally has to be made again from the first result."""
    return f"{corrections}.{len(room.merged)}.{room.seasons[-1].first}"


def standings(room: Room, tally: Tally, season: int | None, game: str | None) -> Standings:
    """A season's table, by default the present one's, for one game or all. Raises `NotFound`."""
    season = len(room.seasons) if season is None else season
    if not 1 <= season <= len(room.seasons):
        raise NotFound("no_such_season", "The room has no such season.")
    by_game = tally.totals.get(season, {})
    games = list(GAMES) if game is None else [find_game(game).name]
    rated_game = max(games, key=lambda name: sum(t.games for t in by_game.get(name, {}).values()))
    summed = {
        member.id: _sum(by_game.get(name, {}).get(member.id) for name in games)
        for member in room.current
    }

    def merit(member: Member) -> tuple[float, int, bool]:
        totals = summed[member.id]
        return totals.points, totals.wins, totals.games > 0

    rows: list[StandingsRow] = []
    for number, member in enumerate(sorted(room.current, key=merit, reverse=True), 1):
        totals = summed[member.id]
        ratings = {name: tally.rating(name, member.id)[-1] for name in GAMES}
        is_level = bool(rows) and merit(room.by_id[rows[-1].id]) == merit(member)
        place = rows[-1].place if is_level else number
        counts = totals.games, totals.wins, totals.points
        rows.append(
            StandingsRow(member.id, member.name, place, *counts, ratings[rated_game], ratings)
        )
    return Standings(rows, season, [season.name for season in room.seasons], rated_game)


def career(room: Room, tally: Tally, member: Member, results: Iterable[Result]) -> Career:
    """A member's ratings, and their record against each other member in some results."""
    records = defaultdict[str, Counter[int]](Counter)
    for result in results:
        placings = result.of_members(room)
        if not result.is_struck and (own := placings.pop(member.id, None)):
            for other, placing in placings.items():
                records[other][(own.place < placing.place) - (own.place > placing.place)] += 1
    head_to_head = [
        HeadToHead(other.id, other.name, record[1], record[0], record[-1])
        for other in room.current
        if (record := records.get(other.id))
    ]
    head_to_head.sort(key=lambda row: -(row.ahead + row.level + row.behind))
    ratings = {game: shown for game in GAMES if len(shown := tally.rating(game, member.id)) > 1}
    return Career(member.id, member.name, ratings, head_to_head)


def _sum(parts: Iterable[Totals | None]) -> Totals:
    found = [part for part in parts if part]
    points = round(sum(part.points for part in found), 2)
    return Totals(sum(part.games for part in found), sum(part.wins for part in found), points)
