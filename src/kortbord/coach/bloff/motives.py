"""What can make it right to call a claim that is probably true, or to believe a likely lie."""

from collections.abc import Iterator

from kortbord.bots.bloff.calling import must_lie_next
from kortbord.coach.bluffing.coach import REAL_DOUBT
from kortbord.games.bloff import BloffView
from kortbord.games.bloff.game import first_after_call
from kortbord.i18n import Language

_FEW_CARDS = 4


def motives_to_call(view: BloffView, lie_chance: float, language: Language) -> Iterator[str]:
    """The motives that hold in this position, the weightiest first."""
    _, claim, cost = language.gettext, view.claim, view.pile_size
    assert claim
    assert view.seat is not None
    next_if_it_stands = (claim.seat + 1) % view.players
    next_if_wrong = first_after_call(view.rules, claim.seat, view.seat)
    if next_if_wrong == view.seat and next_if_it_stands != view.seat:
        yield _("Even a wrong call gives you the turn.")
    if must_lie_next(view, claim) and next_if_wrong != view.seat:
        yield _("If it stands, you must bluff next. Even a wrong call spares you that.")
    if lie_chance >= REAL_DOUBT and view.hand_sizes[claim.seat] <= _FEW_CARDS:
        yield _("That player is close to winning, so the chance to stop it is worth the risk.")
    if view.rules.order == "up" and next_if_wrong != next_if_it_stands:
        yield _("Even a wrong call changes who lays next, and so which ranks come to you.")
    if cost <= _FEW_CARDS:
        yield _("The pile is small, so a wrong call costs little, and you get to see its cards.")


def motives_to_believe(view: BloffView, lie_chance: float, language: Language) -> Iterator[str]:
    """The motives that hold in this position, the weightiest first."""
    _, claim, cost = language.gettext, view.claim, view.pile_size
    assert claim
    is_next = view.seat == (claim.seat + 1) % view.players
    next_if_caught = first_after_call(view.rules, claim.seat, claim.seat)
    if is_next and next_if_caught != view.seat and not must_lie_next(view, claim):
        yield _("If it stands, it is your turn, and you can tell the truth.")
    if next_if_caught == claim.seat:
        yield _("A liar who is caught lays again, so a call would only hold up your turn.")
    if 1 - lie_chance >= REAL_DOUBT and cost > _FEW_CARDS:
        yield _("A pile of {count} cards is too much to risk on a wrong call.", count=cost)
