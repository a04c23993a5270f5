"""Monte Carlo rollouts, for when the ranks go up one by one and few lies get through.

Then the winner is settled by whose ranks fall due when, and a call, even a wrong one, is the only
way to change that. Hands are sampled, and each is one integer with six bits for a rank.
"""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean

from kortbord.bots.bloff.expert.evaluation import RANK_COUNT
from kortbord.bots.bloff.expert.mixed_strategy import mix, scale_odds
from kortbord.bots.bloff.expert.tracking import Tracker, exposure
from kortbord.bots.bloff.expert.weights import Weights
from kortbord.core.actions import ACCEPT, CALL, Action
from kortbord.core.cards import RANK_INDEX, Rank
from kortbord.games.claims import Claim

_BITS = 6
_COUNT_MASK = (1 << _BITS) - 1
_ONE_CARD = [1 << _BITS * rank for rank in range(RANK_COUNT)]
_ALL_ONES = sum(_ONE_CARD)
_MAX_LAYS = 40
"""How many lays a rollout makes before the hands are judged by their ranks."""
_STRIDE = 7
"""How far apart the deals begin in one shared list of random numbers."""


class Rollouts:
    """Compares calling with accepting, on the same sampled deals and the same random numbers."""

    def __init__(self, tracker: Tracker, weights: Weights, rng: Random) -> None:
        self._tracker, self._weights, self._rng = tracker, weights, rng
        self._catch_chance = tracker.single_lie_risk()
        self._players, self._seat = tracker.players, tracker.seat
        typical_lay = exposure(max(self._players - 2, 1), count=2, cards_left=9)
        self._wrong_call_chance = tracker.callers.risk(typical_lay).if_true
        self._speeds = [
            (weights.race_base + ranks) ** -weights.race_steepness
            for ranks in range(RANK_COUNT + 1)
        ]

    def answers(
        self, claim: Claim[Rank], lie_chance: float, deals: int
    ) -> Iterator[tuple[Action, float]]:
        """Calling and accepting, with the chance of winning after each."""
        tracker, rng, rank = self._tracker, self._rng, RANK_INDEX[claim.claim]
        caught_anyway = tracker.catch_chance() * min(self._weights.free_ride, 1.0)
        locations = self._card_locations()
        random_numbers = [rng.random() for _ in range(_MAX_LAYS + _STRIDE * deals)]
        after_call, after_accept = [], []
        for deal in range(deals):
            randoms = random_numbers[_STRIDE * deal : _STRIDE * deal + _MAX_LAYS]
            is_lie = (deal + 0.5) / deals < lie_chance
            hands, pile = self._sample_deal(locations, claim, is_lie)
            taker = claim.seat if is_lie else self._seat
            taken = hands.copy()
            taken[taker] += pile
            first = tracker.first_after_call(claim.seat, taker)
            after_call.append(self._roll_out(taken, 0, first, rank, randoms))
            if is_lie and rng.random() < caught_anyway:
                after_accept.append(after_call[-1])
            else:
                first = (claim.seat + 1) % self._players
                after_accept.append(self._roll_out(hands, pile, first, rank, randoms))
        yield CALL, fmean(after_call)
        yield ACCEPT, scale_odds(fmean(after_accept), self._weights.race_calm)

    def _card_locations(self) -> list[list[list[tuple[int, float]]]]:
        """For each card of each rank, where it can be and how likely. The pile comes last."""
        beliefs = self._tracker.beliefs
        places = [hand.chances for hand in beliefs.hands] + [beliefs.pile()]
        cards = [
            [(place, chance) for place, chance in enumerate(chances) if chance > 0.02]
            for chances in zip(*places, strict=True)
        ]
        return [
            cards[start : start + beliefs.copies] for start in range(0, len(cards), beliefs.copies)
        ]

    def _sample_deal(
        self, locations: list[list[list[tuple[int, float]]]], claim: Claim[Rank], is_lie: bool
    ) -> tuple[list[int], int]:
        """Sample the hands and the pile, with the claimed lay already on the pile."""
        hands = [0] * (self._players + 1)
        for one_card, cards in zip(_ONE_CARD, locations, strict=True):
            # One random number places a whole rank, since piles gather its cards in one hand.
            draw = self._rng.random() * 0.95
            for card in cards:
                left = draw
                for place, chance in card:
                    left -= chance
                    if left < 0:
                        hands[place] += one_card
                        break
        pile, rank = hands.pop(), RANK_INDEX[claim.claim]
        rivals = [claim.seat, *(seat for seat in range(self._players) if seat != self._seat)]
        for _ in range(claim.count):
            one_card = self._spare_card(hands[claim.seat], rank) if is_lie else _ONE_CARD[rank]
            pile += one_card
            for seat in rivals:
                if hands[seat] & one_card * _COUNT_MASK:
                    hands[seat] -= one_card
                    break
        return [hand or self._rng.choice(_ONE_CARD) for hand in hands], pile

    def _spare_card(self, hand: int, rank: int) -> int:
        """One card of the hand's rank that falls due last, as a packed hand, or 0 if none."""
        for _ in range(RANK_COUNT):
            rank = (rank - self._players) % RANK_COUNT
            if hand & _ONE_CARD[rank] * _COUNT_MASK:
                return _ONE_CARD[rank]
        return 0

    def _roll_out(
        self, hands: list[int], pile: int, seat: int, rank: int, randoms: Sequence[float]
    ) -> float:
        """The seat's share of the win, when all lay what they have and lie only if they must."""
        players, max_cards = self._players, self._tracker.rules.max_cards
        first_after_call = self._tracker.first_after_call
        catch_chance, wrong_call_chance = self._catch_chance, self._wrong_call_chance
        value_now = self._static_value(hands)
        for draw in randoms:
            rank = (rank + 1) % RANK_COUNT
            hand = hands[seat]
            if held := hand >> _BITS * rank & _COUNT_MASK:
                laid = _ONE_CARD[rank] * (held if held < max_cards else max_cards)
                if laid == hand:
                    value_later = float(seat == self._seat)
                    break
                hands[seat] -= laid
                pile += laid
                if draw < wrong_call_chance:
                    caller = self._wrong_caller(seat, draw / wrong_call_chance)
                    hands[caller] += pile
                    pile, seat = 0, first_after_call(seat, caller)
                    continue
            elif draw < catch_chance or (laid := self._spare_card(hand, rank)) == hand:
                hands[seat] += pile
                pile, seat = 0, first_after_call(seat, seat)
                continue
            else:
                hands[seat] -= laid
                pile += laid
            seat = (seat + 1) % players
        else:
            value_later = self._static_value(hands)
        return mix(value_now, value_later, min(self._weights.race_trust, 1.0))

    def _wrong_caller(self, claimant: int, draw: float) -> int:
        """The rival who calls wrongly. At a table that calls most lays, the nearest is first."""
        step = 1 if self._wrong_call_chance > 0.7 else 1 + int(draw * (self._players - 1))
        caller = (claimant + step) % self._players
        return (caller + 1) % self._players if caller == self._seat else caller

    def _static_value(self, hands: Sequence[int]) -> float:
        """The seat's chance of winning, judged by how many ranks each hand holds."""
        # Adding 31 to a count carries into its top bit unless it is 0.
        speeds = [
            self._speeds[(hand + 31 * _ALL_ONES & 32 * _ALL_ONES).bit_count()] for hand in hands
        ]
        return float(speeds[self._seat] / sum(speeds))
