"""Which cards to bluff away now, so that every later lay is true."""

from itertools import combinations, takewhile

from kortbord.core.actions import Lay
from kortbord.core.cards import RANK_INDEX, RANKS, Card, Rank
from kortbord.games import AnyGame
from kortbord.games.bloff import BloffView
from kortbord.i18n import Audience
from kortbord.i18n.card_names import in_short
from kortbord.protocol.puzzles import Frame, Question
from kortbord.puzzles.bluffing.seen import frame_of
from kortbord.puzzles.puzzle import Kind, Proof

_MOST_CARDS = 9


class HonestFinish(Kind):
    """It supposes that nobody calls."""

    name = "keep"

    def prove(self, game: AnyGame, seat: int) -> Proof | None:
        view: BloffView = game.view(seat)
        rules = view.rules
        is_plain = rules.order == "up" and rules.four_clears == "off" and rules.packs == 1
        if not (is_plain and view.phase == "lay" and view.to_act == (seat,)):
            return None
        if not rules.max_cards == 4 < len(view.hand) <= _MOST_CARDS:
            return None
        # The others must last that long, if they lay one card at a time.
        if min(view.hand_sizes) < len({card.rank for card in view.hand}):
            return None
        coming = _coming_ranks(view)
        lays = (it for size in range(1, 5) for it in combinations(view.hand, size))
        answers = tuple(Lay(it, view.due[0]) for it in lays if _goes_out(view.hand, it, coming))
        return Proof("finish", answers) if answers else None

    def ask(self, game: AnyGame, to: Audience) -> Question:
        view: BloffView = game.view(to.seat)
        text = to.language.gettext(
            "You must claim {rank}, and {count} are playing. Lay cards so that all your later "
            "lays are true, if nobody calls.",
            rank=view.due[0],
            count=view.players,
        )
        return Question(text, lay=(view.rules.max_cards, str(view.due[0])))

    def draw(self, game: AnyGame, to: Audience) -> Frame:
        return frame_of(game.view(to.seat), to)

    def explain(self, game: AnyGame, proof: Proof, to: Audience) -> list[str]:
        _, view = to.language.gettext, game.view(to.seat)
        coming = _coming_ranks(view)
        usable = list(takewhile(lambda rank: any(it.rank is rank for it in view.hand), coming))
        ranks = ", ".join(map(to.language.words, coming[: len(usable) + 1]))
        kept = [card for rank in usable for card in view.hand if card.rank is rank]
        return [
            _(
                "The rank goes up by {count} between your turns, so next come {ranks}.",
                count=view.players,
                ranks=ranks,
            ),
            _(
                "So you can keep {cards}. All the others must go now.",
                cards=in_short(to.language, kept),
            ),
        ]

    def theme(self, name: str, to: Audience) -> tuple[str, int]:
        return to.language.gettext("Count ahead"), 1


def _coming_ranks(view: BloffView) -> list[Rank]:
    """Those of the seat's later turns. With fewer than 13 players they are all different."""
    now = RANK_INDEX[view.due[0]]
    return [RANKS[(now + turn * view.players) % len(RANKS)] for turn in range(1, len(RANKS) + 1)]


def _goes_out(hand: tuple[Card, ...], laid: tuple[Card, ...], coming: list[Rank]) -> bool:
    kept = {card.rank for card in hand if card not in laid}
    return kept == set(coming[: len(kept)])
