"""Which card to open with, and so which to keep, to go out for certain with no lie and no draw."""

from collections.abc import Iterator

from msgspec.structs import replace

from kortbord.core.actions import ACCEPT, CALL, Action, Lay, Open
from kortbord.core.cards import Card
from kortbord.games import AnyGame
from kortbord.games.bluffstopp import BluffstoppView
from kortbord.games.bluffstopp.game import cards_above
from kortbord.i18n import Audience
from kortbord.i18n.card_names import in_short
from kortbord.protocol.puzzles import Frame, Question, Row
from kortbord.puzzles.bluffing.seen import frame_of, in_order, possible_places
from kortbord.puzzles.puzzle import Kind, Proof

_MOST_CARDS = 4
_LEAST_STOCK = 8
"""So that the cards set aside stay there."""


class SureFinish(Kind):
    """For two players under the classic rules, since with more somebody else may call first.

    Each right card must win on what the seat knows, and each wrong one lose as the cards lie.
    """

    name = "keep"

    def prove(self, game: AnyGame, seat: int) -> Proof | None:
        view: BluffstoppView = game.view(seat)
        rules = view.rules
        is_plain = (rules.ace, rules.penalty, rules.last_card) == ("high", "pile", "any")
        if not (is_plain and view.players == 2 and view.phase == "open" and view.to_act == (seat,)):
            return None
        hand, rival = frozenset(view.hand), game.hand(1 - seat)
        if not 1 < len(hand) <= _MOST_CARDS <= len(rival) or view.stock_size < _LEAST_STOCK:
            return None
        right = [card for card in view.hand if _is_sure(card, hand, frozenset(_set_aside(view)))]
        wrong = hand.difference(right)
        if not right or not wrong or any(_wins(_after(game, seat, Open(it)), seat) for it in wrong):
            return None
        has_only_aces = not any(map(_above, right))
        return Proof("ace" if has_only_aces else "top_card", tuple(map(Open, right)))

    def ask(self, game: AnyGame, to: Audience) -> Question:
        text = to.language.gettext(
            "Which card do you open with, to go out for certain with no lie and no draw? Opening "
            "with a last card wins."
        )
        return Question(text, cards={str(it): str(Open(it)) for it in game.view(to.seat).hand})

    def draw(self, game: AnyGame, to: Audience) -> Frame:
        view = game.view(to.seat)
        aside = in_order(_set_aside(view), view)
        rows = (Row(to.language.gettext("Seen, and set aside"), aside),) if aside else ()
        return replace(frame_of(view, to), rows=rows)

    def explain(self, game: AnyGame, proof: Proof, to: Audience) -> list[str]:
        _, right = to.language.gettext, [it.card for it in proof.answers if isinstance(it, Open)]
        if proof.theme == "ace":
            reason = _("Nothing is higher, so your rival must pass, and you open again.")
        else:
            reason = _(
                "Every higher card is in your hand or set aside. So any claim is a lie that you "
                "can call, and you open again."
            )
        return [
            f"{_('Right: {cards}.', cards=in_short(to.language, right))} {reason}",
            _("A card that can be beaten has to be kept for last."),
        ]

    def theme(self, name: str, to: Audience) -> tuple[str, int]:
        _ = to.language.gettext
        return _("Aces first") if name == "ace" else _("As good as an ace"), 3


def _above(card: Card) -> tuple[Card, ...]:
    return cards_above(card, "high", True)


def _set_aside(view: BluffstoppView) -> list[Card]:
    return [card for card, places in possible_places(view.events).items() if places == {"aside"}]


def _is_sure(card: Card, hand: frozenset[Card], aside: frozenset[Card]) -> bool:
    """Whether opening with it keeps the lead to the end. A rival who lies picks the card up."""
    rest = hand - {card}
    if not rest:
        return True
    aside |= set() if _above(card) else {card}
    return (rest | aside).issuperset(_above(card)) and any(_is_sure(it, rest, aside) for it in rest)


def _after(game: AnyGame, seat: int, action: Action) -> AnyGame:
    game = game.copy()
    game.apply(seat, action)
    return game


def _wins(game: AnyGame, seat: int) -> bool:
    """Whether the seat goes out whatever the rival does, if it could see all the cards."""
    if game.is_over:
        return game.winners == (seat,)
    mover = game.to_act[0]
    outcomes = (_wins(_after(game, mover, it), seat) for it in _worth_trying(game, mover, seat))
    return any(outcomes) if mover == seat else all(outcomes)


def _worth_trying(game: AnyGame, mover: int, seat: int) -> Iterator[Action]:
    """The seat lays only true cards, never passes, and never makes a wrong call."""
    for action in sorted(game.legal_actions(mover), key=lambda it: not _is_true(it)):
        catches = action == CALL and _after(game, mover, CALL).hand(seat) == game.hand(seat)
        if mover != seat or _is_true(action) or action == ACCEPT or catches:
            yield action


def _is_true(action: Action) -> bool:
    return isinstance(action, Open) or (isinstance(action, Lay) and action.cards == (action.claim,))
