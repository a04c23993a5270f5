"""One finished game in a room, and the points that its placings give."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from kortbord.protocol.errors import BadRequest
from kortbord.rooms.room import DrawnTable, Room, Sitting
from kortbord.table.entries import Setup
from kortbord.table.keys import fingerprint
from kortbord.table.state import TableState

POINTS_FOR_FIRST = 6
"""Divisible by 2 and 3, so that tables of three and four both give whole numbers."""


class Placing(Struct, frozen=True, omit_defaults=True):
    """One seat. A bot's or a guest's has no member."""

    member: str | None
    place: int
    score: int | None = None


class Result(Struct, frozen=True, omit_defaults=True):
    """It is saved as JSON, so fields are only ever added, with a default."""

    id: str
    game: str
    at: int
    placings: tuple[Placing, ...]
    code: str | None = None
    sitting: int | None = None
    is_struck: bool = False
    is_corrected: bool = False
    follows_pad: bool = False
    """Whether a score pad has given it, and may change it, since nobody has by hand."""

    def points(self, placing: Placing) -> float:
        """The share of the others that a seat finished ahead of, with a tie as a half, times 6.

        So the mean is 3 at a table of any size.
        """
        behind = sum(other.place > placing.place for other in self.placings)
        level = sum(other.place == placing.place for other in self.placings) - 1
        return POINTS_FOR_FIRST * (behind + level / 2) / max(len(self.placings) - 1, 1)

    def of_members(self, room: Room) -> dict[str, Placing]:
        """By present id. Of two seats that a merge has made one member's, the better counts."""
        worst_first = sorted(self.placings, key=lambda placing: -placing.place)
        return {room.resolve(placing.member): placing for placing in worst_first if placing.member}


def result_id(setup: Setup) -> str:
    """Unlike a table's code, this is never given out again."""
    return fingerprint(setup.bot_seed)[:16]


def result_of_table(code: str, state: TableState, at: int) -> Result | None:
    """A room's finished game, if it counts: it was drawn, or at least two members played."""
    setup, game = state.setup, state.finished_game()
    people = (setup.person(seat.person) for seat in setup.seats)
    members = [person.member if person else None for person in people]
    if setup.ended_early and setup.closed is None:
        return None  # Or a host could end the game whenever they led.
    if not state.winners or sum(map(bool, members)) < (1 if setup.sitting else 2):
        return None
    scores = game.scores if "rounds" in state.rules else [None] * len(members)
    placings = tuple(map(Placing, members, game.placings, scores))
    return Result(result_id(setup), setup.game, at, placings, code, setup.sitting)


def result_of_scores(
    table_id: str, game: str, sitting: int, scores: Sequence[tuple[str, int]], at: int
) -> Result:
    """A game with real cards, from each member's total."""
    placings = (
        Placing(member, 1 + sum(other > score for _, other in scores), score)
        for member, score in scores
    )
    return Result(table_id, game, at, tuple(placings), sitting=sitting, follows_pad=True)


def result_of_order(
    room: Room, sitting: Sitting, table: DrawnTable, places: Mapping[str, int], at: int
) -> Result:
    """A game with real cards. Whoever has no place is taken to have left. Raises `BadRequest`."""
    _check_known(places, [room.resolve(member) for member in table.members])
    if len(places) < 2:
        raise BadRequest("few_places", "Give at least two people a place.")
    placings = _ranked([Placing(member, place) for member, place in places.items()])
    return Result(table.id, sitting.wish.game, at, placings, sitting=sitting.number)


def corrected(room: Room, result: Result, places: Mapping[str, int], is_struck: bool) -> Result:
    """The result with some members' places replaced. Raises `BadRequest`."""
    _check_known(places, list(result.of_members(room)))
    placings = _ranked(
        [
            replace(placing, place=places.get(room.resolve(placing.member or ""), placing.place))
            for placing in result.placings
        ]
    )
    is_corrected = result.is_corrected or placings != result.placings
    changed = replace(result, placings=placings, is_struck=is_struck, is_corrected=is_corrected)
    return result if changed == result else replace(changed, follows_pad=False)


def _check_known(places: Mapping[str, int], members: Sequence[str]) -> None:
    if not places.keys() <= set(members):
        raise BadRequest("not_at_table", "That person did not play at this table.")


def _ranked(placings: Sequence[Placing]) -> tuple[Placing, ...]:
    """Number the places as sport does: after two in first place comes the third."""
    return tuple(
        replace(placing, place=1 + sum(other.place < placing.place for other in placings))
        for placing in placings
    )
