"""The reviews on this device. Records are stored, and a review is worked out from one."""

import gzip

from kortbord.coach import jobs
from kortbord.coach.notes import Chapter
from kortbord.offline.backup import is_backup
from kortbord.offline.device import Device
from kortbord.offline.messages import Request, Response, reply
from kortbord.offline.tables import Tables, record_of
from kortbord.protocol.coaching import ReviewMade, TryAgain
from kortbord.protocol.errors import BadRequest, no_such_review
from kortbord.protocol.puzzles import Findings, Solving
from kortbord.puzzles import solving
from kortbord.table import openings
from kortbord.table.state import TableState


class Reviews:
    """Each request for a review does one part of the work, so that the page can show progress."""

    def __init__(self, device: Device, tables: Tables) -> None:
        self._device = device
        self._tables = tables
        self._parts: dict[tuple[str, str], list[list[Chapter]]] = {}

    async def of_file(self, content: bytes) -> Response:
        """Store somebody's record, and give its review's id."""
        if is_backup(content):
            raise BadRequest("backup_as_record", "This file is for “Read such a file in”.")
        return await self._keep(jobs.checked(content), 201)

    async def of_table(self, state: TableState, round_number: int | None) -> Response:
        """Store a finished game or round, and give its review's id."""
        record = record_of(state.game_to_review(round_number), state)
        return await self._keep(jobs.of_table(record, round_number), 200)

    async def review(self, review_id: str, lang: str) -> Response:
        """The review, or until it is ready only its ``progress`` from 0 to 1."""
        record = await self._record(review_id)
        await self._device.load_numpy()
        count, done = jobs.count_parts(record, lang), self._parts.setdefault((review_id, lang), [])
        if len(done) < count:
            done.append(jobs.part(record, lang, len(done)))
            return reply({"progress": len(done) / (count + 1)})
        chapters = [chapter for part in done for chapter in part]
        return Response(gzip.decompress(jobs.whole(record, lang, chapters)))

    async def download(self, review_id: str) -> Response:
        """The record, as a file."""
        record = await self._record(review_id)
        return Response(record, file_name=jobs.file_name(record, review_id))

    async def try_again(self, review_id: str, wish: TryAgain) -> Response:
        """Make a table against bots, at a position of the record."""
        position = jobs.position_after(await self._record(review_id), wish.moves)
        seated = await self._tables.open(
            wish.name, lambda name, key: openings.entries_up_to(position, wish, name, key)
        )
        return reply(seated, 201)

    async def puzzles(self, review_id: str, finding: list[str], request: Request) -> Response:
        """Which findings can be puzzles, or a try at the one with a move and a seat."""
        record = await self._record(review_id)
        await self._device.load_numpy()
        if not finding:
            return reply(solving.provable(record, request.body(Findings)))
        move, seat = map(int, finding)
        return reply(
            solving.try_own(record, move, seat, request.body(Solving), request.language.code)
        )

    async def _keep(self, clean: bytes, status: int) -> Response:
        review_id = jobs.id_of(clean)
        await self._device.store.append(f"review/{review_id}", 0, [clean.decode()])
        return reply(ReviewMade(review_id), status)

    async def _record(self, review_id: str) -> bytes:
        if rows := await self._device.store.read(f"review/{review_id}"):
            return rows[0].encode()
        raise no_such_review()
