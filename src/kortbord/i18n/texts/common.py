"""Sentences for the events that all games have."""

from kortbord.core.events import Ended, Event, Passed
from kortbord.i18n.texts.audience import Audience


def tell(event: Event, to: Audience) -> str | None:
    """A pass, or the end."""
    _ = to.language.gettext
    match event:
        case Passed(seat):
            return _("{name} passed.", name=to.name(seat))
        case Ended(winners, reason):
            result = to.language.ngettext(
                "{names} won.", "{names} shared the win.", len(winners), names=to.names_of(winners)
            )
            return f"{_('The turns ran out.')} {result}" if reason == "turn_limit" else result
    return None
