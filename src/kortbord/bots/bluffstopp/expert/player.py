"""The expert player of Bluffstopp."""

from random import Random

from kortbord.bots.base import Seed
from kortbord.bots.bluffing.following import Follower
from kortbord.bots.bluffing.mixing import is_weary, pick
from kortbord.bots.bluffstopp.expert.choices import Choices
from kortbord.bots.bluffstopp.expert.tracking import Tracker
from kortbord.bots.bluffstopp.expert.weights import Weights
from kortbord.bots.claims import ClaimBot
from kortbord.core.actions import ACCEPT, CALL, Action, Lay
from kortbord.games.bluffstopp import BluffstoppView
from kortbord.games.bluffstopp.game import cards_above

_DEPTH = 2
"""How many of its own openings it looks ahead at an effort of 1."""
_MOST_DEPTH = 5
_FRESH_TURNS = 300
"""After this many turns it begins to let claims go, and to claim low."""
_SPREAD = 0.015
_TUNED = Weights()


class Expert(ClaimBot[BluffstoppView, Weights]):
    """Tracks the cards, learns the table's habits and fights for the right to open."""

    def __init__(self, seed: Seed, effort: float = 1.0, weights: Weights = _TUNED) -> None:
        super().__init__(weights, seed)
        self._depth = min(max(round(_DEPTH * effort), 1), _MOST_DEPTH)
        self._follower = Follower(Tracker)

    def lie_chance(self, view: BluffstoppView) -> float:
        """The chance that the open claim is a lie: 0 or 1 only if the seat can prove it."""
        if view.claim is None or view.seat is None:
            raise ValueError("This needs a seat's view with an open claim.")
        return self._follower.at(view).lie_chance()

    def _choose(self, view: BluffstoppView, seat: int, dice: Random) -> Action:
        tracker = self._follower.at(view)
        choices = Choices(view, tracker, self.style, self._depth)
        if view.phase == "open":
            return pick(choices.openings(), _SPREAD, dice)
        if view.phase == "answer" and view.claim:
            lie = tracker.lie_chance()
            if not view.claim.is_last and is_weary(view.turns, _FRESH_TURNS, dice):
                return ACCEPT
            if view.claim.is_last or lie == 1:
                return CALL
            return pick(choices.answers(view.claim, lie), _SPREAD, dice)
        if len(view.hand) == 1 and view.hand[0] in view.claimable:
            return Lay(view.hand, view.hand[0])
        if view.claimable and len(view.hand) > 1 and is_weary(view.turns, _FRESH_TURNS, dice):
            return _lowest_claim(view)
        return pick(choices.follows(), _SPREAD, dice)


def _lowest_claim(view: BluffstoppView) -> Lay:
    """Where everybody claims high, the passes draw cards as fast as the lays shed them."""
    claim = view.claimable[0]
    lowest = max(view.hand, key=lambda card: len(cards_above(card, view.rules.ace, False)))
    return Lay((claim if claim in view.hand else lowest,), claim)
