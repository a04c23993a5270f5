"""Databases saved by earlier releases open, show what they showed, and play on.

Each ``saved/*.sql`` is a dump, and the ``.json`` beside it holds each person's token with part
of what they saw. Never edit or remove one: add a pair when the stored form gains something.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kortbord.protocol.replies import Seated
from tests.tables.room import Phone, Room, play_on

SAVED = Path(__file__).with_name("saved")


@pytest.mark.parametrize("dump", sorted(SAVED.glob("*.sql")), ids=lambda it: it.stem)
def test_a_saved_database_opens_and_plays_on(dump, tmp_path, caplog):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    tables = json.loads(dump.with_suffix(".json").read_bytes())
    with closing(Room(tmp_path / "old.db")) as room:
        assert {code for (code,) in room.sql("SELECT code FROM tables")} == set(tables)
        for code, people in tables.items():
            phones = [Phone(room, Seated(code, None, token)) for token in people]
            for phone, saw in zip(phones, people.values(), strict=True):
                state = phone.fresh_state()
                assert {name: state[name] for name in saw} == saw
            for phone in phones:
                phone.connect()
            host = next(it for it in phones if it.state["host"] == it.state["person"])
            if host.state["status"] == "waiting":
                host.start()
            play_on(phones)
            assert host.state["status"] == "over"
    assert not caplog.messages
