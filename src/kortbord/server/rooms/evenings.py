"""Running a sitting: dealing the drawn tables, closing them, and results from real cards."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import assert_never

from msgspec.structs import replace

from kortbord.coach.bismarck.score_pad import Pad
from kortbord.games import GAMES
from kortbord.protocol import rooms as requests
from kortbord.protocol.errors import NotAllowed, NotNow, no_such_table
from kortbord.rooms import results, sittings
from kortbord.rooms.results import Result
from kortbord.rooms.room import DrawnTable, Member, Room, Sitting, require_organiser
from kortbord.rooms.sittings import TableToDeal
from kortbord.server.live.pads import PAD_GAME, RoomSeats
from kortbord.server.live.registry import Registry
from kortbord.server.rooms.saved_rooms import Change, Found, SavedRooms
from kortbord.server.storage import Row, places, room_results
from kortbord.server.storage.places import Place
from kortbord.server.storage.store import insert_rows
from kortbord.table import commands, keys
from kortbord.table.entries import Entry
from kortbord.table.names import ERASED_NAME, unused_name
from kortbord.table.state import TableState

Pay = Callable[[int], None]
"""Counts so many new tables against the sender, or refuses."""


class Evenings:
    """A sitting and all its tables are saved in one commit, so a kill leaves all or none."""

    def __init__(self, registry: Registry, rooms: SavedRooms) -> None:
        self._registry = registry
        self._rooms = rooms

    async def draw(
        self, room: Room, sender: Member, wish: requests.NewSitting, pay: Pay
    ) -> requests.SittingMade:
        """Draw a sitting, and deal its tables."""
        require_organiser(sender)
        now = self._registry.clock.date()

        def earlier_try(room: Room) -> Sitting | None:
            return next((it for it in room.sittings if wish.id and it.wish.id == wish.id), None)

        def decide(room: Room, rng: Random) -> tuple[Room, list[TableToDeal]]:
            return (room, []) if earlier_try(room) else sittings.new_sitting(room, wish, now, rng)

        room = await self._deal(room, decide, pay)
        sitting = earlier_try(room) or sittings.latest(room)
        return requests.SittingMade([table.code for table in sitting.tables if table.code])

    async def carry_out(
        self, room: Room, sender: Member, command: requests.TableOfRoomCommand, pay: Pay
    ) -> None:
        """Carry out a command about the room's tables."""
        match command:
            case requests.SeatLate(members):
                require_organiser(sender)
                await self._deal(
                    room, lambda room, rng: sittings.seat_late(room, members, rng), pay
                )
            case requests.CloseTable(code, counts):
                require_organiser(sender)
                await self._close(room, code, counts)
            case requests.UseRealCards(table_id):
                require_organiser(sender)
                await self._use_real_cards(room, table_id)
            case requests.OpenPad(table_id):
                await self._open_pad(room, sender, table_id, pay)
            case requests.EnterResult(table_id, order):
                await self._enter_order(room, sender, table_id, order)
            case _:
                assert_never(command)

    async def _deal(
        self, room: Room, decide: Callable[[Room, Random], tuple[Room, list[TableToDeal]]], pay: Pay
    ) -> Room:
        async def drawn(found: Found) -> Change:
            changed, rows = await self._registry.workload.in_thread(partial(dealt, found.room))
            pay(len(rows))
            return Change(changed, partial(insert_rows, rows) if rows else None)

        def dealt(room: Room) -> tuple[Room, list[Row]]:
            changed, tables = decide(room, Random(secrets.randbits(128)))
            return changed, [self._first_row(table) for table in tables]

        return await self._rooms.change_with_extra(room.id, drawn)

    def _first_row(self, table: TableToDeal) -> Row:
        first = Entry("person", table.setup)
        entry, _ = TableState.before(first).with_decks(first, self._registry.shuffler)
        now, holders = self._registry.clock.date(), places.held_by(table.players)
        return Row(table.code, 1, now, entry.to_json(), room=table.setup.room, extras=[holders])

    async def _close(self, room: Room, code: str, counts: bool) -> TableState:
        summary = await self._registry.summaries.of_table(keys.read_code(code) or "")
        if summary is None or summary.setup is None or summary.setup.room != room.id:
            raise no_such_table()
        table = await self._registry.find(code)
        return await table.log_writer.write(lambda state: commands.close(state, counts))

    async def _use_real_cards(self, room: Room, table_id: str) -> None:
        _, table = sittings.find_table(room, table_id)
        if table.code is None:
            return
        if (await self._close(room, table.code, counts=False)).setup.closed != "void":
            raise NotNow("game_over", "The game is over.")
        real = replace(table, code=None, lenders={})
        await self._rooms.change(room.id, lambda it: sittings.with_table(it.room, table_id, real))

    async def _open_pad(self, room: Room, sender: Member, table_id: str, pay: Pay) -> None:
        """Make the table's pad unless it has one, and let the sender write on it."""

        async def with_pad(found: Found) -> Change:
            sitting, table = _real_table(found.room, sender, table_id)
            pad = await self._registry.pads.find(table.pad) if table.pad else None
            if table.pad and pad:
                pad_id, key = table.pad, pad[1].key
            else:
                pay(1)
                pad_id, key = await self._new_pad(found.room, sitting, table)
            now = self._registry.clock.date()
            held = [Place(str(sender.player), pad_id, key, "pad", now)]
            changed = sittings.with_table(found.room, table_id, replace(table, pad=pad_id))
            return Change(changed, partial(places.add, new=held))

        await self._rooms.change_with_extra(room.id, with_pad)

    async def _new_pad(self, room: Room, sitting: Sitting, table: DrawnTable) -> tuple[str, str]:
        wish = sitting.wish
        if wish.game != PAD_GAME:
            raise NotNow("no_pad", "This game has no score pad. Enter the finishing order.")
        rules = GAMES[PAD_GAME].rules_type.best_fit(
            len(table.members), wish.rules or {}, wish.preset
        )
        pad = Pad(_names(room, table.members), dict(rules))
        seats = RoomSeats(room.id, sitting.number, table.id, table.members)
        return await self._registry.pads.create_for_room(pad, seats)

    async def _enter_order(
        self, room: Room, sender: Member, table_id: str, order: dict[str, int]
    ) -> None:
        """Once a table has a result, only an organiser changes it."""
        sitting, table = _real_table(room, sender, table_id)
        result = results.result_of_order(room, sitting, table, order, self._registry.clock.date())

        def decide(earlier: Result | None) -> Result:
            if earlier is None or (earlier.follows_pad and earlier.is_struck):
                return result
            if set(earlier.placings) == set(result.placings) and not earlier.is_struck:
                return earlier
            if not sender.is_organiser:
                raise NotNow("has_result", "This table has a result. An organiser can correct it.")
            return replace(result, at=earlier.at, is_corrected=True)

        await self._registry.database.write(room_results.change, room.id, table_id, decide)


def _real_table(room: Room, sender: Member, table_id: str) -> tuple[Sitting, DrawnTable]:
    sitting, table = sittings.find_table(room, table_id)
    if not sender.is_organiser and sender.id not in map(room.resolve, table.members):
        raise NotAllowed("not_seated", "Only those who play can do that.")
    if table.code:
        raise NotNow("not_real_cards", "This table plays on screens.")
    return sitting, table


def _names(room: Room, member_ids: Sequence[str]) -> tuple[str, ...]:
    """All different, also if some have been merged or forgotten since the draw."""
    names: list[str] = []
    for member in (room.by_id.get(room.resolve(member_id)) for member_id in member_ids):
        names.append(unused_name(member.name if member else ERASED_NAME, names))
    return tuple(names)
