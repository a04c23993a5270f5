"""What a seat can remember in the bluffing games: where each card is, or can be."""

from typing import Any

from kortbord.compiled.bluffing import events
from kortbord.compiled.bluffing.memory import Memory, put_memory, remember
from kortbord.compiled.bluffing.terms import CARDS
from kortbord.core.events import Event
from kortbord.envs.recall import Recall
from kortbord.envs.tracker import Tensor, Tracker


class ClaimRecall(Recall):
    """A seat's memory reads the events only when it is observed, as they may be another seat's."""

    def __init__(self, tracker: Tracker[Any]) -> None:
        self._players, self._packs = tracker.players, tracker.rules.get("packs", 1)
        hands, place = (self._players * CARDS, self._packs), (CARDS, self._packs)
        added = {"known_in_hands": hands, "possible_in_hands": hands}
        super().__init__(tracker, added | {"known_in_pile": place, "known_aside": place})

    def _forget(self) -> None:
        self._events: list[events.Event] = []
        self._memories = [Memory(self._players, self._packs) for _ in range(self._players)]
        self._read = [0] * self._players

    def _remember(self, event: Event) -> None:
        if numbered := events.numbered(event):
            self._events.append(numbered)

    def _write(self, seat: int, added: Tensor) -> None:
        for event in self._events[self._read[seat] :]:
            remember(self._memories[seat], event, events.is_seen(event, seat))
        self._read[seat] = len(self._events)
        put_memory(added, 0, self._memories[seat], seat)
