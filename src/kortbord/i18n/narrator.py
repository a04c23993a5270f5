"""Events in words."""

from collections.abc import Callable

from kortbord.core.events import Event
from kortbord.i18n.texts import bismarck, bluffing, common
from kortbord.i18n.texts.audience import Audience

_Teller = Callable[[Event, Audience], str | None]

_teller_of: dict[type[Event], _Teller] = {}
"""Each kind of event has one teller, which is remembered once it is found."""
_TELLERS: tuple[_Teller, ...] = (
    bluffing.tell_claims,
    bismarck.tell_play,
    bismarck.tell_auction,
    bluffing.tell_table,
    common.tell,
)


def narrate(event: Event, audience: Audience) -> str | None:
    """A sentence, or ``None`` for an event that is not worth one."""
    if teller := _teller_of.get(type(event)):
        return teller(event, audience)
    for teller in _TELLERS:
        if text := teller(event, audience):
            _teller_of[type(event)] = teller
            return text
    return None
