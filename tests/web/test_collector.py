"""The server's own schedule for collecting garbage."""

import gc
import weakref

import pytest

from kortbord.web.collector import Collector


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def tick(monkeypatch):
    """Let some ticks pass, with so many blocks of memory in use."""
    monkeypatch.setattr("sys.getallocatedblocks", lambda: 1000)
    collector = Collector()

    def tick(count, blocks):
        monkeypatch.setattr("sys.getallocatedblocks", lambda: blocks)
        for _ in range(count):
            collector.tick()

    yield tick
    gc.unfreeze()
    gc.enable()


def test_young_garbage_goes_at_once_and_old_when_memory_has_grown_by_half(tick):
    young, kept = weakref.ref(Cycle()), Cycle()
    old = weakref.ref(kept)
    tick(2, blocks=1000)
    assert young() is None
    del kept
    tick(100, blocks=1400)
    assert old() is not None
    tick(50, blocks=1600)
    assert old() is None
