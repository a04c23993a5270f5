"""Finding a request's table, and holding each sender to the limits while doing so."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Literal, NamedTuple

from starlette.requests import HTTPConnection

from kortbord.protocol.errors import TooMany, no_such_table
from kortbord.protocol.replies import Seated, Status
from kortbord.protocol.requests import AskForRematch, Redeem
from kortbord.server.limits import RateLimit, too_fast
from kortbord.server.live import table_requests
from kortbord.server.live.registry import Registry
from kortbord.server.live.session import Session
from kortbord.server.live.summaries import Summary, summary_of
from kortbord.server.live.table_requests import Holder
from kortbord.server.live.workload import Sender
from kortbord.table.keys import read_code

_HOUR = 3600
_SECONDS_OF_BURST = 5
_RESERVE_PER_HOUR = 30
"""The rematches or transfer codes that a token may still try when its address has none left."""
_SHARES_OF_SOCKETS = 4
"""Tokens are easily had, so even with them an address gets only one such share of the server."""


class Visit(NamedTuple):
    """A request that has been let in to a table."""

    table: Session
    sender: Sender
    key: str | None
    """The key of the person that it acts and sees as; ``None`` for a spectator."""


class RateLimits:
    """An `address` is where a request comes from, and a `key` its token's fingerprint.

    A request with a valid token is charged to that, and any other to its address.
    """

    def __init__(self, registry: Registry) -> None:
        self.registry = registry
        self.limits = limits = registry.limits
        self._tables = _hourly(registry, limits.tables_per_hour)
        self._players = _hourly(registry, limits.players_per_hour)
        self._wrong_codes = _hourly(registry, limits.wrong_codes_per_hour)
        self._reserve = _hourly(registry, _RESERVE_PER_HOUR)
        rate = limits.moves_per_second
        self._requests = RateLimit(registry.clock, rate, rate * _SECONDS_OF_BURST)
        self._lookups = RateLimit(registry.clock, rate, rate * _SECONDS_OF_BURST)
        self._sockets: Counter[str] = Counter()
        self._tokenless_sockets: Counter[str] = Counter()
        self.socket_count = 0

    async def rematch(self, visit: Visit, wish: AskForRematch) -> str:
        """The code of the next table, which counts against whoever asks first."""
        table, sender, key = visit
        is_new = table.state.status == "over" and not table.state.setup.rematch
        with self.making(sender.address, sender.key) if is_new else nullcontext():
            return await self.registry.rematch(table, key, wish)

    async def visit(
        self,
        typed_code: str,
        address: str,
        key: str | None,
        *,
        spectates: bool = False,
        is_lookup: bool = False,
    ) -> Visit:
        """Count a request, and find its table. After too many wrong codes, only a token does.

        The token of somebody who `spectates` only pays, and need not be valid. A request that
        `is_lookup`, for the table's state alone, is counted apart from moves.
        """
        allowance = self._lookups if is_lookup else self._requests
        if key is None:
            _count(allowance, address)
            self._require_room_to_guess(address)
        code = read_code(typed_code)
        summary = await self._summary(code, address, key) if code else None
        sender = Sender(address, key if summary and key in summary.keys else None)
        if key is not None:
            _count(allowance, sender.account)
        if sender.key is None:
            # Asked after the search, or a thousand guesses sent at once would all have found room.
            self._require_room_to_guess(address)
        if code is None or summary is None:
            self._wrong_codes.spend(address)
            raise no_such_table()
        table = await self._find(code, sender, summary.size)
        visit = Visit(table, sender, None if spectates else key)
        table.visitor(visit.key)
        return visit

    async def statuses(
        self, places: Sequence[tuple[str, str]], address: str
    ) -> dict[str, Status | Literal["gone"]]:
        """For each code and key, how the table stands. Without its token it is as good as gone."""
        codes = {typed: read_code(typed) or "" for typed, _ in places}
        async with self.registry.workload.queue(("database", address)):
            found = await self.registry.summaries.of_tables(set(codes.values()))
        statuses: dict[str, Status | Literal["gone"]] = dict.fromkeys(codes, "gone")
        account = address
        for typed, key in places:
            if (summary := found.get(codes[typed])) and key in summary.keys:
                statuses[typed], account = summary.status, key
        _count(self._lookups, account)
        return statuses

    async def redeem(self, visit: Visit, request: Redeem, holder: Holder) -> Seated:
        """Move a seat to the sender's device. Guessing counts as a wrong code."""
        table, sender, key = visit
        # The reserve is the table's, since a guesser could ask for any number of tokens.
        reserve = table.code if sender.key else None
        payer = self._pay(self._wrong_codes, sender.address, reserve)
        if payer is None:
            raise _many_wrong_codes()
        seated = await table_requests.redeem_transfer(table, request, key, holder)
        RateLimit.refund(*payer)
        return seated

    @contextmanager
    def guessing(self, address: str) -> Iterator[None]:
        """Count the use of a code as a wrong one, unless it works. Raises `TooMany`."""
        if not self._wrong_codes.spend(address):
            raise _many_wrong_codes()
        yield
        self._wrong_codes.refund(address)

    def count_player(self, address: str) -> None:
        """Count a new player against an address. Raises `TooMany`."""
        if not self._players.spend(address):
            raise TooMany(
                "many_players", "Too many players were made from your network. Try again later."
            )

    def count_tables(self, address: str, count: int) -> None:
        """Count a sitting's tables against an address. Raises `TooMany`."""
        if count and not self._tables.spend(address, min(count, self.limits.tables_per_hour)):
            raise _many_tables()

    def count_request(self, account: Hashable) -> None:
        """Count a request against a key, an address or a socket. Raises `TooMany`."""
        _count(self._requests, account)

    @contextmanager
    def socket_from(self, address: str) -> Iterator[None]:
        """Count any socket for as long as it is open. Raises `TooMany`."""
        limits = self.limits
        if self.socket_count >= limits.max_sockets:
            raise TooMany("many_sockets", "The server is full. Try again later.")
        share = max(limits.max_sockets // _SHARES_OF_SOCKETS, limits.sockets_per_address)
        with _counted_socket(self._sockets, address, share):
            self.socket_count += 1
            try:
                yield
            finally:
                self.socket_count -= 1

    @contextmanager
    def following(self, sender: Sender) -> Iterator[None]:
        """Count a socket that has no valid token against its address. Raises `TooMany`."""
        counts, most = self._tokenless_sockets, self.limits.sockets_per_address
        with nullcontext() if sender.key else _counted_socket(counts, sender.address, most):
            yield

    @contextmanager
    def making(self, address: str, valid_key: str | None = None) -> Iterator[None]:
        """Count a new table, pad or uploaded record against an address. Raises `TooMany`."""
        # Counted first, or requests that come together would all find room.
        payer = self._pay(self._tables, address, valid_key)
        if payer is None:
            raise _many_tables()
        try:
            yield
        except Exception:
            RateLimit.refund(*payer)
            raise

    def _pay(
        self, allowance: RateLimit, address: str, reserve: str | None
    ) -> tuple[RateLimit, str] | None:
        """Spend one of the address's uses, or else one of a reserve's, and say whose it was."""
        if allowance.spend(address):
            return allowance, address
        return (self._reserve, reserve) if reserve and self._reserve.spend(reserve) else None

    def _require_room_to_guess(self, address: str) -> None:
        if not self._wrong_codes.has_room(address):
            raise _many_wrong_codes()

    async def _summary(self, code: str, address: str, key: str | None) -> Summary | None:
        table = self.registry.tables.get(code)
        if table:
            summary = summary_of(table)
            if key is None or key in summary.keys or not table.log_writer.may_be_behind:
                return summary
        # Nobody can be charged before the token is known, so the address waits for its turn.
        async with self.registry.workload.queue(("database", address)):
            return (await self.registry.summaries.of_tables([code])).get(code)

    async def _find(self, code: str, sender: Sender, size: int) -> Session:
        if code in self.registry.tables:
            return await self.registry.find(code)
        async with self.registry.workload.queue(("loading", code)):
            if code not in self.registry.tables:
                self.registry.workload.charge(sender, size)
            return await self.registry.find(code)


def rate_limits_of(connection: HTTPConnection) -> RateLimits:
    """The rate limits of the server that a request has reached."""
    rate_limits: RateLimits = connection.app.state.rate_limits
    return rate_limits


def address_of(connection: HTTPConnection) -> str:
    """Where a request comes from, as the limits count it."""
    return _network_of(connection.client.host) if connection.client else ""


async def wait_for_turn(connection: HTTPConnection) -> None:
    """Put a request behind its address's others. A page has no token, so it is never refused."""
    workload = rate_limits_of(connection).registry.workload
    async with workload.queue(("turns", address_of(connection))):
        await workload.pause()


@lru_cache(maxsize=1024)
def _network_of(host: str) -> str:
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        # One connection to the internet comes with a whole /64.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


def _hourly(registry: Registry, uses: int) -> RateLimit:
    return RateLimit(registry.clock, uses / _HOUR, uses)


def _count(allowance: RateLimit, account: Hashable) -> None:
    if not allowance.spend(account):
        raise too_fast()


@contextmanager
def _counted_socket(counts: Counter[str], address: str, most: int) -> Iterator[None]:
    if counts[address] >= most:
        raise TooMany("many_sockets", "Too many are connected from your network.")
    counts[address] += 1
    try:
        yield
    finally:
        counts[address] -= 1
        if not counts[address]:
            del counts[address]


def _many_tables() -> TooMany:
    return TooMany("many_tables", "Too many tables were made from your network. Try again later.")


def _many_wrong_codes() -> TooMany:
    return TooMany(
        "many_wrong_codes", "Too many wrong codes came from your network. Try again later."
    )
