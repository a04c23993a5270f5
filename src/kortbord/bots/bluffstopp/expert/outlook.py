"""The chance of winning from a position in Bluffstopp."""

from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from kortbord.bots.bluffing.habits import Exposure
from kortbord.bots.bluffstopp.expert.tracking import Tracker
from kortbord.bots.bluffstopp.expert.weights import Weights
from kortbord.core.cards import PACK, Card
from kortbord.games.bluffstopp.game import cards_above

Hand = tuple[Card, ...]
Sizes = tuple[float, ...]
"""How many cards each seat holds. This seat's entry is not used."""

_NEGLIGIBLE = 0.1


class Threats(NamedTuple):
    """What the rivals can do about a top card."""

    all_pass: float
    goes_out: float
    """The chance that one with a single card can lay it."""
    follows: tuple[float, ...]
    """Each seat's chance of laying on it."""


class Outlook:
    """Values positions for one decision."""

    def __init__(
        self, tracker: Tracker, sizes: Sequence[int], weights: Weights, depth: int
    ) -> None:
        self._tracker, self._sizes, self._weights, self._depth = tracker, sizes, weights, depth
        self._ace = tracker.rules.ace
        self.rivals = [(tracker.seat + it) % tracker.players for it in range(1, tracker.players)]
        self._bluffs = {
            seat: min(tracker.bluff_rate(seat) * weights.bluffs_stand, 1.0) for seat in self.rivals
        }
        callers = len(tracker.rival_callers(tracker.seat))
        self._lenience = 1 - tracker.callers.risk(Exposure(callers, 1.0)).if_hidden_lie
        self._seen = tracker.guesses.seen_by(tracker.seat)
        self._threats: dict[tuple[Card, bool], Threats] = {}
        self._leads: dict[tuple[Hand, Sizes, int], float] = {}
        self._controls: dict[Hand, float] = {}
        self._pressures: dict[Sizes, float] = {}
        self._heights = _heights(self._ace, weights.control_decay)

    def steps_from_top(self, card: Card) -> int:
        """How many cards of its suit are higher."""
        return len(cards_above(card, self._ace, False))

    def idle(self, hand: Hand, sizes: Sizes, extra: float = 0.0) -> float:
        """The chance of winning with nothing special in view, and `extra` cards more."""
        weights = self._weights
        cards = max(len(hand) + extra, 0.1)
        burden = weights.base + cards**weights.growth / self._control(hand)
        if sizes not in self._pressures:
            self._pressures[sizes] = sum(
                (weights.rival_base + weights.rival_per_card * max(sizes[it], 0) ** weights.growth)
                ** -weights.steepness
                for it in self.rivals
            )
        return float(1 / (1 + burden**weights.steepness * self._pressures[sizes]))

    def rival_leads(self, hand: Hand, sizes: Sizes, seat: int, extra: float = 0.0) -> float:
        """The chance of winning when a rival opens the next pile."""
        if sizes[seat] <= 1:
            return 0.0
        return self.idle(hand, changed(sizes, seat, -self._weights.rival_lead), extra)

    def lead(self, hand: Hand, sizes: Sizes, depth: int = 0) -> float:
        """The chance of winning when this seat opens the next pile."""
        if len(hand) <= 1:
            return 1.0
        if depth >= self._depth:
            return self.idle(hand, sizes, -self._weights.own_lead)
        key = hand, sizes, depth
        if key not in self._leads:
            self._leads[key] = max(
                self.on_top(without(hand, card), card, sizes, True, depth + 1)
                for card in self._likely_openings(hand)
            )
        return self._leads[key]

    def on_top(self, hand: Hand, top: Card, sizes: Sizes, opens: bool, depth: int = 0) -> float:
        """The chance of winning once this seat's card or claim stands on the pile."""
        if not hand:
            return 1.0
        threats, weights = self.threats(top, opens), self._weights
        worth = 0.0
        if threats.all_pass:
            drawn = tuple(size + 1 for size in sizes)
            is_remote = threats.all_pass < _NEGLIGIBLE
            worth = threats.all_pass * self.lead(hand, drawn, self._depth if is_remote else depth)
        if threats.all_pass < 1:
            after = tuple(
                size + 1 - (1 + weights.rival_follow) * min(follows / (1 - threats.all_pass), 1)
                for size, follows in zip(sizes, threats.follows, strict=True)
            )
            contested = self.idle(hand, after, self.comeback(hand, top, opens))
            worth += max(1 - threats.all_pass - threats.goes_out * (not depth), 0) * contested
        return worth

    def comeback(self, hand: Hand, top: Card, opens: bool) -> float:
        """The chance to lay on this pile later, as a change in the number of cards."""
        higher = cards_above(top, self._ace, opens)
        steps = [step for step, card in enumerate(reversed(higher)) if card in hand]
        return -self._weights.comeback * 0.75 ** steps[0] if steps else 0.0

    def threats(self, top: Card, opens: bool) -> Threats:
        """What the rivals can do about a top card."""
        if (top, opens) not in self._threats:
            higher = cards_above(top, self._ace, opens)
            follows, stays_in = [0.0] * len(self._sizes), 1.0
            # This seat calls a bluff with a card that it has seen, and so keeps the lead.
            unseen = sum(1 - self._seen[card.index] for card in higher) / max(len(higher), 1)
            for seat in self.rivals if higher else ():
                chances = self._tracker.guesses.hands[seat].chances
                stuck = prod(1 - chances[card.index] for card in higher)
                is_last = self._sizes[seat] == 1
                follows[seat] = 1 - stuck * (1 if is_last else 1 - self._bluffs[seat] * unseen)
                stays_in *= stuck if is_last else 1
            all_pass = prod(1 - it for it in follows)
            self._threats[top, opens] = Threats(all_pass, 1 - stays_in, tuple(follows))
        return self._threats[top, opens]

    def _likely_openings(self, hand: Hand) -> list[Card]:
        """The highest card, the lowest, and the lowest of the highest one's suit."""
        cards = sorted(hand, key=self.steps_from_top)
        runway = [card for card in cards if card.suit is cards[0].suit][-1]
        return list(dict.fromkeys((cards[0], cards[-1], runway)))

    def _control(self, hand: Hand) -> float:
        """How many times faster than a hand of low cards this one sheds them."""
        if hand not in self._controls:
            weights = self._weights
            heights = {card: self._heights[card.index] for card in hand}
            best = {card.suit: heights[card] for card in sorted(hand, key=heights.__getitem__)}
            tops = sum(best.values())
            high = tops + weights.second_cards * (sum(heights.values()) - tops)
            # A card can be claimed in place of others only while there are others.
            covers = weights.cover_control * self._lenience * min(len(hand) - 1, 4) / 4
            self._controls[hand] = 1 + high * (weights.top_control + covers)
        return self._controls[hand]


@lru_cache(maxsize=8)
def _heights(ace: str, decay: float) -> list[float]:
    """For each card, 1 if it is the highest of its suit, and less with each step down."""
    return [min(decay, 0.95) ** len(cards_above(card, ace, False)) for card in PACK]


def without(hand: Hand, card: Card) -> Hand:
    """The hand less one card."""
    return tuple(it for it in hand if it is not card)


def changed(sizes: Sizes, seat: int, change: float) -> Sizes:
    """The sizes after one seat gains or loses cards."""
    return (*sizes[:seat], sizes[seat] + change, *sizes[seat + 1 :])
