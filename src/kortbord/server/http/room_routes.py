"""The HTTP routes of the rooms."""

from functools import partial
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Path, Query, Request, Response

from kortbord.protocol import players, replies, requests, rooms
from kortbord.rooms import membership
from kortbord.rooms.export import standings_csv
from kortbord.rooms.room import Member, not_a_member
from kortbord.server.http import invitations
from kortbord.server.http.cookie import (
    community_of,
    counted_player,
    home_of,
    required_player,
    sender_of,
)
from kortbord.server.http.messages import (
    body_of,
    content_of,
    download,
    encoded_reply,
    language_of,
    optional_body_of,
    registry_of,
    reply,
)
from kortbord.server.http.openapi import described
from kortbord.server.http.player_routes import secret_with_link
from kortbord.server.http.rate_limits import address_of, rate_limits_of
from kortbord.server.live.workload import Sender
from kortbord.server.rooms.saved_rooms import Found
from kortbord.server.storage.players import Player
from kortbord.table import keys

router = APIRouter(prefix="/api/rooms")

Number = Annotated[int | None, Query(ge=0, lt=2**31)]
_MOST_COMMAND_BYTES = 64 * 1024
"""Room for a spreadsheet's rows, or the ids of all members."""
_WORK_OF_A_DRAW = 2000


class _Inside(NamedTuple):
    found: Found
    member: Member
    player: Player
    sender: Sender


async def _enter(request: Request, code: str) -> _Inside:
    """Count a request, and find its room. Raises `NotAllowed` for anybody but a member."""
    player = await counted_player(request)
    found = await community_of(request).rooms.by_code(code, player)
    if player is None:
        raise not_a_member()
    return _Inside(found, found.room.admit(player.id), player, sender_of(request, player))


@router.post("", **described(rooms.NewRoom, rooms.RoomMade, status=201, token="cookie"))
async def create_room(request: Request) -> Response:
    """Make a room, and be its organiser."""
    player = await required_player(request)
    wish: rooms.NewRoom = await body_of(request, rooms.NewRoom)
    with rate_limits_of(request).making(address_of(request)):
        room = await community_of(request).rooms.create(wish.name, player)
    return reply(rooms.RoomMade(room.code), 201)


@router.post(
    "/{code}/join", **described(rooms.JoinRoom, rooms.Joined, token="cookie", needs_body=False)
)
async def join_room(request: Request, code: str) -> Response:
    """Become a member. The status is 202 while an organiser has yet to let the sender in."""
    player, saved = await required_player(request), community_of(request).rooms
    wish = await optional_body_of(request, rooms.JoinRoom)
    _, room = await saved.by_code(code, player)
    room = await saved.join(room, player, wish)
    if (member := room.of_player(player.id)) and member.status == "member":
        return reply(rooms.Joined("member"))
    return reply(rooms.Joined("waiting"), 202)


@router.get("/{code}", **described(None, rooms.RoomInfo, token="cookie"))
async def get_room(request: Request, code: str) -> Response:
    """The members, the tables and the latest sitting. Asking counts as being there."""
    found, member, _, sender = await _enter(request, code)
    return reply(await community_of(request).activity.info(found, member, sender))


@router.get("/{code}/invitation", **described(None, replies.Invitation, token="cookie"))
async def get_room_invitation(request: Request, code: str) -> Response:
    """The room's link and its QR code."""
    (_, room), _, _, sender = await _enter(request, code)
    url = invitations.link_to(f"r/{room.code}", home_of(request), request.app.state.settings)
    return encoded_reply(await invitations.invitation(url, registry_of(request).workload, sender))


@router.post("/{code}/commands", **described(rooms.RoomCommand, dict, token="cookie"))
async def give_room_command(request: Request, code: str) -> Response:
    """Do something to the room. Nearly all commands are for organisers."""
    found, _, player, sender = await _enter(request, code)
    content = await content_of(request, _MOST_COMMAND_BYTES)
    command: rooms.RoomCommand = requests.read(content, rooms.RoomCommand)
    pay = partial(rate_limits_of(request).count_tables, sender.address)
    await community_of(request).command(found, player, command, pay)
    return reply({})


@router.post("/{code}/ways-back", **described(rooms.OfferWayBack, players.Secret, token="cookie"))
async def offer_way_back(request: Request, code: str) -> Response:
    """A link by which a new device becomes a member, with their results but none of their seats."""
    found, _, player, _ = await _enter(request, code)
    wish: rooms.OfferWayBack = await body_of(request, rooms.OfferWayBack)
    secret, now = keys.new_id(), registry_of(request).clock.date()
    room = await community_of(request).rooms.change(
        found.room.id,
        lambda it: membership.offer_way_back(
            it.room, it.room.admit(player.id), wish.member, secret, now
        ),
    )
    path = f"r/{room.code}#back={secret}"
    return reply(await secret_with_link(request, secret, membership.WAY_BACK_SECONDS, path))


@router.post(
    "/{code}/sittings", **described(rooms.NewSitting, rooms.SittingMade, 201, token="cookie")
)
async def draw_sitting(request: Request, code: str) -> Response:
    """Draw members to tables, and deal. Only an organiser may."""
    found, member, _, sender = await _enter(request, code)
    content = await content_of(request, _MOST_COMMAND_BYTES)
    wish: rooms.NewSitting = requests.read(content, rooms.NewSitting)
    registry_of(request).workload.charge(sender, _WORK_OF_A_DRAW)
    pay = partial(rate_limits_of(request).count_tables, sender.address)
    return reply(await community_of(request).evenings.draw(found.room, member, wish, pay), 201)


@router.get("/{code}/sittings/{number}/deals", **described(None, rooms.Comparison, token="cookie"))
async def compare_deals(
    request: Request, code: str, number: Annotated[int, Path(ge=0)]
) -> Response:
    """What each table made of the deals that all of them have played."""
    (_, room), _, _, sender = await _enter(request, code)
    activity = community_of(request).activity
    return reply(await activity.comparison(room, number, language_of(request), sender))


@router.get("/{code}/standings", **described(None, rooms.Standings, token="cookie"))
async def get_standings(
    request: Request, code: str, season: Number = None, game: str | None = None
) -> Response:
    """A season's table, by default the present one's, for one game or all."""
    found, _, _, sender = await _enter(request, code)
    seasons = community_of(request).seasons
    return encoded_reply(await seasons.encoded_standings(found, season, game, sender))


@router.get("/{code}/standings.csv", **described(None, "text/csv", token="cookie"))
async def export_standings(
    request: Request, code: str, season: Number = None, game: str | None = None
) -> Response:
    """The same for a spreadsheet."""
    found, _, _, sender = await _enter(request, code)
    standings = await community_of(request).seasons.standings(found, season, game, sender)
    return download(standings_csv(standings, language_of(request)), "standings.csv", "text/csv")


@router.get("/{code}/results", **described(None, rooms.History, token="cookie"))
async def get_history(
    request: Request, code: str, before: Number = None, member: str | None = None
) -> Response:
    """The room's results or one member's, the latest first, twenty at a time."""
    found, *_ = await _enter(request, code)
    return reply(await community_of(request).seasons.history(found, before, member))


@router.get("/{code}/members/{member}", **described(None, rooms.Career, token="cookie"))
async def get_career(request: Request, code: str, member: str) -> Response:
    """A member's ratings over time, and their record against each of the others."""
    found, _, _, sender = await _enter(request, code)
    return reply(await community_of(request).seasons.career(found, member, sender))
