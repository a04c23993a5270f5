"""Sentences for Bløff and Bluffstopp."""

from kortbord.core.cards import Card, Rank
from kortbord.core.events import Event
from kortbord.games.bloff import Gave
from kortbord.games.bluffstopp import Drew, Opened, Restocked
from kortbord.games.claims import Called, Laid, PileSetAside, PileTaken
from kortbord.i18n.card_names import counted, in_short
from kortbord.i18n.texts.audience import Audience


def tell_claims(event: Event, to: Audience) -> str | None:
    """Claims, calls, and what becomes of the pile."""
    language, _ = to.language, to.language.gettext
    match event:
        case Laid(seat, count, claim):
            claimed = counted(language, count, claim) if isinstance(claim, Rank) else claim
            return _("{name} claimed {claim}.", name=to.name(seat), claim=claimed)
        case Called(seat=seat, cards=cards, was_true=True):
            shown = in_short(language, cards)
            return _("{name} called, but it was true: {cards}.", name=to.name(seat), cards=shown)
        case Called(seat=seat, cards=cards):
            shown = in_short(language, cards)
            return _("{name} called, and it was a lie: {cards}.", name=to.name(seat), cards=shown)
        case PileTaken(seat, count):
            return language.ngettext(
                "{name} picked up {count} card.",
                "{name} picked up {count} cards.",
                count,
                name=to.name(seat),
            )
        case PileSetAside():
            return _("The pile was set aside.")
    return None


def tell_table(event: Event, to: Audience) -> str | None:
    """Opening, drawing and giving."""
    language, _ = to.language, to.language.gettext
    match event:
        case Opened(seat, card):
            return _("{name} opened with {card}.", name=to.name(seat), card=card)
        case Drew(seat, count, None):
            return language.ngettext(
                "{name} drew {count} card.", "{name} drew {count} cards.", count, name=to.name(seat)
            )
        case Drew(seat, _count, cards) if cards:
            drawn = language.listing(map(language.words, cards))
            return _("{name} drew {cards}.", name=to.name(seat), cards=drawn)
        case Restocked():
            return _("The cards set aside became a new stock.")
        case Gave(seat, _to, Card() as card):
            return _("{name} gave {card} as a penalty.", name=to.name(seat), card=card)
        case Gave(seat):
            return _("{name} gave a penalty card.", name=to.name(seat))
    return None
