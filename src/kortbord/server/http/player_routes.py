"""The HTTP routes of a player."""

from typing import Literal

import msgspec
from fastapi import APIRouter, Request, Response

from kortbord.core.encoding import encode
from kortbord.protocol import players, requests
from kortbord.protocol.errors import NotFound
from kortbord.server.http import cookie, invitations
from kortbord.server.http.cookie import community_of, required_player, sender_of, set_cookie
from kortbord.server.http.messages import body_of, content_of, download, registry_of, reply
from kortbord.server.http.openapi import described
from kortbord.server.http.rate_limits import address_of, rate_limits_of
from kortbord.server.players.belongings import choices_of
from kortbord.server.players.forgetting import forget
from kortbord.server.players.identity import PAIRING_SECONDS
from kortbord.server.storage import own_results, places

router = APIRouter(prefix="/api")

_MOST_BYTES_CARRIED = 1024 * 1024
_BYTES_PER_UNIT_OF_WORK = 50
_RESULTS_LISTED = 2000
_WORK_OF_GOING_THROUGH_ALL = 20_000
"""What a request that visits each of a player's tables is charged."""


@router.post("/players", **described(players.NewPlayer, players.PlayerMade, status=201))
async def create_player(request: Request) -> Response:
    """Make a player, and set the cookie."""
    cookie.require_own_origin(request)
    wish: players.NewPlayer = await body_of(request, players.NewPlayer)
    rate_limits_of(request).count_player(address_of(request))
    cookie.require_room_on_device(await cookie.players_on_device(request))
    player, secret = await community_of(request).identities.create(wish.name, _agent(request))
    return await set_cookie(reply(players.PlayerMade(player), 201), request, first=secret)


@router.post("/players/codes", **described(players.UseCode, players.PlayerMade))
async def use_code(request: Request) -> Response:
    """Become a player on this device, by a pairing code or the recovery code."""
    cookie.require_own_origin(request)
    wish: players.UseCode = await body_of(request, players.UseCode)
    on_device = await cookie.players_on_device(request)
    cookie.require_room_on_device(on_device)
    with rate_limits_of(request).guessing(address_of(request)):
        identities = community_of(request).identities
        player, secret = await identities.use_code(wish.code, _agent(request), on_device)
    first = secret or await _secret_on_device(request, player)
    return await set_cookie(reply(players.PlayerMade(player)), request, first=first)


@router.get("/me", **described(None, players.Me, token="cookie"))
async def get_me(request: Request) -> Response:
    """The player, with their rooms and tables. This renews the cookie."""
    player, community = await required_player(request), community_of(request)
    await community.identities.note_seen(player)
    rooms = [room for _, room in await community.rooms.memberships(player)]
    _, *others = await cookie.players_on_device(request)
    me = players.Me(
        id=player.id,
        name=player.name,
        rooms=[players.RoomLink(it.code, it.name) for it in sorted(rooms, key=lambda it: it.name)],
        tables=await community.belongings.tables(player, sender_of(request, player)),
        choices=choices_of(player),
        on_this_device=[players.Named(other.id, other.name) for other in others],
    )
    return await set_cookie(reply(me), request)


@router.post("/me", **described(players.ChangePlayer, dict, token="cookie"))
async def change_me(request: Request) -> Response:
    """Rename the player, or replace their choices for some games."""
    player = await required_player(request)
    await community_of(request).change_player(player, await body_of(request, players.ChangePlayer))
    return reply({})


@router.post("/me/switch", **described(players.Choose, dict, token="cookie"))
async def switch_player(request: Request) -> Response:
    """Become another of the device's players."""
    await required_player(request)
    chosen: players.Choose = await body_of(request, players.Choose)
    return await set_cookie(reply({}), request, first=await _secret_on_device(request, chosen.id))


@router.post("/me/carry-over", **described(players.CarryOver, dict, token="cookie"))
async def carry_over(request: Request) -> Response:
    """Give the player the seats, pads, results and choices that a browser has kept."""
    player = await required_player(request)
    content = await content_of(request, _MOST_BYTES_CARRIED)
    work = len(content) // _BYTES_PER_UNIT_OF_WORK
    registry_of(request).workload.charge(sender_of(request, None), work)
    kept: players.CarryOver = requests.read(content, players.CarryOver)
    await community_of(request).belongings.carry_over(player, kept)
    return reply({})


@router.post("/me/hidden-tables", **described(players.HideTable, dict, token="cookie"))
async def hide_table(request: Request) -> Response:
    """Hide a table on the home page, or show it again."""
    player = await required_player(request)
    wish: players.HideTable = await body_of(request, players.HideTable)
    await registry_of(request).database.write(
        places.set_hidden, player.id, wish.code, wish.is_hidden
    )
    return reply({})


@router.get("/me/results", **described(None, list[players.OwnResult], token="cookie"))
async def get_results(request: Request) -> Response:
    """The player's latest results, the oldest first."""
    player, registry = await required_player(request), registry_of(request)
    results = await registry.database.read(own_results.load, player.id, _RESULTS_LISTED)
    registry.workload.charge(sender_of(request, player), len(results))
    return reply(results)


@router.post("/me/results/forget", **described(None, dict, token="cookie"))
async def forget_results(request: Request) -> Response:
    """Delete the player's own results. Those in rooms stay."""
    player = await required_player(request)
    await registry_of(request).database.write(own_results.remove, player.id)
    return reply({})


@router.get("/me/pads", **described(None, list[players.OwnPad], token="cookie"))
async def get_pads(request: Request) -> Response:
    """The latest score pads that the player can write on."""
    return reply(await community_of(request).belongings.pads(await required_player(request)))


@router.get("/me/devices", **described(None, players.Devices, token="cookie"))
async def get_devices(request: Request) -> Response:
    """The browsers and apps that can act as the player."""
    return reply(await community_of(request).identities.devices(await required_player(request)))


@router.post("/me/devices/remove", **described(players.Choose, dict, token="cookie"))
async def remove_device(request: Request) -> Response:
    """End a device's key. The player's tokens end too, since that device may have them."""
    player, community = await required_player(request), community_of(request)
    device: players.Choose = await body_of(request, players.Choose)
    registry_of(request).workload.charge(
        sender_of(request, player), _WORK_OF_GOING_THROUGH_ALL // 4
    )
    await community.identities.remove_device(player, device.id)
    await community.belongings.end_tokens(player)
    is_known = await community.identities.known_by([secret := cookie.secret_of(request, player)])
    return await set_cookie(reply({}), request, drop=None if is_known else secret)


@router.post("/me/pairing-code", **described(None, players.Secret, token="cookie"))
async def make_pairing_code(request: Request) -> Response:
    """A short-lived code that adds one more device."""
    return await _new_code(request, "pairing", PAIRING_SECONDS)


@router.post("/me/recovery-code", **described(None, players.Secret, token="cookie"))
async def make_recovery_code(request: Request) -> Response:
    """A code to write down, which adds a device at any time. It replaces any earlier one."""
    return await _new_code(request, "recovery", None)


@router.get("/me/export", **described(None, players.Export, token="cookie"))
async def export(request: Request) -> Response:
    """All that the server has on the player, as a file."""
    player = await required_player(request)
    registry_of(request).workload.charge(sender_of(request, player), _WORK_OF_GOING_THROUGH_ALL)
    content = msgspec.json.format(encode(await community_of(request).export(player)))
    return download(content, "kortbord.json", "application/json")


@router.post("/me/forget", **described(players.Choose, dict, token="cookie"))
async def forget_me(request: Request) -> Response:
    """Erase the player for good. The body names them, so that a retry erases no other."""
    player = await required_player(request)
    named: players.Choose = await body_of(request, players.Choose)
    if named.id != player.id:
        raise _no_such_player()
    await forget(player, registry_of(request), community_of(request).rooms)
    return await set_cookie(reply({}), request, drop=cookie.secret_of(request, player))


async def _new_code(
    request: Request, kind: Literal["pairing", "recovery"], lifetime: int | None
) -> Response:
    player = await required_player(request)
    code = await community_of(request).identities.new_code(player, kind)
    if kind == "recovery":
        return reply(players.Secret(code, lifetime))
    return reply(await secret_with_link(request, code, lifetime, f"me#code={code}"))


async def secret_with_link(
    request: Request, code: str, lifetime: int | None, path: str
) -> players.Secret:
    """The `path` holds the code after a ``#``, which a browser sends to no server's log."""
    url = invitations.link_to(path, cookie.home_of(request), request.app.state.settings)
    sender = sender_of(request, await cookie.player_of(request))
    qr = await invitations.qr_code(url, registry_of(request).workload, sender)
    return players.Secret(code, lifetime, url, qr)


async def _secret_on_device(request: Request, player_id: str) -> str:
    for player in await cookie.players_on_device(request):
        if player.id == player_id:
            return cookie.secret_of(request, player)
    raise _no_such_player()


def _no_such_player() -> NotFound:
    return NotFound("no_such_player", "That player is not on this device.")


def _agent(request: Request) -> str:
    return request.headers.get("user-agent", "")
