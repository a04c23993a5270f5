"""The moves worth thinking about in Bluffstopp, each with the chance of winning after it."""

from collections.abc import Iterator
from math import prod
from statistics import fmean

from kortbord.bots.bluffing.mixing import scale_odds
from kortbord.bots.bluffstopp.expert.outlook import Hand, Outlook, Sizes, changed, without
from kortbord.bots.bluffstopp.expert.tracking import Tracker
from kortbord.bots.bluffstopp.expert.weights import Weights
from kortbord.core.actions import ACCEPT, CALL, PASS, Action, Lay, Open
from kortbord.core.cards import PACK, Card
from kortbord.games.bluffstopp import BluffstoppView
from kortbord.games.bluffstopp.game import PENALTY_CARDS
from kortbord.games.claims import Claim

Options = Iterator[tuple[Action, float]]


class Choices:
    """One decision."""

    def __init__(
        self, view: BluffstoppView, tracker: Tracker, weights: Weights, depth: int
    ) -> None:
        self._view, self._tracker, self._weights = view, tracker, weights
        self._outlook = Outlook(tracker, view.hand_sizes, weights, depth)
        self._hand = view.hand
        self._sizes: Sizes = view.hand_sizes

    def openings(self) -> Options:
        """Every card of the hand."""
        for card in self._hand:
            rest = without(self._hand, card)
            yield Open(card), self._outlook.on_top(rest, card, self._sizes, True)

    def follows(self) -> Options:
        """Passing, and every claim with the card itself or a spare one."""
        view, outlook, weights = self._view, self._outlook, self._weights
        yield PASS, scale_odds(self._after_pass(), weights.pass_appetite)
        if not view.claimable:
            return
        callers = self._tracker.rival_callers(self._tracker.seat)
        penalty = self._penalty(view.pile_size + 1)
        hand, unknown = self._after_losing(penalty - 1)
        caught = fmean(outlook.rival_leads(hand, self._sizes, it, unknown) for it in callers)
        spares = sorted(self._hand, key=outlook.steps_from_top, reverse=True)
        for claim in view.claimable:
            facing = self._tracker.exposure(claim, self._tracker.seat, len(self._hand) - 1)
            risk = self._tracker.callers.risk(facing)
            if claim in self._hand:
                rest = without(self._hand, claim)
                stands = outlook.on_top(rest, claim, self._sizes, False)
                upheld = outlook.lead(rest, changed(self._sizes, callers[0], penalty), 1)
                yield Lay((claim,), claim), stands + risk.if_true * (upheld - stands)
            proof = self._tracker.proof_chance(claim, self._tracker.seat)
            called = scale_odds(risk.of_lie(proof), weights.lie_caution)
            for spare in [card for card in spares[:3] if card is not claim][: 1 + (proof < 0.1)]:
                stands = outlook.on_top(without(self._hand, spare), claim, self._sizes, False)
                yield Lay((spare,), claim), stands + called * (caught - stands)

    def answers(self, claim: Claim[Card], lie: float) -> Options:
        """Calling and accepting."""
        view, outlook, tracker = self._view, self._outlook, self._tracker
        # A call counts only if nobody is quicker, and those nearer the claimant tend to be.
        # This goes by the seating alone, and not by who has accepted.
        callers, catch = tracker.rival_callers(claim.seat), tracker.catch_chance()
        nearer = (tracker.seat - claim.seat) % view.players - 1
        beaten = catch * nearer / max(len(callers), 1) * 0.95
        lie, catch = scale_odds(lie, 1 - beaten), (catch - beaten) / (1 - beaten)
        yield CALL, self._after_call(claim, lie)

        follows = outlook.threats(claim.claim, False).follows
        between = range(1, (tracker.seat - claim.seat) % view.players)
        reaches = prod(1 - follows[(claim.seat + step) % view.players] for step in between)
        own_turn = max(worth for _, worth in self.follows())
        outbid = outlook.idle(
            self._hand,
            self._sizes,
            self._weights.outbid + outlook.comeback(self._hand, claim.claim, False),
        )
        stands = outbid + reaches * (own_turn - outbid)
        caught = lie * catch * min(self._weights.free_ride, 1.0)
        if caught:
            sizes = changed(self._sizes, claim.seat, self._penalty(view.pile_size))
            stands += caught * (
                fmean(outlook.rival_leads(self._hand, sizes, it) for it in callers) - stands
            )
        yield ACCEPT, stands

    def _after_call(self, claim: Claim[Card], lie: float) -> float:
        """The chance of winning after calling a claim that is a lie with the chance `lie`."""
        outlook, weights = self._outlook, self._weights
        lie = scale_odds(lie, weights.suspicion)
        penalty = self._penalty(self._view.pile_size)
        right = outlook.lead(self._hand, changed(self._sizes, claim.seat, penalty))
        hand, unknown = self._after_losing(penalty, claim.claim)
        wrong = outlook.rival_leads(hand, self._sizes, claim.seat, unknown)
        return scale_odds(wrong + lie * (right - wrong), weights.call_appetite)

    def _after_pass(self) -> float:
        view, outlook, tracker = self._view, self._outlook, self._tracker
        assert view.top is not None
        extra = self._weights.drawn_card * bool(view.stock_size or view.set_aside)
        follows = outlook.threats(view.top, view.pile_size == 1).follows
        later = outlook.rivals[: outlook.rivals.index(tracker.top_seat)]
        all_pass = prod(1 - follows[seat] for seat in later)
        sizes = self._sizes
        for seat in later:
            sizes = changed(sizes, seat, 1 - (1 + self._weights.rival_follow) * follows[seat])
        lost_lead = outlook.rival_leads(self._hand, sizes, tracker.top_seat, extra)
        return all_pass * lost_lead + (1 - all_pass) * outlook.idle(self._hand, sizes, extra)

    def _after_losing(self, gained: int, *shown: Card) -> tuple[Hand, float]:
        """The hand after a lost call, and the weight of the cards that cannot be foreseen."""
        likely: list[Card] = []
        if self._view.rules.penalty == "pile":
            pile = zip(PACK, self._tracker.guesses.pile(), strict=True)
            likely = [card for card, chance in pile if chance > 0.6 or card in shown][:gained]
        return (*self._hand, *likely), self._weights.drawn_card * (gained - len(likely))

    def _penalty(self, pile: int) -> int:
        return pile if self._view.rules.penalty == "pile" else PENALTY_CARDS
