"""A sitting: members drawn to tables, each with the setup that it is dealt from."""

import secrets
from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from kortbord.games import find_game
from kortbord.protocol.errors import BadRequest, NotFound, NotNow
from kortbord.protocol.requests import NewTable
from kortbord.protocol.rooms import NewSitting
from kortbord.rooms import draw
from kortbord.rooms.results import result_id
from kortbord.rooms.room import DrawnTable, Member, Room, Sitting
from kortbord.rooms.settings import rules_for
from kortbord.table import keys, seating
from kortbord.table.entries import SameDeals, Setup

_SITTINGS_KEPT = 20
_EVENING_SECONDS = 12 * 60 * 60
_WEIGHT_OF_EARLIER_EVENINGS = 0.05


class TableToDeal(NamedTuple):
    """A drawn table, with the player who holds each of its people's keys."""

    code: str
    setup: Setup
    players: dict[str, str]


def new_sitting(
    room: Room, wish: NewSitting, now: int, rng: Random
) -> tuple[Room, list[TableToDeal]]:
    """The room with one more sitting, and its tables. Raises `KortbordError`."""
    game, chosen = find_game(wish.game), rules_for(room, wish.game, wish.preset, wish.rules)
    if wish.same_deals and (wish.real_cards or not game.can_share_deals):
        raise BadRequest("no_same_deals", "The same deals are only for Bismarck, dealt on screens.")
    members = room.current if wish.members is None else _members(room, wish.members)
    settled = replace(wish, game=game.name, preset=chosen.preset, rules=chosen.rules, members=None)
    number = room.sittings[-1].number + 1 if room.sittings else 1
    sitting, tables = _with_tables(room, Sitting(number, now, settled), members, rng)
    if wish.same_deals:
        tables = _sharing_deals(tables)
    return replace(room, sittings=(*room.sittings, sitting)[-_SITTINGS_KEPT:]), tables


def seat_late(room: Room, member_ids: Sequence[str], rng: Random) -> tuple[Room, list[TableToDeal]]:
    """More tables in the latest sitting, for those of some members who have no seat in it."""
    sitting = latest(room)
    seated = {room.resolve(member) for table in sitting.tables for member in table.members}
    late = [member for member in _members(room, member_ids) if member.id not in seated]
    if not late:
        return room, []
    sitting, tables = _with_tables(room, sitting, late, rng)
    return replace(room, sittings=(*room.sittings[:-1], sitting)), tables


def latest(room: Room) -> Sitting:
    """Raises `NotNow` if there has been no sitting."""
    if room.latest_sitting is None:
        raise NotNow("no_sitting", "No sitting has been drawn yet.")
    return room.latest_sitting


def find_table(room: Room, table_id: str) -> tuple[Sitting, DrawnTable]:
    """The drawn table with an id. Raises `NotFound`."""
    for sitting in room.sittings:
        for table in sitting.tables:
            if table.id == table_id:
                return sitting, table
    raise NotFound("no_such_table", "The room has no such table.")


def with_table(room: Room, table_id: str, changed: DrawnTable) -> Room:
    """Replace one drawn table."""
    sittings = (
        replace(sitting, tables=tuple(changed if t.id == table_id else t for t in sitting.tables))
        for sitting in room.sittings
    )
    return replace(room, sittings=tuple(sittings))


def _members(room: Room, ids: Sequence[str]) -> list[Member]:
    if not ids:
        raise BadRequest("nobody_chosen", "Choose who is to play.")
    return list({member.id: member for member in map(room.member, ids)}.values())


def _with_tables(
    room: Room, sitting: Sitting, members: Sequence[Member], rng: Random
) -> tuple[Sitting, list[TableToDeal]]:
    wish, earlier = sitting.wish, _earlier_draws(room, sitting.at)
    people = [member.id for member in members]
    sizes = _sizes(wish, len(people))
    resting = draw.choose_resting(people, len(people) - sum(sizes), earlier, rng)
    playing = [person for person in people if person not in resting]
    borrowers = {member.id for member in members if not (member.player or wish.real_cards)}
    drawn, to_deal = list(sitting.tables), []
    for ids in draw.draw(playing, sizes, earlier, rng, borrowers):
        company = [room.by_id[member_id] for member_id in ids]
        has_device = any(member.player for member in company)
        if not has_device and len(company) < find_game(wish.game).rules_type.player_counts[0]:
            resting += ids
        elif wish.real_cards or not has_device:
            drawn.append(DrawnTable(keys.new_short_id(), tuple(ids)))
        else:
            to_deal.append(table := _table_to_deal(room, sitting, len(drawn) + 1, company))
            drawn.append(
                DrawnTable(
                    result_id(table.setup), tuple(ids), table.code, lenders=_lenders(table.setup)
                )
            )
    still_resting = (*(person for person in sitting.resting if person not in people), *resting)
    return replace(sitting, tables=tuple(drawn), resting=still_resting), to_deal


def _sizes(wish: NewSitting, people: int) -> list[int]:
    """On screens, bots fill a table that is too small. With real cards, somebody rests instead."""
    counts = find_game(wish.game).rules_type.player_counts
    fewest, most = counts[0], counts[-1] if wish.table_size is None else wish.table_size
    if most not in counts:
        raise BadRequest(
            "bad_player_count",
            "This game is for {low} to {high} players, not {players}.",
            low=fewest,
            high=counts[-1],
            players=most,
        )
    if not wish.real_cards:
        return draw.table_sizes(people, most)
    for playing in range(people, fewest - 1, -1):
        if min(sizes := draw.table_sizes(playing, most)) >= fewest:
            return sizes
    raise BadRequest("too_few", "Real cards take at least {count} people.", count=fewest)


def _earlier_draws(room: Room, now: int) -> list[draw.EarlierDraw]:
    return [
        draw.EarlierDraw(
            [[room.resolve(member) for member in table.members] for table in sitting.tables],
            [room.resolve(member) for member in sitting.resting],
            1 if now - sitting.at < _EVENING_SECONDS else _WEIGHT_OF_EARLIER_EVENINGS,
        )
        for sitting in room.sittings
    ]


def _table_to_deal(
    room: Room, sitting: Sitting, number: int, company: Sequence[Member]
) -> TableToDeal:
    """Somebody without a device plays on a neighbour's."""
    wish, rules_type = sitting.wish, find_game(sitting.wish.game).rules_type
    count = max(len(company), rules_type.player_counts[0])
    rules = dict(rules_type.best_fit(count, wish.rules or {}, wish.preset))
    request = NewTable(
        wish.game, [seating.HUMAN] * count, "", None, rules, wish.pace, wish.turn_clock
    )
    setup = replace(
        seating.empty_setup(request), room=room.id, sitting=sitting.number, table_number=number
    )
    # The first to be added hosts, so that is an organiser if the table has one.
    order = sorted(company, key=lambda member: (not member.player, not member.is_organiser))
    lenders = cycle(range(sum(member.player is not None for member in company)))
    players: dict[str, str] = {}
    for member in order:
        lender = None if member.player else setup.people[next(lenders)]
        setup, person = seating.add_person(setup, member.name, keys.unheld_key(), lender)
        setup = seating.change_seat(setup, company.index(member), person=person.id)
        setup = seating.as_member(setup, person.key, member.id)
        setup = seating.untimed_if_shared(setup, person.device)
        players[person.key] = players[lender.key] if lender else str(member.player)
    return TableToDeal(keys.new_code(), seating.deal(setup), players)


def _lenders(setup: Setup) -> dict[str, str]:
    """A device has the id of the person who brought it."""
    members = {person.id: str(person.member) for person in setup.people}
    return {members[it.id]: members[it.device] for it in setup.people if it.device != it.id}


def _sharing_deals(tables: Sequence[TableToDeal]) -> list[TableToDeal]:
    """Each size has a seed of its own, since one deck dealt to three and to four is no secret."""
    codes_by_size = defaultdict[int, list[str]](list)
    for table in tables:
        codes_by_size[len(table.setup.seats)].append(table.code)
    deals = {
        size: SameDeals(secrets.token_hex(16), tuple(codes))
        for size, codes in codes_by_size.items()
        if len(codes) > 1
    }
    return [
        table._replace(setup=replace(table.setup, same_deals=deals.get(len(table.setup.seats))))
        for table in tables
    ]
