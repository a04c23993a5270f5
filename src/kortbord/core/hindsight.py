"""A game's events with nothing hidden. Not for anybody who is still playing it."""

from collections.abc import Iterator, Sequence
from typing import Any

from kortbord.core.events import Event, SecretEvent
from kortbord.core.game import Game


def open_events(game: Game[Any, Any]) -> Iterator[Event]:
    """Each event as the seat that saw the most of it did."""
    return map(open_event, zip(*map(game.events, range(game.players)), strict=True))


def open_event(accounts: Sequence[Event]) -> Event:
    """The fullest of the seats' accounts of one event."""
    return next(filter(_shows_secret, accounts), accounts[0])


def _shows_secret(event: Event) -> bool:
    return isinstance(event, SecretEvent) and getattr(event, event.secret) is not None
