"""What a seat makes of a game of Bluffstopp so far: the cards, and the habits of the others."""

from collections.abc import Iterable
from itertools import product
from math import log, prod
from typing import NamedTuple

from kortbord.bots.bluffing.guesses import Guesses
from kortbord.bots.bluffing.habits import Callers, Exposure, Liars
from kortbord.bots.bluffstopp.expert.knowledge import Knowledge
from kortbord.bots.claims import threat
from kortbord.core.cards import PACK, Card
from kortbord.core.events import Dealt, Event, Passed
from kortbord.games.bluffstopp import BluffstoppView, Drew, Opened, Restocked
from kortbord.games.bluffstopp.game import PENALTY_CARDS, cards_above
from kortbord.games.claims import Called, Laid, PileSetAside, PileTaken


class _Liar(NamedTuple):
    bluffs: float
    """How often it bluffs rather than pass, when it cannot follow."""
    covers: float
    """How often it claims a card that it holds, and lays another."""
    climbs: float
    """How often it claims the highest card that it can, and not one of the lowest."""


_BLUFFS = {0.03: 0.2, 0.3: 0.25, 0.65: 0.25, 0.96: 0.3}
_COVERS = {0.02: 0.4, 0.25: 0.45, 0.65: 0.15}
_CLIMBS = {0.1: 0.65, 0.7: 0.35}
_LIARS = [_Liar(*habits) for habits in product(_BLUFFS, _COVERS, _CLIMBS)]
_LIAR_PRIOR = [_BLUFFS[it.bluffs] * _COVERS[it.covers] * _CLIMBS[it.climbs] for it in _LIARS]
_ODD_MOVE = 0.03
"""The chance of a move that none of the habits explains."""


class _OpenLay(NamedTuple):
    event: Laid[Card]
    exposure: Exposure
    choices: tuple[Card, ...]
    truths: list[float]
    covers: list[float]
    bluffs: list[float]
    """How well each kind of liar explains the lay in these three ways."""
    proof: float
    """The chance that another rival can prove it, if it is a bluff."""


class Tracker:
    """Follows the events of one seat."""

    def __init__(self, view: BluffstoppView) -> None:
        assert view.seat is not None
        self.seat, self.players, self.rules = view.seat, view.players, view.rules
        self.knowledge = Knowledge(view.players)
        self.guesses = Guesses(view.players, view.seat, len(PACK), copies=1)
        self.callers = Callers()
        self.top_seat = 0
        """Who opened or laid the top card."""
        self._liars = Liars(view.players, _LIAR_PRIOR)
        self._claimable: tuple[Card, ...] = ()
        self._open: _OpenLay | None = None
        self._claimed_in_pile: list[Card] = []
        self._claimed_aside: list[Card] = []

    def note(self, event: Event) -> None:
        """Take in the next event."""
        guesses = self.guesses
        if type(event) in (Laid, PileSetAside):
            self._close_claim()
        self.knowledge.note(event)
        if type(event) is Laid:
            self._open_claim(event)
        elif type(event) is Opened:
            guesses.move_seen([event.card.index], guesses.hands[event.seat], guesses.piled[-1])
            self.top_seat = event.seat
            self._claimable = cards_above(event.card, self.rules.ace, True)
        elif type(event) is Passed:
            self._note_pass(event.seat)
        elif type(event) is Called:
            self._note_call(event)
        elif type(event) is Drew or type(event) is Dealt:
            self._note_draw(event)
        else:
            self._note_clearing(event)

    def lie_chance(self) -> float:
        """The chance that the open claim is a lie."""
        if self.knowledge.claim_is_lie or self.knowledge.claim_is_true:
            return float(self.knowledge.claim_is_lie)
        truth, cover, bluff = self._explanations(1.0)
        return min(max((cover + bluff) / (truth + cover + bluff), 0.001), 0.99)

    def catch_chance(self) -> float:
        """The chance that another seat calls the open claim, if it is a lie."""
        assert self._open is not None
        if not self._open.exposure.callers:
            return 0.0
        _, cover, bluff = self._explanations(1.0)
        proof = self._open.proof * bluff / (cover + bluff)
        return self.callers.risk(self._open.exposure).of_lie(proof)

    def bluff_rate(self, seat: int) -> float:
        """How often a seat bluffs when it cannot follow."""
        return self._liars.of[seat].mean(liar.bluffs for liar in _LIARS)

    def rival_callers(self, claimant: int) -> list[int]:
        """Those who may call a seat's claim, apart from this seat."""
        steps = range(1, 2 if self.rules.callers == "next" else self.players)
        return [seat for it in steps if (seat := (claimant + it) % self.players) != self.seat]

    def proof_chance(self, claim: Card, claimant: int) -> float:
        """The chance that one of those holds the card, or has seen it go."""
        guesses = self.guesses
        places = [guesses.piled[-1], guesses.aside[-1]]
        for seat in self.rival_callers(claimant):
            places += guesses.hands[seat], guesses.piled[seat], guesses.aside[seat]
        return min(sum(place.chances[claim.index] for place in places), 1.0)

    def exposure(self, claim: Card, claimant: int, cards_left: int) -> Exposure:
        """A claim on the present pile. Calls come when they look good and cost little."""
        could_not_follow = (1 - min((cards_left + 1) / 36, 0.6)) ** len(self._claimable)
        looks_false = (0.1 + 0.4 * could_not_follow) / (1 - could_not_follow)
        pile = sum(part.size for part in self.guesses.piled) + 1
        penalty = pile if self.rules.penalty == "pile" else PENALTY_CARDS
        stakes = (1 + penalty * threat(cards_left) / 3) / penalty
        suspicion = 3 * looks_false * stakes * (1.5 if claim in self._claimed_aside else 1)
        # Rounded, so that the risks can be looked up instead of worked out.
        rounded = 1.5 ** min(round(log(suspicion, 1.5)), 6)
        return Exposure(len(self.rival_callers(claimant)), rounded, not cards_left)

    def _open_claim(self, lay: Laid[Card]) -> None:
        guesses, choices = self.guesses, self._claimable
        hand = guesses.hands[lay.seat]
        facing = self.exposure(lay.claim, lay.seat, hand.size - 1)
        proof = self.proof_chance(lay.claim, lay.seat)
        if lay.cards:
            self._open = _OpenLay(lay, facing, choices, [], [], [], proof)
            guesses.move_seen(_kinds(lay.cards), hand, guesses.piled[lay.seat])
        else:
            proof = min(proof / (1.001 - hand.chances[lay.claim.index]), 1.0)
            self._open = _OpenLay(lay, facing, choices, *self._explain(lay), proof)
        self._claimed_in_pile.append(lay.claim)
        self.top_seat = lay.seat
        self._claimable = cards_above(lay.claim, self.rules.ace, False)

    def _explain(self, lay: Laid[Card]) -> tuple[list[float], list[float], list[float]]:
        guesses, choices = self.guesses, self._claimable
        chances, place = guesses.hands[lay.seat].chances, choices.index(lay.claim)
        misses = [1 - min(chances[card.index], 0.98) for card in choices]
        held = 1 - misses[place]
        as_lowest = held * (prod(misses[:place]) + _ODD_MOVE)
        as_highest = held * (prod(misses[place + 1 :]) + _ODD_MOVE)

        # Few bluff with a card that the whole table has seen go.
        gone = guesses.piled[-1].chances, guesses.aside[-1].chances
        live = [1.02 - gone[0][card.index] - gone[1][card.index] for card in choices]
        low = [it * (0.15 + 0.65**step) for step, it in enumerate(live)]
        high = [it * (0.3 + 0.5 ** (len(live) - 1 - step)) for step, it in enumerate(live)]
        as_low, as_high = low[place] / sum(low), high[place] / sum(high)
        stuck = prod(misses)

        truths, covers, bluffs = [], [], []
        for liar in _LIARS:
            named = as_lowest + liar.climbs * (as_highest - as_lowest)
            truths.append(named * (1 - liar.covers))
            covers.append(named * liar.covers)
            dares = stuck * liar.bluffs + (misses[place] - stuck) * liar.covers * 0.3
            bluffs.append(dares * (as_low + liar.climbs * (as_high - as_low)))
        return truths, covers, bluffs

    def _explanations(self, bluff_survives: float) -> tuple[float, float, float]:
        assert self._open is not None
        lay, liar = self._open, self._liars.of[self._open.event.seat]
        bluff = liar.mean(lay.bluffs) * bluff_survives
        return liar.mean(lay.truths), liar.mean(lay.covers) + 1e-9, bluff

    def _close_claim(self) -> None:
        """Believe the latest lay as far as it deserves, now that it can no longer be called."""
        if not (lay := self._open):
            return
        seat, slot, guesses = lay.event.seat, lay.event.claim.index, self.guesses
        self.callers.learn(lay.exposure, self.lie_chance(), lay.proof, False, seat == self.seat)
        alertness = self.callers.risk(Exposure(1, 1.0)).if_provable_lie
        survives = 1 - lay.proof * alertness
        truth, cover, bluff = self._explanations(survives)
        self._open = None
        if not lay.event.cards or lay.proof:
            for caller in self.rival_callers(seat):
                guesses.doubt(caller, [slot], 1.02 - alertness)
        if seat != self.seat:
            parts = zip(lay.truths, lay.covers, lay.bluffs, strict=True)
            self._liars.learn(seat, [a + b + c * survives for a, b, c in parts])
            guesses.balance()
            held = (truth + cover) / (truth + cover + bluff)
            if guesses.hands[seat].chances[slot]:
                guesses.revise(guesses.hands[seat], slot, min(held, 0.99))
            lower = lay.choices[: lay.choices.index(lay.event.claim)]
            guesses.doubt(seat, _kinds(lower), 0.4)
            guesses.move_claimed(seat, 1, {slot: truth / (truth + cover)})
        guesses.balance()

    def _note_pass(self, seat: int) -> None:
        hand = self.guesses.hands[seat]
        if seat == self.seat or not self._claimable:
            return
        stuck = prod(1 - hand.chances[card.index] for card in self._claimable)
        if hand.size > 1:
            self._liars.learn(seat, [stuck * (1 - liar.bluffs) + _ODD_MOVE for liar in _LIARS])
        self.guesses.doubt(seat, _kinds(self._claimable), 0.08)
        self.guesses.balance()

    def _note_call(self, call: Called[Card]) -> None:
        lay, self._open = self._open, None
        assert lay is not None
        guesses, own = self.guesses, call.claimant == self.seat
        if call.seat != self.seat:
            self.callers.learn(lay.exposure, not call.was_true, lay.proof, True, own)
        guesses.move_seen(
            _kinds(call.cards),
            (guesses.piled if own else guesses.hands)[call.claimant],
            guesses.piled[-1],
        )
        if not own:
            lies = [a + b for a, b in zip(lay.covers, lay.bluffs, strict=True)]
            self._liars.learn(call.claimant, lay.truths if call.was_true else lies)
            guesses.doubt(call.claimant, _kinds(lay.choices), 1.0 if call.was_true else 0.3)
        if call.seat != self.seat and not call.was_true:
            # The likeliest reason for a good call is that the caller holds the card.
            whim = self.callers.risk(Exposure(1, 1.0)).if_hidden_lie
            guesses.doubt(call.seat, [call.claim.index], 1 / (whim + 0.05))
        guesses.balance()

    def _note_draw(self, draw: Drew | Dealt) -> None:
        guesses = self.guesses
        if draw.cards:
            guesses.move_seen(_kinds(draw.cards), guesses.stock, guesses.hands[draw.seat])
            guesses.balance()
        else:
            guesses.move_unseen(draw.count, guesses.stock, guesses.hands[draw.seat])

    def _note_clearing(self, event: Event) -> None:
        guesses = self.guesses
        if type(event) is PileTaken:
            guesses.take_pile(event.seat, event.cards and _kinds(event.cards))
            guesses.balance()
            self._claimed_in_pile = []
        elif type(event) is PileSetAside:
            guesses.set_pile_aside()
            self._claimed_aside += self._claimed_in_pile
            self._claimed_in_pile = []
        elif type(event) is Restocked:
            for part in guesses.aside:
                guesses.stock.absorb(part)
            self._claimed_aside = []


def _kinds(cards: Iterable[Card]) -> list[int]:
    return [card.index for card in cards]
