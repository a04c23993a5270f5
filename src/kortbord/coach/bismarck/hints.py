"""Hints and the memory aid for Bismarck."""

from collections.abc import Iterator, Sequence

from kortbord.bots.bismarck.expert import Expert, Weighed
from kortbord.bots.bismarck.expert.knowledge import what_is_known
from kortbord.coach.notes import Reminder
from kortbord.coach.words import percent
from kortbord.core.actions import PASS, Action, Bid, Play, Trump
from kortbord.core.cards import SUITS, Card
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import HEIGHT, winning_card
from kortbord.i18n import Audience, Language
from kortbord.i18n.texts.bismarck import amount_in_words


def hint(view: BismarckView, to: Audience) -> tuple[Action, str]:
    """The expert's move, and why."""
    weighed = Expert("hint").weigh(view)
    return weighed[0].action, " ".join(reasons(view, weighed, to))


def reasons(view: BismarckView, weighed: Sequence[Weighed], to: Audience) -> Iterator[str]:
    """What speaks for the first of the actions that were weighed."""
    language, best = to.language, weighed[0]
    if best.action == PASS or isinstance(best.action, Bid):
        yield _for_bid(view, next(it for it in weighed if it.action != PASS), to)
        if view.rules.partner != "off":
            yield language.gettext("That counts on calling a partner, if one helps.")
        return
    if isinstance(best.action, Play):
        if len(view.legal_actions) == 1:
            yield language.gettext("It is the only card that you may play.")
            return
        yield from _for_card(view, best.action.card, language)
    elif isinstance(best.action, Trump) and best.action.suit:
        held = sum(card.suit is best.action.suit for card in view.hand)
        yield language.ngettext(
            "That gives you {count} trump.", "That gives you {count} trumps.", held
        )
    yield _outlook(view, best.chance or 0, language)


def _outlook(view: BismarckView, chance: float, language: Language) -> str:
    _, side = language.gettext, (view.soloist, view.partner)
    assert view.bid is not None
    taken = sum(it for seat, it in enumerate(view.taken) if seat in side)
    if taken >= view.bid:
        return _("The bid is made already, but the rest still counts.")
    is_side_known = view.called_card is None or view.partner is not None
    if is_side_known and sum(view.taken) - taken > view.rules.max_bid - view.bid:
        return _("The bid is lost already, but the rest still counts.")
    return _("The bid is then made about {percent}% of the time.", percent=percent(chance))


def _for_bid(view: BismarckView, bid: Weighed, to: Audience) -> str:
    assert isinstance(bid.action, Bid)
    _ = to.language.gettext
    values = {"amount": amount_in_words(bid.action.amount, to), "percent": percent(bid.chance or 0)}
    if not view.hand:
        return _("An unseen hand makes {amount} about {percent}% of the time.", **values)
    if bid.trump is None:
        return _("Without trumps, this hand makes {amount} about {percent}% of the time.", **values)
    return _(
        "With {suit} as trumps, this hand makes {amount} about {percent}% of the time.",
        suit=bid.trump,
        **values,
    )


def _for_card(view: BismarckView, card: Card, language: Language) -> Iterator[str]:
    _, known = language.gettext, what_is_known(view)
    trumps_out = len(known.out_in(view.trump))
    if view.trick:
        yield from _for_following(view, card, language)
    elif all(HEIGHT[card] > HEIGHT[it] for it in known.out_in(card.suit)):
        yield _("Nobody else has a higher card of that suit.")
    if view.trump and not view.trick and trumps_out:
        yield language.ngettext(
            "{count} trump is still out.", "{count} trumps are still out.", trumps_out
        )


def _for_following(view: BismarckView, card: Card, language: Language) -> Iterator[str]:
    _, on_table = language.gettext, [it.card for it in view.trick]

    def wins(own: Card) -> bool:
        return winning_card([*on_table, own], view.trump) is own

    leading = view.trick[on_table.index(winning_card(on_table, view.trump))].seat
    if wins(card):
        is_last = len(on_table) == view.players - 1
        yield _("It takes the trick.") if is_last else _("It beats the cards so far.")
    elif _is_known_ally(view, leading):
        yield _("Your own side has the best card so far.")
    elif not any(wins(it.card) for it in view.legal_actions if isinstance(it, Play)):
        yield _("You cannot take this trick.")


def _is_known_ally(view: BismarckView, other: int) -> bool:
    if view.called_card and view.partner is None:
        return False
    side = (view.soloist, view.partner)
    return (other in side) == (view.seat in side)


def reminders(view: BismarckView, to: Audience) -> Iterator[Reminder]:
    """The cards that are out, trumps first, and who has shown out of a suit."""
    if view.phase != "play":
        return
    _, known = to.language.gettext, what_is_known(view)

    def falling(cards: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=lambda it: (SUITS.index(it.suit), -HEIGHT[it])))

    if trumps := known.out_in(view.trump):
        yield Reminder(_("Trumps still out"), falling(trumps))
    elif view.trump:
        yield Reminder(_("Nobody else has trumps."))
    if others := [it for it in known.out if it.suit is not view.trump]:
        yield Reminder(_("Other cards still out"), falling(others))
    for seat in (seat for seat in range(view.players) if seat != view.seat):
        if voids := tuple(suit for suit in SUITS if (seat, suit) in known.voids):
            yield Reminder(_("{name} has no {suits}.", name=to.names[seat], suits=voids))
        if held := [card for card, holder in known.holders.items() if holder == seat]:
            yield Reminder(_("{name} holds", name=to.names[seat]), falling(held))
