"""Many different opponents for the bluffing games, to keep an expert from fitting any one."""

from collections.abc import Callable
from typing import Any, Protocol

from benchmarks.baselines import BluffingView, Counting
from kortbord import bots
from kortbord.bots.bloff import expert as bloff
from kortbord.bots.bloff.expert.mind import Mind
from kortbord.bots.bloff.expert.outlook import rank_at
from kortbord.bots.bluffing.event_cache import EventCache
from kortbord.bots.bluffing.expert.beliefs import expected
from kortbord.bots.bluffstopp import expert as bluffstopp
from kortbord.core.actions import CALL, PASS, Action, Lay
from kortbord.games.bloff import BloffView
from kortbord.games.bloff.game import first_after_call
from kortbord.games.bluffstopp import BluffstoppView
from kortbord.games.claims import Called


class Player(Protocol):
    def act(self, view: Any) -> Action: ...


Factory = Callable[[int], Player]


class Deducer(Counting):
    """A counter that misses no proof at all: it deduces as much as the expert does."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._cache: EventCache[Any, bloff.Knowledge | bluffstopp.Knowledge] = EventCache(
            lambda view: (
                bloff.Knowledge(view.players, view.rules.packs)
                if isinstance(view, BloffView)
                else bluffstopp.Knowledge(view.players)
            )
        )

    def calls(self, view: BluffingView) -> bool:
        assert view.claim is not None
        return view.claim.is_last or self._cache.at(view).claim_is_lie


class Unrelenting:
    """The Bløff expert, but it calls every lie that it can prove, and so profits by any let go."""

    def __init__(self, seed: int) -> None:
        self._expert = bloff.Expert(seed)

    def act(self, view: BloffView) -> Action:
        is_proven = view.claim and self._expert.lie_chance(view) == 1
        return CALL if is_proven else self._expert.act(view)


class Blocking(bloff.Expert):
    """The Bløff expert, but it calls even a truth if that stops a rival who seems about to go out.

    It goes by the expert's beliefs about the hands, which can be wrong. It is for ``order=up``.
    """

    def act(self, view: BloffView) -> Action:
        move = super().act(view)
        if view.claim and view.seat is not None and self.lie_chance(view) < 1:
            usual = view.claim.seat + 1
            after_wrong_call = first_after_call(view.rules, view.claim.seat, view.seat)
            if self._rival_wins(view, usual) and not self._rival_wins(view, after_wrong_call):
                return CALL
        return move

    def _rival_wins(self, view: BloffView, first: int) -> bool:
        """Whether a rival is the first to hold only its due rank, when a seat lays next."""
        mind = self._cache.at(view).mind
        assert isinstance(mind, Mind)
        for wait in range(view.players):
            seat, due = (first + wait) % view.players, rank_at(mind.rules, mind.claim, wait, 0)
            if expected(mind.beliefs, seat, due) > view.hand_sizes[seat] - 0.5:
                return seat != view.seat
        return False


class Waiting(Counting):
    """A counter that waits for the table to tire. Then it lies with two cards, and lets such go."""

    TURNS = 200

    def calls(self, view: BluffingView) -> bool:
        assert view.claim is not None
        is_let_go = view.turns >= self.TURNS and view.claim.count <= 2 and not view.claim.is_last
        return not is_let_go and super().calls(view)

    def lay(self, view: BloffView) -> Lay:
        lay = super().lay(view)
        spares = [card for card in self.spares(view, view.due[0]) if card not in lay.cards]
        if view.turns >= self.TURNS and len(lay.cards) == 1 and len(spares) > 1:
            return Lay((*lay.cards, spares[0]), lay.claim)
        return lay


class Flooding(Counting):
    """A counter that pads every lay but its last with false cards, in the hope of being let go."""

    def lay(self, view: BloffView) -> Lay:
        lay = super().lay(view)
        spares = [card for card in self.spares(view, view.due[0]) if card not in lay.cards]
        return Lay((*lay.cards, *spares[:-1][: view.rules.max_cards - len(lay.cards)]), lay.claim)


class Grudging(Counting):
    """Adapts: it calls each seat about as often as that seat's shown lays were lies."""

    def calls(self, view: BluffingView) -> bool:
        assert view.claim is not None
        shown = [
            event.was_true
            for event in view.events[-300:]
            if isinstance(event, Called) and event.claimant == view.claim.seat
        ]
        self.random_calls = 0.5 * ((shown.count(False) + 1) / (len(shown) + 3)) ** 2
        return super().calls(view)


class Passer(Counting):
    """A counter that in Bluffstopp never lies, but passes."""

    def follow(self, view: BluffstoppView) -> Action:
        return super().follow(view) if set(view.claimable) & set(view.hand) else PASS


def wild_liar(seed: int) -> Player:
    """Lies at most chances, and calls one claim in five."""
    return Counting(seed, random_calls=0.2, needless_lies=0.8)


def normal(seed: int) -> Player:
    return bots.create("normal", seed)
