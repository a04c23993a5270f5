"""Each example, briefly."""

import json
import re
import sys
from pathlib import Path

import pytest

from examples import house_rule_study, small_bot, train_agent
from tests.cli.commands import run

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Loading a bot from a file adds its folder.
    monkeypatch.setattr(sys, "path", sys.path.copy())


def test_the_small_bot_plays(capsys):
    small_bot.main(["--games", "4"])
    assert re.match(r"Honest won \d of 4 games", capsys.readouterr().out)


def test_the_study_draws_its_plot(capsys):
    house_rule_study.main(["--games", "2", "--players", "3"])
    assert "after_taker" in capsys.readouterr().out
    assert Path("after_call.png").read_bytes().startswith(b"\x89PNG")


def test_the_trained_agent_beats_random_play_in_the_arena(capsys):
    train_agent.main(["--games", "150"])
    capsys.readouterr()
    bots = [f"{EXAMPLES / 'train_agent.py'}:{name}" for name in ("trained", "untrained")]
    flags = ["--games", "40", "--rule", "turn_limit=40", "--seed", "1", "--workers", "1", "--json"]
    results = json.loads(run(capsys, "arena", "bluffstopp", *bots, *flags).out)
    assert not results["forfeits"]
    assert results["bots"][0]["win_rate"]["low"] > 0.5
