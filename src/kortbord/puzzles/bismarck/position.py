"""A position in the play of a round, as one side's fight for the contract."""

from collections.abc import Sequence
from dataclasses import dataclass

from kortbord.core.cards import SUITS, Card
from kortbord.games import AnyGame
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import HEIGHT
from kortbord.i18n import Audience
from kortbord.i18n.bismarck.sentences import amount_in_words
from kortbord.protocol.puzzles import Row

Hands = Sequence[Sequence[Card]]


@dataclass(frozen=True)
class Position:
    """`view` is that of the seat that is asked, which need not be on turn."""

    view: BismarckView
    hands: Hands

    @staticmethod
    def of(game: AnyGame, seat: int | None) -> "Position":
        """With the cards as they really lie."""
        return Position(game.view(seat), [game.hand(it) for it in range(game.players)])

    @property
    def declarers(self) -> list[int]:
        """The soloist, and a partner who is known."""
        return [seat for seat in (self.view.soloist, self.view.partner) if seat is not None]

    @property
    def declares(self) -> bool:
        """Whether the seat that is asked wants the contract made."""
        return self.view.seat in self.declarers

    @property
    def is_plain(self) -> bool:
        """Whether cards are being played, by sides that the seat knows."""
        view = self.view
        return view.phase == "play" and (view.called_card is None or view.partner is not None)

    def totals(self, hands: Hands | None = None) -> dict[Card, int]:
        """What the soloist's side ends with after each legal card, when all play their best."""
        # Imported here, so that listing puzzles loads no NumPy.
        from kortbord import solver

        view, trick = self.view, [play.card for play in self.view.trick]
        leader = view.trick[0].seat if trick else view.to_act[0]
        values = solver.card_values(
            hands or self.hands,
            view.trump,
            leader,
            self.declarers,
            trick=trick,
            goal=view.rules.goal,
        )
        taken = sum(view.taken[seat] for seat in self.declarers)
        return {card: taken + value for card, value in values.items()}

    def winning(self, hands: Hands | None = None) -> set[Card]:
        """The cards with which the asked seat's side wins the round."""
        bid, totals = self.view.bid or 0, self.totals(hands)
        return {card for card, total in totals.items() if (total >= bid) == self.declares}

    def facts(self, to: Audience) -> str:
        """The contract, and how it stands."""
        _, view = to.language.gettext, self.view
        assert view.soloist is not None
        taken = sum(view.taken[seat] for seat in self.declarers)
        values = {"name": to.name(view.soloist), "amount": amount_in_words(view.bid or 0, to)}
        trumps = _("Trumps: {suit}.", suit=view.trump) if view.trump else _("No trumps.")
        so_far = _("The soloist's side has {taken} of {bid}.", taken=taken, bid=view.bid)
        return f"{_('{name} bid {amount}.', **values)} {trumps} {so_far}"

    def others(self) -> list[int]:
        """The other seats, in the order that they play after the one that is asked."""
        seat, players = self.view.seat or 0, self.view.players
        return [(seat + step) % players for step in range(1, players)]

    def role(self, seat: int, to: Audience) -> str:
        """Which side a seat is on."""
        _ = to.language.gettext
        if seat == self.view.soloist:
            return _("Soloist")
        return _("Partner") if seat in self.declarers else _("Defender")

    def row(self, seat: int, to: Audience) -> Row:
        """A hand, face up."""
        return Row(to.name(seat), self.in_order(self.hands[seat]), self.role(seat, to))

    def trick(self, to: Audience) -> tuple[Row, ...]:
        """The cards on the table, or between two tricks those of the last."""
        plays, is_past = self.view.trick or self.view.last_trick, not self.view.trick
        return tuple(Row(to.name(it.seat), (str(it.card),), is_past=is_past) for it in plays)

    def in_order(self, cards: Sequence[Card]) -> tuple[str, ...]:
        """Trumps first, and each suit from the top."""

        def place(card: Card) -> tuple[bool, int, int]:
            return card.suit is not self.view.trump, SUITS.index(card.suit), -HEIGHT[card]

        return tuple(map(str, sorted(cards, key=place)))
