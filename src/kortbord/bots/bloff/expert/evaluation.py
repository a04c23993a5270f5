"""The evaluation function of Bløff: the chance of winning from a position, given a plan."""

from collections.abc import Sequence
from functools import cache, partial
from math import comb, prod
from operator import not_
from typing import NamedTuple

from kortbord.bots.bloff.expert.mixed_strategy import mix, scale_odds
from kortbord.bots.bloff.expert.tracking import Tracker, exposure
from kortbord.bots.bloff.expert.turn_limit import chance_of_smallest, limit_urgency
from kortbord.bots.bloff.expert.weights import Weights
from kortbord.core.cards import RANKS

RANK_COUNT = len(RANKS)
_USUAL_LAY = 1.6
_NEGLIGIBLE_PLAN_CHANCE = 0.02
_NEGLIGIBLE_URGENCY = 0.001


class Rival(NamedTuple):
    """Another seat's hand, as far as it can be guessed."""

    size: float
    turns: float
    """How many turns the rival needs to go out, whichever ranks fall to it."""
    lacks: tuple[float, ...]
    """For each rank, the chance that the rival holds none."""


class Position(NamedTuple):
    """The state of the game between two lays, as this seat estimates it."""

    hand: Sequence[int]
    """How many cards of each rank the seat holds."""
    pile: int
    first: int
    """Who lays next."""
    rank: int
    """The rank last claimed."""
    rivals: dict[int, Rival]


class Evaluator:
    """Values positions for one decision. A `wait` is how many lays come before a seat's own."""

    def __init__(self, tracker: Tracker, weights: Weights, horizon: int, turns_left: int) -> None:
        self._turns_left = turns_left
        self._tracker, self._weights, self._horizon = tracker, weights, horizon
        self._players, self._max_cards = tracker.players, tracker.rules.max_cards
        self._proof_chances = cache(partial(tracker.proof_chances, claimant=tracker.seat))
        self._later_risks: dict[tuple[int, int, int], float] = {}
        self._latenesses: dict[tuple[tuple[float, ...], int], float] = {}
        self._pile_stays = 1 - tracker.call_rate
        self._order_holds = 1 - min(tracker.skip_rate * weights.skips, 0.95)

    def rival(self, chances: Sequence[float], size: float) -> Rival:
        """Summarise a rival's hand, given each card's chance of being in it."""
        weights, copies = self._weights, self._tracker.beliefs.copies
        misses = [max(1 - chance, 0.0) for chance in chances]
        lacks = tuple(
            prod(misses[start : start + copies]) for start in range(0, len(misses), copies)
        )
        lays = max(min(RANK_COUNT - sum(lacks), size), size / self._max_cards)
        turns = weights.rival_base + weights.rival_per_rank * lays + weights.rival_per_card * size
        return Rival(size, turns, lacks)

    def call_chance(self, rank: int, count: int, cards_left: int, is_true: bool) -> float:
        """The chance that a lay by this seat is called."""
        risk = self._tracker.callers.risk(exposure(self._players - 1, count, cards_left))
        return risk.if_true if is_true else risk.of_lie(self._proof_chances(rank)[count])

    def value(self, position: Position) -> float:
        """The chance of winning from the position, with the best plan for the hand."""
        if not any(position.hand):
            return 1.0
        return self._blend_with_turn_limit(position, self._planned_chance(position))

    def unplanned_value(self, position: Position) -> float:
        """The chance of winning, if it cannot be told which ranks will fall to the seat."""
        return self._blend_with_turn_limit(position, self._unplanned_chance(position))

    def _blend_with_turn_limit(self, position: Position, out_first_chance: float) -> float:
        """Mix the chance of going out first with that of the smallest hand at the limit."""
        seat, left = self._tracker.seat, self._turns_left
        if (share := limit_urgency(self._players, left)) < _NEGLIGIBLE_URGENCY:
            return out_first_chance
        sizes = [
            sum(position.hand) if other == seat else position.rivals[other].size
            for other in range(self._players)
        ]
        return mix(out_first_chance, chance_of_smallest(sizes, seat, position.first, left), share)

    def _planned_chance(self, position: Position) -> float:
        wait = (self._tracker.seat - position.first) % self._players
        rival_speed = self._rival_speed(position, wait)
        pile = self._pile_after(position.pile, wait)
        if self._tracker.rules.order != "up":
            return self._one_turn_value(position, wait, pile, rival_speed)
        due = _ranks_by_turn(position.rank + 1 + wait, self._players)
        order_holds = self._order_holds**wait
        planned = self._best_plan(position.hand, due, pile, rival_speed)
        return order_holds * planned + (1 - order_holds) * self._unplanned_chance(position)

    def _unplanned_chance(self, position: Position) -> float:
        hand, wait = position.hand, (self._tracker.seat - position.first) % self._players
        turns = self._turns_needed(RANK_COUNT - hand.count(0), sum(hand))
        return self._win_chance(turns, self._rival_speed(position, wait))

    def _rival_speed(self, position: Position, wait: int) -> float:
        """How fast the rivals go out, summed. Those who lay before this seat have a head start."""
        weights, rival_speed = self._weights, 0.0
        for seat, rival in position.rivals.items():
            rival_wait = (seat - position.first) % self._players
            turns = rival.turns + (rival_wait - wait) / self._players + 1
            if self._tracker.rules.order == "up":
                first_due = position.rank + 1 + rival_wait
                turns += weights.rival_lateness * self._lateness(rival.lacks, first_due)
            rival_speed += max(turns, 1.0) ** -weights.steepness
        return rival_speed

    def _lateness(self, lacks: tuple[float, ...], first_due: int) -> float:
        """How many turns later than usual a hand's last rank falls due. Near turns count most."""
        if (lacks, first_due) not in self._latenesses:
            ranks = max(RANK_COUNT - sum(lacks), 1.0)
            fading = self._order_holds ** (self._players * self._weights.lateness_fading)
            due = _ranks_by_turn(first_due, self._players)
            lateness, is_out = 0.0, 1.0
            for turn in range(RANK_COUNT - 1, 0, -1):
                is_out *= lacks[due[turn]]
                lateness = lateness * fading + (turn / RANK_COUNT) ** ranks - is_out
            self._latenesses[lacks, first_due] = lateness
        return self._latenesses[lacks, first_due]

    def _win_chance(self, turns: float, rival_speed: float) -> float:
        """The chance of going out first, for a hand that needs so many turns."""
        weights = self._weights
        return float(
            1 / (1 + (max(turns, 1.0) + weights.head_start) ** weights.steepness * rival_speed)
        )

    def _turns_needed(self, ranks: float, cards: float) -> float:
        weights = self._weights
        lays = max(ranks, cards / self._max_cards)
        return weights.unplanned + weights.per_rank * lays + weights.per_card * cards

    def _turns_if_caught(self, ranks: int, cards: int, pile: float) -> float:
        brought = min(pile * self._weights.pile_ranks / RANK_COUNT, 1.0) * (RANK_COUNT - ranks)
        return self._turns_needed(ranks + brought, cards + pile)

    def _pile_after(self, pile: float, lays: int) -> float:
        """The expected size of the pile after more lays, any of which may be called."""
        uncalled, lay_size = self._pile_stays, min(_USUAL_LAY, self._max_cards)
        kept = uncalled**lays
        return pile * kept + lay_size * uncalled * (1 - kept) / (1.0001 - uncalled)

    def _later_risk(self, rank: int, count: int, cards_left: int) -> float:
        """The chance that a lie on a later turn is called."""
        key = rank, count, cards_left and (1 if cards_left < 4 else 4)
        if key not in self._later_risks:
            weights = self._weights
            risk = self._tracker.callers.risk(exposure(self._players - 1, count, cards_left))
            unprovable_now = 1 - self._proof_chances(rank)[count]
            proof = 1 - unprovable_now * (1 - min(weights.later_proof * count, 1))
            self._later_risks[key] = scale_odds(risk.of_lie(proof), weights.later_caution)
        return self._later_risks[key]

    def _best_plan(
        self, hand: Sequence[int], due: Sequence[int], pile: float, rival_speed: float
    ) -> float:
        """The best plan's value. Each turn is tried as the last, with later cards shed in lies."""
        cards = sum(hand)
        true_sizes = [min(hand[rank], self._max_cards) for rank in due[: min(self._horizon, cards)]]
        sizes = [max(count, 1) for count in true_sizes]
        best = 0.0
        paddings: list[tuple[float, int]] = []
        for last, held in enumerate(true_sizes):
            surplus = cards - sum(sizes[: last + 1])
            if held and surplus <= 0:
                return max(
                    best, self._plan_value(hand, due, sizes[: last + 1], pile, rival_speed, True)
                )
            if held and surplus <= len(paddings):
                padded = sizes[: last + 1]
                for _, turn in sorted(paddings)[:surplus]:
                    padded[turn] += 1
                best = max(best, self._plan_value(hand, due, padded, pile, rival_speed, True))
            for size in range(sizes[last] + 1, self._max_cards + 1):
                if (risk := self._later_risk(due[last], size, cards)) < 0.7:
                    paddings.append((risk, last))
        return max(best, self._plan_value(hand, due, sizes, pile, rival_speed, False))

    def _plan_value(
        self,
        hand: Sequence[int],
        due: Sequence[int],
        sizes: list[int],
        pile: float,
        rival_speed: float,
        ends_true: bool,
    ) -> float:
        """The chance of winning by laying `sizes` cards turn by turn, until caught or out."""
        ranks, cards = RANK_COUNT - hand.count(0), sum(hand)
        order_holds = self._order_holds**self._players
        lateness = self._weights.lateness * self._lateness(tuple(map(not_, hand)), due[0])
        value, on_course = 0.0, 1.0
        for turn, wanted in enumerate(sizes):
            held = hand[due[turn]]
            size = min(wanted, max(cards - (len(sizes) - turn - 1) * ends_true, 1))
            if size > held:
                caught = on_course * self._later_risk(due[turn], size, cards - size)
                turns = turn + 1 + self._turns_if_caught(ranks, cards, pile)
                # Caught with a small pile, the seat can still wait for its ranks to fall due.
                value += caught * self._win_chance(turns + lateness / (1 + pile / 2), rival_speed)
                on_course -= caught
                ranks -= (size - held) * ranks // cards if size - held > 1 else cards <= 2 * ranks
            cards -= size
            if not cards:
                return value + on_course * self._win_chance(turn + 1, rival_speed)
            ranks = min(max(ranks - (0 < held <= size), 1), cards)
            unplanned = self._win_chance(turn + 1 + self._turns_needed(ranks, cards), rival_speed)
            if turn == len(sizes) - 1 or on_course < _NEGLIGIBLE_PLAN_CHANCE:
                return value + on_course * unplanned
            value += on_course * (1 - order_holds) * unplanned
            on_course *= order_holds
            pile = self._pile_after(pile + size, self._players - 1)
        return value

    def _one_turn_value(
        self, position: Position, wait: int, pile: float, rival_speed: float
    ) -> float:
        """The chance of winning when players choose the ranks, so only one turn can be planned."""
        hand = position.hand
        ranks, cards = RANK_COUNT - hand.count(0), sum(hand)
        caught = self._win_chance(1 + self._turns_if_caught(ranks, cards, pile), rival_speed)
        stands = self._win_chance(
            1 + self._turns_needed(ranks - 0.7 * (1 in hand), cards - 1), rival_speed
        )

        def value_when_due(rank: int) -> float:
            if laid := min(hand[rank], self._max_cards):
                rest = self._turns_needed(ranks - (laid == hand[rank]), cards - laid)
                return self._win_chance(1 + rest if laid < cards else 1, rival_speed)
            return mix(stands, caught, self._later_risk(rank, 1, cards - 1))

        if self._tracker.rules.order == "up_down":
            reached = [
                value_when_due((position.rank + step) % RANK_COUNT)
                for step in range(-wait - 1, wait + 2, 2)
            ]
            foreseen = sum(
                comb(wait, ups) * max(reached[ups : ups + 2]) for ups in range(wait + 1)
            ) / (1 << wait)
            order_holds = self._order_holds**wait
        elif position.pile:
            foreseen, order_holds = value_when_due(position.rank), self._pile_stays**wait
        else:
            foreseen, order_holds = value_when_due(hand.index(max(hand))), not wait
        return order_holds * foreseen + (1 - order_holds) * self._unplanned_chance(position)


@cache
def _ranks_by_turn(first_due: int, players: int) -> tuple[int, ...]:
    """The ranks that fall to a seat turn by turn, as long as no call upsets the order."""
    return tuple((first_due + turn * players) % RANK_COUNT for turn in range(RANK_COUNT))
