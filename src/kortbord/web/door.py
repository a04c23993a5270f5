"""The way in to the tables, where each sender is held to the limits."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.requests import HTTPConnection

from kortbord.protocol.errors import NotFound, TooMany
from kortbord.protocol.replies import Seated
from kortbord.protocol.requests import NewTable
from kortbord.tables import Hall, Table, guests
from kortbord.tables.limits import Allowance

_HOUR = 3600
_SECONDS_OF_BURST = 5


class Door:
    """An `address` is where a request comes from, and a `key` its token's fingerprint."""

    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self.limits = limits = hall.limits
        self._tables = Allowance(hall.clock, limits.tables_per_hour / _HOUR, limits.tables_per_hour)
        self._wrong_codes = Allowance(
            hall.clock, limits.wrong_codes_per_hour / _HOUR, limits.wrong_codes_per_hour
        )
        self._requests = Allowance(
            hall.clock, limits.moves_per_second, limits.moves_per_second * _SECONDS_OF_BURST
        )
        self._sockets: Counter[str] = Counter()
        self._socket_count = 0

    async def create(self, request: NewTable, address: str) -> Seated:
        """Make a table. Only one that is made counts against the address."""
        if not self._tables.has_room(address):
            raise _many_tables()
        seated = await self.hall.create(request)
        self._tables.spend(address)
        return seated

    async def rematch(self, table: Table, key: str | None, address: str) -> str:
        """The code of the next table, which counts against whoever asks first."""
        is_new = table.state.status == "over" and not table.state.setup.rematch
        if is_new and key and not self._tables.spend(address):
            raise _many_tables()
        return await self.hall.rematch(table, key)

    async def find(self, code: str, address: str, key: str | None) -> Table:
        """The table with a code. After too many wrong codes, only a token opens one."""
        may_guess = self._wrong_codes.has_room(address)
        if not may_guess and key is None:
            raise _many_wrong_codes()
        try:
            table = await self.hall.find(code)
        except NotFound:
            if self._wrong_codes.spend(address):
                raise
            raise _many_wrong_codes() from None
        if not may_guess and table.state.setup.bearer(key) is None:
            raise _many_wrong_codes()
        return table

    async def redeem(self, table: Table, transfer_code: str, address: str) -> Seated:
        """Move a seat to the sender's device. Guessing counts as a wrong code."""
        if not self._wrong_codes.has_room(address):
            raise _many_wrong_codes()
        try:
            return await guests.redeem_transfer(table, transfer_code)
        except NotFound:
            self._wrong_codes.spend(address)
            raise

    def count_request(self, sender: str) -> None:
        """Count a move or other request against a key or an address. Raises `TooMany`."""
        if not self._requests.spend(sender):
            raise TooMany("too_fast", "That is too fast. Wait a moment.")

    @contextmanager
    def socket_from(self, address: str) -> Iterator[None]:
        """Count a socket for as long as it is open. Raises `TooMany`."""
        if self._socket_count >= self.limits.max_sockets:
            raise TooMany("many_sockets", "The server is full. Try again later.")
        if self._sockets[address] >= self.limits.sockets_per_address:
            raise TooMany("many_sockets", "Too many are connected from your network.")
        self._socket_count += 1
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._socket_count -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def door_of(connection: HTTPConnection) -> Door:
    """The door of the server that a request has reached."""
    door: Door = connection.app.state.door
    return door


def address_of(connection: HTTPConnection) -> str:
    """Where a request comes from, as the limits count it."""
    return _household(connection.client.host) if connection.client else ""


@lru_cache(maxsize=1024)
def _household(host: str) -> str:
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        # One connection to the internet comes with a whole /64.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


def _many_tables() -> TooMany:
    return TooMany("many_tables", "Too many tables were made from your network. Try again later.")


def _many_wrong_codes() -> TooMany:
    return TooMany(
        "many_wrong_codes", "Too many wrong codes came from your network. Try again later."
    )
