"""The expert player of Bløff."""

from random import Random

from kortbord.bots.base import Seed
from kortbord.bots.bloff.expert.choices import Choices
from kortbord.bots.bloff.expert.tracking import Tracker
from kortbord.bots.bloff.expert.weights import Weights
from kortbord.bots.bluffing.following import Follower
from kortbord.bots.bluffing.mixing import pick
from kortbord.bots.claims import ClaimBot
from kortbord.core.actions import ACCEPT, CALL, Action, Lay
from kortbord.games.bloff import BloffView

_HORIZON = 10
"""How many of its own turns it plans at an effort of 1."""
_SPREAD = 0.015
_TUNED = Weights()


class Expert(ClaimBot[BloffView, Weights]):
    """Tracks the cards, learns the table's habits and plans its hand towards a true last lay."""

    def __init__(self, seed: Seed, effort: float = 1.0, weights: Weights = _TUNED) -> None:
        super().__init__(weights, seed)
        self._horizon = max(round(_HORIZON * effort), 1)
        self._follower = Follower(Tracker)

    def lie_chance(self, view: BloffView) -> float:
        """The chance that the open claim is a lie: 0 or 1 only if the seat can prove it."""
        if view.claim is None or view.seat is None:
            raise ValueError("This needs a seat's view with an open claim.")
        return self._follower.at(view).lie_chance()

    def _choose(self, view: BloffView, seat: int, dice: Random) -> Action:
        tracker = self._follower.at(view)
        if view.claim:
            lie = tracker.lie_chance()
            if view.claim.is_last or lie == 1:
                return CALL
            if lie < 0.15 and view.pile_size > 4 < len(view.hand):
                return ACCEPT
            options = Choices(view, tracker, self.style, self._horizon).answers(view.claim, lie)
        elif view.phase == "give":
            options = Choices(view, tracker, self.style, self._horizon).gifts()
        elif way_out := _true_last_lay(view):
            return way_out
        else:
            tracker.close_claim()
            options = Choices(view, tracker, self.style, self._horizon).lays()
        return pick(options, _SPREAD, dice)


def _true_last_lay(view: BloffView) -> Lay | None:
    rank = view.hand[0].rank
    fits = len(view.hand) <= view.rules.max_cards and rank in view.due
    return Lay(view.hand, rank) if fits and all(it.rank is rank for it in view.hand) else None
