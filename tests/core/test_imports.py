import subprocess
import sys

import pytest

import kortbord

PLAY_WITH_SIMPLE_BOTS = """
import sys
import kortbord

assert "kortbord.bots" not in sys.modules
for name in ("bloff", "bluffstopp", "bismarck"):
    game = kortbord.new_game(name, players=4, seed=0)
    bots = [kortbord.bots.create(level, seed=0) for level in ("easy", "normal") * 2]
    for _ in range(30):
        for seat in game.to_act[:1]:
            game.apply(seat, bots[seat].act(game.view(seat)))
print(*sys.modules)
"""


def test_the_rules_and_the_simple_bots_load_no_server_database_or_compiler():
    run = subprocess.run(
        [sys.executable, "-c", PLAY_WITH_SIMPLE_BOTS], capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    loaded = set(run.stdout.split())
    assert "kortbord.bots" in loaded
    assert not loaded & {"fastapi", "starlette", "uvicorn", "sqlalchemy", "alembic", "numba"}


def test_an_unknown_name_is_an_ordinary_missing_attribute():
    with pytest.raises(AttributeError, match="no attribute 'nothing'"):
        _ = kortbord.nothing
