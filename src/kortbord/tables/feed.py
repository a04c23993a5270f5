"""Sending each version of a table to those who are listening, each in their own form."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from kortbord.core.encoding import encode
from kortbord.core.errors import KortbordError
from kortbord.i18n import Language
from kortbord.protocol.errors import NotNow, TooMany, WrongToken
from kortbord.protocol.replies import Message, Timer, Update
from kortbord.tables.limits import Limits
from kortbord.tables.state import TableState
from kortbord.tables.updates import Fields, News, Onlooker


class Listener(Protocol):
    """One socket."""

    def send(self, message: bytes) -> None:
        """Queue a message, without waiting."""

    def dismiss(self, reason: KortbordError) -> None:
        """Say why, and close."""


@dataclass(slots=True)
class _Channel:
    """The listeners who get the same bytes."""

    key: str | None
    language: Language | None
    onlooker: Onlooker
    listeners: list[Listener] = field(default_factory=list)


class Feed:
    """The listeners of one table."""

    def __init__(self, code: str, limits: Limits) -> None:
        self._code = code
        self._limits = limits
        self._channels: dict[tuple[str | None, Language | None], _Channel] = {}
        self._facts: Fields = {}

    def __bool__(self) -> bool:
        return bool(self._channels)

    def add(
        self, listener: Listener, key: str | None, language: Language | None, state: TableState
    ) -> None:
        """Send a listener every version after this one. Raises `TooMany` for a spectator."""
        others = [it for ch in self._channels.values() if ch.key == key for it in ch.listeners]
        if key is None and len(others) >= self._limits.max_spectators:
            raise TooMany("many_spectators", "Too many are watching this table already.")
        if key is not None and len(others) >= self._limits.sockets_per_person:
            # The newest wins: the old ones may be what a sleeping phone left behind.
            self._dismiss(others[0], NotNow("replaced", "This seat is open in too many tabs."))
        if (key, language) not in self._channels:
            onlooker = Onlooker(self._code, key, state)
            self._channels[key, language] = _Channel(key, language, onlooker)
        self._channels[key, language].listeners.append(listener)

    def remove(self, listener: Listener) -> None:
        """Send a listener nothing more."""
        for name, channel in list(self._channels.items()):
            if listener in channel.listeners:
                channel.listeners.remove(listener)
            if not channel.listeners:
                del self._channels[name]

    def publish(
        self, before: TableState, state: TableState, timer: Callable[[int | None], Timer | None]
    ) -> None:
        """Send the version that has just been saved."""
        if not self._channels:
            self._facts = {}
            return
        news = News(before, state, self._facts)
        self._facts = news.facts
        update, encoded = None, b""
        for channel in list(self._channels.values()):
            onlooker = channel.onlooker
            try:
                changes = onlooker.changes(news)
            except WrongToken as revoked:
                for listener in list(channel.listeners):
                    self._dismiss(listener, revoked)
                continue
            events = news.events(onlooker.seat, channel.language)
            own = Update(state.version, changes, events, timer(onlooker.seat))
            # Those who neither moved nor are next are mostly told the same.
            if own != update:
                update, encoded = own, encode(own)
            for listener in channel.listeners:
                listener.send(encoded)

    def announce(self, message: Callable[[int | None], Message]) -> None:
        """Send something that is not part of the log, made for each listener's seat."""
        for channel in list(self._channels.values()):
            encoded = encode(message(channel.onlooker.seat))
            for listener in channel.listeners:
                listener.send(encoded)

    def dismiss_all(self, reason: KortbordError) -> None:
        """Close every socket."""
        for listener in [it for channel in self._channels.values() for it in channel.listeners]:
            self._dismiss(listener, reason)

    def _dismiss(self, listener: Listener, reason: KortbordError) -> None:
        self.remove(listener)
        listener.dismiss(reason)
