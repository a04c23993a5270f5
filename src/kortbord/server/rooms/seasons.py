"""A room's standings and history, from a saved tally that is brought up to date when asked."""

from itertools import count

from kortbord.core.encoding import encode
from kortbord.protocol.errors import NotFound
from kortbord.protocol.rooms import Career, CorrectResult, History, Standings
from kortbord.rooms import results, standings, views
from kortbord.rooms.results import Result
from kortbord.rooms.room import Member, require_organiser
from kortbord.rooms.standings import Tally
from kortbord.server.live.registry import Registry
from kortbord.server.live.workload import Sender
from kortbord.server.rooms.saved_rooms import Found
from kortbord.server.storage import room_results

_RESULTS_PER_READ = 1000
_RESULTS_PER_SLICE = 20
_RESULTS_PER_PAGE = 20


def standings_version(found: Found) -> str:
    """Text that changes with anything that the standings show."""
    _, version, result_count, corrections = found.head
    return f"{version}.{result_count}.{corrections}"


class Seasons:
    """A new result is added to the tally. A correction or a merge has it made again."""

    def __init__(self, registry: Registry) -> None:
        self._database = registry.database
        self._workload = registry.workload

    async def standings(
        self, found: Found, season: int | None, game: str | None, sender: Sender
    ) -> Standings:
        """A season's table. Raises `NotFound`."""
        return standings.standings(found.room, await self._tally(found, sender), season, game)

    async def encoded_standings(
        self, found: Found, season: int | None, game: str | None, sender: Sender
    ) -> bytes:
        """The same as JSON, made once for all the pages that ask."""

        async def make() -> bytes:
            return encode(await self.standings(found, season, game, sender))

        return await self._workload.cached(("standings", found.head, season, game), make)

    async def history(self, found: Found, before: int | None, member_id: str | None) -> History:
        """One page of the results, or of one member's."""
        room = found.room
        ids = room.ids_of(room.known(member_id)) if member_id else []
        first_left_out = found.head.results + 1 if before is None else before
        page = await self._database.read(
            room_results.before, room.id, first_left_out, ids, _RESULTS_PER_PAGE + 1
        )
        shown = [views.result_info(room, *numbered) for numbered in page[:_RESULTS_PER_PAGE]]
        return History(shown, has_more=len(page) > _RESULTS_PER_PAGE)

    async def results_of(self, found: Found, member: Member) -> list[room_results.Numbered]:
        """All of a member's results, the latest first."""
        room, end = found.room, found.head.results + 1
        return await self._database.read(
            room_results.before, room.id, end, room.ids_of(member), None
        )

    async def career(self, found: Found, member_id: str, sender: Sender) -> Career:
        """A member's ratings over time, and their record against each of the others."""
        member = found.room.member(member_id)
        self._workload.charge(sender, found.head.results // 10)
        own = [result for _, result in await self.results_of(found, member)]
        return standings.career(found.room, await self._tally(found, sender), member, own)

    async def correct(self, found: Found, sender: Member, command: CorrectResult) -> None:
        """Change a result's places, strike it out or put it back."""
        require_organiser(sender)

        def decide(result: Result | None) -> Result:
            if result is None:
                raise NotFound("no_such_result", "The room has no such result.")
            return results.corrected(found.room, result, command.places, command.is_struck)

        await self._database.write(room_results.change, found.room.id, command.result, decide)

    async def _tally(self, found: Found, sender: Sender) -> Tally:
        room, head = found.room, found.head
        basis = standings.basis_of(room, head.corrections)
        async with self._workload.queue(("tally", room.id)):
            tally = await self._database.read(room_results.load_tally, room.id)
            if tally is None or tally.basis != basis:
                tally = Tally(basis)
            if tally.counted < head.results:
                self._workload.charge(sender, head.results - tally.counted)
                await self._add_new_results(found, tally)
                await self._database.write(room_results.save_tally, room.id, tally)
            return tally

    async def _add_new_results(self, found: Found, tally: Tally) -> None:
        room, added = found.room, count(1)
        while page := await self._database.read(
            room_results.after, room.id, tally.counted, _RESULTS_PER_READ
        ):
            for number, result in page:
                tally.add(room, number, result)
                if next(added) % _RESULTS_PER_SLICE == 0:
                    await self._workload.pause()
