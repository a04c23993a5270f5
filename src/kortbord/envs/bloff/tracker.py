"""The tensor of Bløff. docs/learning.md describes each part."""

from array import array
from functools import cache

from kortbord.core.cards import PACK, RANK_INDEX, RANKS, Rank
from kortbord.envs.bluffing.tracker import ClaimTracker
from kortbord.games.bloff import BloffRules, Gave
from kortbord.games.bloff.game import ranks_due
from kortbord.games.claims import Accepted, Laid

_CARDS = len(PACK)


class BloffTracker(ClaimTracker[BloffRules]):
    """The tensor of Bløff."""

    def __init__(self, rules: BloffRules) -> None:
        super().__init__(rules, rules.packs, rules.max_cards, rules.turn_limit)
        self._claimed = self._part("claimed_in_pile", "table", len(RANKS), _CARDS * rules.packs)
        self._ranks = self._part("last_claim", "table", len(RANKS))
        self._part("due", "table", len(RANKS))
        self._handlers[Gave] = self._move_cards
        self.reset()

    def reset(self) -> None:
        super().reset()
        self._last_claim: Rank | None = None
        self._answers_due = 0
        self._mark_ranks()

    def _lay(self, event: Laid[Rank]) -> None:
        super()._lay(event)
        self._cells[self._claimed + RANK_INDEX[event.claim]] += event.count
        self._last_claim, self._answers_due = event.claim, self.players - 1
        self._mark_ranks()

    def _accept(self, event: Accepted) -> None:
        self._cells[self._accepted + event.seat] = 1
        self._answers_due -= 1
        if not self._answers_due:
            self._close_claim()

    def _remove_pile(self) -> None:
        super()._remove_pile()
        self._mark_ranks()

    def _mark_ranks(self) -> None:
        pile_is_empty = not self._cells[self._pile_size]
        self._cells[self._ranks :] = _rank_marks(self.rules.order, self._last_claim, pile_is_empty)


@cache
def _rank_marks(order: str, last_claim: Rank | None, pile_is_empty: bool) -> "array[float]":
    """The parts ``last_claim`` and ``due``."""
    due = ranks_due(order, last_claim, pile_is_empty)
    return array("f", [rank is last_claim for rank in RANKS] + [rank in due for rank in RANKS])
