"""The HTTP routes of the tables."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from kortbord.protocol import replies, requests
from kortbord.protocol.errors import NotAllowed
from kortbord.rooms import settings as room_settings
from kortbord.server.http import invitations, whereabouts
from kortbord.server.http.access import (
    counted_visit,
    credentials_of,
    find_table,
    holder_of,
    membership_at,
    require_may_watch,
    require_played_everywhere,
    visit_with_place,
)
from kortbord.server.http.cookie import community_of, player_of
from kortbord.server.http.messages import (
    body_of,
    encoded_reply,
    language_of,
    optional_body_of,
    registry_of,
    reply,
)
from kortbord.server.http.openapi import described
from kortbord.server.http.rate_limits import address_of, rate_limits_of
from kortbord.server.live import records, table_requests
from kortbord.server.live.table_requests import Holder
from kortbord.table import views

router = APIRouter(prefix="/api/tables")

Count = Annotated[int | None, Query(ge=0)]


@router.post("", **described(requests.NewTable, replies.Seated, status=201))
async def create_table(request: Request) -> Response:
    """Make a table, and host it."""
    wanted: requests.NewTable = await body_of(request, requests.NewTable)
    player, rate_limits = await player_of(request), rate_limits_of(request)
    holder = Holder(player.id if player else None)
    if wanted.room is not None:
        _, room = await community_of(request).rooms.by_code(wanted.room, player)
        holder = Holder(holder.player, room.admit(holder.player).id, room.id)
        wanted = room_settings.with_house_rules(room, wanted)
    with rate_limits.making(address_of(request)):
        return reply(await rate_limits.registry.create(wanted, holder), 201)


@router.get("/{code}", **described(None, replies.TableInfo, token="optional"))
async def get_table(request: Request, code: str, spectate: bool = False) -> Response:
    """The table as the bearer of the token sees it, or else as a spectator does."""
    credentials = credentials_of(request)
    visit = await find_table(request, code, credentials, spectates=spectate, is_lookup=True)
    table, _, key = visit
    try:
        await require_may_watch(request, visit)
    except NotAllowed as closed:
        return reply(views.closed_view(table.code, table.state, closed.code == "same_deals"))
    return reply(views.whole_view(table.code, table.state, key))


@router.get("/{code}/whereabouts", **described(None, replies.Whereabouts, token="optional"))
async def get_whereabouts(request: Request, code: str) -> Response:
    """The cookie's places at the table, its room, and the table that its company is at by now."""
    visit = await find_table(request, code, credentials_of(request), spectates=True, is_lookup=True)
    return reply(await whereabouts.of(request, visit))


@router.get("/{code}/events", **described(None, replies.Snapshot, token="optional"))
async def get_events(
    request: Request,
    code: str,
    after: Count = None,
    history: Count = None,
    lang: str | None = None,
    spectate: bool = False,
) -> Response:
    """The state, and what has happened after a version: for clients without a socket."""
    table, sender, key = await counted_visit(request, code, spectates=spectate)
    language = language_of(request) if lang else None
    return reply(await table.snapshot(key, after, language, history, sender))


@router.post("/{code}/join", **described(requests.Join, replies.Seated, token="optional"))
async def join_table(request: Request, code: str) -> Response:
    """Sit down in the lowest free seat. With a token, the two people share a device."""
    table, _, key = await counted_visit(request, code)
    guest: requests.Join = await body_of(request, requests.Join)
    holder = await holder_of(request, table.state.setup, key, guest.member)
    return reply(await table_requests.join(table, guest, key, holder))


@router.post("/{code}/start", **described(None, replies.Done, token="required"))
async def start_game(request: Request, code: str) -> Response:
    """Deal, with bots in the free seats. Only the host may."""
    table, _, key = await visit_with_place(request, code)
    return reply(replies.Done(await table_requests.start(table, key)))


@router.post("/{code}/moves", **described(requests.MakeMove, replies.Done, token="required"))
async def make_move(request: Request, code: str) -> Response:
    """Make a move. It is saved before it is answered."""
    table, _, key = await visit_with_place(request, code)
    return reply(replies.Done(await table.move(key, await body_of(request, requests.MakeMove))))


@router.post("/{code}/commands", **described(requests.Command, replies.Done, token="required"))
async def give_command(request: Request, code: str) -> Response:
    """Do something to the table: arrange it, leave it, or react."""
    table, _, key = await visit_with_place(request, code)
    command: requests.Command = await body_of(request, requests.Command)
    return reply(replies.Done(await registry_of(request).command(table, key, command)))


@router.post(
    "/{code}/seat-requests", **described(requests.AskForSeat, replies.Seated, token="optional")
)
async def ask_for_seat(request: Request, code: str) -> Response:
    """Ask for a bot's seat. The token gets the seat once that is agreed."""
    table, _, key = await counted_visit(request, code)
    wish: requests.AskForSeat = await body_of(request, requests.AskForSeat)
    holder = await holder_of(request, table.state.setup, beside=key)
    return reply(await table_requests.ask_for_seat(table, wish, key, holder))


@router.post("/{code}/transfers", **described(None, replies.Transfer, token="required"))
async def offer_transfer(request: Request, code: str) -> Response:
    """Get a single-use code that moves one's place to another device."""
    table, _, key = await visit_with_place(request, code)
    return reply(await table_requests.offer_transfer(table, key))


@router.post(
    "/{code}/transfers/redeem", **described(requests.Redeem, replies.Seated, token="optional")
)
async def redeem_transfer(request: Request, code: str) -> Response:
    """Trade a transfer code for a new token. The old token stops working."""
    visit = await find_table(request, code, credentials_of(request))
    offer: requests.Redeem = await body_of(request, requests.Redeem)
    player = await player_of(request)
    holder = Holder(player.id if player else None)
    return reply(await rate_limits_of(request).redeem(visit, offer, holder))


@router.post(
    "/{code}/rematch",
    **described(requests.AskForRematch, replies.Rematch, token="required", needs_body=False),
)
async def rematch(request: Request, code: str) -> Response:
    """The table that follows a finished one, made when it is first asked for."""
    visit = await visit_with_place(request, code)
    wish = await optional_body_of(request, requests.AskForRematch)
    if room_id := visit.table.state.setup.room:
        (_, room), _ = await community_of(request).rooms.admit(room_id, await player_of(request))
        if wish.game:
            chosen = room_settings.rules_for(room, wish.game, wish.preset, wish.rules)
            wish = requests.AskForRematch(wish.game, chosen.preset, chosen.rules)
    return reply(replies.Rematch(await rate_limits_of(request).rematch(visit, wish)))


@router.get("/{code}/invitation", **described(None, replies.Invitation, token="optional"))
async def get_invitation(
    request: Request, code: str, home: Annotated[str | None, Query(max_length=200)] = None
) -> Response:
    """The link for guests, which at a room's table is the room's.

    `home` is the address at which the sender sees the home page.
    """
    table, sender, _ = await counted_visit(request, code, spectates=True)
    seen_at = str(request.base_url) if home is None else home
    membership = await membership_at(request, table.state.setup)
    path = f"r/{membership[0].code}" if membership else f"t/{table.code}"
    url = invitations.link_to(path, seen_at, request.app.state.settings)
    return encoded_reply(await invitations.invitation(url, registry_of(request).workload, sender))


@router.get("/{code}/record", **described(None, dict, token="optional"))
async def get_record(request: Request, code: str) -> Response:
    """The record, which tells all, and so is given only when the game is over."""
    visit = await counted_visit(request, code, spectates=True)
    await require_played_everywhere(request, visit, None)
    return encoded_reply(await records.finished_record(visit.table.log_writer, visit.sender))
