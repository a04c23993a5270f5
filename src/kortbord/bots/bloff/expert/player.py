"""The expert player of Bløff."""

from random import Random

from kortbord.bots.base import Seed
from kortbord.bots.bloff.calling import must_lie_next
from kortbord.bots.bloff.expert.candidates import Candidates
from kortbord.bots.bloff.expert.mixed_strategy import pick_mixed
from kortbord.bots.bloff.expert.rollouts import Rollouts
from kortbord.bots.bloff.expert.tracking import Tracker
from kortbord.bots.bloff.expert.turn_limit import limit_urgency
from kortbord.bots.bloff.expert.weights import Weights
from kortbord.bots.bluffing.base import ClaimBot
from kortbord.bots.bluffing.event_cache import EventCache
from kortbord.core.actions import ACCEPT, CALL, Action, Lay
from kortbord.core.cards import Rank
from kortbord.games.bloff import BloffView
from kortbord.games.claims import Claim

_HORIZON = 10
"""How many of its own turns the expert plans at an effort of 1."""
_ROLLOUT_DEALS = 16
"""How many sampled deals the expert plays out at an effort of 1."""
_NEGLIGIBLE_LIE_CHANCE = 0.04
"""Below this chance of a lie, times the number of players, a costly call is not weighed."""
_FEW_CARDS = 4
_USUAL_TABLE = 6
_TEMPERATURE = 0.015
_TUNED = Weights()


class Expert(ClaimBot[BloffView, Weights]):
    """Tracks the cards, learns the table's habits and plans its hand towards a true last lay."""

    def __init__(self, seed: Seed, effort: float = 1.0, weights: Weights = _TUNED) -> None:
        super().__init__(weights, seed)
        self._effort = effort
        self._cache = EventCache(Tracker)

    def lie_chance(self, view: BloffView) -> float:
        """The chance that the open claim is a lie: 0 or 1 only if the seat can prove it."""
        if view.claim is None or view.seat is None:
            raise ValueError("This needs a seat's view with an open claim.")
        return self._cache.at(view).lie_chance()

    def _choose(self, view: BloffView, seat: int, rng: Random) -> Action:
        tracker = self._cache.at(view)
        if view.claim:
            return self._answer(view, view.claim, tracker, rng)
        if view.phase == "give":
            return pick_mixed(self._candidates(view, tracker).gifts(), _TEMPERATURE, rng)
        if way_out := _true_last_lay(view):
            return way_out
        tracker.close_claim()
        return pick_mixed(self._candidates(view, tracker).lays(), _TEMPERATURE, rng)

    def _answer(self, view: BloffView, claim: Claim[Rank], tracker: Tracker, rng: Random) -> Action:
        if tracker.truce.covers(claim.turn, claim.seat, claim.count, claim.is_last):
            return ACCEPT
        lie_chance = tracker.lie_chance()
        if lie_chance > 0.5 and (answer := _among_blind_callers(view, claim, tracker)):
            return answer
        if claim.is_last or lie_chance == 1:
            return CALL
        # Calling true claims on purpose, to get the turn, could also keep a game from ending.
        if lie_chance < 0.5 and tracker.truce.is_kept_by_all(claim.turn):
            return ACCEPT
        has_time = limit_urgency(view.players, view.rules.turn_limit - view.turns) < 0.1
        can_roll_out = has_time and view.rules.order == "up"
        if can_roll_out and tracker.single_lie_risk() > self.style.race_from:
            rollouts = Rollouts(tracker, self.style, rng)
            options = rollouts.answers(
                claim, lie_chance, self._scale_by_effort(view, _ROLLOUT_DEALS)
            )
        elif (
            lie_chance < _NEGLIGIBLE_LIE_CHANCE * view.players
            and min(view.pile_size, len(view.hand)) > _FEW_CARDS
        ):
            return ACCEPT
        else:
            options = self._candidates(view, tracker).answers(claim, lie_chance)
        return pick_mixed(options, _TEMPERATURE, rng)

    def _candidates(self, view: BloffView, tracker: Tracker) -> Candidates:
        return Candidates(view, tracker, self.style, self._scale_by_effort(view, _HORIZON))

    def _scale_by_effort(self, view: BloffView, usual: int) -> int:
        """Scale an amount of search by the effort, and down at a large table, which is slower."""
        return max(round(usual * self._effort * min(_USUAL_TABLE / view.players, 1)), 1)


def _among_blind_callers(view: BloffView, claim: Claim[Rank], tracker: Tracker) -> Action | None:
    """The answer to a lie where most lays are called anyway, and a caught liar lays again.

    Calling them all would keep the turn from coming round, so the expert accepts, unless its own
    lay would come next and be a lie.
    """
    lays_again = tracker.first_after_call(claim.seat, claim.seat) == claim.seat
    is_nearly_out = view.hand_sizes[claim.seat] <= _FEW_CARDS
    if not lays_again or is_nearly_out or tracker.blind_call_chance() < 0.5:
        return None
    return CALL if must_lie_next(view, claim) else ACCEPT


def _true_last_lay(view: BloffView) -> Lay | None:
    rank = view.hand[0].rank
    fits = len(view.hand) <= view.rules.max_cards and rank in view.due
    return Lay(view.hand, rank) if fits and all(card.rank is rank for card in view.hand) else None
