"""Updates one seat's card probabilities and habit counts from the events of Bluffstopp."""

import numpy as np

from kortbord.bots.bluffstopp.expert import habits
from kortbord.bots.bluffstopp.expert.encoding import (
    CARDS,
    HEIGHTS,
    HIGHEST,
    UNSEEN,
    Floats,
    Rules,
    first_above,
    may_call,
    suit_end,
)
from kortbord.bots.bluffstopp.expert.habits import HabitCounts

# A place is a seat or one of these, which index the same arrays from the end.
STOCK, ASIDE, PILE = -3, -2, -1

_TINY = 1e-30
_ACTS_AS_IF_LACKING = 0.1
"""What the odds of holding a card are multiplied by, when a seat acts as if it did not."""
_COVERS = 0.25
"""How often a seat keeps the card that it claims, and lays another."""
_NEEDLESS_BLUFFS = 0.05


class Tracker:
    """One seat's beliefs. The public methods named in the past tense each take in one event."""

    def __init__(self, rules: Rules, seat: int) -> None:
        self.rules, self.seat = rules, seat
        self.chances = np.zeros((rules.players + 3, CARDS))
        """Each card's chance of being in each place. It is 0 only where the card cannot be."""
        self.chances[STOCK] = 1.0
        self.sizes = np.zeros(rules.players + 3)
        self.sizes[STOCK] = CARDS
        self.shown = np.zeros(CARDS)
        """1 for a card that the whole table has seen, and that has not been shuffled since."""
        self.laid_face_down = np.zeros(CARDS)
        """1 for a card that this seat laid face down, and that is still out of play."""
        self.claims = np.zeros((rules.players, CARDS))
        """How often each seat has claimed each card, since it was last shown or shuffled."""
        self.habits = HabitCounts(rules.players)
        self.turns = self.top_seat = 0
        self.top = self.lowest_claim = self.claims_end = 0
        # The remaining fields describe the latest lay, as it looked before anybody answered.
        self.claim_lie_chance = self.claim_held_chance = self.claim_proof_chance = 0.0
        self.could_follow = 0.0
        self.skipped = 0
        self.before_lay = self.chances.copy()
        """The chances before the latest lay was believed, which a call restores. Draws update them
        too, since a call can come after passes."""

    def drew(self, seat: int, card: int) -> None:
        """A seat got one card from the stock."""
        for chances in (self.chances, self.before_lay):
            if card == UNSEEN:
                _move_share(chances, STOCK, seat, 1 / self.sizes[STOCK])
            else:
                _place(chances, card, seat)
        self._move_count(STOCK, seat, 1.0)

    def opened(self, seat: int, card: int) -> None:
        """A seat started a pile."""
        self._show(card)
        self._move_count(seat, PILE, 1.0)
        self._set_top(seat, card, True)
        self._normalise()

    def laid(self, seat: int, claim: int, card: int) -> None:
        """A seat laid a card face down."""
        self._normalise()
        self.before_lay = self.chances.copy()
        self.claim_held_chance = self.chances[seat, claim]
        self.claim_proof_chance = self.proof_chance(claim, seat)
        self.skipped = claim - self.lowest_claim
        self._count_lay_habits(seat, claim)
        for other in range(self.rules.players):
            if other != self.seat and may_call(self.rules, other, seat):
                self.chances[other, claim] *= _ACTS_AS_IF_LACKING
        if card == UNSEEN:
            self._update_for_claim(seat, claim)
        else:
            self.habits.add_occasion(seat, self._own_habit(claim), 1.0)
            _place(self.chances, card, PILE)
            self.laid_face_down[card] = 1.0
        self.claims[seat, claim] += 1
        self._move_count(seat, PILE, 1.0)
        self._set_top(seat, claim, False)
        self._normalise()

    def passed(self, seat: int) -> None:
        """A seat passed, and has yet to draw."""
        self.turns += 1
        if seat == self.seat or self.lowest_claim == self.claims_end:
            return
        if self.sizes[seat] > 1:
            self.habits.add_occasion(seat, habits.PASSES, 1.0)
            self.habits.add_hit(seat, habits.PASSES, 1.0)
        for card in range(self.lowest_claim, self.claims_end):
            self.chances[seat, card] *= _ACTS_AS_IF_LACKING
        self._normalise()

    def called(self, caller: int, card: int) -> None:
        """A seat called the latest lay, which was this card."""
        claimant, claim, counts = self.top_seat, self.top, self.habits
        was_lie = float(card != claim)
        counts.add_occasion(claimant, habits.SHOWN_LYING, 1.0)
        counts.add_hit(claimant, habits.SHOWN_LYING, was_lie)
        counts.add_hit(claimant, habits.CAUGHT_LATELY, was_lie)
        counts.add_hit(claimant, habits.CALLED_LATELY, 1.0)
        counts.add_hit(caller, habits.CALLS, 1.0)
        counts.add_hit(caller, habits.CALLS_WRONGLY, 1 - was_lie)
        if claimant == self.seat:
            counts.add_hit(claimant, self._own_habit(claim), 1.0)
        self.chances = self.before_lay.copy()
        if was_lie:
            # The likeliest reason for a good call is that the caller holds the card.
            self.chances[caller, claim] /= 0.05 + 3 * counts.rate(caller, habits.CALLS_WRONGLY)
            for other in range(claim - self.skipped, self.claims_end):
                self.chances[claimant, other] *= 0.4
            self.claims[claimant, claim] -= 1
        self._show(card)
        self._normalise()

    def picked_up(self, card: int) -> None:
        """This seat found a card in the pile that it is taking."""
        _place(self.chances, card, self.seat)

    def pile_taken(self, seat: int) -> None:
        """A seat took the pile. If it was this one, each card has been `picked_up`."""
        if seat != self.seat:
            _move_share(self.chances, PILE, seat, 1.0)
        self._move_count(PILE, seat, self.sizes[PILE])
        for card in range(CARDS):
            if self.chances[seat, card]:
                self.laid_face_down[card] = 0.0
        self._normalise()

    def pile_set_aside(self) -> None:
        """The pile left the table."""
        _move_share(self.chances, PILE, ASIDE, 1.0)
        self._move_count(PILE, ASIDE, self.sizes[PILE])

    def restocked(self) -> None:
        """The cards set aside became the stock."""
        for card in range(CARDS):
            if self.chances[ASIDE, card] > 0.5:
                self.shown[card] = self.laid_face_down[card] = 0.0
        self.claims *= 0.0
        for chances in (self.chances, self.before_lay):
            _move_share(chances, ASIDE, STOCK, 1.0)
        self._move_count(ASIDE, STOCK, self.sizes[ASIDE])

    def drawable(self) -> float:
        """How many cards are left to draw, those that can become a new stock included."""
        return float(self.sizes[STOCK] + (self.sizes[ASIDE] if self.rules.restocks else 0.0))

    def out_of_play_chance(self, card: int) -> float:
        """The chance that a card is in the pile or set aside."""
        return float(self.chances[PILE, card] + self.chances[ASIDE, card])

    def proof_chance(self, claim: int, claimant: int) -> float:
        """The chance that a rival who may call holds the card, or has seen it go."""
        proof = self.out_of_play_chance(claim) * max(
            self.shown[claim], 0.7 * (1 - self.laid_face_down[claim])
        )
        for seat in range(self.rules.players):
            if seat != self.seat and may_call(self.rules, seat, claimant):
                proof += self.chances[seat, claim]
        return min(float(proof), 1.0)

    def lacks(self, seat: int, first: int, end: int) -> float:
        """The chance that a seat holds none of a range of cards."""
        chance = 1.0
        for card in range(first, end):
            chance *= max(1 - self.chances[seat, card], 0.0)
        return chance

    def _own_habit(self, claim: int) -> int:
        is_safe = self.before_lay[self.seat, claim] > 0 or self.claim_proof_chance < 0.05
        return habits.SAFE_CLAIM_CALLED if is_safe else habits.BLUFF_CALLED

    def _count_lay_habits(self, seat: int, claim: int) -> None:
        self.could_follow = 1 - self.lacks(seat, self.lowest_claim, self.claims_end)
        self.habits.add_occasion(seat, habits.PASSES, 0.7 * (1 - self.could_follow))
        self.habits.add_occasion(seat, habits.CAUGHT_LATELY, 1.0)
        self.habits.add_occasion(seat, habits.CALLED_LATELY, 1.0)
        if self.claims_end - self.lowest_claim > 3:
            self.habits.add_occasion(seat, habits.CLIMBS, 1.0)
            self.habits.add_hit(seat, habits.CLIMBS, float(claim % HEIGHTS >= HIGHEST - 1))
        for other in range(self.rules.players):
            if may_call(self.rules, other, seat):
                self.habits.add_occasion(other, habits.CALLS, 1.0)
                self.habits.add_occasion(other, habits.CALLS_WRONGLY, 1.0)

    def _update_for_claim(self, seat: int, claim: int) -> None:
        """Apply Bayes' rule to whether the seat held the claimed card, and move a card."""
        first, end, held = self.lowest_claim, self.claims_end, self.claim_held_chance
        climbs = self.habits.rate(seat, habits.CLIMBS)
        as_lowest, as_highest = self.lacks(seat, first, claim), self.lacks(seat, claim + 1, end)
        if_held = held * (as_lowest + climbs * (as_highest - as_lowest) + _ACTS_AS_IF_LACKING)
        forced_bluff = (1 - self.could_follow) * (1 - self.habits.rate(seat, habits.PASSES))
        if_bluff = (forced_bluff + _NEEDLESS_BLUFFS * (1 - held)) / (end - first) + _TINY
        self.claim_lie_chance = (if_bluff + _COVERS * if_held) / (if_bluff + if_held)

        # If the claim stands, it is less likely to be a bluff that somebody could have proved.
        if_bluff *= 1 - (1 - _ACTS_AS_IF_LACKING) * min(
            self.claim_proof_chance / (1.001 - held), 1.0
        )
        held = min(if_held / (if_held + if_bluff), 0.999)
        elsewhere = self.chances[:, claim].sum() - self.chances[seat, claim]
        for place in range(len(self.sizes)):
            self.chances[place, claim] *= (1 - held) / max(elsewhere, _TINY)
        self.chances[seat, claim] = 0.0
        for card in range(first, claim):
            self.chances[seat, card] *= 0.4
        laid_chance = held * (1 - _COVERS)
        _move_share(
            self.chances,
            seat,
            PILE,
            min((1 - laid_chance) / (self.chances[seat].sum() + _TINY), 0.95),
        )
        self.chances[seat, claim] = held - laid_chance
        self.chances[PILE, claim] += laid_chance

    def _set_top(self, seat: int, card: int, is_opening: bool) -> None:
        self.turns += 1
        self.top_seat, self.top = seat, card
        self.lowest_claim = first_above(self.rules, card, is_opening)
        self.claims_end = suit_end(card)

    def _show(self, card: int) -> None:
        _place(self.chances, card, PILE)
        self.shown[card], self.laid_face_down[card] = 1.0, 0.0
        self.claims[:, card] = 0.0

    def _move_count(self, source: int, target: int, cards: float) -> None:
        self.sizes[source] -= cards
        self.sizes[target] += cards

    def _normalise(self) -> None:
        """Scale the chances towards each place holding its size, and each card being somewhere."""
        totals = np.full(CARDS, _TINY)
        for place in range(len(self.sizes)):
            chances = self.chances[place]
            chances *= self.sizes[place] / (chances.sum() + _TINY)
            totals += chances
        self.chances /= totals


def _place(chances: Floats, card: int, place: int) -> None:
    chances[:, card] = 0.0
    chances[place, card] = 1.0


def _move_share(chances: Floats, source: int, target: int, share: float) -> None:
    giving, taking = chances[source], chances[target]
    taking += giving * share
    giving *= 1 - share
