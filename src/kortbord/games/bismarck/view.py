"""What a seat knows in Bismarck."""

from typing import ClassVar, Literal

from kortbord.core.cards import Card, Suit
from kortbord.core.events import Passed
from kortbord.core.history import History
from kortbord.core.view import View
from kortbord.games.bismarck.events import BidMade, BismarckEvent, Played, RoundScored
from kortbord.games.bismarck.options import BismarckRules

Phase = Literal["bid", "trump", "partner", "discard", "play", "over"]


class BismarckView(View, frozen=True, kw_only=True):
    """A view of Bismarck. All but `results` and the common fields are about the current deal."""

    game: ClassVar[str] = "bismarck"

    rules: BismarckRules
    events: History[BismarckEvent]
    phase: Phase
    round: int
    """Counted from 1."""
    dealer: int
    auction: tuple[BidMade | Passed, ...]
    """What has been said in the latest auction."""
    strengths: tuple[int, ...] | None
    """Each hand's strength as dealt, if it was announced."""
    soloist: int | None
    bid: int | None
    """The soloist's bid."""
    trump: Suit | None
    """``None`` also until it has been named."""
    called_card: Card | None
    partner: int | None
    """The holder of the called card, if this seat knows who that is."""
    discards: tuple[Card, ...]
    """This seat's own discards."""
    trick: tuple[Played, ...]
    last_trick: tuple[Played, ...]
    tricks_won: tuple[int, ...]
    taken: tuple[int, ...]
    """What each seat's tricks are worth towards a bid: tricks, or points."""
    results: tuple[RoundScored, ...]
    """The finished rounds."""
