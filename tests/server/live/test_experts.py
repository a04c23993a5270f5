"""Experts think in worker processes. Here the easy bot plays the part, as it needs no compiler."""

import os
import signal
import sys
import time
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from unittest.mock import Mock

import pytest

import kortbord
from kortbord import bots
from kortbord.core.actions import Move
from kortbord.core.error_log import log_fault
from kortbord.server.workers.pool import Worker
from kortbord.server.workers.remote_bot import RemoteBot, _seats


class SameProcess:
    """A worker whose jobs run when the test says so."""

    def __init__(self):
        self.jobs = []

    @property
    def backlog(self):
        return len(self.jobs)

    def submit(self, job, *arguments):
        self.jobs.append((Future(), job, arguments))
        return self.jobs[-1][0]

    def work(self):
        while self.jobs:
            future, job, arguments = self.jobs.pop(0)
            if future.set_running_or_notify_cancel():
                future.set_result(job(*arguments))


@pytest.fixture
def worker(room, monkeypatch):
    monkeypatch.setattr(bots, "HEAVY_LEVELS", ("easy",))
    worker = SameProcess()
    monkeypatch.setattr(room.registry.workers, "least_busy", lambda: worker)
    return worker


def bots_turn(room):
    """A table at which a bot has just been given the turn, and what each level would do."""
    host = room.host("bluffstopp", ["easy", "human"])
    host.start()
    state = room.registry.tables[host.code].state
    seed = f"{state.setup.bot_seed}/0"
    return host, {it: bots.create(it, seed).act(state.game.view(0)) for it in ("easy", "normal")}


def last_move(room, host):
    return Move.parse(room.log_of(host.code)[-1].moves[0]).action


def test_an_expert_thinks_at_once_but_moves_at_its_own_moment(room, worker):
    host, _ = bots_turn(room)
    [(thought, *_)] = worker.jobs
    unlikely = room.registry.tables[host.code].state.game.legal_actions(0)[-1]
    thought.set_result(unlikely)
    room.wait(0.5)
    assert not host.heard("opened")
    room.wait(5)
    assert last_move(room, host) == unlikely


def test_a_late_expert_plays_as_a_normal_bot_and_stops_thinking(room, worker):
    host, choices = bots_turn(room)
    room.wait(5)
    assert last_move(room, host) == choices["normal"]
    assert [thought.cancelled() for thought, *_ in worker.jobs] == [True]


def test_an_expert_that_raises_is_logged_without_its_message(room, worker, caplog):
    host, choices = bots_turn(room)
    worker.jobs[0][0].set_exception(ValueError("the ace of spades"))
    room.wait(5)
    assert last_move(room, host) == choices["normal"]
    assert "ValueError" in caplog.text
    assert "spades" not in caplog.text
    caplog.clear()


def test_the_log_says_where_in_a_worker_an_error_was_raised(caplog):
    worker = Worker(niceness=0)
    try:
        error = worker.submit(Move.parse, "0 play the-ace-of-spades").exception()
    finally:
        worker.close()
    assert "spades" in str(error)
    log_fault("An expert", error)
    assert "in parse" in caplog.text
    assert "spades" not in caplog.text
    caplog.clear()


def test_accepts_do_not_make_an_expert_think_again(room, worker):
    host = room.host("bloff", ["human", "human", "human", "easy"], pace="untimed")
    per, _ = host.invite("Per"), host.invite("Liv")
    host.start()
    host.move()
    per.move("accept")
    assert [thought.cancelled() for thought, *_ in worker.jobs] == [False]


def test_a_remote_bot_is_sent_only_news_and_plays_as_a_local_one():
    worker, game = SameProcess(), kortbord.new_game("bloff", 2, {"turn_limit": 60}, seed=3)
    remote = [RemoteBot(worker, "normal", f"{seat}") for seat in range(2)]
    while not game.is_over:
        seat = game.to_act[0]
        thought = remote[seat].think(game.view(seat))
        assert len(worker.jobs[0][2][-1]) < 8
        worker.work()
        assert thought.result() == bots.create("normal", f"{seat}").act(game.view(seat))
        game.apply(seat, thought.result())


def test_a_remote_bot_that_was_forgotten_misses_one_move():
    worker, view = SameProcess(), kortbord.new_game("bloff", seed=3).view(0)
    bot, answers = RemoteBot(worker, "normal", "seed"), []
    for forgets in (False, True, False):
        if forgets:
            _seats.clear()
        answers.append(bot.think(view))
        worker.work()
    assert [it.result() is not None for it in answers] == [True, False, True]


def test_bots_think_less_when_many_are_waiting():
    worker, view = SameProcess(), kortbord.new_game("bloff", seed=3).view(0)
    for _ in range(50):
        RemoteBot(worker, "normal", "seed").think(view)
    efforts = [arguments[1] for *_, arguments in worker.jobs]
    assert (efforts[0], efforts[4], efforts[-1]) == (1, 0.5, 0.125)


def test_a_real_worker_has_low_priority_and_is_replaced_when_it_dies():
    worker, view = Worker(niceness=5), kortbord.new_game("bismarck", seed=3).view(0)
    try:
        if hasattr(os, "nice"):
            assert worker.submit(os.nice, 0).result() == min(os.nice(0) + 5, 19)
        with pytest.raises(BrokenProcessPool):
            worker.submit(os._exit, 1).result()
        assert RemoteBot(worker, "easy", "s").think(view).result() == bots.create("easy", "s").act(
            view
        )
    finally:
        worker.close()


def test_closing_a_worker_ends_its_job_and_drops_those_that_wait():
    worker = Worker(niceness=0)
    assert worker.submit(os.getpid).result() != os.getpid()
    jobs = [worker.submit(time.sleep, 3600) for _ in range(2)]
    worker.close()
    for job in jobs:
        assert job.cancelled() or isinstance(job.exception(timeout=0), BrokenProcessPool)


def test_a_worker_that_cannot_start_fails_its_job_and_tries_again(monkeypatch):
    worker = Worker(niceness=0)
    with monkeypatch.context() as patch:
        patch.setattr(
            "kortbord.server.workers.pool.ProcessPool", Mock(side_effect=OSError("no memory"))
        )
        assert isinstance(worker.submit(abs, -1).exception(), BrokenProcessPool)
    assert worker.submit(abs, -1).result() == 1
    worker.close()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal masks.")
def test_a_worker_is_deaf_to_ctrl_c_from_its_first_moment():
    worker = Worker(niceness=0)
    assert signal.SIGINT in worker.submit(signal.pthread_sigmask, signal.SIG_BLOCK, []).result()
    worker.close()


@pytest.mark.parametrize("is_ready", [True, False])
def test_a_quick_turn_waits_its_full_time_for_an_expert_that_is_not_ready(room, worker, is_ready):
    host = room.host("bismarck", ["human", "easy", "easy"])
    host.start()
    host.do("set_own_clock", own_clock=True)
    host.move("pass")
    version = host.version
    if is_ready:
        worker.work()
    # A quick turn takes at most 0.59 s, and a full one at least 0.63.
    room.wait(0.6)
    assert (host.version > version) is is_ready
    room.wait(0.6)
    assert host.version > version
