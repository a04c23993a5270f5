"""What both games share: why to call or to believe, and where cards are known to be."""

from collections.abc import Iterator

from kortbord.bots.bloff.expert.knowledge import Knowledge as BloffKnowledge
from kortbord.bots.bluffing.certainty import Certainty
from kortbord.bots.bluffstopp.expert.knowledge import Knowledge as BluffstoppKnowledge
from kortbord.coach.notes import Reminder
from kortbord.coach.words import percent
from kortbord.games.bloff import BloffView
from kortbord.games.bluffstopp import BluffstoppView
from kortbord.games.bluffstopp.game import PENALTY_CARDS
from kortbord.i18n import Audience, Language

_UNLIKELY = 0.3

AnyView = BloffView | BluffstoppView


def certainty_of(view: AnyView) -> Certainty:
    """What the view's seat can prove."""
    return BloffKnowledge.of(view) if isinstance(view, BloffView) else BluffstoppKnowledge.of(view)


def why_answer(view: AnyView, is_call: bool, lie_chance: float, language: Language) -> str:
    """The reason to call the open claim, or to let it stand."""
    _, known = language.gettext, certainty_of(view)
    assert view.claim
    if is_call and known.claim_is_lie:
        return _("From the cards that you have seen, it cannot be true.")
    if is_call and view.claim.is_last:
        return _("It is a last lay. If nobody calls it, the game is lost.")
    if known.claim_is_true:
        odds = _("From the cards that you have seen, it must be true.")
    elif known.claim_is_lie:
        odds = _("From the cards that you have seen, it cannot be true.")
    else:
        odds = _("The chance of a lie is about {percent}%.", percent=percent(lie_chance))
    is_against_odds = lie_chance < _UNLIKELY if is_call else lie_chance > 1 - _UNLIKELY
    if is_against_odds:
        ahead = _("The expert goes against the odds, for the sake of the turns that follow.")
        return f"{odds} {ahead}"
    return odds if known.claim_is_true else f"{odds} {at_stake(view, 0, language)}"


def at_stake(view: AnyView, added: int, language: Language) -> str:
    """What the loser of a call pays, once so many more cards are on the pile."""
    cost = PENALTY_CARDS if view.rules.get("penalty") == "three" else view.pile_size + added
    stake = language.ngettext(
        "The loser of a call gets {count} card.", "The loser of a call gets {count} cards.", cost
    )
    if view.rules.get("double_penalty"):
        return f"{stake} {language.gettext('A wrong call costs one more.')}"
    return stake


def reminders(view: AnyView, to: Audience) -> Iterator[Reminder]:
    """The cards known to be in each other hand, in the pile, and aside."""
    _, known = to.language.gettext, certainty_of(view)
    for seat in range(view.players):
        if seat != view.seat and (held := known.in_hand(seat)):
            yield Reminder(_("{name} holds", name=to.names[seat]), held)
    if known.in_pile:
        yield Reminder(_("In the pile"), known.in_pile)
    if known.set_aside:
        yield Reminder(_("Set aside"), known.set_aside)
