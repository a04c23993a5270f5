"""Events in words."""

from collections.abc import Callable

from kortbord.core.events import Event
from kortbord.i18n.texts import bismarck, bluffing, common
from kortbord.i18n.texts.audience import Audience

_TELLERS: tuple[Callable[[Event, Audience], str | None], ...] = (
    bluffing.tell_claims,
    bismarck.tell_play,
    bismarck.tell_auction,
    bluffing.tell_table,
    common.tell,
)


def narrate(event: Event, audience: Audience) -> str | None:
    """A sentence, or ``None`` for an event that is not worth one."""
    for teller in _TELLERS:
        if text := teller(event, audience):
            return text
    return None
