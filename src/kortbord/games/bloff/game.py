"""The rules of Bløff.

All cards are dealt. On turn a seat lays cards face down and claims that they are the rank that
is due. Anyone may call: a liar takes the pile, and so does one who calls a true claim.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

from kortbord.core.actions import NO_ACTIONS, Accept, Action, Actions, Call, Give, Lay
from kortbord.core.cards import PACK, RANKS, Card, Rank, sort_cards
from kortbord.core.errors import IllegalAction
from kortbord.core.shuffling import Shuffler
from kortbord.games.bloff.lays import Lays
from kortbord.games.bloff.options import BloffRules
from kortbord.games.bloff.view import BloffView, Gave, Phase
from kortbord.games.claims import Claim, ClaimGame


@cache
def ranks_due(order: str, last_claim: Rank | None, pile_is_empty: bool) -> tuple[Rank, ...]:
    """The ranks that may be claimed next."""
    if order == "free":
        return RANKS if pile_is_empty or last_claim is None else (last_claim,)
    if last_claim is None:
        return (Rank.ACE,)
    place = RANKS.index(last_claim)
    above, below = RANKS[(place + 1) % len(RANKS)], RANKS[place - 1]
    return (above,) if order == "up" else (below, above)


def first_after_call(rules: BloffRules, claimant: int, taker: int) -> int:
    """The seat that lays after a call, when `taker` has taken the pile."""
    if rules.after_call == "taker":
        return taker
    return ((taker if rules.after_call == "after_taker" else claimant) + 1) % rules.players


class Bloff(ClaimGame[BloffRules, BloffView]):
    """A game of Bløff."""

    name = "bloff"
    title = "Bløff"
    rules_type = BloffRules
    _view_type = BloffView

    def __init__(self, rules: BloffRules, shuffler: Shuffler) -> None:
        super().__init__(rules, shuffler, rules.turn_limit)
        self._last_claim: Rank | None = None
        self._owed: int | None = None
        # The rank of the latest whole lays on the pile, and how many cards they are.
        self._run: tuple[Rank | None, int] = (None, 0)
        self._deal(self._shuffle(sort_cards(PACK * rules.packs)))

    def _legal_actions(self, seat: int) -> Sequence[Action]:
        if self._awaiting_answers:
            return self._answers(seat)
        if seat not in self.to_act:
            return NO_ACTIONS
        if self._owed is not None:
            return Actions(map(Give, dict.fromkeys(self._hands[seat])))
        return self._turn_actions(seat)

    def _turn_actions(self, seat: int) -> Lays:
        return Lays(tuple(self._hands[seat]), self.rules.max_cards, self._due())

    def _due(self) -> tuple[Rank, ...]:
        return ranks_due(self.rules.order, self._last_claim, not self._pile)

    def _apply(self, seat: int, action: Action) -> None:
        match action:
            case Accept():
                self._accept(seat)
            case Lay():
                self._lay(seat, action.cards, action.claim)
            case Call():
                self._call(seat)
            case Give(card):
                self._give(seat, card)
            case _:
                raise IllegalAction("not_in_bloff", "In Bløff you lay cards, call or accept.")

    def _lay(self, seat: int, cards: tuple[Card, ...], claim: Rank | Card) -> None:
        self._require_turn(seat)
        if self._owed is not None:
            raise IllegalAction("must_give", "First give a card to the one who called.")
        if not 1 <= len(cards) <= self.rules.max_cards:
            if self.rules.max_cards == 1:
                raise IllegalAction("lay_one_card", "Lay exactly one card.")
            raise IllegalAction("lay_size", "Lay 1 to {most} cards.", most=self.rules.max_cards)
        if isinstance(claim, Card):
            raise IllegalAction("claim_a_rank", "Claim a rank, without a suit.")
        if claim not in self._due():
            raise IllegalAction("wrong_rank", "It is {ranks} now.", ranks=self._due())

        rank = claim if type(claim) is Rank else Rank(claim)
        self._make_claim(seat, cards, rank)
        self._last_claim = rank
        if self.rules.four_clears != "off":
            self._extend_run(cards, rank)

    def _extend_run(self, cards: tuple[Card, ...], claim: Rank) -> None:
        ranks = {claim} if self.rules.four_clears == "claimed" else {card.rank for card in cards}
        if len(ranks) > 1:
            self._run = (None, 0)
            return
        (rank,) = ranks
        earlier = self._run[1] if self._run[0] == rank and len(self._pile) > len(cards) else 0
        self._run = (rank, earlier + len(cards))

    def _all_accepted(self, claim: Claim[Rank]) -> None:
        self._claim = None
        if self._run[1] >= 4:
            self._set_pile_aside()
        self._give_turn(self._after(claim.seat))

    def _call(self, seat: int) -> None:
        claim = self._require_caller(seat)
        was_true = {card.rank for card in self._claimed_cards} == {claim.claim}
        _, taker = self._show_claim(seat, claim, was_true)
        self._pick_up_pile(taker)
        if was_true and self.rules.double_penalty and not claim.is_last:
            self._owed = taker
            self.to_act = (claim.seat,)
        else:
            self._go_on_after_call(claim.seat, taker)

    def _give(self, seat: int, card: Card) -> None:
        if self._owed is None:
            raise IllegalAction("nothing_to_give", "Nobody is owed a card now.")
        self._require_turn(seat)

        self._take_from(seat, [card])
        taker, self._owed = self._owed, None
        self._take(taker, [card])
        self._log.confide(Gave(seat, taker, card), seat, taker)
        self._go_on_after_call(seat, taker)

    def _go_on_after_call(self, claimant: int, taker: int) -> None:
        if not self._hands[claimant]:
            self._end([claimant], "out_of_cards")
        else:
            self._give_turn(first_after_call(self.rules, claimant, taker))

    def _phase(self) -> Phase:
        if self.is_over:
            return "over"
        if self._awaiting_answers:
            return "answer"
        return "lay" if self._owed is None else "give"

    def open_facts(self) -> dict[str, Any]:
        """What everybody knows."""
        own = {"phase": self._phase(), "due": self._due(), "owed": self._owed}
        return super().open_facts() | own
