"""What a seat can remember of a deal of Bismarck: the order of the tricks, and every bid."""

from kortbord.core.events import Event
from kortbord.envs.recall import Recall
from kortbord.envs.tracker import Tensor, Tracker
from kortbord.games.bismarck import BismarckRules, events
from kortbord.games.bismarck.cards import SHORT_PACK


class BismarckRecall(Recall):
    """All of it is public."""

    def __init__(self, tracker: Tracker[BismarckRules]) -> None:
        rules, self._players = tracker.rules, tracker.players
        added = {"trick_of": (len(SHORT_PACK), rules.tricks)}
        super().__init__(tracker, added | {"bidder_of": (rules.max_bid * rules.players, 1)})

    def _forget(self) -> None:
        self._played: list[int] = []
        self._bids: list[events.BidMade] = []

    def _remember(self, event: Event) -> None:
        if type(event) is events.DealBegan:
            self._forget()
        elif type(event) is events.BidMade:
            self._bids.append(event)
        elif type(event) is events.Played:
            self._played.append(SHORT_PACK.index(event.card))

    def _write(self, seat: int, added: Tensor) -> None:
        for number, card in enumerate(self._played):
            added[card] = number // self._players + 1
        bidders = added[len(SHORT_PACK) :].reshape(-1, self._players)
        for bid in self._bids:
            bidders[bid.amount - 1, (bid.seat - seat) % self._players] = 1
