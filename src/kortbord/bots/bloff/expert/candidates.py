"""The candidate moves in Bløff, each with the chance of winning after it."""

from collections.abc import Iterator, Sequence
from operator import add
from statistics import fmean

from kortbord.bots.bloff.calling import SMALL_LAY
from kortbord.bots.bloff.expert.evaluation import RANK_COUNT, Evaluator, Position, Rival
from kortbord.bots.bloff.expert.mixed_strategy import mix, scale_odds
from kortbord.bots.bloff.expert.tracking import Tracker
from kortbord.bots.bloff.expert.weights import Weights
from kortbord.core.actions import ACCEPT, CALL, Action, Give, Lay
from kortbord.core.cards import RANK_INDEX, RANKS, Card, Rank
from kortbord.games.bloff import BloffView
from kortbord.games.claims import Claim

Options = Iterator[tuple[Action, float]]

_RANKS_TRIED = 3
_SURELY_CALLED = 0.85


class Candidates:
    """The options of one decision, each valued by the position that it leads to."""

    def __init__(self, view: BloffView, tracker: Tracker, weights: Weights, horizon: int) -> None:
        self._view, self._tracker, self._weights = view, tracker, weights
        self._seat = tracker.seat
        turns_left = view.rules.turn_limit - view.turns - (view.phase == "lay")
        self._evaluator = Evaluator(tracker, weights, horizon, turns_left)
        self._hand = [0] * RANK_COUNT
        for card in view.hand:
            self._hand[RANK_INDEX[card.rank]] += 1
        self._pile = tracker.beliefs.pile()
        self._rivals = {
            seat: self._evaluator.rival(hand.chances, hand.size)
            for seat, hand in enumerate(tracker.beliefs.hands)
            if seat != self._seat
        }

    def answers(self, claim: Claim[Rank], lie_chance: float) -> Options:
        """Calling and accepting a claim that is a lie with the chance `lie_chance`."""
        view, tracker, weights = self._view, self._tracker, self._weights
        rank, claimant = RANK_INDEX[claim.claim], claim.seat
        lie_chance = scale_odds(lie_chance, weights.suspicion)
        hand = tracker.beliefs.hands[claimant]
        chances_left = hand.chances.copy()
        for slot in tracker.beliefs.slots(rank):
            chances_left[slot] = 0.0
        rivals_if_laid = self._rivals | {
            claimant: self._evaluator.rival(chances_left, hand.size - claim.count)
        }
        rivals_if_caught = self._rivals | {claimant: self._with_pile(claimant, 0)}
        taken = self._hand_with_pile(rank, claim.count + view.rules.double_penalty)
        pile, first = self._pile_left(view.pile_size, claim.count), (claimant + 1) % view.players

        value = self._evaluator.value
        if_right = value(self._after_call(self._hand, claimant, claimant, rank, rivals_if_caught))
        if_wrong = value(self._after_call(taken, claimant, self._seat, rank, rivals_if_laid))
        if_uncalled = value(Position(self._hand, pile, first, rank, rivals_if_laid))
        caught_anyway = lie_chance * tracker.catch_chance() * min(weights.free_ride, 1.0)
        yield CALL, scale_odds(mix(if_wrong, if_right, lie_chance), weights.call_appetite)
        yield ACCEPT, mix(if_uncalled, if_right, caught_anyway)

    def lays(self) -> Options:
        """True lays, true lays padded with other cards, and plain lies, each with its value."""
        due = [RANK_INDEX[rank] for rank in self._view.due]
        for rank in sorted(due, key=lambda rank: -self._hand[rank])[:_RANKS_TRIED]:
            yield from self._lays_as(rank)

    def gifts(self) -> Options:
        """The gift of a card of each rank to a seat that called wrongly, each with its value."""
        view, tracker = self._view, self._tracker
        assert view.owed is not None
        assert tracker.last_rank is not None
        claimed = RANK_INDEX[tracker.last_rank]
        for rank, card in {card.rank: card for card in view.hand}.items():
            hand = self._hand_without([RANK_INDEX[rank]])
            after = self._after_call(hand, self._seat, view.owed, claimed, self._rivals)
            yield Give(card), self._evaluator.value(after)

    def _lays_as(self, rank: int) -> Options:
        view, evaluator, seat = self._view, self._evaluator, self._seat
        taken = self._hand_with_pile(rank, 0)
        if_caught = evaluator.value(self._after_call(taken, seat, seat, rank, self._rivals))
        in_truce = self._tracker.truce.is_kept_by_all(view.turns + 1)
        for laid in self._candidate_lays(rank):
            hand, count = self._hand_without(laid), len(laid)
            is_true = laid.count(rank) == count
            call_chance = evaluator.call_chance(rank, count, len(view.hand) - count, is_true)
            if in_truce and not is_true and count < len(view.hand):
                call_chance = 0.0 if count <= SMALL_LAY else 1.0
            if not is_true and call_chance > _SURELY_CALLED and count > 1:
                continue
            pile, first = self._pile_left(view.pile_size + count, count), (seat + 1) % view.players
            if_uncalled = evaluator.value(Position(hand, pile, first, rank, self._rivals))
            if_called = self._value_if_wrongly_called(hand, rank, count) if is_true else if_caught
            if not is_true:
                call_chance = scale_odds(call_chance, self._weights.lie_caution)
            yield Lay(self._cards(laid), RANKS[rank]), mix(if_uncalled, if_called, call_chance)

    def _candidate_lays(self, rank: int) -> list[tuple[int, ...]]:
        """The ranks of the cards in each lay to try."""
        max_cards, held = self._view.rules.max_cards, self._hand[rank]
        true_count = min(held, max_cards)
        candidates = [(rank,) * true_count] if true_count else []
        is_up = self._view.rules.order == "up"
        sizes = range(max(true_count, 2), true_count + 1) if is_up else range(1, max_cards + 1)
        for spares in self._spare_orders(rank):
            for added in range(1, min(max_cards - true_count, len(spares)) + 1):
                candidates.append((rank,) * true_count + tuple(sorted(spares[:added])))
            # Laying others in place of the claimed cards makes a lie that nobody can prove.
            candidates += [tuple(sorted(spares[:size])) for size in sizes if size <= len(spares)]
        return list(dict.fromkeys(candidates))

    def _spare_orders(self, rank: int) -> Iterator[list[int]]:
        """The other cards, in orders in which it may be best to part with them."""
        hand, players = self._hand, self._view.players
        if self._view.rules.order == "up":
            ranks = [(rank - turn * players) % RANK_COUNT for turn in range(1, RANK_COUNT)]
            yield [other for other in ranks for _ in range(hand[other])]
            yield [other for other in ranks if hand[other] > 1][:1]
        else:
            ranks = [(rank + step) % RANK_COUNT for step in (6, 7, 5, 8, 4, 9, 3, 10, 2, 11, 1, 12)]
        yield [other for other in sorted(ranks, key=hand.__getitem__) for _ in range(hand[other])]

    def _value_if_wrongly_called(self, hand: list[int], rank: int, count: int) -> float:
        if sum(hand) <= self._view.rules.double_penalty:
            return 1.0
        positions = []
        for caller in ((self._seat + step) % self._view.players for step in (1, -1)):
            rivals = self._rivals | {caller: self._with_pile(caller, count)}
            positions.append(self._after_call(hand, self._seat, caller, rank, rivals))
        return fmean(map(self._evaluator.unplanned_value, positions))

    def _after_call(
        self, hand: list[int], claimant: int, taker: int, rank: int, rivals: dict[int, Rival]
    ) -> Position:
        return Position(hand, 0, self._tracker.first_after_call(claimant, taker), rank, rivals)

    def _with_pile(self, seat: int, extra: int) -> Rival:
        """A rival's hand after it takes the pile and `extra` more cards."""
        beliefs = self._tracker.beliefs
        hand = beliefs.hands[seat]
        size = hand.size + sum(part.size for part in beliefs.pile_parts) + extra
        return self._evaluator.rival(list(map(add, hand.chances, self._pile)), size)

    def _hand_with_pile(self, rank: int, extra: int) -> list[int]:
        """The hand with the likeliest pile, and `extra` cards of a rank."""
        beliefs, hand = self._tracker.beliefs, self._hand.copy()
        size = sum(part.size for part in beliefs.pile_parts)
        for slot in sorted(range(len(self._pile)), key=lambda slot: -self._pile[slot])[:size]:
            hand[slot // beliefs.copies] += 1
        hand[rank] += extra
        return hand

    def _pile_left(self, pile: int, count: int) -> int:
        return 0 if count >= 4 and self._view.rules.four_clears != "off" else pile

    def _hand_without(self, ranks: Sequence[int]) -> list[int]:
        hand = self._hand.copy()
        for rank in ranks:
            hand[rank] -= 1
        return hand

    def _cards(self, ranks: Sequence[int]) -> tuple[Card, ...]:
        cards: list[Card] = []
        for rank in dict.fromkeys(ranks):
            held = [card for card in self._view.hand if card.rank is RANKS[rank]]
            cards += held[: ranks.count(rank)]
        return tuple(cards)
