"""The puzzles and daily deals on this device. Their marks are the rows of one log."""

import time
from contextlib import suppress

from kortbord.core.encoding import encode
from kortbord.offline.device import Device, Store
from kortbord.offline.messages import Request, Response, reply
from kortbord.offline.tables import Tables
from kortbord.protocol import puzzles
from kortbord.protocol.errors import NotFound, no_such_page
from kortbord.puzzles import daily, solving
from kortbord.puzzles.collection import find_puzzle
from kortbord.puzzles.progress import Attempt, DayBegun, Mark, counts, next_puzzle, read_mark

LOG = "progress/own"


async def add_marks(store: Store, marks: list[Mark]) -> None:
    """Store those of some marks whose keys are new."""
    while True:
        rows = await store.read(LOG)
        known = {read_mark(row).key for row in rows}
        new = [encode(mark).decode() for mark in marks if mark.key not in known]
        if not new or await store.append(LOG, len(rows), new):
            return


class Progress:
    """Answers the routes under ``api/puzzles`` and ``api/daily``."""

    def __init__(self, device: Device, tables: Tables) -> None:
        self._device = device
        self._tables = tables

    async def answer(self, path: list[str], request: Request) -> Response:
        """`path` begins with ``puzzles`` or ``daily``."""
        match request.method, *path:
            case "GET", "puzzles", "next":
                return reply(next_puzzle(await self._marks(), request.query.get("game")))
            case "POST", "puzzles", puzzle_id:
                return await self._try(puzzle_id, request)
            case "GET", "daily", day:
                day, marks = daily.checked_day(day, time.time()), await self._with_results()
                return reply(daily.day_for(day, marks, request.language))
            case "POST", "daily", day, "tables":
                return await self._deal(daily.checked_day(day, time.time()), request)
        raise no_such_page()

    async def _marks(self) -> list[Mark]:
        """By their time, since a file that has been read in adds older ones."""
        return sorted(map(read_mark, await self._device.store.read(LOG)), key=lambda it: it.at)

    async def _try(self, puzzle_id: str, request: Request) -> Response:
        if solving.needs_solver(find_puzzle(puzzle_id)):
            await self._device.load_numpy()
        shown = solving.try_listed(puzzle_id, request.body(puzzles.Solving), request.language.code)
        if shown.ending and counts(await self._marks(), puzzle_id):
            attempt = Attempt(int(time.time()), puzzle_id, shown.ending.is_solved)
            await add_marks(self._device.store, [attempt])
        return reply(shown)

    async def _with_results(self) -> list[Mark]:
        """The marks, after noting the first tries that have ended since they were last read."""
        marks = await self._marks()
        ended = daily.scores_in(marks)
        for begun in (it for it in marks if isinstance(it, DayBegun) and it.day not in ended):
            with suppress(NotFound):
                state = (await self._tables.find(begun.code)).state
                if result := daily.result_of(state, int(time.time())):
                    await add_marks(self._device.store, [result])
        return await self._marks()

    async def _deal(self, day: str, request: Request) -> Response:
        wish: puzzles.PlayDay = request.body(puzzles.PlayDay)
        marks = await self._with_results()
        seated = await self._tables.open(
            wish.name, lambda name, key: [daily.first_entry(day, wish, name, key, marks)]
        )
        setup = (await self._tables.find(seated.code)).state.setup
        await add_marks(
            self._device.store, [daily.mark_of_start(setup, seated.code, int(time.time()))]
        )
        return reply(seated, 201)
