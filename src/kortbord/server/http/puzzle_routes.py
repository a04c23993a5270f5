"""The HTTP routes of puzzles and the daily deal. Without a player they work, and keep nothing."""

from collections.abc import Callable
from typing import Annotated, ParamSpec, TypeVar

from fastapi import APIRouter, Path, Request, Response
from msgspec.structs import replace

from kortbord.protocol import puzzles, replies
from kortbord.puzzles import daily, solving
from kortbord.puzzles.progress import Attempt, Mark, counts, next_puzzle
from kortbord.server.http.cookie import community_of, counted_player, sender_of
from kortbord.server.http.messages import body_of, language_of, registry_of, reply
from kortbord.server.http.openapi import described
from kortbord.server.http.rate_limits import address_of, rate_limits_of
from kortbord.server.live.reviews import size_of
from kortbord.server.storage import progress
from kortbord.server.storage.players import Player

P = ParamSpec("P")
T = TypeVar("T")

router = APIRouter(prefix="/api")

Number = Annotated[int, Path(ge=0, le=2**31)]
_WORK_OF_A_PUZZLE = 300


@router.get("/puzzles/next", **described(None, puzzles.NextPuzzle))
async def get_next_puzzle(request: Request, game: str | None = None) -> Response:
    """The puzzle that suits the player now, of one game or of any."""
    return reply(next_puzzle(await _marks(request, await counted_player(request), True), game))


@router.post("/puzzles/{puzzle_id}", **described(puzzles.Solving, puzzles.PuzzleShown))
async def try_puzzle(request: Request, puzzle_id: str) -> Response:
    """The puzzle after some actions. When it ends, the try is saved."""
    player, registry = await counted_player(request), registry_of(request)
    lang = language_of(request).code
    tried: puzzles.Solving = await body_of(request, puzzles.Solving)
    shown = await _work(request, player, 0, solving.try_listed, puzzle_id, tried, lang)
    if player and shown.ending and counts(await _marks(request, player, True), puzzle_id):
        attempt = Attempt(registry.clock.date(), puzzle_id, shown.ending.is_solved)
        await registry.database.write(progress.add, player.id, attempt)
    return reply(shown)


@router.post("/reviews/{review_id}/puzzles", **described(puzzles.Findings, puzzles.Findings))
async def find_own_puzzles(request: Request, review_id: str) -> Response:
    """Which of some findings have an answer that can be proved."""
    player = await counted_player(request)
    asked: puzzles.Findings = await body_of(request, puzzles.Findings)
    record = await registry_of(request).reviews.record(review_id)
    size = size_of(record) * len(asked.findings)
    return reply(await _work(request, player, size, solving.provable, record, asked))


@router.post(
    "/reviews/{review_id}/puzzles/{move}/{seat}", **described(puzzles.Solving, puzzles.PuzzleShown)
)
async def try_own_puzzle(request: Request, review_id: str, move: Number, seat: Number) -> Response:
    """A finding as a puzzle, after some actions. No try is saved."""
    player, lang = await counted_player(request), language_of(request).code
    tried: puzzles.Solving = await body_of(request, puzzles.Solving)
    record = await registry_of(request).reviews.record(review_id)
    size = size_of(record)
    return reply(
        await _work(request, player, size, solving.try_own, record, move, seat, tried, lang)
    )


@router.get("/daily/{day}", **described(None, puzzles.Day))
async def get_day(request: Request, day: str) -> Response:
    """The player's days, and once this one's first try has ended, the expert's and the rooms'."""
    player, registry = await counted_player(request), registry_of(request)
    day = daily.checked_day(day, registry.clock.date())
    told = daily.day_for(day, await _marks(request, player, False), language_of(request))
    if player is None or told.expert is None:
        return reply(told)
    rooms = []
    for _, room in await community_of(request).rooms.memberships(player):
        names = {it.player: it.name for it in room.current if it.player}
        scores = await registry.database.read(progress.scores_of_day, list(names), day)
        ranked = sorted(((names[it], score) for it, score in scores.items()), key=lambda it: -it[1])
        rooms.append(puzzles.RoomDay(room.name, ranked))
    return reply(replace(told, rooms=rooms))


@router.post("/daily/{day}/tables", **described(puzzles.PlayDay, replies.Seated, status=201))
async def play_day(request: Request, day: str) -> Response:
    """A new table with the day's deal. Only the first counts."""
    player, registry = await counted_player(request), registry_of(request)
    wish: puzzles.PlayDay = await body_of(request, puzzles.PlayDay)
    day = daily.checked_day(day, registry.clock.date())
    with rate_limits_of(request).making(address_of(request)):
        return reply(await registry.deal_day(day, wish, player.id if player else None), 201)


async def _marks(request: Request, player: Player | None, of_puzzles: bool) -> list[Mark]:
    if player is None:
        return []
    registry = registry_of(request)
    marks = await registry.database.read(progress.load, player.id, of_puzzles)
    registry.workload.charge(sender_of(request, player), len(marks) // 10)
    return marks


async def _work(
    request: Request,
    player: Player | None,
    size: int,
    job: Callable[P, T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    registry, sender = registry_of(request), sender_of(request, player)
    registry.workload.charge(sender, _WORK_OF_A_PUZZLE + size)
    # Not at an experts' worker, where a long proof would hold up a table.
    worker = registry.workers.for_reviews
    return await registry.workload.in_worker(worker, sender, job, *args, **kwargs)
