"""The fuller observation: a game's tensor, followed by what the seat can remember."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from kortbord.core.events import Event
from kortbord.envs.steps import Draft
from kortbord.envs.tracker import Observation, Tensor, Tracker


class Recall(ABC):
    """Wraps a tracker, and is used as one."""

    def __init__(self, tracker: Tracker[Any], added: Mapping[str, tuple[int, int]]) -> None:
        """`added` has the size and the highest value of each new part."""
        self._tracker, self._start = tracker, len(tracker.high)
        self.parts, self.high = dict(tracker.parts), tracker.high
        for name, (size, high) in added.items():
            self.parts[name] = slice(len(self.high), len(self.high) + size)
            self.high = np.append(self.high, np.full(size, high, np.float32))
        self.low = np.pad(tracker.low, (0, len(self.high) - self._start))
        self.reset()

    def reset(self) -> None:
        """Forget everything, for a new game."""
        self._tracker.reset()
        self._forget()

    def note(self, events: Iterable[Event]) -> None:
        """Take in the next events."""
        for event in events:
            self._tracker.note((event,))
            self._remember(event)

    def observe(self, seat: int, draft: Draft) -> Observation:
        """What a seat knows and may do, in new arrays."""
        observation = self._tracker.observe(seat, draft)
        tensor = np.zeros_like(self.high)
        tensor[: self._start] = observation["observation"]
        self._write(seat, tensor[self._start :])
        return observation | {"observation": tensor}

    @abstractmethod
    def _forget(self) -> None: ...

    @abstractmethod
    def _remember(self, event: Event) -> None: ...

    @abstractmethod
    def _write(self, seat: int, added: Tensor) -> None:
        """Fill in the new parts, which are zeros."""
