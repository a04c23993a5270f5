"""Claims and calls, which Bløff and Bluffstopp share.

A face-down lay opens a claim, and the game waits for every seat that may call it. A seat that
accepts is no longer waited for, but may still call while the claim is open. The first call
settles it. The first seat out of cards wins, once its last claim has survived.
"""

from __future__ import annotations

from abc import abstractmethod
from bisect import bisect, insort
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct

from kortbord.core.actions import ACCEPT, CALL, NO_ACTIONS, Action, Actions
from kortbord.core.cards import Card, Rank, card_order, sort_cards
from kortbord.core.errors import IllegalAction
from kortbord.core.events import Dealt, Ending, Event, SecretEvent, Transfer
from kortbord.core.game import Game, R, V, not_held, not_your_turn
from kortbord.core.options import Option
from kortbord.core.shuffling import Shuffler
from kortbord.core.view import View
from kortbord.core.words import N_

C = TypeVar("C", Rank, Card)
"""What a claim names: a rank in Bløff, a card in Bluffstopp."""

_CALL_OR_ACCEPT = Actions((CALL, ACCEPT))
_LATE_CALL = Actions((CALL,))


def turn_limit_option() -> Option[int]:
    """The option that makes sure that a game ends."""
    return Option(
        label=N_("Turns before the smallest hand wins"),
        values=range(10, 10_001),
        default=2000,
        is_advanced=True,
    )


class Claim(Struct, Generic[C], frozen=True):
    """What everybody knows of a lay that can still be called."""

    turn: int
    """The turn that made it, which tells one claim from the next."""
    seat: int
    count: int
    claim: C
    is_last: bool
    """Whether the seat wins if the claim stands."""


class Laid(SecretEvent, Generic[C], frozen=True):
    """A seat laid cards face down."""

    seat: int
    count: int
    claim: C
    cards: tuple[Card, ...] | None = None

    @property
    def is_lie(self) -> bool:
        """Whether the cards are known to be something other than the claim."""
        return any(self.claim not in (card, card.rank) for card in self.cards or ())

    @property
    def transfer(self) -> Transfer:
        """From the hand to the pile."""
        return Transfer(self.seat, "pile", self.count, self.cards)


class Accepted(Event, frozen=True):
    """A seat told the table not to wait for its call."""

    seat: int


class Called(Event, Generic[C], frozen=True):
    """A seat called, and the cards of the claim were shown to everybody."""

    beats: ClassVar[int] = 3
    seat: int
    claimant: int
    claim: C
    cards: tuple[Card, ...]
    was_true: bool


class PileTaken(SecretEvent, frozen=True):
    """A seat picked up the pile."""

    seat: int
    count: int
    cards: tuple[Card, ...] | None = None

    @property
    def transfer(self) -> Transfer:
        """The whole pile, to the hand."""
        return Transfer("pile", self.seat, self.count, self.cards, is_all=True)


class PileSetAside(Event, frozen=True):
    """The pile left the table, unseen."""

    beats: ClassVar[int] = 1
    count: int

    @property
    def transfer(self) -> Transfer:
        """The whole pile, out of play."""
        return Transfer("pile", "aside", self.count, is_all=True)


class ClaimView(View, frozen=True, kw_only=True):
    """What a seat knows in either bluffing game."""

    claim: Claim[Any] | None
    pile_size: int
    set_aside: int
    """How many cards lie aside, unseen."""
    turns: int
    """How many turns have been taken."""
    upcoming_actions: Sequence[Action] = NO_ACTIONS
    """What this seat can do as soon as everybody has accepted, if it is next."""


class ClaimGame(Game[R, V]):
    """The rules for claims, calls, turns and winning."""

    _hands: list[list[Card]]

    def __init__(self, rules: R, shuffler: Shuffler, turn_limit: int) -> None:
        super().__init__(rules, shuffler)
        self._hands = [[] for _ in range(self.players)]
        self._turn_limit = turn_limit
        self._turns = 0
        self._pile: tuple[Card, ...] = ()
        self._aside: tuple[Card, ...] = ()
        self._claim: Claim[Any] | None = None
        self._claimed_cards: tuple[Card, ...] = ()
        self._awaiting_answers = False
        self._may_call: tuple[int, ...] = ()
        self.to_act = (0,)

    @property
    def claim(self) -> Claim[Any] | None:
        """The claim that can be called now."""
        return self._claim

    @property
    def awaits_answers(self) -> bool:
        """Whether `to_act` is the seats that have yet to call or accept."""
        return self._awaiting_answers

    def copy(self) -> Self:
        """An independent game in the same state."""
        twin = super().copy()
        twin._hands = [hand.copy() for hand in self._hands]
        return twin

    def open_facts(self) -> dict[str, Any]:
        """What everybody knows."""
        return super().open_facts() | {
            "claim": self._claim,
            "pile_size": len(self._pile),
            "set_aside": len(self._aside),
            "turns": self._turns,
        }

    def own_facts(self, seat: int | None) -> dict[str, Any]:
        """What one seat knows besides."""
        facts, claim = super().own_facts(seat), self._claim
        is_next = (
            claim is not None
            and self._awaiting_answers
            and seat == self._after(claim.seat)
            and not claim.is_last
            and self._turns < self._turn_limit
        )
        facts["upcoming_actions"] = (
            self._turn_actions(seat) if is_next and seat is not None else NO_ACTIONS
        )
        return facts

    def _callers(self, claimant: int) -> tuple[int, ...]:
        """The seats that may call a claim, clockwise."""
        return self._clockwise(claimant)[1:]

    @abstractmethod
    def _all_accepted(self, claim: Claim[Any]) -> None:
        """Go on from a claim that nobody has called, and that was not a last one."""

    @abstractmethod
    def _turn_actions(self, seat: int) -> Sequence[Action]:
        """What a seat may lay, open or pass on its turn."""

    def _deal(self, cards: Sequence[Card]) -> None:
        for seat in range(self.players):
            self._hands[seat] = sort_cards(cards[seat :: self.players])
            hand = tuple(self._hands[seat])
            self._log.confide(Dealt(seat, len(hand), hand), seat)

    def _answers(self, seat: int) -> Actions:
        if self._claim is None or seat not in self._may_call:
            return NO_ACTIONS
        return _CALL_OR_ACCEPT if self._awaiting_answers and seat in self.to_act else _LATE_CALL

    def _require_turn(self, seat: int) -> None:
        if self._awaiting_answers:
            raise IllegalAction("claim_unanswered", "Everybody must call or accept first.")
        if seat not in self.to_act:
            raise not_your_turn()

    def _require_caller(self, seat: int) -> Claim[Any]:
        if self._claim is None:
            raise IllegalAction("no_claim", "There is no claim to call or accept.")
        if seat == self._claim.seat:
            raise IllegalAction("own_claim", "That is your own claim.")
        if seat not in self._may_call:
            raise IllegalAction("not_a_caller", "Only the next player may call.")
        return self._claim

    def _take_from(self, seat: int, cards: Iterable[Card]) -> None:
        """Take all of the cards out of a hand, or refuse and take none.

        It is a move's last check and its first change, so nothing may be changed before it.
        """
        hand = self._hands[seat].copy()
        for card in cards:
            # A search by halves, since ``in`` and ``remove`` compare cards slowly.
            place = bisect(hand, card.index, key=card_order) if type(card) is Card else 0
            if place and hand[place - 1] is card:
                del hand[place - 1]
            elif card in self._hands[seat]:
                raise IllegalAction(
                    "card_repeated", "You do not hold {card} that many times.", card=card
                )
            else:
                raise not_held(card)
        self._hands[seat] = hand

    def _take(self, seat: int, cards: Iterable[Card]) -> None:
        hand = self._hands[seat]
        for card in cards:
            insort(hand, card, key=card_order)

    def _add_to_pile(self, seat: int, cards: tuple[Card, ...]) -> None:
        self._take_from(seat, cards)
        self._pile += cards
        self._turns += 1

    def _make_claim(self, seat: int, cards: tuple[Card, ...], claimed: C) -> None:
        self._add_to_pile(seat, cards)
        self._claim = Claim(self._turns, seat, len(cards), claimed, not self._hands[seat])
        self._claimed_cards = cards
        self._awaiting_answers = True
        self.to_act = self._may_call = self._callers(seat)
        self._log.confide(Laid(seat, len(cards), claimed, cards), seat)

    def _accept(self, seat: int) -> None:
        claim = self._require_caller(seat)
        if not self._awaiting_answers or seat not in self.to_act:
            raise IllegalAction("already_accepted", "You have already accepted this claim.")
        self._log.announce(Accepted(seat))
        place = self.to_act.index(seat)
        self.to_act = self.to_act[:place] + self.to_act[place + 1 :]
        if self.to_act:
            return
        self._awaiting_answers = False
        if claim.is_last:
            self._end([claim.seat], "out_of_cards")
        else:
            self._all_accepted(claim)

    def _show_claim(self, caller: int, claim: Claim[Any], was_true: bool) -> tuple[int, int]:
        """Turn the cards over, and give the winner and the loser of the call."""
        self._log.announce(Called(caller, claim.seat, claim.claim, self._claimed_cards, was_true))
        self._claim = None
        self._awaiting_answers = False
        return (claim.seat, caller) if was_true else (caller, claim.seat)

    def _pick_up_pile(self, seat: int) -> None:
        # Sorted, because the order would tell who had laid what.
        cards = tuple(sort_cards(self._remove_pile()))
        self._take(seat, cards)
        self._log.confide(PileTaken(seat, len(cards), cards), seat)

    def _set_pile_aside(self) -> None:
        cards = self._remove_pile()
        self._aside += cards
        self._log.announce(PileSetAside(len(cards)))

    def _remove_pile(self) -> tuple[Card, ...]:
        cards, self._pile, self._claim = self._pile, (), None
        return cards

    def _give_turn(self, seat: int) -> None:
        if self._turns < self._turn_limit:
            self.to_act = (seat,)
        else:
            self._end(self.leaders, "turn_limit")

    def _merits(self) -> Sequence[int]:
        return [-len(hand) for hand in self._hands]

    def _end(self, winners: Iterable[int], reason: Ending) -> None:
        super()._end(winners, reason)
        self._claim = None
        self._scores = tuple(int(seat in self._winners) for seat in range(self.players))
