"""The expert of either bluffing game."""

from collections.abc import Callable
from functools import cache, partial
from math import tanh
from pathlib import Path
from random import Random
from typing import Any, ClassVar, NamedTuple

import numpy as np

from kortbord.bots.base import Seed
from kortbord.bots.bluffing.base import ClaimBot, V
from kortbord.bots.bluffing.event_cache import EventCache
from kortbord.bots.bluffing.expert.features import CARD_BITS, Choice
from kortbord.bots.bluffing.expert.mind import ClaimMind
from kortbord.bots.network import MOST_MOVES, Decision, Judgement, Network
from kortbord.compiled.arrays import Floats, Ints
from kortbord.compiled.bluffing import events, terms
from kortbord.compiled.bluffing.memory import proves_lie, proves_truth
from kortbord.core.actions import ACCEPT, CALL, PASS, Action, Give, Lay, Open
from kortbord.core.cards import PACK, RANKS, Card
from kortbord.core.events import Event

_PHASES = {"answer": terms.ANSWERING, "give": terms.GIVING, "open": terms.OPENING}
_WORDS = {terms.CALL: CALL, terms.ACCEPT: ACCEPT, terms.PASS: PASS}
_MIN_UNCERTAINTY = 0.01


class Features(NamedTuple):
    """How a game's events and positions become a network's inputs."""

    new_mind: Callable[[Any, int], ClaimMind]
    note: Callable[[Any, events.Event], None]
    list_moves: Callable[[Any, int, Choice], int]
    describe: Callable[[Any, int, Floats], None]
    """Call it after `list_moves`, which works out what both need."""
    of_position: int
    of_move: int


class _Reader:
    def __init__(self, features: Features, view: Any) -> None:
        self.mind, self._note = features.new_mind(view.rules, view.seat), features.note

    def note(self, event: Event) -> None:
        if numbered := events.numbered(event):
            self._note(self.mind, numbered)


class NetworkExpert(ClaimBot[V, None]):
    """Tracks the cards and the table's habits, and judges its moves by a trained network."""

    features: ClassVar[Features]
    weights: ClassVar[Path]

    def __init__(self, seed: Seed, effort: float = 1.0, network: Network | None = None) -> None:
        """It does not search, so `effort` changes nothing."""
        super().__init__(None, seed)
        self._network = network
        self._cache = EventCache(partial(_Reader, self.features))

    def lie_chance(self, view: V) -> float:
        """The chance that the open claim is a lie: 0 or 1 only if the seat can prove it."""
        if view.claim is None or view.seat is None:
            raise ValueError("This needs a seat's view with an open claim.")
        memory = self._cache.at(view).mind.memory
        if view.claim.seat == view.seat or proves_lie(memory) or proves_truth(memory):
            return float(proves_lie(memory))
        log_odds = self._judge(self._decision_in(view, terms.ANSWERING)).guesses[0]
        return min(max(0.5 + tanh(log_odds / 2) / 2, _MIN_UNCERTAINTY), 1 - _MIN_UNCERTAINTY)

    def decision(self, view: Any) -> Decision:
        """What the network is given, for the move that the seat owes."""
        return self._decision_in(view, _PHASES.get(view.phase, terms.LAYING))

    def action(self, view: Any, move: Ints) -> Action:
        """The action that one of a decision's moves stands for."""
        step, packed = move.tolist()
        if step < terms.FIRST_CLAIM:
            return Give(PACK[step]) if view.phase == "give" else Open(PACK[step])
        if step in _WORDS:
            return _WORDS[step]
        rank, cards = RANKS[step - terms.FIRST_CLAIM], []
        while packed:
            packed, card = divmod(packed, 1 << CARD_BITS)
            cards.append(PACK[card - 1])
        names_rank = self._cache.at(view).mind.rules.claims_ranks
        return Lay(tuple(cards), rank if names_rank else Card.of(rank, view.top.suit))

    def _choose(self, view: V, seat: int, rng: Random) -> Action:
        decision = self.decision(view)
        if len(decision.moves) == 1:
            return self.action(view, decision.moves[0])
        logits = self._judge(decision).logits
        # Favouring the likeliest move more than in training would make it call too seldom.
        odds = np.exp(logits - logits.max()).tolist()
        return self.action(view, decision.moves[rng.choices(range(len(odds)), odds)[0]])

    def _decision_in(self, view: V, phase: int) -> Decision:
        mind, features = self._cache.at(view).mind, self.features
        position = np.zeros(features.of_position, np.float32)
        choice = Choice(
            np.empty((MOST_MOVES, 2), np.int64),
            np.empty((MOST_MOVES, features.of_move), np.float32),
        )
        count = features.list_moves(mind, phase, choice)
        features.describe(mind, phase, position)
        return Decision(position, choice.features[:count], choice.moves[:count])

    def _judge(self, decision: Decision) -> Judgement:
        return (self._network or _trained(self.weights)).judge_one(decision)


_trained = cache(Network.load)
