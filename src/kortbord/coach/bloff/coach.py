"""The coach of Bløff."""

from collections.abc import Iterator, Sequence

from kortbord.bots.bloff.expert import Expert
from kortbord.coach.bloff.motives import motives_to_believe, motives_to_call
from kortbord.coach.bluffing.coach import ClaimCoach, loser_gets
from kortbord.core.actions import CALL, Action, Give, Lay
from kortbord.core.cards import RANKS, SUITS, Card, Rank
from kortbord.games.bloff import BloffView
from kortbord.i18n import Language
from kortbord.i18n.card_names import counted


class BloffCoach(ClaimCoach[BloffView]):
    """The reasons for Bløff's moves."""

    expert_type = Expert
    _motives_to_call = staticmethod(motives_to_call)
    _motives_to_believe = staticmethod(motives_to_believe)

    def reason(self, view: BloffView, action: Action, lie_chance: float, language: Language) -> str:
        """What speaks for an action in this position."""
        if isinstance(action, Lay):
            return " ".join(_for_lay(view, action, language))
        if isinstance(action, Give):
            return language.gettext("A wrong call lets you get rid of any one card.")
        assert view.claim
        rank, count = view.claim.claim, view.claim.count
        held = _held(view, rank)
        if action == CALL and held and held + count > len(SUITS) * view.rules.packs:
            return language.gettext(
                "You hold {held}, so {claim} is too many.",
                held=counted(language, held, rank),
                claim=counted(language, count, rank),
            )
        return self.why_answer(view, action == CALL, lie_chance, language)

    def _at_stake(self, view: BloffView, language: Language) -> str:
        stake = loser_gets(view.pile_size, language)
        if view.rules.double_penalty:
            return f"{stake} {language.gettext('A wrong call costs one more.')}"
        return stake

    def _in_order(self, cards: Sequence[Card], view: BloffView) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=lambda card: RANKS.index(card.rank)))


COACH = BloffCoach()


def _for_lay(view: BloffView, lay: Lay, language: Language) -> Iterator[str]:
    _ = language.gettext
    if all(card.rank is lay.claim for card in lay.cards):
        if len(lay.cards) == len(view.hand):
            yield _("It is your last lay and it is true, so you win.")
        else:
            yield _("It is the truth, so a call can only hurt the caller.")
        return
    assert isinstance(lay.claim, Rank)
    if len(lay.cards) == len(view.hand) > 1:
        yield _for_last_bluff(view, language)
        return
    true_cards = sum(card.rank is lay.claim for card in lay.cards)
    if not any(_held(view, rank) for rank in view.due):
        yield _("You have no {ranks}, so you must bluff.", ranks=view.due)
    elif len(lay.cards) > max(_held(view, rank) for rank in view.due):
        yield _("It is a bluff that gets rid of more cards than the truth would.")
    elif true_cards < _held(view, lay.claim):
        yield _("It is a bluff that saves your {ranks} for later.", ranks=lay.claim)
    else:
        yield _("It is a bluff that leaves you a better hand than the truth would.")
    later = RANKS[(RANKS.index(lay.claim) + view.players) % len(RANKS)]
    is_kept = _held(view, later) and all(card.rank is not later for card in lay.cards)
    if view.rules.order == "up" and is_kept:
        yield _("Keep your {ranks}: they are due next time, if nobody calls.", ranks=later)


def _for_last_bluff(view: BloffView, language: Language) -> str:
    _ = language.gettext
    if view.pile_size or view.rules.after_call != "taker":
        return _("It is a bluff with all your cards, so you win if nobody calls it.")
    return _("It risks nothing. If it is called, you get your own cards back and lay again.")


def _held(view: BloffView, rank: Rank) -> int:
    return sum(card.rank is rank for card in view.hand)
