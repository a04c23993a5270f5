"""The base of all games: whose move it is, what has happened, and who was told what."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from numbers import Integral
from typing import Any, ClassVar, Generic, Self, TypeVar

from kortbord.core.actions import NO_ACTIONS, Action, Move
from kortbord.core.cards import Card, sort_cards, write_cards
from kortbord.core.errors import IllegalAction, InvalidRecord
from kortbord.core.event_log import EventLog
from kortbord.core.events import Ended, Ending, Event
from kortbord.core.history import History, Journal
from kortbord.core.options import Rules
from kortbord.core.records import Record
from kortbord.core.shuffling import Deck, RandomShuffler, Shuffler
from kortbord.core.view import View
from kortbord.core.words import Phrase, quote

R = TypeVar("R", bound=Rules)
V = TypeVar("V", bound=View)


class Game(ABC, Generic[R, V]):
    """A game in progress, with every hidden card. Give players a `view`, never this.

    A subclass checks a move and makes any shuffle that it needs before it changes anything,
    so that a refused move changes nothing.
    """

    name: ClassVar[str]
    """The name in records, commands and addresses."""
    title: ClassVar[str]
    """The name that people use."""
    rules_type: ClassVar[type[Rules]]
    can_share_deals: ClassVar[bool] = False
    """Whether several tables can play the same deals, and compare them round by round."""
    _view_type: type[V]
    _hands: Sequence[Collection[Card]]
    """Each seat's cards, which a subclass keeps sorted."""

    def __init__(self, rules: R, shuffler: Shuffler) -> None:
        self.rules = rules
        self.players = rules.players
        self.shuffler = shuffler
        self.names: tuple[str, ...] | None = None
        # Every loop reads these two at every move, so they are spared the cost of a property.
        self.to_act: tuple[int, ...] = ()
        """The seats that the game waits for. Only `apply` may change it."""
        self.is_over = False
        self._winners: tuple[int, ...] = ()
        self._scores = (0,) * self.players
        self._decks: Journal[Deck] = Journal()
        self._moves: Journal[tuple[int, Action]] = Journal()
        self._log = EventLog(self.players)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won or share the win; empty until the game is over."""
        return self._winners

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score so far."""
        return self._scores

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats that would share the win if the game were stopped now."""
        merits = self._merits()
        return tuple(seat for seat, merit in enumerate(merits) if merit == max(merits))

    @property
    def placings(self) -> tuple[int, ...]:
        """Each seat's place as things stand, from 1. Seats that are level share the better one."""
        merits = [(seat in self._winners, merit) for seat, merit in enumerate(self._merits())]
        return tuple(1 + sum(other > own for other in merits) for own in merits)

    @property
    def next_deal(self) -> str:
        """A name for the deal that the next move could bring, the same at every table."""
        return str(len(self._decks))

    @property
    def allows_talk(self) -> bool:
        """Whether the players may talk now, by the game's own etiquette."""
        return True

    @property
    def decks(self) -> History[Deck]:
        """Every shuffle used so far."""
        return self._decks.snapshot()

    def hand(self, seat: int) -> tuple[Card, ...]:
        """The cards that a seat really holds, sorted."""
        return tuple(self._hands[self._seat(seat)])

    def legal_actions(self, seat: int) -> Sequence[Action]:
        """All that a seat may do now, without repeats. ``in`` also takes an action's text."""
        if type(seat) is not int or not 0 <= seat < self.players:
            seat = self._seat(seat)
        return NO_ACTIONS if self.is_over else self._legal_actions(seat)

    def apply(self, seat: int, action: Action | str) -> None:
        """Make a move. Raises `IllegalAction`, and then nothing has changed."""
        if type(seat) is not int or not 0 <= seat < self.players:
            seat = self._seat(seat)
        if not isinstance(action, Action):
            action = Action.parse(action)
        if self.is_over:
            raise IllegalAction("game_over", "The game is over.")
        self._apply(seat, action)
        self._moves.recent.append((seat, action))

    def sure_finish(self, seat: int) -> tuple[Move, ...]:
        """Moves for all that end the round, if the seat can tell that no other play changes it."""
        return ()

    def view(self, seat: int | None) -> V:
        """All that a seat has been allowed to see. ``None`` gives a spectator's view."""
        seat = None if seat is None else self._seat(seat)
        return self._view_type(
            players=self.players,
            rules=self.rules,
            seat=seat,
            events=self._log.told_to(seat),
            **self.open_facts(),
            **self.own_facts(seat),
        )

    def open_facts(self) -> dict[str, Any]:
        """The fields of a view that are the same for all. A subclass adds its own."""
        return {
            "hand_sizes": tuple(map(len, self._hands)),
            "to_act": self.to_act,
            "is_over": self.is_over,
            "winners": self._winners,
            "scores": self._scores,
        }

    def own_facts(self, seat: int | None) -> dict[str, Any]:
        """The fields of a view that depend on whose it is. A subclass adds its own."""
        if seat is None:
            return {"hand": (), "legal_actions": NO_ACTIONS}
        actions = NO_ACTIONS if self.is_over else self._legal_actions(seat)
        return {"hand": tuple(self._hands[seat]), "legal_actions": actions}

    def events(self, seat: int | None) -> History[Event]:
        """The events of that seat's view."""
        return self._log.told_to(None if seat is None else self._seat(seat))

    def events_since(self, first: int, seat: int | None) -> list[Event]:
        """A valid seat's events from index `first` ≥ 0, at a cost that ignores earlier ones."""
        return self._log.told_since(first, seat)

    def record(self) -> Record:
        """The game so far, hidden cards included."""
        moves = tuple(map(Move._make, self._moves.snapshot()))
        decks = tuple(self.decks)
        return Record(self.name, self.players, dict(self.rules), decks, moves, self.names)

    def copy(self) -> Self:
        """An independent game in the same state. A subclass copies whatever it changes in place."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._decks = self._decks.copy()
        twin._moves = self._moves.copy()
        twin._log = self._log.copy()
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __repr__(self) -> str:
        state = f"won by {self._winners}" if self.is_over else f"waiting for {self.to_act}"
        return f"<{self.title} for {self.players}, {state}>"

    @abstractmethod
    def _legal_actions(self, seat: int) -> Sequence[Action]: ...

    @abstractmethod
    def _apply(self, seat: int, action: Action) -> None: ...

    def _merits(self) -> Sequence[int]:
        """How well each seat stands. More is better."""
        return self._scores

    def _seat(self, seat: object) -> int:
        if type(seat) is int or (isinstance(seat, Integral) and not isinstance(seat, bool)):
            number = int(seat)
            if 0 <= number < self.players:
                return number
        raise IllegalAction(
            "no_such_seat",
            "There is no seat {seat}. The seats are 0 to {last}.",
            seat=quote(seat),
            last=self.players - 1,
        )

    def _after(self, seat: int) -> int:
        return (seat + 1) % self.players

    def _clockwise(self, first: int) -> tuple[int, ...]:
        return _seats_from(first, self.players)

    def _shuffle(self, cards: list[Card]) -> Deck:
        """The next deck, of these sorted cards."""
        earlier = len(self._decks)
        deck = tuple(self.shuffler(cards, earlier))
        may_be_wrong = not isinstance(self.shuffler, RandomShuffler)
        if may_be_wrong and sort_cards(deck) != cards:
            raise _wrong_deck(earlier + 1, Counter(deck), Counter(cards))
        self._decks.recent.append(deck)
        return deck

    def _end(self, winners: Iterable[int], reason: Ending) -> None:
        self.to_act, self.is_over = (), True
        self._winners = tuple(winners)
        self._log.announce(Ended(self._winners, reason))


def not_your_turn() -> IllegalAction:
    """The refusal of a move by a seat that the game does not wait for."""
    return IllegalAction("not_your_turn", "It is not your turn.")


def not_held(card: Card) -> IllegalAction:
    """The refusal of a card that is not in the hand. It says nothing of where the card is."""
    return IllegalAction("card_not_held", "You do not hold {card}.", card=card)


@cache
def _seats_from(first: int, players: int) -> tuple[int, ...]:
    return (*range(first, players), *range(first))


def _wrong_deck(number: int, held: Counter[Card], wanted: Counter[Card]) -> InvalidRecord:
    def some(cards: Counter[Card]) -> str:
        return write_cards(sort_cards(cards)[:8]) + (" …" if len(cards) > 8 else "")

    if missing := wanted - held:
        fault = Phrase("it lacks {cards}", cards=some(missing))
    else:
        fault = Phrase("it has too many of {cards}", cards=some(held - wanted))
    return InvalidRecord(
        "wrong_deck",
        "Deck {number} is not the {count} cards being shuffled: {fault}.",
        number=number,
        count=wanted.total(),
        fault=fault,
    )
