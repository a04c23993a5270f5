"""Who a request is at a table, by its token or its cookie, and what a room lets them see of it."""

from math import inf
from typing import NamedTuple

from starlette.requests import HTTPConnection, Request

from kortbord.protocol.errors import BadRequest, NotAllowed, NotNow, WrongToken
from kortbord.rooms.room import Member, Room
from kortbord.server.http.cookie import community_of, player_of, players_on_device
from kortbord.server.http.messages import key_of
from kortbord.server.http.rate_limits import Visit, address_of, rate_limits_of
from kortbord.server.live.table_requests import Holder
from kortbord.table.entries import Person, Setup
from kortbord.table.keys import read_code


class Credentials(NamedTuple):
    """A token's fingerprint, or else which of the cookie's places at the table is meant."""

    key: str | None = None
    seat: int | None = None
    person: int | None = None

    def names(self, person: Person, setup: Setup) -> bool:
        """Whether this could mean a person."""
        return self.person in (None, person.id) and self.seat in (None, setup.seat_of(person))


def credentials_of(request: Request) -> Credentials:
    """From the ``Authorization`` header, and ``?seat=`` or ``?person=``. Raises `KortbordError`."""
    named = [request.query_params.get(name) for name in ("seat", "person")]
    if not all(text is None or (text.isdecimal() and len(text) < 10) for text in named):
        raise BadRequest("bad_seat", "A seat or a person is named by a number.")
    seat, person = (None if text is None else int(text) for text in named)
    return Credentials(key_of(request), seat, person)


async def find_table(
    connection: HTTPConnection,
    code: str,
    credentials: Credentials,
    *,
    spectates: bool = False,
    is_lookup: bool = False,
) -> Visit:
    """Count a request, and find its table. A cookie with several places there must name one."""
    key = credentials.key
    if key is None:
        held = await _keys_of_cookie(connection, read_code(code) or "", credentials)
        key, spectates = next(iter(held), None), spectates or len(held) > 1
    visit = await rate_limits_of(connection).visit(
        code, address_of(connection), key, spectates=spectates, is_lookup=is_lookup
    )
    if key is None and not spectates and credentials.person is not None:
        raise WrongToken(
            "wrong_token", "This device no longer has a place at the table.", cause=None
        )
    return visit


async def counted_visit(request: Request, code: str, *, spectates: bool = False) -> Visit:
    """The same, for somebody who may watch. A token is optional, but must be right."""
    visit = await find_table(request, code, credentials_of(request), spectates=spectates)
    await require_may_watch(request, visit)
    return visit


async def visit_with_place(request: Request, code: str) -> Visit:
    """The same, for a request that needs a place at the table."""
    visit = await find_table(request, code, credentials_of(request))
    if visit.key is None and visit.sender.key:
        raise BadRequest("which_seat", "This device has several seats here. Name one with ?seat=.")
    visit.table.state.bearer(visit.key)
    return visit


async def require_may_watch(connection: HTTPConnection, visit: Visit) -> None:
    """Raises `NotAllowed` if a room's table is closed to somebody without a place at it."""
    state = visit.table.state
    if state.setup.room is None or state.setup.bearer(visit.sender.key):
        return
    community = community_of(connection)
    await community.rooms.admit(state.setup.room, await player_of(connection))
    if await community.activity.open_rounds(state, visit.sender) < inf:
        raise NotAllowed("same_deals", "Other tables play the same deals, so nobody may watch yet.")


async def require_played_everywhere(
    connection: HTTPConnection, visit: Visit, round_number: int | None
) -> None:
    """Raises `NotNow` if some table has yet to play one of a table's rounds, or else any."""
    shown = await community_of(connection).activity.open_rounds(visit.table.state, visit.sender)
    if shown < (inf if round_number is None else round_number):
        raise NotNow("same_deals", "This opens when every table has played the same deals.")


async def membership_at(connection: HTTPConnection, setup: Setup) -> tuple[Room, Member] | None:
    """A table's room and who the sender is there, if they are a member."""
    if setup.room is None:
        return None
    try:
        found, member = await community_of(connection).rooms.admit(
            setup.room, await player_of(connection)
        )
    except NotAllowed:
        return None
    return found.room, member


async def holder_of(
    connection: HTTPConnection, setup: Setup, beside: str | None, named: str | None = None
) -> Holder:
    """Whom a new place is for. On another's device it is a guest's, unless a member is `named`."""
    on_device = [player.id for player in await players_on_device(connection)]
    player, found = next(iter(on_device), None), await membership_at(connection, setup)
    if found is None or (beside and named is None):
        return Holder(player)
    room, member = found
    if beside and named is not None:
        member = room.member(named)
        if member.player not in (None, *on_device):
            raise NotAllowed("has_device", "That member plays on a device of their own.")
    return Holder(player, member.id)


async def _keys_of_cookie(
    connection: HTTPConnection, code: str, credentials: Credentials
) -> list[str]:
    player = await player_of(connection)
    held = await community_of(connection).belongings.keys_at(player, code) if player else set()
    summary = await rate_limits_of(connection).registry.summaries.of_table(code) if held else None
    if summary is None or (setup := summary.setup) is None:
        return []
    keys = [it.key for it in setup.people if it.key in held and credentials.names(it, setup)]
    # A revoked key that is asked for by name is refused with the reason why.
    revoked = (it.person for it in reversed(setup.revoked) if it.person.id == credentials.person)
    return keys or [person.key for person in revoked if person.key in held][:1]
