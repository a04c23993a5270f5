import json
import os
from pathlib import Path

import pytest
from distributed import LocalCluster

import kortbord
from tests.cli.commands import run

MARK = "KORTBORD_TEST_DIES_ONCE"


def dying(seed):
    """An easy bot, whose making kills the first worker that finds the mark."""
    try:
        Path(os.environ.get(MARK, "no mark")).unlink()
    except FileNotFoundError:
        return kortbord.bots.create("easy", seed)
    os._exit(1)


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_a_cluster_gives_the_same_result_and_survives_a_lost_worker(capsys, tmp_path):
    def results(*options):
        bots = ["normal", f"{__name__}:dying", "easy"]
        ran = run(
            capsys, "arena", "bluffstopp", *bots, "--games", 9, "--seed", 1, "--json", *options
        )
        return {**json.loads(ran.out), "thinking_ms": None}

    (mark := tmp_path / "mark").touch()
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path)}
    with LocalCluster(n_workers=2, threads_per_worker=2, env={MARK: str(mark)}, **options) as it:
        on_cluster = results("--scheduler", it.scheduler_address)
    assert not mark.exists()
    assert on_cluster == results("--workers", 1)


def test_a_scheduler_that_is_no_address_is_refused(capsys):
    ran = run(capsys, "arena", "bloff", "easy", "easy", "--scheduler", "nonsense://")
    assert (ran.status, "No Dask scheduler" in ran.err) == (1, True)
