"""The server's own schedule for collecting garbage, and that little is left for it to find."""

import gc
import threading
import weakref
from contextlib import ExitStack
from unittest.mock import Mock

import pytest

import kortbord
from kortbord.core.actions import _notation
from kortbord.games import GAMES
from kortbord.web.collector import Collector
from kortbord.web.socket_protocol import HttpProtocol, SocketProtocol
from kortbord.web.sockets import Line
from tests.web.clients import PATIENCE, deal, play_by_socket


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def heap(monkeypatch):
    monkeypatch.setattr("kortbord.web.collector.heap", heap := Mock())
    return heap


@pytest.fixture
def tick(heap):
    """Let some ticks pass, with so many tables in memory."""
    counts = []
    collector = Collector(lambda: counts[-1])

    def tick(count, tables=1):
        counts.append(tables)
        for _ in range(count):
            collector.tick()

    yield tick
    gc.unfreeze()
    gc.enable()


@pytest.fixture
def no_collections():
    gc.disable()
    yield
    gc.enable()


def old_garbage(tick):
    cycle = Cycle()
    tick(1)
    return weakref.ref(cycle)


def test_a_steady_source_of_garbage_is_noticed_within_a_second_and_then_kept_up_with(tick):
    tick(3)
    made = []
    for _ in range(30):
        made.append(weakref.ref(Cycle()))
        tick(1)
    assert made[0]() is not None
    assert not any(it() for it in made[10:])


def test_old_garbage_and_large_caches_wait_until_most_tables_have_gone(tick):
    garbage = old_garbage(tick)
    for amount in range(500):
        _notation(kortbord.Action.parse(f"bid {amount}"))
    for tables in (10, 2000, 600):
        tick(200, tables)
    assert garbage() is not None
    tick(100, tables=500)
    assert (garbage(), _notation.cache_info().currsize) == (None, 0)


def test_huge_pages_do_not_fill_what_was_given_back_until_the_tables_return(tick, heap):
    are_allowed = []
    for tables in (2000, 400, 500, 800):
        tick(100, tables)
        are_allowed += heap.allow_huge_pages.call_args.args
    assert are_allowed == [True, False, False, True]
    heap.trim.assert_called_once()


def test_a_server_that_never_empties_collects_everything_once_a_day(tick, monkeypatch):
    monkeypatch.setattr("kortbord.web.collector._TICKS_A_DAY", 300)
    garbage = old_garbage(tick)
    tick(200)
    assert garbage() is not None
    tick(100)
    assert garbage() is None


@pytest.mark.parametrize("game", GAMES)
def test_moves_leave_nothing_to_collect(serve, game, no_collections):
    rules = {"rounds": 1} if game == "bismarck" else {"turn_limit": 30}
    guests = deal(serve(on_a_port=True), game, rules=rules)
    with ExitStack() as stack:
        lines = [stack.enter_context(guest.socket(lang="nb")) for guest in guests]
        gc.collect()
        moves = play_by_socket(lines)[0]["version"]
        assert gc.collect() < moves


ENDINGS = {
    "the client closes it": lambda line: None,
    "the network is cut": lambda line: line.socket.socket.shutdown(2),
    "the server refuses": lambda line: (line.send_text("x" * 3000), line.receive("error")),
    "the parser refuses": lambda line: line.socket.socket.sendall(b"\xff\xff" + b"\xff" * 20),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_closed_socket_is_freed_without_a_collection(serve, monkeypatch, no_collections, ending):
    ase, *_ = deal(serve(on_a_port=True))
    freed = []

    def watch(kind, method):
        original = getattr(kind, method)

        def watched(self, *arguments):
            for thing in filter(None, [self, getattr(self, "conn", None)]):
                freed.append((type(thing), threading.Event()))
                weakref.finalize(thing, freed[-1][1].set)
            return original(self, *arguments)

        monkeypatch.setattr(kind, method, watched)

    watch(HttpProtocol, "handle_websocket_upgrade")
    watch(SocketProtocol, "connection_made")
    watch(Line, "serve")
    with ase.socket() as line:
        line.receive("snapshot")
        ENDINGS[ending](line)
    assert len(freed) == 4
    for kind, event in freed:
        assert event.wait(PATIENCE), kind
