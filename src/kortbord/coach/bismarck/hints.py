"""Hints and the memory aid for Bismarck."""

from collections import Counter
from collections.abc import Iterator, Sequence

from kortbord.bots.bismarck.expert import Expert, Weighed
from kortbord.bots.bismarck.expert.knowledge import what_is_known
from kortbord.bots.bismarck.memory import known_friends
from kortbord.coach.bismarck.verdicts import LONG_SHOT, declares, is_rash, success
from kortbord.coach.notes import Reminder
from kortbord.coach.words import percent
from kortbord.core.actions import PASS, Action, Bid, Partner, Play, Trump
from kortbord.core.cards import SUITS, Card
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import HEIGHT, winning_card
from kortbord.games.bismarck.events import BidMade
from kortbord.games.bismarck.scoring import possible_takes
from kortbord.i18n import Audience, Language
from kortbord.i18n.bismarck.sentences import amount_in_words

_EVEN = 50
"""In percent. A chance on the wrong side of it is no reason, so the hint gives the motive."""


def hint(view: BismarckView, to: Audience) -> tuple[Action, str]:
    """The expert's move, and why."""
    weighed = _auction_options(view) if view.phase == "bid" else Expert("hint").weigh(view)
    return weighed[0].action, " ".join(reasons(view, weighed, to))


def _auction_options(view: BismarckView) -> list[Weighed]:
    """A pass and the bids that can be taken exactly, best first for the seat alone.

    The expert also bids at a loss to spare the table a redeal, and opens on a long shot in the
    hope of being outbid. Neither is advice to give to a person.
    """
    bids = [Bid(amount) for amount in possible_takes(view.rules)]

    def rank(option: Weighed) -> tuple[bool, float]:
        return _is_opening(view) and is_rash(view, option), -option.lead

    weighed = Expert("hint").weigh(view, also=bids)
    return sorted((option for option in weighed if option.action in (PASS, *bids)), key=rank)


def _is_opening(view: BismarckView) -> bool:
    return not any(isinstance(word, BidMade) for word in view.auction)


def reasons(view: BismarckView, weighed: Sequence[Weighed], to: Audience) -> Iterator[str]:
    """What speaks for the first of the actions that were weighed."""
    language, best = to.language, weighed[0]
    if view.phase == "bid":
        yield from _for_auction(view, weighed, to)
        return
    if isinstance(best.action, Play):
        if len(view.legal_actions) == 1:
            yield language.gettext("It is the only card that you may play.")
            return
        yield from _for_card(view, best.action.card, language)
    elif isinstance(best.action, Trump) and best.action.suit:
        lengths = Counter(card.suit for card in view.hand)
        if (held := lengths[best.action.suit]) == max(lengths.values()):
            yield language.ngettext(
                "That gives you {count} trump.", "That gives you {count} trumps.", held
            )
    elif best.action == Partner(None):
        yield language.gettext("Alone, you share the score with nobody.")
    yield _outlook(view, weighed, language)


def _outlook(view: BismarckView, weighed: Sequence[Weighed], language: Language) -> str:
    """How the round stands for the seat's own side after the first action."""
    _, side = language.gettext, (view.soloist, view.partner)
    assert view.bid is not None
    taken = sum(won for seat, won in enumerate(view.taken) if seat in side)
    if taken >= view.bid and not view.rules.score_over:
        return _("The bid is made already, and the rest changes no score.")
    if taken >= view.bid:
        return _("The bid is made already, but the rest still counts.")
    is_side_known = view.called_card is None or view.partner is not None
    if is_side_known and sum(view.taken) - taken > view.rules.max_bid - view.bid:
        return _("The bid is lost already, but the rest still counts.")
    chances = [percent(success(view, option)) for option in weighed]
    if chances[0] >= _EVEN:
        made = _("The bid is then made about {percent}% of the time.", percent=chances[0])
        beaten = _("The bid is then beaten about {percent}% of the time.", percent=chances[0])
        return made if declares(view) else beaten
    if chances[0] == max(chances):
        return _("The odds are against you, but no other choice makes them better.")
    return _("The odds are against you, and on average this choice does best on the score.")


def _for_auction(view: BismarckView, weighed: Sequence[Weighed], to: Audience) -> Iterator[str]:
    _, is_pass = to.language.gettext, weighed[0].action == PASS
    bid = next(option for option in weighed if option.action != PASS)
    is_likely = percent(bid.chance or 0) >= _EVEN
    if is_pass and is_likely:
        yield _("You could make a bid, but on average you gain more on the others by passing.")
    elif not is_pass and not is_likely and (bid.chance or 0) < LONG_SHOT:
        if _is_opening(view):
            yield _("It will probably fail, but it can win far more than it can lose.")
        else:
            yield _("It will probably fail, but that costs you less than letting their bid stand.")
    elif not is_pass and not is_likely:
        yield _("It may well fail, but on average it does better than a pass.")
    else:
        yield _chance_of_bid(view, bid, to)
        if view.rules.partner != "off":
            yield _("That counts on calling a partner, if one helps.")
        if isinstance(bid.action, Bid) and not is_pass:
            yield from _for_height(view, bid.action.amount, to.language)


def _for_height(view: BismarckView, amount: int, language: Language) -> Iterator[str]:
    """Why a bid is as high or as low as it is, where the house's scoring decides that."""
    _, rules = language.gettext, view.rules
    can_bid_less = any(
        Bid(less) in view.legal_actions for less in possible_takes(rules) if less < amount
    )
    # Under points a bid that is rounded up to the next ten can still score more.
    pays_to_bid_low = rules.goal == "tricks" and rules.score_over >= rules.score_bid
    if can_bid_less and not rules.score_over:
        yield _("Taking more than the bid scores nothing.")
    elif pays_to_bid_low and not can_bid_less and amount < rules.max_bid:
        yield _("A higher bid would score no more for the same cards.")


def _chance_of_bid(view: BismarckView, bid: Weighed, to: Audience) -> str:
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
    elif all(HEIGHT[card] > HEIGHT[other] for other in known.out_in(card.suit)):
        yield _("Nobody else has a higher card of that suit.")
    if view.trump and not view.trick and trumps_out:
        if known.maybe_discarded.intersection(known.out_in(view.trump)):
            yield language.ngettext(
                "{count} trump is still out, or discarded.",
                "{count} trumps are still out, or discarded.",
                trumps_out,
            )
        else:
            yield language.ngettext(
                "{count} trump is still out.", "{count} trumps are still out.", trumps_out
            )


def _for_following(view: BismarckView, card: Card, language: Language) -> Iterator[str]:
    _, on_table = language.gettext, [play.card for play in view.trick]

    def wins(own: Card) -> bool:
        return winning_card([*on_table, own], view.trump) is own

    leading = view.trick[on_table.index(winning_card(on_table, view.trump))].seat
    if wins(card):
        is_last = len(on_table) == view.players - 1
        yield _("It takes the trick.") if is_last else _("It beats the cards so far.")
    elif view.seat in known_friends(view, leading):
        yield _("Your own side has the best card so far.")
    elif not any(wins(action.card) for action in view.legal_actions if isinstance(action, Play)):
        yield _("You cannot take this trick.")


def reminders(view: BismarckView, to: Audience) -> Iterator[Reminder]:
    """The cards that are out, trumps first, and who has shown out of a suit."""
    if view.phase != "play":
        return
    _, known = to.language.gettext, what_is_known(view)

    def falling(cards: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=lambda card: (SUITS.index(card.suit), -HEIGHT[card])))

    if trumps := known.out_in(view.trump):
        is_held = known.maybe_discarded.isdisjoint(trumps)
        title = _("Trumps still out") if is_held else _("Trumps still out, or discarded")
        yield Reminder(title, falling(trumps))
    elif view.trump:
        yield Reminder(_("Nobody else has trumps."))
    if others := [card for card in known.out if card.suit is not view.trump]:
        is_held = known.maybe_discarded.isdisjoint(others)
        title = _("Other cards still out") if is_held else _("Other cards still out, or discarded")
        yield Reminder(title, falling(others))
    for seat in (seat for seat in range(view.players) if seat != view.seat):
        if voids := tuple(suit for suit in SUITS if (seat, suit) in known.voids):
            yield Reminder(_("{name} has no {suits}.", name=to.names[seat], suits=voids))
        if held := [card for card, holder in known.holders.items() if holder == seat]:
            yield Reminder(_("{name} holds", name=to.names[seat]), falling(held))
