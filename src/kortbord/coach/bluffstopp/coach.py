"""The coach of Bluffstopp."""

from collections.abc import Iterator, Sequence

from kortbord.bots.bluffstopp.expert import Expert
from kortbord.bots.bluffstopp.outcomes import opens_after_call, opens_again, penalty_for
from kortbord.coach.bluffing.coach import REAL_DOUBT, ClaimCoach, loser_gets
from kortbord.core.actions import CALL, PASS, Action, Lay, Open
from kortbord.core.cards import SUITS, Card, Rank
from kortbord.games.bluffstopp import BluffstoppView
from kortbord.games.bluffstopp.game import cards_above
from kortbord.i18n import Audience, Language


class BluffstoppCoach(ClaimCoach[BluffstoppView]):
    """The reasons for Bluffstopp's moves."""

    expert_type = Expert

    def advice(self, view: BluffstoppView, action: Action, to: Audience) -> str:
        """A pass is called a draw for as long as it is one."""
        if action == PASS and view.drawable:
            return to.language.gettext("Draw a card.")
        return super().advice(view, action, to)

    def reason(
        self, view: BluffstoppView, action: Action, lie_chance: float, language: Language
    ) -> str:
        """What speaks for an action in this position."""
        if isinstance(action, Open):
            return _for_opening(view, action.card, language)
        if isinstance(action, Lay):
            return " ".join(_for_lay(view, action, language))
        if action == PASS:
            return _for_pass(view, language)
        assert view.claim
        if action == CALL and view.claim.claim in view.hand:
            return language.gettext("You hold {card} yourself.", card=view.claim.claim)
        return self.why_answer(view, action == CALL, lie_chance, language)

    def _motives_to_call(
        self, view: BluffstoppView, lie_chance: float, language: Language
    ) -> Iterator[str]:
        _ = language.gettext
        assert view.claim
        assert view.seat is not None
        if lie_chance > 0 and not view.hand:
            yield _("You have no cards, so you win if you are right.")
        if lie_chance >= REAL_DOUBT and opens_after_call(view, view.seat, view.claim.seat):
            yield _("If you are right, you open the next pile, and that is worth the risk.")
        if lie_chance > 0 and not penalty_for(view, view.pile_size):
            yield self._at_stake(view, language)

    def _motives_to_believe(
        self, view: BluffstoppView, lie_chance: float, language: Language
    ) -> Iterator[str]:
        _ = language.gettext
        assert view.claim
        assert view.seat is not None
        costs = penalty_for(view, view.pile_size)
        opens = opens_after_call(view, view.claim.seat, view.seat)
        if lie_chance < 1 and opens and view.hand_sizes[view.claim.seat] == 1:
            yield _("After a wrong call, that player would open with the last card and win.")
        if 1 - lie_chance < REAL_DOUBT:
            return
        if costs and opens:
            yield _("A wrong call would cost you cards, and let that player open the next pile.")
        elif costs:
            yield _("A wrong call would cost you cards.")
        elif opens:
            yield _("A wrong call would let that player open the next pile.")

    def _at_stake(self, view: BluffstoppView, language: Language) -> str:
        if penalty := penalty_for(view, view.pile_size):
            return loser_gets(penalty, language)
        return language.gettext("With nothing to draw, the loser of a call gets no cards.")

    def _in_order(self, cards: Sequence[Card], view: BluffstoppView) -> tuple[Card, ...]:
        last = None if view.rules.ace == "low" else Rank.ACE
        return tuple(sorted(cards, key=lambda card: (SUITS.index(card.suit), card.rank is last)))


COACH = BluffstoppCoach()


def _for_opening(view: BluffstoppView, card: Card, language: Language) -> str:
    _, above = language.gettext, cards_above(card, view.rules.ace, is_opening=True)
    if len(view.hand) == 1:
        return _("An opening card cannot be called, so you win.")
    if not above and opens_again(view, len(view.hand) - 1):
        return _("Nothing is higher, so the others must pass, and you open again.")
    if higher := [other for other in above if other in view.hand]:
        return _("You can follow it up with {card}.", card=higher[-1])
    if len(view.hand) == 2 and not opens_again(view, 1):
        (last,) = set(view.hand) - {card}
        return _("It leaves {card} as your last card, to be laid face down.", card=last)
    return _("An opening card cannot be called, so it is a safe way to be rid of it.")


def _for_lay(view: BluffstoppView, lay: Lay, language: Language) -> Iterator[str]:
    _ = language.gettext
    assert isinstance(lay.claim, Card)
    if lay.cards == view.hand == (lay.claim,):
        yield _("It is your last lay and it is true, so you win.")
        return
    if lay.cards == (lay.claim,):
        yield _("It is the truth, so a call can only hurt the caller.")
    elif lay.claim in view.hand:
        yield _("You hold {card} yourself, so nobody else can have it.", card=lay.claim)
    elif not set(view.claimable) & set(view.hand):
        yield _for_forced_bluff(view, language)
    elif lay.cards[0] in view.claimable:
        is_higher = view.claimable.index(lay.claim) > view.claimable.index(lay.cards[0])
        harder = _("It is a bluff, since a higher claim is harder to beat.")
        yield (
            harder if is_higher else _("It is a bluff that keeps the pile low for your next turn.")
        )
    else:
        yield _("It is a bluff, to get rid of cards that you cannot lay truthfully now.")
    if not cards_above(lay.claim, view.rules.ace, is_opening=False):
        yield _("Nothing can be laid on that claim.")


def _for_forced_bluff(view: BluffstoppView, language: Language) -> str:
    _, top = language.gettext, view.top
    if view.drawable:
        return _("You cannot beat {card} truthfully, and a bluff saves you from drawing.", card=top)
    return _("You cannot beat {card} truthfully, and a bluff can rid you of a card.", card=top)


def _for_pass(view: BluffstoppView, language: Language) -> str:
    _ = language.gettext
    if not view.hand:
        return _("You have no cards to lay. You go out by winning a call.")
    if not view.claimable:
        return _("Nothing is higher than {card}.", card=view.top)
    if truths := [card for card in view.claimable if card in view.hand]:
        return _("It saves {card} for later.", card=truths[-1])
    return _("You cannot beat {card} truthfully, and a bluff is not worth the risk.", card=view.top)
