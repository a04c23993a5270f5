"""The rules of Bluffstopp.

Everybody starts with seven cards. A pile is opened face up. Each seat then lays one card face
down, claiming a higher card of that suit, or passes and draws. The loser of a call pays, and
the winner opens the next pile.
"""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from typing import Any

from kortbord.core.actions import PASS, Accept, Action, Actions, Call, Lay, Open, Pass
from kortbord.core.cards import PACK, RANKS, Card, Rank, sort_cards
from kortbord.core.errors import IllegalAction
from kortbord.core.events import Passed
from kortbord.core.shuffling import Deck, Shuffler
from kortbord.games.bluffstopp.options import BluffstoppRules
from kortbord.games.bluffstopp.view import (
    BluffstoppView,
    Drew,
    Opened,
    OpeningSkipped,
    Phase,
    Restocked,
)
from kortbord.games.claims import Claim, ClaimGame

HAND_SIZE = 7
PENALTY_CARDS = 3


@cache
def cards_above(card: Card, ace: str, is_opening: bool) -> tuple[Card, ...]:
    """The cards that may be claimed after `card` was opened or claimed, lowest first."""
    ladder = [*RANKS] if ace == "low" else [*RANKS[1:], Rank.ACE]
    if ace == "both" and is_opening and card.rank == Rank.ACE:
        higher = ladder
    else:
        higher = ladder[ladder.index(card.rank) + 1 :]
    return tuple(Card.of(rank, card.suit) for rank in higher)


def opener(due: int, hand_sizes: Sequence[int], last_card: str) -> int:
    """Who opens a pile that the seat `due` has earned.

    Where all are down to a last card, nothing is left to draw either: whoever passed last or
    lost the call has been given cards if there were any. So that seat opens, and wins.
    """
    if last_card == "any":
        return due
    seats = ((due + step) % len(hand_sizes) for step in range(len(hand_sizes)))
    return next((seat for seat in seats if hand_sizes[seat] > 1), due)


@cache
def _lays(card: Card, claims: tuple[Card, ...]) -> tuple[Lay, ...]:
    return tuple(Lay((card,), claim) for claim in claims)


class Bluffstopp(ClaimGame[BluffstoppRules, BluffstoppView]):
    """A game of Bluffstopp."""

    name = "bluffstopp"
    title = "Bluffstopp"
    rules_type = BluffstoppRules
    _view_type = BluffstoppView

    def __init__(self, rules: BluffstoppRules, shuffler: Shuffler) -> None:
        super().__init__(rules, shuffler, rules.turn_limit)
        self._top: Card | None = None
        self._claimable: tuple[Card, ...] = ()
        self._passes = 0
        deck = self._shuffle(list(PACK))
        dealt = HAND_SIZE * self.players
        self._stock = deck[dealt:]
        self._deal(deck[:dealt])

    def _legal_actions(self, seat: int) -> Sequence[Action]:
        if self._awaiting_answers or seat not in self.to_act:
            return self._answers(seat)
        return Actions(self._turn_actions(seat) + self._answers(seat))

    def _turn_actions(self, seat: int) -> Actions:
        if not self._pile:
            return Actions(map(Open, self._hands[seat]))
        claims = self._claimable
        return Actions([*(lay for card in self._hands[seat] for lay in _lays(card, claims)), PASS])

    def _callers(self, claimant: int) -> tuple[int, ...]:
        if self.rules.callers == "next":
            return (self._after(claimant),)
        return super()._callers(claimant)

    def _apply(self, seat: int, action: Action) -> None:
        match action:
            case Accept():
                self._accept(seat)
            case Lay():
                self._lay(seat, action.cards, action.claim)
            case Pass():
                self._pass(seat)
            case Open():
                self._open(seat, action.card)
            case Call():
                self._call(seat)
            case _:
                raise IllegalAction(
                    "not_in_bluffstopp", "In Bluffstopp you open, lay, pass, call or accept."
                )

    def _open(self, seat: int, card: Card) -> None:
        self._require_turn(seat)
        if self._pile:
            raise IllegalAction("pile_is_open", "The pile is already open: lay a card or pass.")

        self._add_to_pile(seat, (card,))
        self._top, self._passes = card, 0
        self._claimable = cards_above(card, self.rules.ace, True)
        self._log.announce(Opened(seat, card))
        if self._hands[seat]:
            self._give_turn(self._after(seat))
        else:
            self._end([seat], "out_of_cards")

    def _require_top(self, seat: int) -> Card:
        self._require_turn(seat)
        if self._top is None:
            raise IllegalAction("must_open", "Open the pile with one card, face up.")
        return self._top

    def _lay(self, seat: int, cards: tuple[Card, ...], claim: Rank | Card) -> None:
        top = self._require_top(seat)
        if not self._claimable:
            raise IllegalAction("nothing_higher", "Nothing is higher than {card}.", card=top)
        if len(cards) != 1:
            raise IllegalAction("lay_one_card", "Lay exactly one card.")
        if not isinstance(claim, Card):
            raise IllegalAction("claim_a_card", "Claim a card, with both rank and suit.")
        if claim.suit != top.suit:
            raise IllegalAction("wrong_suit", "You must claim {suit}.", suit=top.suit)
        if claim not in self._claimable:
            raise IllegalAction("claim_too_low", "Claim a card above {card}.", card=top)

        self._make_claim(seat, cards, claim)
        self._top, self._passes = claim, 0
        self._claimable = cards_above(claim, self.rules.ace, False)

    def _all_accepted(self, claim: Claim[Card]) -> None:
        # The claim stays open until it is covered or the pile goes.
        self._give_turn(self._after(claim.seat))

    def _pass(self, seat: int) -> None:
        self._require_top(seat)
        new_stock = self._shuffle_if_short(1, self._aside)

        self._turns += 1
        self._passes += 1
        self._log.announce(Passed(seat))
        self._draw(seat, 1, new_stock)
        if self._passes == self.players - 1:
            self._set_pile_aside()
        self._give_turn(self._after(seat))

    def _call(self, seat: int) -> None:
        claim = self._require_caller(seat)
        draws = PENALTY_CARDS if self.rules.penalty == "three" else 0
        new_stock = self._shuffle_if_short(draws, self._aside + self._pile) if draws else ()

        winner, loser = self._show_claim(seat, claim, self._claimed_cards == (claim.claim,))
        if draws:
            self._set_pile_aside()
            self._draw(loser, draws, new_stock)
        else:
            self._pick_up_pile(loser)
        if self._hands[winner]:
            self._give_turn(winner)
        else:
            self._end([winner], "out_of_cards")

    def _give_turn(self, seat: int) -> None:
        super()._give_turn(seat)
        if self._pile or self.is_over:
            return
        self.to_act = (opener(seat, [len(hand) for hand in self._hands], self.rules.last_card),)
        for skipped in takewhile(lambda other: other not in self.to_act, self._clockwise(seat)):
            if self._hands[skipped]:
                self._log.announce(OpeningSkipped(skipped))

    def _shuffle_if_short(self, wanted: int, aside: tuple[Card, ...]) -> Deck:
        """The stock that will follow this one, made first since a shuffle can be refused."""
        is_due = self.rules.restock and aside and len(self._stock) < wanted
        return self._shuffle(sort_cards(aside)) if is_due else ()

    def _draw(self, seat: int, wanted: int, new_stock: Deck) -> None:
        drawn, self._stock = self._stock[:wanted], self._stock[wanted:]
        if drawn:
            self._take(seat, drawn)
            self._log.confide(Drew(seat, len(drawn), drawn), seat)
        if new_stock:
            self._stock, self._aside = new_stock, ()
            self._log.announce(Restocked(len(new_stock)))
            self._draw(seat, wanted - len(drawn), ())

    def _remove_pile(self) -> tuple[Card, ...]:
        self._top, self._claimable, self._passes = None, (), 0
        return super()._remove_pile()

    def _phase(self) -> Phase:
        if self.is_over:
            return "over"
        if self._awaiting_answers:
            return "answer"
        return "follow" if self._pile else "open"

    def open_facts(self) -> dict[str, Any]:
        """What everybody knows."""
        return super().open_facts() | {
            "phase": self._phase(),
            "opened": self._pile[0] if self._pile else None,
            "top": self._top,
            "claimable": self._claimable,
            "passes": self._passes,
            "stock_size": len(self._stock),
        }
