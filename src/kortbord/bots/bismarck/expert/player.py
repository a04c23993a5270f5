"""The expert player of Bismarck, which hands each phase to the function that weighs its actions."""

from collections.abc import Sequence
from math import inf
from random import Random

import numpy as np

from kortbord.bots.base import Seed
from kortbord.bots.bismarck.expert.bidding import weigh_bids, weigh_contract
from kortbord.bots.bismarck.expert.card_play import weigh_discards, weigh_plays
from kortbord.bots.bismarck.expert.evaluator import Evaluator
from kortbord.bots.bismarck.expert.payoff import Weighed
from kortbord.core.actions import Action
from kortbord.core.errors import InvalidRules
from kortbord.core.game import not_your_turn
from kortbord.core.words import quote
from kortbord.games.bismarck import BismarckView

_BY_PHASE = {
    "bid": weigh_bids,
    "trump": weigh_contract,
    "partner": weigh_contract,
    "discard": weigh_discards,
    "play": weigh_plays,
}


class Expert:
    """Plays Bismarck by search. Its choice depends only on the seed, the effort and the view."""

    def __init__(self, seed: Seed, effort: float = 1.0) -> None:
        """`effort` multiplies the deals that it samples."""
        if not isinstance(effort, int | float) or not 0 < effort < inf:
            raise InvalidRules(
                "bad_effort", "The effort must be above 0, not {effort}.", effort=quote(effort)
            )
        self._seed, self._effort = seed, effort

    def act(self, view: BismarckView) -> Action:
        """The first of `weigh`. Raises `IllegalAction` if the view's seat is not on turn."""
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        return self.weigh(view)[0].action

    def weigh(self, view: BismarckView, also: Sequence[Action] = ()) -> list[Weighed]:
        """The actions that the expert considers, best first. Raises `IllegalAction` like `act`.

        The legal actions in `also` are among them, however poor they look.

        The order is by `lead`, except that near ties between cards go to the one that takes
        more and does not trump a friend, that a lead which surely defeats the contract comes
        first, and that a bid, a pass, a trump or a partner's card may have a `markdown`.
        """
        if view.seat is None or not view.legal_actions:
            raise not_your_turn()
        # Seeding with text goes through SHA-512, which PYTHONHASHSEED does not touch.
        entropy = Random(f"{self._seed}/{view.seat}/{len(view.events)}").getrandbits(128)
        evaluator = Evaluator(view.rules, self._effort, np.random.default_rng(entropy))
        legal = [action for action in also if action in view.legal_actions]
        return _BY_PHASE[view.phase](view, view.seat, evaluator, legal)
