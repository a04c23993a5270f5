"""Who has been told what."""

from __future__ import annotations

from kortbord.core.events import Event, SecretEvent
from kortbord.core.history import History, Journal


class EventLog:
    """Each seat's own account of a game, so that a view holds nothing that it must not show.

    News reaches the accounts only when somebody looks, which in a simulation may be never.
    """

    __slots__ = ("_accounts", "_secrets", "news")

    def __init__(self, players: int) -> None:
        # The last account is the spectators'.
        self._accounts: list[Journal[Event]] = [Journal() for _ in range(players + 1)]
        self.news: list[Event] = []
        """Appending here is `announce`, for the commonest events of a game."""
        self._secrets: list[tuple[int, SecretEvent, tuple[int, ...]]] = []

    def announce(self, event: Event) -> None:
        """Tell everybody."""
        self.news.append(event)

    def confide(self, event: SecretEvent, *witnesses: int) -> None:
        """Tell everybody, but let only the witnesses see the secret part."""
        self._secrets.append((len(self.news), event, witnesses))
        self.news.append(event)

    def told_to(self, seat: int | None) -> History[Event]:
        """Every event as a seat saw it, or with ``None`` as a spectator did."""
        if self.news:
            self._spread_news()
        return self._accounts[-1 if seat is None else seat].snapshot()

    def copy(self) -> EventLog:
        """A log with the same past and its own future."""
        self._spread_news()
        twin = EventLog(0)
        twin._accounts = [account.copy() for account in self._accounts]
        return twin

    def _spread_news(self) -> None:
        news = self.news
        if not news:
            return
        for place, event, _ in self._secrets:
            news[place] = event.concealed()
        for account in self._accounts:
            account.recent += news
        for place, event, witnesses in self._secrets:
            for seat in witnesses:
                self._accounts[seat].recent[place - len(news)] = event
        news.clear()
        self._secrets.clear()
