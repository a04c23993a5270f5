"""Updates one seat's card beliefs and opponent models from the events of a game of Bløff."""

from collections.abc import Iterable
from functools import cache, partial
from math import prod
from operator import add
from typing import NamedTuple

from kortbord.bots.bloff.expert.beliefs import Beliefs, count_distribution
from kortbord.bots.bloff.expert.opponent_model import CallerModel, Exposure, LiarModel
from kortbord.bots.bloff.expert.truce import Truce
from kortbord.bots.bluffing.knowledge import Knowledge
from kortbord.core.cards import RANK_INDEX, RANKS, SUITS, Card, Rank
from kortbord.core.events import Event, Transfer
from kortbord.games.bloff import BloffView
from kortbord.games.bloff.game import first_after_call, ranks_due
from kortbord.games.claims import Called, Laid, PileSetAside, PileTaken


class _LiarType(NamedTuple):
    pads: float
    """How often the player adds false cards to a lay without need."""
    padding_decay: float
    """How much rarer each further added card is."""
    covers: float
    """How often the player keeps the rank that it claims, and lays other cards."""


# Each type of liar, with its prior chance.
_LIAR_TYPES = {
    _LiarType(0.01, 0.3, 0.01): 0.3,
    _LiarType(0.15, 0.15, 0.01): 0.3,
    _LiarType(0.45, 0.3, 0.02): 0.17,
    _LiarType(0.85, 0.5, 0.02): 0.06,
    _LiarType(0.9, 3.0, 0.05): 0.03,
    _LiarType(0.1, 0.3, 0.25): 0.08,
    _LiarType(0.6, 0.8, 0.6): 0.06,
}
_HOLDS_BACK = 0.04
"""How often a seat lays fewer cards of the rank than it could."""


class _OpenLay(NamedTuple):
    event: Laid[Rank]
    exposure: Exposure
    truths: list[float]
    """For each type of liar, the likelihood of this lay being made and being true."""
    lies: list[float]
    """For each type of liar, the likelihood of this lay being made and being a lie."""
    holding_odds: list[float]
    """The odds that the seat held 0, 1, 2… of the rank."""
    proof: float
    """The chance that another rival can prove the lay false, if it is a lie."""


class Tracker:
    """All that one seat knows and believes. `note` feeds it the events in order."""

    def __init__(self, view: BloffView) -> None:
        assert view.seat is not None
        self.seat, self.players, self.rules = view.seat, view.players, view.rules
        self.first_after_call = partial(first_after_call, view.rules)
        """Who lays after a call, given the claimant and the taker of the pile."""
        self.knowledge = Knowledge(view.players, view.rules.packs)
        self.beliefs = Beliefs(view.players, view.seat, len(RANKS), len(SUITS) * view.rules.packs)
        self.callers = CallerModel()
        self.truce = Truce(view.players)
        self.call_rate = 0.15
        """The share of recent lays that were called."""
        self.skip_rate = 0.06
        """The share of recent lays after which the turn did not simply pass to the left."""
        self.last_rank: Rank | None = None
        self._lays = 0
        self._provable_rate = 0.0
        self._liars = LiarModel(view.players, list(_LIAR_TYPES.values()))
        self._open_lay: _OpenLay | None = None

    def note(self, event: Event) -> None:
        """Take in the next event."""
        beliefs = self.beliefs
        if type(event) is Laid:
            self.close_claim()
        self.knowledge.note(event)
        if type(event) is Laid:
            self._open_claim(event)
        elif type(event) is Called:
            self._note_call(event)
        elif type(event) is PileTaken:
            beliefs.take_pile(event.seat, _rank_indices(event.cards) if event.cards else None)
            beliefs.normalise()
        elif type(event) is PileSetAside:
            self.close_claim()
            beliefs.set_pile_aside()
        elif transfer := event.transfer:
            self._receive(transfer)

    def lie_chance(self) -> float:
        """The chance that the latest lay is a lie."""
        assert self._open_lay is not None
        if self.knowledge.claim_is_lie or self.knowledge.claim_is_true:
            return float(self.knowledge.claim_is_lie)
        liar = self._liars.by_seat[self._open_lay.event.seat]
        lie = liar.mean(self._open_lay.lies) + 1e-9
        return min(lie / (lie + liar.mean(self._open_lay.truths)), 0.99)

    def catch_chance(self) -> float:
        """The chance that another seat calls the latest lay, if it is a lie."""
        assert self._open_lay is not None
        if not self._open_lay.exposure.callers:
            return 0.0
        return self.callers.risk(self._open_lay.exposure).of_lie(self._open_lay.proof)

    def blind_call_chance(self) -> float:
        """The chance that another seat calls the latest lay even if it is true."""
        assert self._open_lay is not None
        return self.callers.risk(self._open_lay.exposure).if_true

    def single_lie_risk(self) -> float:
        """Roughly how often a forced lie of one card is caught, as the cards lie now."""
        proof = 1.0 if self.players == 2 else self._provable_rate
        return self.callers.risk(Exposure(self.players - 1, 1.0)).of_lie(proof)

    def proof_chances(self, rank_index: int, claimant: int) -> list[float]:
        """For a claim of 0, 1, 2… cards, the chance that a rival has seen too many of the rank."""
        copies = self.beliefs.copies
        unproven = [1.0] * (self.rules.max_cards + 1)
        too_few_to_prove = 0.3 * (copies - self.rules.max_cards)
        for seat in range(self.players):
            if seat in (self.seat, claimant):
                continue
            chances = self.beliefs.seen_by(seat, rank_index)
            if sum(chances) > too_few_to_prove:
                seen = count_distribution(chances)
                for count in range(1, len(unproven)):
                    unproven[count] *= sum(seen[: max(copies - count + 1, 0)])
        return [1 - chance for chance in unproven]

    def close_claim(self) -> None:
        """Update the beliefs and the models with the latest lay, now that nobody called it."""
        if not (lay := self._open_lay):
            return
        seat, count = lay.event.seat, lay.event.count
        self.callers.learn(lay.exposure, self.lie_chance(), lay.proof, False, seat == self.seat)
        self._count_lay(called=False, skipped=False)
        self._open_lay = None
        if seat == self.seat:
            return
        self._liars.learn(seat, list(map(add, lay.truths, lay.lies)))
        hand = self.beliefs.hands[seat]
        slots = sorted(
            self.beliefs.slots(RANK_INDEX[lay.event.claim]), key=lambda slot: -hand.chances[slot]
        )
        total = sum(lay.holding_odds) + 1e-12
        for position, slot in enumerate(slots):
            self.beliefs.revise(
                hand, slot, min(sum(lay.holding_odds[position + 1 :]) / total, 0.995)
            )
        laid = 1 - self._liars.by_seat[seat].mean(liar.covers for liar in _LIAR_TYPES)
        shares = {slot: laid * (position < count) for position, slot in enumerate(slots)}
        self.beliefs.move_claimed(seat, count, shares)
        self.beliefs.normalise()

    def _open_claim(self, lay: Laid[Rank]) -> None:
        beliefs, rank_index = self.beliefs, RANK_INDEX[lay.claim]
        hand = beliefs.hands[lay.seat]
        callers = self.players - 1 - (lay.seat != self.seat)
        lay_exposure = exposure(callers, lay.count, hand.size - lay.count)
        proof = self.proof_chances(rank_index, lay.seat)[lay.count]
        if lay.cards:
            self._open_lay = _OpenLay(lay, lay_exposure, [], [], [], proof)
            beliefs.move_seen(_rank_indices(lay.cards), hand, beliefs.pile_parts[lay.seat])
        else:
            held = count_distribution(
                min(chance, 0.98) for chance in beliefs.chances(hand, rank_index)
            )
            proof = min(proof / (sum(held[: lay.count]) + 0.02), 0.9)
            held[0] *= self._chance_of_forced_claim(lay)
            self._open_lay = _OpenLay(lay, lay_exposure, *self._lay_likelihoods(lay, held), proof)
        self.last_rank = lay.claim
        self._provable_rate += 0.15 * (self._chance_in_one_hand(rank_index) - self._provable_rate)

    def _chance_in_one_hand(self, rank_index: int) -> float:
        """The chance that one seat holds a whole rank, or has seen it go."""
        seats = range(self.players)
        return min(sum(prod(self.beliefs.seen_by(seat, rank_index)) for seat in seats), 1.0)

    def _chance_of_forced_claim(self, lay: Laid[Rank]) -> float:
        """The chance that the seat had no other rank due, and so claimed one that it may lack."""
        beliefs = self.beliefs
        is_empty = not any(part.size for part in beliefs.pile_parts)
        return 0.05 + 0.95 * prod(
            1 - chance
            for rank in ranks_due(self.rules.order, self.last_rank, is_empty)
            if rank is not lay.claim
            for chance in beliefs.chances(beliefs.hands[lay.seat], RANK_INDEX[rank])
        )

    def _lay_likelihoods(
        self, lay: Laid[Rank], held: list[float]
    ) -> tuple[list[float], list[float], list[float]]:
        """The `truths`, `lies` and `holding_odds` of the `_OpenLay` for an unseen lay."""
        max_cards = min(self.rules.max_cards, self.beliefs.hands[lay.seat].size)
        truths, lies, holding_odds = [0.0] * len(_LIAR_TYPES), [0.0] * len(_LIAR_TYPES), []
        for held_count, chance in enumerate(held):
            true, false = _likelihoods(held_count, lay.count, max_cards)
            truths = [total + chance * part for total, part in zip(truths, true, strict=True)]
            lies = [total + chance * part for total, part in zip(lies, false, strict=True)]
            liar = self._liars.by_seat[lay.seat]
            holding_odds.append(chance * (liar.mean(true) + liar.mean(false)))
        return truths, lies, holding_odds

    def _note_call(self, call: Called[Rank]) -> None:
        lay, self._open_lay = self._open_lay, None
        assert lay is not None
        beliefs, own = self.beliefs, call.claimant == self.seat
        if call.seat != self.seat:
            self.callers.learn(lay.exposure, not call.was_true, lay.proof, True, own)
        taker = call.seat if call.was_true else call.claimant
        skipped = self.first_after_call(call.claimant, taker) != (call.claimant + 1) % self.players
        self._count_lay(called=True, skipped=skipped)
        if self.truce.covers(self._lays, call.claimant, lay.event.count, lay.exposure.is_last):
            self.truce.note_breach(self._lays, call.seat)
        if own:
            return
        self._liars.learn(call.claimant, lay.truths if call.was_true else lay.lies)
        beliefs.move_seen(
            _rank_indices(call.cards), beliefs.hands[call.claimant], beliefs.pile_parts[-1]
        )
        beliefs.scale_holding(call.claimant, RANK_INDEX[call.claim], 0.15)

    def _count_lay(self, called: bool, skipped: bool) -> None:
        self._lays += 1
        step = 1 / min(self._lays + 8, 30)
        self.call_rate += step * (called - self.call_rate)
        self.skip_rate += step * (skipped - self.skip_rate)

    def _receive(self, transfer: Transfer) -> None:
        """Follow cards that are dealt or given to a seat."""
        beliefs = self.beliefs
        source, target = (
            beliefs.hands[place] if isinstance(place, int) else beliefs.stock
            for place in (transfer.source, transfer.target)
        )
        if transfer.cards:
            beliefs.move_seen(_rank_indices(transfer.cards), source, target)
        else:
            beliefs.move_unseen(transfer.count, source, target)
        beliefs.normalise()


@cache
def exposure(callers: int, count: int, cards_left: int) -> Exposure:
    """The exposure of a lay, which is greater for large lays and small hands."""
    return Exposure(callers, 0.5 * min(count, 4) ** 1.5 * (1 + (cards_left < 4)), not cards_left)


def _rank_indices(cards: Iterable[Card]) -> list[int]:
    return [RANK_INDEX[card.rank] for card in cards]


@cache
def _likelihoods(held_count: int, count: int, max_cards: int) -> tuple[list[float], list[float]]:
    """For each type of liar, the chances of a true and of a false lay of `count` cards."""
    unpadded = min(max(held_count, 1), max_cards)
    truths, lies = [], []
    for liar in _LIAR_TYPES:
        if count > unpadded:
            total_weight = sum(liar.padding_decay**extra for extra in range(max_cards - unpadded))
            size_chance = liar.pads * liar.padding_decay ** (count - unpadded - 1) / total_weight
        elif count == unpadded:
            size_chance = 1 - liar.pads * (unpadded < max_cards)
        else:
            size_chance = _HOLDS_BACK + liar.covers * liar.pads / 2
        is_true = (1 - liar.covers) * (count <= held_count)
        truths.append(size_chance * is_true)
        lies.append(size_chance * (1 - is_true))
    return truths, lies
