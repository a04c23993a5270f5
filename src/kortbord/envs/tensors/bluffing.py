"""The tensors of Bløff and Bluffstopp. docs/learning.md describes each part."""

from array import array
from collections.abc import Iterable
from functools import cache
from typing import Any

from kortbord.core.cards import PACK, RANKS, Card, Rank
from kortbord.core.events import Dealt, Passed
from kortbord.core.game import R
from kortbord.envs.tensors.tracker import Tracker
from kortbord.games.bloff import BloffRules, Gave
from kortbord.games.bloff.game import ranks_due
from kortbord.games.bluffstopp import BluffstoppRules, Drew, Opened, Restocked
from kortbord.games.claims import Accepted, Called, Laid, PileSetAside, PileTaken

_CARDS = len(PACK)
_RANK_PLACE = {rank: place for place, rank in enumerate(RANKS)}


class _ClaimTracker(Tracker[R]):
    """The parts that both games have. A subclass adds those that go with the pile, last."""

    def __init__(self, rules: R, packs: int, most_laid: int, turn_limit: int) -> None:
        super().__init__(rules)
        self._hand = self._part("hand", "own", _CARDS, packs)
        self._part("picked", "own", _CARDS, packs)
        self._hand_sizes = self._part("hand_sizes", "seats", high=_CARDS * packs)
        self._set_aside = self._part("set_aside", "table", high=_CARDS * packs)
        self._turns = self._part("turns", "table", high=turn_limit)
        self._lies = self._part("lies_shown", "seats", high=turn_limit)
        self._truths = self._part("truths_shown", "seats", high=turn_limit)
        self._shown = self._part("shown", "table", _CARDS, packs)
        self._loser = self._part("loser", "seats")
        # The open claim's parts are cleared together, and so are all from here on with the pile.
        self._claimant = self._part("claimant", "seats")
        self._claim_size = self._part("claim_size", "table", high=most_laid)
        self._accepted = self._part("accepted", "seats")
        self._pile_size = self._part("pile_size", "table", high=_CARDS * packs)
        self._own_in_pile = self._part("own_in_pile", "own", _CARDS, packs)
        self._handlers = {
            Dealt: self._receive,
            Laid: self._lay,
            Accepted: self._accept,
            Called: self._call,
            PileTaken: self._take_pile,
            PileSetAside: self._set_pile_aside,
        }

    def _receive(self, event: Dealt | Drew | PileTaken) -> None:
        cells, hand = self._cells, self._hand + event.seat * _CARDS
        cells[self._hand_sizes + event.seat] += event.count
        for card in event.cards or ():
            cells[hand + card.index] += 1

    def _add_to_pile(self, seat: int, cards: Iterable[Card] | None, count: int) -> None:
        cells = self._cells
        cells[self._hand_sizes + seat] -= count
        cells[self._pile_size] += count
        cells[self._turns] += 1
        for card in cards or ():
            place = seat * _CARDS + card.index
            cells[self._hand + place] -= 1
            cells[self._own_in_pile + place] += 1

    def _lay(self, event: Laid[Any]) -> None:
        self._add_to_pile(event.seat, event.cards, event.count)
        if self._cells[self._claim_size]:
            self._close_claim()
        self._cells[self._claimant + event.seat] = 1
        self._cells[self._claim_size] = event.count

    def _close_claim(self) -> None:
        self._clear(self._claimant, self._pile_size)

    def _accept(self, event: Accepted) -> None:
        self._cells[self._accepted + event.seat] = 1

    def _call(self, event: Called[Any]) -> None:
        self._clear(self._shown, self._claimant)
        for card in event.cards:
            self._cells[self._shown + card.index] += 1
        self._cells[(self._truths if event.was_true else self._lies) + event.claimant] += 1
        self._cells[self._loser + (event.seat if event.was_true else event.claimant)] = 1

    def _take_pile(self, event: PileTaken) -> None:
        self._receive(event)
        self._remove_pile()

    def _set_pile_aside(self, event: PileSetAside) -> None:
        self._cells[self._set_aside] += event.count
        self._remove_pile()

    def _remove_pile(self) -> None:
        self._clear(self._claimant, len(self._cells))


class BloffTracker(_ClaimTracker[BloffRules]):
    """The tensor of Bløff."""

    def __init__(self, rules: BloffRules) -> None:
        super().__init__(rules, rules.packs, rules.max_cards, rules.turn_limit)
        self._claimed = self._part("claimed_in_pile", "table", len(RANKS), _CARDS * rules.packs)
        self._ranks = self._part("last_claim", "table", len(RANKS))
        self._part("due", "table", len(RANKS))
        self._handlers[Gave] = self._give
        self.reset()

    def reset(self) -> None:
        super().reset()
        self._last_claim: Rank | None = None
        self._answers_due = 0
        self._mark_ranks()

    def _lay(self, event: Laid[Rank]) -> None:
        super()._lay(event)
        self._cells[self._claimed + _RANK_PLACE[event.claim]] += event.count
        self._last_claim, self._answers_due = event.claim, self.players - 1
        self._mark_ranks()

    def _accept(self, event: Accepted) -> None:
        self._cells[self._accepted + event.seat] = 1
        self._answers_due -= 1
        if not self._answers_due:
            self._close_claim()

    def _give(self, event: Gave) -> None:
        for seat, change in ((event.seat, -1), (event.to, 1)):
            self._cells[self._hand_sizes + seat] += change
            if event.card:
                self._cells[self._hand + seat * _CARDS + event.card.index] += change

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


class BluffstoppTracker(_ClaimTracker[BluffstoppRules]):
    """The tensor of Bluffstopp."""

    def __init__(self, rules: BluffstoppRules) -> None:
        super().__init__(rules, 1, 1, rules.turn_limit)
        self._opened = self._part("opened", "table", _CARDS)
        self._claimed = self._part("claimed_in_pile", "table", _CARDS)
        self._top = self._part("top", "table", _CARDS)
        self._passes = self._part("passes", "table", high=rules.players - 1)
        self._handlers |= {
            Opened: self._open,
            Passed: self._pass,
            Drew: self._receive,
            Restocked: self._restock,
        }

    def _open(self, event: Opened) -> None:
        self._add_to_pile(event.seat, (event.card,), 1)
        self._cells[self._opened + event.card.index] = 1
        self._cells[self._top + event.card.index] = 1

    def _lay(self, event: Laid[Card]) -> None:
        super()._lay(event)
        self._clear(self._top, len(self._cells))
        self._cells[self._claimed + event.claim.index] = 1
        self._cells[self._top + event.claim.index] = 1

    def _pass(self, event: Passed) -> None:
        self._cells[self._passes] += 1
        self._cells[self._turns] += 1

    def _restock(self, event: Restocked) -> None:
        self._cells[self._set_aside] = 0
