"""Making players, and knowing them again by a device's key, a pairing code or a recovery code."""

from collections.abc import Sequence
from typing import Literal

from sqlalchemy import Connection

from kortbord.protocol.errors import NotFound, NotNow
from kortbord.protocol.players import Device, Devices
from kortbord.server.live.registry import Registry
from kortbord.server.storage import players
from kortbord.server.storage.players import Key, Player
from kortbord.table import keys
from kortbord.table.names import clean_name

PAIRING_SECONDS = 600
_CODE_LENGTHS = {"pairing": 9, "recovery": 24}
"""About 38 and 102 bits. Wrong guesses are limited, and a pairing code soon expires."""
_MOST_DEVICES = 20
_SEEN_AGAIN_SECONDS = 3600
# Each is listed before any whose name its user agent also has.
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "CrOS": "Chromebook",
    "Macintosh": "Mac",
    "Linux": "Linux",
}
_BROWSERS = {
    "Edg": "Edge",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}


class Identities:
    """A `secret` is what a device keeps, and a `key` is its fingerprint."""

    def __init__(self, registry: Registry) -> None:
        self._database = registry.database
        self._clock = registry.clock
        self._limits = registry.limits

    async def known_by(self, secrets: Sequence[str]) -> list[Player]:
        """The player of each of a device's secrets that is valid, in the same order."""
        order = [keys.fingerprint(secret) for secret in secrets]
        found = await self._database.read(players.with_device_keys, order)
        return sorted(found, key=lambda player: order.index(player.key))

    async def create(self, name: str, user_agent: str) -> tuple[str, str]:
        """Make a player, and give their id and their first device's secret."""
        name = clean_name(name, self._limits.max_name_length)
        player, secret = keys.new_short_id(), keys.new_token()
        await self._database.write(players.add, name, self._device(secret, player, user_agent))
        return player, secret

    async def note_seen(self, player: Player) -> None:
        """Note, to the hour, that a device is in use."""
        if (now := self._clock.date()) - player.seen_at > _SEEN_AGAIN_SECONDS:
            await self._database.write(players.note_seen, player.key, now)

    async def new_code(self, player: Player, kind: Literal["pairing", "recovery"]) -> str:
        """A code that adds a device to a player. It replaces any earlier one of its kind."""
        code, now = keys.new_code(_CODE_LENGTHS[kind]), self._clock.date()
        key = Key(keys.fingerprint(code), player.id, kind, _id_of(player.key), now, now)
        await self._database.write(players.add_key, key)
        return code

    async def use_code(
        self, typed: str, user_agent: str, on_device: Sequence[Player]
    ) -> tuple[str, str | None]:
        """The id of a code's player, and a secret unless the device has one. Raises `NotFound`."""
        secret, now = keys.new_token(), self._clock.date()

        def redeem(connection: Connection) -> tuple[str, str | None]:
            code = players.find_key(connection, keys.fingerprint(keys.letters_in(typed)))
            if code is None or code.kind == "device":
                raise _wrong_code()
            if code.kind == "pairing" and now > code.added_at + PAIRING_SECONDS:
                raise _wrong_code()
            if any(player.id == code.player for player in on_device):
                return code.player, None
            if code.kind == "pairing" and not players.remove_key(connection, code.key):
                raise _wrong_code()
            _make_room_for_device(connection, code)
            players.add_key(connection, self._device(secret, code.player, user_agent))
            return code.player, secret

        return await self._database.write(redeem)

    async def devices(self, player: Player) -> Devices:
        """A player's devices, the oldest first."""
        found = await self._database.read(players.keys_of, player.id)
        devices = [
            Device(_id_of(key.key), key.label, key.added_at, key.seen_at, key.key == player.key)
            for key in found
            if key.kind == "device"
        ]
        return Devices(devices, any(key.kind == "recovery" for key in found))

    async def remove_device(self, player: Player, device_id: str) -> None:
        """Delete a device's key, and unless it leaves by itself, the codes that it has made."""
        for key in await self._database.read(players.keys_of, player.id):
            is_device = key.kind == "device" and _id_of(key.key) == device_id
            is_its_code = key.label == device_id and device_id != _id_of(player.key)
            if is_device or is_its_code:
                await self._database.write(players.remove_key, key.key)

    def _device(self, secret: str, player: str, user_agent: str) -> Key:
        now = self._clock.date()
        return Key(keys.fingerprint(secret), player, "device", _label_of(user_agent), now, now)


def _make_room_for_device(connection: Connection, code: Key) -> None:
    """The recovery code must always work, so for that the longest unused device makes way."""
    devices = [key for key in players.keys_of(connection, code.player) if key.kind == "device"]
    if len(devices) < _MOST_DEVICES:
        return
    if code.kind == "pairing":
        raise NotNow(
            "many_devices", "A player can have {most} devices. Remove one.", most=_MOST_DEVICES
        )
    players.remove_key(connection, min(devices, key=lambda device: device.seen_at).key)


def _id_of(device_key: str) -> str:
    return keys.fingerprint(device_key)[:12]


def _label_of(user_agent: str) -> str:
    """Enough for a person to tell their devices apart. The user agent itself is not kept."""
    names = (
        next((name for mark, name in marks.items() if mark in user_agent), None)
        for marks in (_SYSTEMS, _BROWSERS)
    )
    return ", ".join(filter(None, names))


def _wrong_code() -> NotFound:
    return NotFound("wrong_code", "That code is wrong, used or too old.")
