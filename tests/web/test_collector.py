"""The server's own schedule for collecting garbage."""

import gc
import weakref
from contextlib import ExitStack

import pytest

from kortbord.games import GAMES
from kortbord.web.collector import Collector
from tests.web.clients import deal, play_by_socket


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


def test_garbage_goes_when_memory_has_grown_by_half(tick):
    garbage = weakref.ref(Cycle())
    tick(100, blocks=1400)
    assert garbage() is not None
    tick(50, blocks=1600)
    assert garbage() is None


def test_growth_counts_from_the_least_that_was_in_use(tick):
    tick(50, blocks=600)
    garbage = weakref.ref(Cycle())
    tick(50, blocks=1000)
    assert garbage() is None


@pytest.mark.parametrize(("blocks", "is_left_to_python"), [(1000, False), (0, True)])
def test_python_keeps_its_schedule_where_memory_cannot_be_counted(
    monkeypatch, blocks, is_left_to_python
):
    monkeypatch.setattr("sys.getallocatedblocks", lambda: blocks)
    try:
        Collector()
        assert gc.isenabled() == is_left_to_python
    finally:
        gc.unfreeze()
        gc.enable()


@pytest.mark.parametrize("game", GAMES)
def test_moves_leave_nothing_to_collect(serve, game):
    rules = {"rounds": 1} if game == "bismarck" else {"turn_limit": 30}
    guests = deal(serve(on_a_port=True), game, rules=rules)
    with ExitStack() as stack:
        lines = [stack.enter_context(guest.socket(lang="nb")) for guest in guests]
        gc.collect()
        gc.disable()
        stack.callback(gc.enable)
        moves = play_by_socket(lines)[0]["version"]
        assert gc.collect() < moves
