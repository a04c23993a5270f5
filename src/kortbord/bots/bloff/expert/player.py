"""The expert player of Bløff."""

from pathlib import Path
from random import Random

from kortbord.bots.bloff.calling import must_lie_next
from kortbord.bots.bloff.expert.mind import Mind, note
from kortbord.bots.bloff.expert.moves import MOVE_FEATURES, list_moves
from kortbord.bots.bloff.expert.position import POSITION_FEATURES, describe
from kortbord.bots.bluffing.expert import habits
from kortbord.bots.bluffing.expert.player import Features, NetworkExpert
from kortbord.core.actions import ACCEPT, CALL, Action
from kortbord.games.bloff import BloffView

_FEW_CARDS = 4
_CAUGHT_IN_A_ROW = 0.5
_BOLD = 0.3


class Expert(NetworkExpert[BloffView]):
    """The network, and one rule for a table that its training lacks."""

    features = Features(Mind, note, list_moves, describe, POSITION_FEATURES, MOVE_FEATURES)
    weights = Path(__file__).with_name("weights.npz")

    def _choose(self, view: BloffView, seat: int, rng: Random) -> Action:
        if view.claim and self._is_held_up_by(view, view.claim.seat):
            return CALL if must_lie_next(view, view.claim) else ACCEPT
        return super()._choose(view, seat, rng)

    def _is_held_up_by(self, view: BloffView, liar: int) -> bool:
        """Whether calls only keep the turn with a liar, where every rival lies wildly."""
        if view.rules.after_call != "taker" or view.players == 2:
            return False
        counts = self._cache.at(view).mind.habits
        rivals = [seat for seat in range(view.players) if seat != view.seat]
        return (
            view.hand_sizes[liar] > _FEW_CARDS
            and habits.rate(counts, liar, habits.CAUGHT_LATELY) > _CAUGHT_IN_A_ROW
            and all(habits.rate(counts, rival, habits.IS_BOLD) >= _BOLD for rival in rivals)
        )
