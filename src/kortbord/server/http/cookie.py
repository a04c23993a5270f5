"""The cookie by which a player is known.

It holds a secret for each player on the device, the present one's first. Browsers send a cookie to
every port of a host, so its name is the database's, and the API honours it only from this origin.
"""

import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import Response

from kortbord.protocol.errors import NotNow, WrongToken
from kortbord.server.community import Community
from kortbord.server.http.origin_check import is_exactly_own, wrong_origin
from kortbord.server.http.rate_limits import address_of, rate_limits_of
from kortbord.server.live.workload import Sender
from kortbord.server.settings import Settings, is_web_address
from kortbord.server.storage.players import Player
from kortbord.table.keys import fingerprint

HOME_HEADER = "kortbord-home"
"""The home page's address as the sender sees it, which behind a proxy the server cannot know."""
MOST_ON_DEVICE = 10
_LIFETIME_SECONDS = 400 * 24 * 60 * 60
"""The longest that browsers allow."""
_SECRET = re.compile(r"[\w-]{32}", re.ASCII)
_SAFE_PATH = re.compile(r"/[\w%./~+@-]*", re.ASCII)


def community_of(connection: HTTPConnection) -> Community:
    """The players and rooms of the server that a request has reached."""
    community: Community = connection.app.state.community
    return community


def secrets_in(connection: HTTPConnection) -> list[str]:
    """What the cookie holds, valid or not."""
    content = connection.cookies.get(connection.app.state.cookie_name, "")
    return list(filter(_SECRET.fullmatch, content.split(".")))[:MOST_ON_DEVICE]


async def players_on_device(connection: HTTPConnection) -> list[Player]:
    """The players whom a request may act as, the present one first."""
    if not hasattr(connection.state, "players"):
        secrets = secrets_in(connection) if _may_use_cookie(connection) else []
        connection.state.players = []
        if secrets:
            # Nobody can be charged before the player is known, so the address waits for its turn.
            workload = rate_limits_of(connection).registry.workload
            async with workload.queue(("database", address_of(connection))):
                connection.state.players = await community_of(connection).identities.known_by(
                    secrets
                )
    players: list[Player] = connection.state.players
    return players


async def player_of(connection: HTTPConnection) -> Player | None:
    """The player who makes a request, if any does."""
    return next(iter(await players_on_device(connection)), None)


async def counted_player(connection: HTTPConnection) -> Player | None:
    """The same, with the request counted. Raises `TooMany`, or for another origin `NotAllowed`."""
    if secrets_in(connection):
        require_own_origin(connection)
    player = await player_of(connection)
    rate_limits_of(connection).count_request(sender_of(connection, player).account)
    return player


async def required_player(connection: HTTPConnection) -> Player:
    """The same, for a request that needs a player. Raises `WrongToken`."""
    if player := await counted_player(connection):
        return player
    raise WrongToken("no_player", "This needs a player. Allow cookies for this site.")


def sender_of(connection: HTTPConnection, player: Player | None) -> Sender:
    """Who pays for a request that is no table's."""
    return Sender(address_of(connection), player.id if player else None)


def require_own_origin(connection: HTTPConnection) -> None:
    """Raises `NotAllowed` unless a request may use the cookie."""
    if not _may_use_cookie(connection):
        raise wrong_origin()


def require_room_on_device(players: Sequence[Player]) -> None:
    """Raises `NotNow` if the cookie can hold no more players."""
    if len(players) >= MOST_ON_DEVICE:
        raise NotNow(
            "many_players", "A device can have {most} players. Remove one.", most=MOST_ON_DEVICE
        )


def secret_of(connection: HTTPConnection, player: Player) -> str:
    """The secret in the cookie by which a player was known."""
    return next(secret for secret in secrets_in(connection) if fingerprint(secret) == player.key)


async def set_cookie(
    response: Response,
    connection: HTTPConnection,
    first: str | None = None,
    drop: str | None = None,
) -> Response:
    """Renew the cookie, with one secret put `first` or one dropped.

    Secrets that are not valid go last but stay, since another copy of the database may know them.
    """
    valid = [secret_of(connection, player) for player in await players_on_device(connection)]
    ordered = dict.fromkeys([*filter(None, [first]), *valid, *secrets_in(connection)])
    kept = [secret for secret in ordered if secret != drop][:MOST_ON_DEVICE]
    home = urlsplit(home_of(connection))
    response.set_cookie(
        connection.app.state.cookie_name,
        ".".join(kept),
        max_age=_LIFETIME_SECONDS if kept else 0,
        path=home.path.rstrip("/") + "/" if _SAFE_PATH.fullmatch(home.path) else "/",
        secure=home.scheme == "https",
        httponly=True,
        samesite="lax",
    )
    return response


def home_of(connection: HTTPConnection) -> str:
    """The home page's address, as the sender of a request sees it."""
    settings: Settings = connection.app.state.settings
    if is_web_address(told := connection.headers.get(HOME_HEADER, "")):
        return told
    # On the server's own network a request can come past the proxy, to the plain address.
    is_direct = connection.url.scheme == "http" and "x-forwarded-for" not in connection.headers
    public_host = urlsplit(settings.public_url or "").hostname
    if settings.public_url and (not is_direct or connection.url.hostname == public_host):
        return settings.public_url
    return str(connection.base_url)


def _may_use_cookie(connection: HTTPConnection) -> bool:
    """A page may be opened from anywhere, since no other site can read it."""
    is_page = not connection.scope["path"].startswith(("/api/", "/ui/"))
    return is_page or is_exactly_own(connection, connection.app.state.settings.public_url)
