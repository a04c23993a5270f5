"""One auction of Bismarck."""

from __future__ import annotations

from functools import cache

from msgspec import Struct

from kortbord.core.actions import PASS, Actions, Bid
from kortbord.core.errors import IllegalAction


@cache
def _bids(lowest: int, highest: int) -> Actions:
    return Actions((PASS, *map(Bid, range(lowest, highest + 1))))


class Auction(Struct, frozen=True):
    """An auction at one moment. Bidding or passing gives the next."""

    speakers: tuple[int, ...]
    """The seats that will still be asked, in order. Empty when the auction is over."""
    lowest: int
    """The lowest bid that can be made now."""
    highest: int
    is_open: bool
    """Whether a seat that has been outbid is asked again."""
    leader: int | None = None
    """The highest bidder."""

    @property
    def bid(self) -> int:
        """The leader's bid."""
        return self.lowest - 1

    @property
    def actions(self) -> Actions:
        """What the first of the speakers may say."""
        return _bids(self.lowest, self.highest)

    def after_pass(self) -> Auction:
        """The auction once the first speaker has passed."""
        return Auction(self.speakers[1:], self.lowest, self.highest, self.is_open, self.leader)

    def after_bid(self, amount: int) -> Auction:
        """The auction once the first speaker has bid. Raises `IllegalAction`."""
        if type(amount) is not int or amount < self.lowest:
            raise IllegalAction(
                "bid_too_low", "Bid at least {lowest}, or pass.", lowest=self.lowest
            )
        if amount > self.highest:
            raise IllegalAction(
                "bid_too_high", "The highest bid is {highest}.", highest=self.highest
            )
        bidder, speakers = self.speakers[0], self.speakers[1:]
        if amount == self.highest:
            speakers = ()
        elif self.is_open and self.leader is not None:
            speakers += (self.leader,)
        return Auction(speakers, amount + 1, self.highest, self.is_open, bidder)
