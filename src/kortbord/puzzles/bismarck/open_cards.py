"""With all hands open: make the contract, or break it, against the best play."""

from collections.abc import Sequence
from dataclasses import replace

from kortbord.core.actions import Move, Play
from kortbord.core.cards import Card
from kortbord.core.records import Record
from kortbord.games import AnyGame
from kortbord.games.bismarck.cards import HEIGHT
from kortbord.i18n import Audience
from kortbord.i18n.card_names import in_short
from kortbord.protocol.puzzles import Frame, Question
from kortbord.puzzles.bismarck.position import Position
from kortbord.puzzles.bismarck.themes import THEMES, theme_of
from kortbord.puzzles.puzzle import Kind, Proof


class OpenCards(Kind):
    """It is played to the round's end. An only legal card is played for the solver."""

    name = "open"
    needs_solver = True
    is_played_out = True

    def prove(self, game: AnyGame, seat: int) -> Proof | None:
        proof = self.next_answers(game, seat)
        return proof if proof and len(proof.answers) < len(game.legal_actions(seat)) else None

    def next_answers(self, game: AnyGame, seat: int) -> Proof | None:
        position = Position.of(game, seat)
        right = position.winning() if position.is_plain and _has_choice(game, seat) else None
        return Proof(theme_of(position, right), tuple(map(Play, sorted(right)))) if right else None

    def record_of(self, game: AnyGame) -> Record:
        """The match ends with this round."""
        record = game.record()
        return replace(record, rules={**record.rules, "rounds": game.view(None).round})

    def ask(self, game: AnyGame, to: Audience) -> Question:
        _, position = to.language.gettext, Position.of(game, to.seat)
        text = _("Make the contract.") if position.declares else _("Break the contract.")
        plays = (it for it in position.view.legal_actions if isinstance(it, Play))
        cards = {str(play.card): str(play) for play in plays}
        return Question(
            f"{text} {_('All cards are open, and the others play their best.')}", cards=cards
        )

    def draw(self, game: AnyGame, to: Audience) -> Frame:
        position = Position.of(game, to.seat)
        assert to.seat is not None
        rows = tuple(position.row(seat, to) for seat in position.others())
        return Frame(rows, position.trick(to), position.row(to.seat, to), position.facts(to))

    def explain(self, game: AnyGame, proof: Proof, to: Audience) -> list[str]:
        position = Position.of(game, to.seat)
        totals, right = position.totals(), position.winning()
        # The least that a right card achieves, and the most that a wrong one does.
        worst, best = (min, max) if position.declares else (max, min)
        values = {
            "cards": in_short(to.language, sorted(right)),
            "right": worst(totals[card] for card in right),
            "wrong": best(total for card, total in totals.items() if card not in right),
        }
        _ = to.language.gettext
        if position.declares:
            figures = _(
                "Right: {cards}. Your side then ends with at least {right}, and after any other "
                "card with at most {wrong}.",
                **values,
            )
        else:
            figures = _(
                "Right: {cards}. The soloist then ends with at most {right}, and after any other "
                "card with at least {wrong}.",
                **values,
            )
        tricks = " / ".join(in_short(to.language, it) for it in _best_line(game, min(right)))
        return [_(THEMES[proof.theme][1]), figures, _("For instance: {tricks}.", tricks=tricks)]

    def theme(self, name: str, to: Audience) -> tuple[str, int]:
        title, _sentence, tactic = THEMES[name]
        return to.language.gettext(title), tactic

    def replies(self, game: AnyGame, seat: int) -> Sequence[Move]:
        game, moves = game.copy(), []
        while game.view(seat).phase == "play" and not _has_choice(game, seat):
            moves.append(
                Move(game.to_act[0], Play(_best_card(Position.of(game, seat), game.to_act[0])))
            )
            game.apply(*moves[-1])
        return moves


def _has_choice(game: AnyGame, seat: int) -> bool:
    return seat in game.to_act and len(game.legal_actions(seat)) > 1


def _best_line(game: AnyGame, first: Card) -> list[list[Card]]:
    """The tricks that are left, when all play their best after a card."""
    game, seat = game.copy(), game.to_act[0]
    cards = [*(play.card for play in game.view(None).trick), first]
    game.apply(seat, Play(first))
    while game.view(seat).phase == "play":
        cards.append(_best_card(Position.of(game, seat), game.to_act[0]))
        game.apply(game.to_act[0], Play(cards[-1]))
    return [cards[at : at + game.players] for at in range(0, len(cards), game.players)]


def _best_card(position: Position, mover: int) -> Card:
    """Of those that do most for the mover's side, the cheapest."""
    totals, sign = position.totals(), -1 if mover in position.declarers else 1
    return min(
        totals, key=lambda it: (sign * totals[it], it.suit is position.view.trump, HEIGHT[it])
    )
