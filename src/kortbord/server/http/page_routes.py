"""The pages. Every link in them is relative, so that they work under any sub-path."""

import gzip
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from msgspec import Meta, Struct

from kortbord.core.encoding import encode
from kortbord.core.errors import InvalidRules, KortbordError
from kortbord.games import AnyGame, find_game
from kortbord.i18n.by_game import rulebook
from kortbord.pages.game_pages import pages_of
from kortbord.pages.lessons import lesson_steps
from kortbord.pages.rendering import render_page
from kortbord.pages.rules_form import Draft, rules_form
from kortbord.pages.static_files import edition
from kortbord.protocol.errors import NotFound, TooMany, status_of
from kortbord.server.http import static_routes
from kortbord.server.http.cookie import community_of, player_of, secrets_in
from kortbord.server.http.links import home_from
from kortbord.server.http.messages import LANGUAGE_COOKIE, body_of, language_of, registry_of, reply
from kortbord.server.http.pad_routes import open_pad
from kortbord.server.http.rate_limits import address_of, rate_limits_of, wait_for_turn
from kortbord.server.http.wifi_routes import sharing
from kortbord.server.live.registry import no_such_table
from kortbord.table.keys import fingerprint, read_code

router = APIRouter(include_in_schema=False, dependencies=[Depends(wait_for_turn)])

_YEAR = 365 * 24 * 60 * 60
_READ = ["GET", "HEAD"]


@router.api_route("/", methods=_READ)
async def home_page(request: Request) -> Response:
    """The three games, and the way to a friend's table."""
    return _page(request, "home.html", ["js/home/main.js"])


@router.api_route("/t/{typed_code}", methods=_READ)
async def table_page(request: Request, typed_code: str) -> Response:
    """A table. The page holds only who the cookie is there, and its scripts ask for the rest."""
    code = read_code(typed_code)
    if code is None:
        raise no_such_table()
    scripts, player = ["js/table/main.js"], await player_of(request)
    people = await community_of(request).belongings.people_at(player, code) if player else []
    try:
        visit = await rate_limits_of(request).visit(code, address_of(request), None, is_lookup=True)
        scripts.append(f"js/games/{_game(visit.table.state.setup.game).name}/table.js")
    except TooMany:
        pass  # A classmate's guessing must not lock out somebody who has a token.
    data = {"code": code, "persons": [person.id for person in people]}
    return _page(request, "table.html", scripts, data=data)


@router.api_route("/rules/{name}", methods=_READ)
async def rules_page(request: Request, name: str) -> Response:
    """How a game is played."""
    game = _game(name)
    book = rulebook(game, language_of(request))
    return _page(request, "rules.html", ["js/rules/main.js"], game=game, book=book)


@router.api_route("/learn/{name}", methods=_READ)
async def lesson_page(request: Request, name: str) -> Response:
    """A guided first game."""
    game = _game(name).name
    scripts = ["js/table/main.js", f"js/games/{game}/table.js", "js/table/lesson.js"]
    steps = lesson_steps(game, language_of(request))
    return _page(request, "table.html", scripts, data={"lesson": steps})


@router.api_route("/score", methods=_READ)
async def new_pad_page(request: Request) -> Response:
    """The start of a score pad."""
    return _page(request, "score.html", ["js/games/bismarck/pad/main.js"])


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
    return _page(request, "score.html", ["js/games/bismarck/pad/main.js"], data=data)


@router.api_route("/review/{review_id}", methods=_READ)
async def review_page(request: Request, review_id: str) -> Response:
    """A game's review, which its scripts ask for."""
    data = {"id": review_id}
    return _page(request, "review.html", ["js/review/main.js"], data=data)


@router.api_route("/t/{typed_code}/review", methods=_READ)
async def table_review_page(request: Request, typed_code: str) -> Response:
    """The way from a table to its review, or with ``?round=`` to one round's."""
    code = read_code(typed_code)
    if code is None:
        raise no_such_table()
    return _page(request, "review.html", ["js/review/main.js"], data={"code": code})


@router.api_route("/games", methods=_READ)
async def own_games_page(request: Request) -> Response:
    """The visitor's results and habits."""
    return _page(request, "games.html", ["js/results/main.js"])


@router.api_route("/me", methods=_READ)
async def player_page(request: Request) -> Response:
    """The visitor's name, rooms, devices and data."""
    return _page(request, "player.html", ["js/player/main.js"])


@router.api_route("/privacy", methods=_READ)
async def privacy_page(request: Request) -> Response:
    """What the server stores, and for how long."""
    limits = registry_of(request).limits
    return _page(request, "privacy.html", ["js/common/main.js"], limits=limits)


@router.api_route("/r/{code}", methods=_READ)
async def room_page(request: Request, code: str) -> Response:
    """A room. Its name is all that the link tells somebody who has not joined."""
    player = await player_of(request)
    _, room = await community_of(request).rooms.by_code(code, player)
    member = room.of_player(player.id if player else None)
    data = {"code": room.code, "roomName": room.name, "membership": member and member.status}
    return _page(request, "room.html", ["js/room/main.js"], data=data, name=room.name)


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
    icons = [
        {
            "src": f"static/{edition()}/icons/icon-{size}.png",
            "sizes": f"{size}x{size}",
        }
        for size in (192, 512)
    ]
    described = {
        "name": "Kortbord",
        "start_url": "./",
        "display": "standalone",
        "background_color": "#f4efe4",
        "theme_color": "#1f4a47",
        "icons": icons,
    }
    return Response(encode(described), media_type="application/manifest+json")


def error_page(request: Request, error: KortbordError) -> Response:
    """A refusal, for somebody who asked for a page."""
    message = language_of(request).say(error.phrase)
    response = _page(request, "error.html", ["js/common/main.js"], message=message)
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


def _page(
    request: Request,
    template: str,
    scripts: list[str],
    data: dict[str, Any] | None = None,
    **values: object,
) -> Response:
    language = language_of(request)
    data = {"hasCookie": bool(secrets_in(request)), **sharing(request), **(data or {})}
    html = render_page(template, scripts, language, home_from(request.scope), data, **values)
    content = html.encode()
    headers = {"Vary": "Accept-Encoding, Accept-Language, Cookie", "Cache-Control": "no-cache"}
    if static_routes.accepts_gzip(request):
        content, headers["Content-Encoding"] = gzip.compress(content, 6), "gzip"
    response = Response(content, headers=headers, media_type="text/html")
    if request.query_params.get("lang") == language.code:
        response.set_cookie(LANGUAGE_COOKIE, language.code, max_age=_YEAR)
    return response
