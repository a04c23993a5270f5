"""Sending each version of a table to those who are listening, each in their own form."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from kortbord.core.encoding import encode
from kortbord.core.errors import KortbordError
from kortbord.i18n import Language
from kortbord.protocol.errors import NotNow, TooMany, WrongToken
from kortbord.protocol.replies import Message, Timer, Update
from kortbord.server.limits import Limits
from kortbord.table.state import TableState
from kortbord.table.views import PersonalView, PublicView, latest_events


class Listener(Protocol):
    """One socket."""

    def send(self, message: bytes) -> None:
        """Queue a message, without waiting."""

    def dismiss(self, reason: KortbordError) -> None:
        """Say why, and close."""


@dataclass(slots=True)
class _Channel:
    """The listeners who get the same bytes."""

    view: PersonalView
    """What they have been told so far."""
    language: Language | None
    listeners: list[Listener] = field(default_factory=list)

    def send(self, message: Message) -> None:
        encoded = encode(message)
        for listener in self.listeners:
            listener.send(encoded)


class Broadcast:
    """The listeners of one table."""

    def __init__(self, code: str, limits: Limits) -> None:
        self._code = code
        self._limits = limits
        self._channels: dict[tuple[str | None, Language | None], _Channel] = {}
        self._spectator_keys: dict[Listener, str] = {}
        """The key of each spectator who has shown a valid token."""
        self._public = PublicView({})
        """What all listeners have been told so far."""

    def __bool__(self) -> bool:
        return bool(self._channels)

    def note_token_of_spectator(self, listener: Listener, key: str) -> None:
        """Have a listener, once added as a spectator, count against a token and not the table."""
        self._spectator_keys[listener] = key

    def add(
        self, listener: Listener, key: str | None, language: Language | None, state: TableState
    ) -> None:
        """Send a listener every version after this one. Raises `TooMany` for a spectator."""
        spectator_key = self._spectator_keys.get(listener)
        others = self._listeners(key, spectator_key)
        if not (key or spectator_key) and len(others) >= self._limits.max_spectators:
            raise _many_spectators()
        if (key or spectator_key) and len(others) >= self._limits.sockets_per_person:
            # The newest wins: the old ones may be what a sleeping phone left behind.
            self._dismiss(others[0], NotNow("replaced", "This seat is open in too many tabs."))
        if (key, language) not in self._channels:
            view, self._public = PersonalView.of(self._code, state, key), PublicView.of(state)
            self._channels[key, language] = _Channel(view, language)
        self._channels[key, language].listeners.append(listener)

    def remove(self, listener: Listener) -> None:
        """Send a listener nothing more."""
        self._spectator_keys.pop(listener, None)
        for name, channel in list(self._channels.items()):
            if listener in channel.listeners:
                channel.listeners.remove(listener)
            if not channel.listeners:
                del self._channels[name]

    def publish(self, state: TableState, timer: Callable[[int | None], Timer | None]) -> None:
        """Send the version that has just been saved, with the timer for each listener's seat."""
        self._forget_revoked_spectator_keys(state)
        if not self._channels:
            return
        public = PublicView.of(state)
        public_changes, self._public = public.changes_since(self._public), public
        for channel in list(self._channels.values()):
            try:
                view = channel.view.at(state)
            except WrongToken as revoked:
                for listener in list(channel.listeners):
                    self._dismiss(listener, revoked)
                continue
            changes, channel.view = public_changes | view.changes_since(channel.view), view
            events = latest_events(state, view.seat, channel.language)
            channel.send(Update(state.version, changes, events, timer(view.seat)))

    def announce(self, message: Callable[[int | None], Message]) -> None:
        """Send something that is not part of the log, made for each listener's seat."""
        for channel in list(self._channels.values()):
            channel.send(message(channel.view.seat))

    def dismiss_all(self, reason: KortbordError) -> None:
        """Close every socket."""
        for channel in list(self._channels.values()):
            for listener in list(channel.listeners):
                self._dismiss(listener, reason)

    def dismiss_spectators(self, reason: KortbordError) -> None:
        """Close the sockets of those who have no place at the table."""
        for listener in self._listeners(None, None):
            self._dismiss(listener, reason)

    def _dismiss(self, listener: Listener, reason: KortbordError) -> None:
        self.remove(listener)
        listener.dismiss(reason)

    def _listeners(self, key: str | None, spectator_key: str | None) -> list[Listener]:
        return [
            listener
            for channel in self._channels.values()
            for listener in channel.listeners
            if channel.view.key == key and self._spectator_keys.get(listener) == spectator_key
        ]

    def _forget_revoked_spectator_keys(self, state: TableState) -> None:
        """Their listeners go on as any other spectator, if there is room."""
        for listener, key in list(self._spectator_keys.items()):
            if state.setup.bearer(key) is None:
                del self._spectator_keys[listener]
                if len(self._listeners(None, None)) > self._limits.max_spectators:
                    self._dismiss(listener, _many_spectators())


def _many_spectators() -> TooMany:
    return TooMany("many_spectators", "Too many are watching this table already.")
