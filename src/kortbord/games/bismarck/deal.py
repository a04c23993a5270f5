"""The state of one deal of Bismarck, from the auction to the last trick."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass

from kortbord.core.cards import Card, Suit
from kortbord.core.events import Passed
from kortbord.games.bismarck.auction import Auction
from kortbord.games.bismarck.events import BidMade, Discarded, Played


@dataclass(slots=True)
class Deal:
    """All that is forgotten when the cards are shuffled again, apart from the hands."""

    dealer: int
    auction: Auction
    tricks_won: list[int]
    taken: list[int]
    said: tuple[BidMade | Passed, ...] = ()
    strengths: tuple[int, ...] | None = None
    soloist: int | None = None
    bid: int = 0
    trump: Suit | None = None
    called_card: Card | None = None
    partner: int | None = None
    knows_partner: tuple[int | None, ...] = ()
    """The seats that know who the partner is, with ``None`` for spectators."""
    discards: tuple[Discarded, ...] = ()
    trick: tuple[Played, ...] = ()
    last_trick: tuple[Played, ...] = ()

    def copy(self) -> Deal:
        """An independent copy."""
        twin = copy(self)
        twin.tricks_won, twin.taken = self.tricks_won.copy(), self.taken.copy()
        return twin
