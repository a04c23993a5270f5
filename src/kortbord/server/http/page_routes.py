"""The pages. Every link in them is relative, so that they work under any sub-path."""

import gzip
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from msgspec import Meta, Struct

from kortbord.core.encoding import encode
from kortbord.core.errors import InvalidRules, KortbordError
from kortbord.games import AnyGame, find_game
from kortbord.pages import catalogue
from kortbord.pages.catalogue import Page
from kortbord.pages.game_pages import pages_of
from kortbord.pages.rendering import render_page
from kortbord.pages.rules_form import Draft, rules_form
from kortbord.protocol.errors import NotFound, TooMany, no_such_table, status_of
from kortbord.server.http import static_routes
from kortbord.server.http.cookie import community_of, player_of, secrets_in
from kortbord.server.http.links import home_from
from kortbord.server.http.messages import LANGUAGE_COOKIE, body_of, language_of, registry_of, reply
from kortbord.server.http.pad_routes import open_pad
from kortbord.server.http.rate_limits import address_of, rate_limits_of, wait_for_turn
from kortbord.server.http.wifi_routes import sharing
from kortbord.table.keys import fingerprint, read_code

router = APIRouter(include_in_schema=False, dependencies=[Depends(wait_for_turn)])

_YEAR = 365 * 24 * 60 * 60
_READ = ["GET", "HEAD"]


@router.api_route("/", methods=_READ)
async def home_page(request: Request) -> Response:
    """The three games, and the way to a friend's table."""
    return _page(request, catalogue.HOME, hasSite=request.app.state.settings.site is not None)


@router.api_route("/t/{typed_code}", methods=_READ)
async def table_page(request: Request, typed_code: str) -> Response:
    """A table. The page holds only who the cookie is there, and its scripts ask for the rest."""
    code = read_code(typed_code)
    if code is None:
        raise no_such_table()
    page, player = catalogue.table_page(), await player_of(request)
    people = await community_of(request).belongings.people_at(player, code) if player else []
    try:
        visit = await rate_limits_of(request).visit(code, address_of(request), None, is_lookup=True)
        page = catalogue.table_page(_game(visit.table.state.setup.game).name)
    except TooMany:
        pass  # A classmate's guessing must not lock out somebody who has a token.
    return _page(request, page, code=code, persons=[person.id for person in people])


@router.api_route("/rules/{name}", methods=_READ)
async def rules_page(request: Request, name: str) -> Response:
    """How a game is played."""
    return _page(request, catalogue.rules_page(_game(name), language_of(request)))


@router.api_route("/learn/{name}", methods=_READ)
async def lesson_page(request: Request, name: str) -> Response:
    """A guided first game."""
    return _page(request, catalogue.lesson_page(_game(name).name, language_of(request)))


@router.api_route("/score", methods=_READ)
async def new_pad_page(request: Request) -> Response:
    """The start of a score pad."""
    return _page(request, catalogue.PAD)


@router.api_route("/score/{pad_id}", methods=_READ)
async def pad_page(request: Request, pad_id: str) -> Response:
    """A score pad, which only its maker can write on."""
    version, saved, key = await open_pad(request, pad_id)
    found = await community_of(request).rooms.by_id(saved.seats.room) if saved.seats else None
    data = {
        "id": pad_id,
        "sheet": {"version": version, **saved.pad.sheet()},
        "mayWrite": key is not None,
        "room": found.room.code if found else None,
    }
    return _page(request, catalogue.PAD, **data)


@router.api_route("/review/{review_id}", methods=_READ)
async def review_page(request: Request, review_id: str) -> Response:
    """A game's review, which its scripts ask for."""
    return _page(request, catalogue.REVIEW, id=review_id)


@router.api_route("/t/{typed_code}/review", methods=_READ)
async def table_review_page(request: Request, typed_code: str) -> Response:
    """The way from a table to its review, or with ``?round=`` to one round's."""
    code = read_code(typed_code)
    if code is None:
        raise no_such_table()
    return _page(request, catalogue.REVIEW, code=code)


@router.api_route("/games", methods=_READ)
async def own_games_page(request: Request) -> Response:
    """The visitor's results and habits."""
    return _page(request, catalogue.OWN_GAMES)


@router.api_route("/daily", methods=_READ)
async def daily_page(request: Request) -> Response:
    """The daily deal, and its calendar."""
    return _page(request, catalogue.DAILY)


@router.api_route("/puzzles", methods=_READ)
async def puzzles_page(request: Request) -> Response:
    """The next puzzle, or the one that the query names."""
    return _page(request, catalogue.PUZZLES)


@router.api_route("/ladder", methods=_READ)
async def ladder_page(request: Request) -> Response:
    """The characters, the ladder and the visitor's rating."""
    return _page(request, catalogue.LADDER)


@router.api_route("/me", methods=_READ)
async def player_page(request: Request) -> Response:
    """The visitor's name, rooms, devices and data."""
    return _page(request, Page("player.html", ("js/player/main.js",)))


@router.api_route("/privacy", methods=_READ)
async def privacy_page(request: Request) -> Response:
    """What the server stores, and for how long."""
    values = {"limits": registry_of(request).limits}
    return _page(request, Page("privacy.html", ("js/common/main.js",), values=values))


@router.api_route("/r/{code}", methods=_READ)
async def room_page(request: Request, code: str) -> Response:
    """A room. Its name is all that the link tells somebody who has not joined."""
    player = await player_of(request)
    _, room = await community_of(request).rooms.by_code(code, player)
    member = room.of_player(player.id if player else None)
    data = {"code": room.code, "roomName": room.name, "membership": member and member.status}
    return _page(request, Page("room.html", ("js/room/main.js",), data, {"name": room.name}))


class _Place(Struct):
    code: str
    token: str


class _Remembered(Struct):
    tables: Annotated[list[_Place], Meta(max_length=50)]


@router.post("/ui/statuses")
async def table_statuses(request: Request) -> Response:
    """How the tables stand that a browser remembers. It is no part of the API."""
    remembered: _Remembered = await body_of(request, _Remembered)
    places = [(place.code, fingerprint(place.token)) for place in remembered.tables]
    return reply({"statuses": await rate_limits_of(request).statuses(places, address_of(request))})


@router.post("/ui/rules-form")
async def get_rules_form(request: Request) -> Response:
    """The form for a draft of the house rules. It is no part of the API."""
    draft: Draft = await body_of(request, Draft)
    return reply(rules_form(draft, language_of(request)))


@router.api_route("/manifest.webmanifest", methods=_READ)
async def manifest() -> Response:
    """What a phone needs to put Kortbord on its home screen."""
    return Response(encode(catalogue.manifest()), media_type="application/manifest+json")


def error_page(request: Request, error: KortbordError) -> Response:
    """A refusal, for somebody who asked for a page."""
    values = {"message": language_of(request).say(error.phrase)}
    response = _page(request, Page("error.html", ("js/common/main.js",), values=values))
    response.status_code = status_of(error)
    return response


def _game(name: str) -> type[AnyGame]:
    """A game that has pages. Raises `NotFound`."""
    try:
        game = find_game(name)
    except InvalidRules as error:
        raise NotFound(error.code, error.phrase.template, **error.phrase.values) from None
    pages_of(game.name)
    return game


def _page(request: Request, page: Page, **data: object) -> Response:
    language = language_of(request)
    data = {"hasCookie": bool(secrets_in(request)), **sharing(request), **data}
    html = render_page(page, language, home_from(request.scope), data)
    content = html.encode()
    headers = {"Vary": "Accept-Encoding, Accept-Language, Cookie", "Cache-Control": "no-cache"}
    if static_routes.accepts_gzip(request):
        content, headers["Content-Encoding"] = gzip.compress(content, 6), "gzip"
    response = Response(content, headers=headers, media_type="text/html")
    if request.query_params.get("lang") == language.code:
        response.set_cookie(LANGUAGE_COOKIE, language.code, max_age=_YEAR)
    return response
