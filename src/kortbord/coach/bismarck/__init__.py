"""Coaching for Bismarck, and its score pad."""

from collections import Counter
from collections.abc import Sequence

from kortbord.core.events import Event
from kortbord.games import AnyGame
from kortbord.games.bismarck.events import DealBegan, RoundScored


def habits_of(game: AnyGame, seat: int) -> Counter[str]:
    """A seat's rounds and score, and the contracts that it played and made."""
    counts: Counter[str] = Counter()
    for event in game.events(seat):
        if isinstance(event, RoundScored):
            counts.update(rounds=1, score=event.scores[seat])
            if event.soloist == seat:
                counts.update(contracts=1, contracts_made=int(event.taken >= event.bid))
    return counts


def moment_of(events: Sequence[Event], first: int, seat: int) -> tuple[int, list[Event]] | None:
    """A round's last card weighs as much as the round moved the seat against the others."""
    for event in events[first:]:
        if isinstance(event, RoundScored):
            began = next(it for it in reversed(events[:first]) if isinstance(it, DealBegan))
            return abs(len(event.scores) * event.scores[seat] - sum(event.scores)), [began, event]
    return None
