"""A room as one of its members may see it."""

from collections.abc import Collection, Mapping
from math import inf
from typing import NamedTuple

from kortbord.protocol.players import Named
from kortbord.protocol.rooms import (
    DrawnTableInfo,
    MemberInfo,
    PlacingInfo,
    ResultInfo,
    RoomInfo,
    RoomTable,
    SittingInfo,
)
from kortbord.rooms.results import Result
from kortbord.rooms.room import DrawnTable, Member, Room, Sitting
from kortbord.rooms.same_deals import finished_rounds, open_rounds
from kortbord.table import seating
from kortbord.table.state import TableState


class Activity(NamedTuple):
    """What goes on in a room, beyond what is saved with it."""

    states: Mapping[str, TableState]
    """Its open and latest tables, by code."""
    here: Collection[str]
    """The players who have been seen lately."""
    results: Mapping[str, Result]
    """Those of the latest sitting that may be shown, by id."""
    standings_version: str
    your_table: str | None


def room_info(room: Room, viewer: Member, activity: Activity, pad_game: str) -> RoomInfo:
    """`pad_game` is the game that has a score pad."""
    sitting, states = room.latest_sitting, activity.states
    others = [
        member for member in room.members if viewer.is_organiser and member.status != "member"
    ]
    return RoomInfo(
        code=room.code,
        name=room.name,
        you=viewer.id,
        members=[
            MemberInfo(m.id, m.name, m.is_organiser, m.player is None, m.player in activity.here)
            for m in room.current
        ],
        waiting=[Named(member.id, member.name) for member in others if member.status == "waiting"],
        former=[Named(member.id, member.name) for member in others if member.status != "waiting"],
        asks_first=room.asks_first,
        house_rules=room.house_rules,
        tables=[
            _table(room, code, states)
            for code, state in states.items()
            if state.setup.people or state.setup.sitting
        ],
        sitting=_sitting(room, sitting, activity, pad_game) if sitting else None,
        your_table=activity.your_table,
        standings_version=activity.standings_version,
    )


def result_info(room: Room, number: int, result: Result) -> ResultInfo:
    """A result with the members' present names."""
    placings = []
    for placing in sorted(result.placings, key=lambda placing: placing.place):
        member_id = placing.member and room.resolve(placing.member)
        member, points = room.by_id.get(member_id or ""), round(result.points(placing), 2)
        name = member.name if member else None
        placings.append(PlacingInfo(member_id, name, placing.place, points, placing.score))
    return ResultInfo(
        id=result.id,
        number=number,
        at=result.at,
        game=result.game,
        code=result.code,
        sitting=result.sitting,
        is_struck=result.is_struck,
        is_corrected=result.is_corrected,
        has_comparison=any(
            sitting.number == result.sitting and sitting.wish.same_deals
            for sitting in room.sittings
        ),
        placings=placings,
    )


def _members_at(room: Room, state: TableState) -> tuple[str, ...]:
    return tuple(room.resolve(person.member) for person in state.setup.people if person.member)


def _awaited(room: Room, state: TableState) -> tuple[str, ...]:
    people = (state.setup.person(state.setup.seats[seat].person) for seat in state.people_to_act)
    return tuple(room.resolve(person.member) for person in people if person and person.member)


def _table(room: Room, code: str, states: Mapping[str, TableState]) -> RoomTable:
    state = states[code]
    setup, game, rounds = state.setup, state.game, state.rules.get("rounds")
    sharing = setup.same_deals.tables if setup.same_deals else ()
    is_open = open_rounds(states[other] for other in sharing if other in states) == inf
    last_round = rounds if isinstance(rounds, int) else None
    free_seats = 0 if setup.dealt else sum(seat.is_free for seat in setup.seats)
    return RoomTable(
        code,
        setup.game,
        state.status,
        setup.names,
        _members_at(room, state),
        setup.pace,
        is_drawn=setup.sitting is not None,
        is_closed=setup.closed == "void",
        free_seats=free_seats,
        has_room=free_seats > 0 or seating.can_grow(setup),
        awaited=_awaited(room, state) if setup.pace == "daily" and is_open else (),
        round=min(len(finished_rounds(state)) + 1, last_round) if game and last_round else None,
        rounds=last_round,
        scores=game.scores if game and last_round and is_open else (),
        cards_left=game.open_facts()["hand_sizes"] if game and not last_round else (),
        winners=state.winners if is_open else (),
    )


def _sitting(room: Room, sitting: Sitting, activity: Activity, pad_game: str) -> SittingInfo:
    def table_info(number: int, table: DrawnTable) -> DrawnTableInfo:
        result, state = activity.results.get(table.id), activity.states.get(table.code or "")
        placings = result.of_members(room) if result and not result.is_struck else {}
        is_done = (state is None or state.status == "over") if table.code else bool(placings)
        places = {member: placing.place for member, placing in placings.items()}
        members = tuple(map(room.resolve, table.members))
        lenders = {room.resolve(one): room.resolve(other) for one, other in table.lenders.items()}
        return DrawnTableInfo(
            table.id, number, members, table.code, table.pad, is_done, places, lenders
        )

    wish = sitting.wish
    tables = [table_info(number, table) for number, table in enumerate(sitting.tables, 1)]
    resting = tuple(map(room.resolve, sitting.resting))
    has_pads = wish.game == pad_game
    return SittingInfo(
        sitting.number, sitting.at, wish.game, wish.same_deals, has_pads, tables, resting
    )
