"""The HTTP routes of hints and reviews."""

from fastapi import APIRouter, Request, Response
from msgspec import Raw, json

from kortbord.coach import hints, jobs
from kortbord.core.json_files import MAX_FILE_BYTES
from kortbord.protocol import coaching, replies
from kortbord.protocol.puzzles import KeyMoment
from kortbord.server.http.access import counted_visit, require_played_everywhere, visit_with_place
from kortbord.server.http.cookie import player_of
from kortbord.server.http.messages import (
    body_of,
    content_of,
    download,
    encoded_reply,
    language_of,
    registry_of,
    reply,
)
from kortbord.server.http.openapi import described
from kortbord.server.http.rate_limits import address_of, rate_limits_of
from kortbord.server.http.static_routes import accepts_gzip
from kortbord.server.live.reviews import Reviews
from kortbord.server.live.workload import Sender

router = APIRouter(prefix="/api")


@router.get("/tables/{code}/hint", **described(None, coaching.HintGiven, token="required"))
async def get_hint(request: Request, code: str) -> Response:
    """The expert's move for the bearer's seat, with a reason."""
    table, sender, key = await visit_with_place(request, code)
    state, lang = table.state, language_of(request).code
    if state.seat(key) in state.to_act:
        table.stop_the_clock()
    hint = await registry_of(request).coaching.ask(hints.hint, table.log_writer, sender, lang)
    return reply({"version": state.version, **json.decode(hint)})


@router.get("/tables/{code}/memory-aid", **described(None, coaching.MemoryAid, token="required"))
async def get_memory_aid(request: Request, code: str) -> Response:
    """What the bearer's seat could have counted."""
    table, sender, _ = await visit_with_place(request, code)
    state, lang = table.state, language_of(request).code
    lines = await registry_of(request).coaching.ask(
        hints.memory_aid, table.log_writer, sender, lang
    )
    return reply({"version": state.version, "lines": Raw(lines)})


@router.get("/tables/{code}/habits", **described(None, dict[str, int], token="required"))
async def get_habits(request: Request, code: str) -> Response:
    """How often the bearer's seat claimed, lied, called and bid in a finished game."""
    table, sender, _ = await visit_with_place(request, code)
    return encoded_reply(await registry_of(request).coaching.habits(table.log_writer, sender))


@router.get("/tables/{code}/key-moment", **described(None, KeyMoment | None, token="required"))
async def get_key_moment(request: Request, code: str) -> Response:
    """The move of a finished game that changed most for the bearer's seat, if there is one."""
    table, sender, _ = await visit_with_place(request, code)
    coaching = registry_of(request).coaching
    return encoded_reply(await coaching.key_moment(table.log_writer, sender, language_of(request)))


@router.post(
    "/tables/{code}/review",
    **described(coaching.AskForReview, coaching.ReviewMade, token="optional"),
)
async def review_table(request: Request, code: str) -> Response:
    """The review of a finished game, or of a finished round while the match goes on."""
    table, sender, _ = visit = await counted_visit(request, code, spectates=True)
    wish: coaching.AskForReview = await body_of(request, coaching.AskForReview)
    await require_played_everywhere(request, visit, wish.round)
    review_id = await registry_of(request).reviews.of_table(table.log_writer, wish.round, sender)
    return reply(coaching.ReviewMade(review_id))


@router.post("/reviews", **described(dict, coaching.ReviewMade, status=201))
async def review_record(request: Request) -> Response:
    """The review of a record, which is the body."""
    reviews, sender = _reviews(request)
    with rate_limits_of(request).making(sender.address):
        review_id = await reviews.of_file(lambda: content_of(request, MAX_FILE_BYTES), sender)
        return reply(coaching.ReviewMade(review_id), 201)


@router.get("/reviews/{review_id}", **described(None, dict))
async def get_review(request: Request, review_id: str) -> Response:
    """The review, or until it is ready only its ``progress`` from 0 to 1."""
    reviews, sender = _reviews(request)
    found = await reviews.review(review_id, language_of(request).code, sender)
    if not isinstance(found, bytes):
        return reply({"progress": found})
    if accepts_gzip(request):
        return Response(found, headers={"Content-Encoding": "gzip"}, media_type="application/json")
    return encoded_reply(await reviews.unpacked(found))


@router.get("/reviews/{review_id}/record", **described(None, dict))
async def get_reviewed_record(request: Request, review_id: str) -> Response:
    """The record, as a file."""
    reviews, _ = _reviews(request)
    record = await reviews.record(review_id)
    return download(record, jobs.file_name(record, review_id), "application/json")


@router.post("/reviews/{review_id}/tables", **described(coaching.TryAgain, replies.Seated, 201))
async def try_again(request: Request, review_id: str) -> Response:
    """A new table against bots, at a position of the record. Later shuffles are fresh."""
    wish: coaching.TryAgain = await body_of(request, coaching.TryAgain)
    rate_limits, (reviews, sender) = rate_limits_of(request), _reviews(request)
    with rate_limits.making(sender.address):
        position = await reviews.position(review_id, wish.moves, sender)
        player = await player_of(request)
        seated = await rate_limits.registry.resume(position, wish, player.id if player else None)
        return reply(seated, 201)


def _reviews(request: Request) -> tuple[Reviews, Sender]:
    """Count a request about a review, for which no token is valid."""
    rate_limits, address = rate_limits_of(request), address_of(request)
    rate_limits.count_request(address)
    return rate_limits.registry.reviews, Sender(address)
