"""From one seat: the card that wins in every deal that fits what the seat has seen."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from kortbord.bots.bismarck.memory import plays_of_deal
from kortbord.core.actions import Play
from kortbord.core.cards import SUITS, Card, Suit
from kortbord.games import AnyGame
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.tricks import voids_shown
from kortbord.i18n import Audience
from kortbord.i18n.card_names import SUIT_SYMBOLS, in_short
from kortbord.protocol.puzzles import Frame, Question, Row
from kortbord.puzzles.bismarck.open_cards import OpenCards
from kortbord.puzzles.bismarck.position import Hands, Position
from kortbord.puzzles.bismarck.themes import THEMES, theme_of
from kortbord.puzzles.puzzle import Kind, Proof

_MOST_TRICKS = 3
_MOST_DEALS = 300


class OneSeat(Kind):
    """A card wins in a deal if it does so when all play their best from there, with open cards."""

    name = "one_seat"
    needs_solver = True

    def prove(self, game: AnyGame, seat: int) -> Proof | None:
        position = Position.of(game, seat)
        view = position.view
        # With three players there are discards, and a partner or announced strengths tell more.
        is_simple = view.players == 4 and not view.called_card and not view.strengths
        if not (view.phase == "play" and is_simple and len(view.legal_actions) > 1):
            return None
        # The real deal is one of them, and the quickest way to rule a position out.
        deals = _deals(position) if len(view.hand) <= _MOST_TRICKS and position.winning() else []
        right = {card for card, wins in _wins(position, deals).items() if wins == len(deals)}
        if len(deals) < 2 or not 0 < len(right) < len(view.legal_actions):
            return None
        themes = {theme_of(Position(view, hands), right) for hands in deals}
        return Proof(themes.pop() if len(themes) == 1 else "count", tuple(map(Play, sorted(right))))

    def ask(self, game: AnyGame, to: Audience) -> Question:
        _, position = to.language.gettext, Position.of(game, to.seat)
        if position.declares:
            text = _("Which card makes the contract, however the unseen cards lie?")
        else:
            text = _("Which card breaks the contract, however the unseen cards lie?")
        return Question(text, cards=OpenCards().ask(game, to).cards)

    def draw(self, game: AnyGame, to: Audience) -> Frame:
        _, position = to.language.gettext, Position.of(game, to.seat)
        assert to.seat is not None
        voids, rows = _voids(position.view), []
        for seat in position.others():
            lacking = " ".join(SUIT_SYMBOLS[suit] for suit in SUITS if (seat, suit) in voids)
            notes = [position.role(seat, to), lacking and _("has no {suits}", suits=lacking)]
            backs = ("back",) * position.view.hand_sizes[seat]
            rows.append(Row(to.name(seat), backs, ", ".join(filter(None, notes))))
        rows.append(Row(_("Unseen"), position.in_order(_unseen(position))))
        return Frame(tuple(rows), position.trick(to), position.row(to.seat, to), position.facts(to))

    def explain(self, game: AnyGame, proof: Proof, to: Audience) -> list[str]:
        _, position = to.language.gettext, Position.of(game, to.seat)
        deals = _deals(position)
        wins = _wins(position, deals)
        figures = _(
            "The unseen cards can lie in {deals} ways. Right in all of them: {cards}. Any other "
            "card is right in at most {most}.",
            deals=len(deals),
            cards=in_short(to.language, sorted(it for it in wins if wins[it] == len(deals))),
            most=max((count for count in wins.values() if count < len(deals)), default=0),
        )
        return [_(THEMES[proof.theme][1]), figures]

    def theme(self, name: str, to: Audience) -> tuple[str, int]:
        return OpenCards().theme(name, to)


def _unseen(position: Position) -> list[Card]:
    """Sorted, so that the order tells nothing of who holds them."""
    return sorted(card for seat in position.others() for card in position.hands[seat])


def _voids(view: BismarckView) -> set[tuple[int, Suit]]:
    return voids_shown(plays_of_deal(view), view.players)


def _deals(position: Position) -> list[Hands]:
    """Every way that the unseen cards can lie, or none if there are too many."""
    view, unseen = position.view, _unseen(position)
    voids = _voids(view)

    def share_out(cards: Sequence[Card], seat: int) -> Iterator[Hands]:
        if seat == view.players:
            yield []
            return
        allowed = [card for card in cards if (seat, card.suit) not in voids]
        hands = [view.hand] if seat == view.seat else combinations(allowed, view.hand_sizes[seat])
        for hand in hands:
            rest = [card for card in cards if card not in hand]
            yield from ([hand, *later] for later in share_out(rest, seat + 1))

    deals = list(islice(share_out(unseen, 0), _MOST_DEALS + 1))
    return deals if len(deals) <= _MOST_DEALS else []


def _wins(position: Position, deals: Sequence[Hands]) -> Counter[Card]:
    return Counter(card for hands in deals for card in position.winning(hands))
