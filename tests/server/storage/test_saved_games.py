"""Databases saved by earlier releases open, show what they showed, and play on.

Each ``saved/*.sql`` is a dump, and the ``.json`` beside it holds each person's token with part
of what they saw. A ``-papers.json`` holds the same for a pad and a review, and a ``players-*.json``
for the members of a room, by cookie. Never edit or remove one: add new ones when the stored form
gains something.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from starlette.testclient import TestClient

from kortbord.protocol.replies import Seated
from kortbord.server.app import create_app
from kortbord.server.settings import Settings
from tests.games.helpers import scoring
from tests.server.http.people import Browser, play
from tests.server.live.room import FakeClock, Phone, Room, play_on, quick_database

SAVED = Path(__file__).with_name("saved")


def saved_database(schema, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((SAVED / f"{schema}.sql").read_text(encoding="utf-8"))
    return path


def expected(name):
    return json.loads((SAVED / f"{name}.json").read_bytes())


def phones_at(room, code):
    return [Phone(room, Seated(code, None, token)) for token in expected("0002")[code]]


@pytest.fixture
def room(tmp_path):
    with closing(Room(saved_database("0002", tmp_path / "old.db"))) as room:
        yield room


@pytest.fixture
def http(tmp_path):
    database = quick_database(saved_database("0002", tmp_path / "old.db"))
    with TestClient(create_app(database, Settings())) as http:
        yield http


@pytest.mark.parametrize("dump", sorted(SAVED.glob("[0-9]*.sql")), ids=lambda it: it.stem)
def test_a_saved_database_opens_and_plays_on(dump, tmp_path, caplog):
    tables = expected(dump.stem)
    with closing(Room(saved_database(dump.stem, tmp_path / "old.db"))) as room:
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


def test_a_saved_stand_in_gives_the_seat_back(room):
    ase, _, liv = phones_at(room, "P7PFVF")
    assert ase.connect().state["seats"][2]["bot"] == "normal"
    liv.do("take_back")
    assert "bot" not in ase.state["seats"][2]


def test_a_saved_request_for_a_seat_can_be_admitted(room):
    ase, kari = (phone.connect() for phone in phones_at(room, "7CHTDP"))
    (asking,) = ase.state["standing"]
    assert (asking["name"], asking["wants"]) == ("Kari", 1)
    ase.do("admit", person=asking["person"])
    assert (kari.fresh_state()["seat"], bool(kari.fresh_state()["hand"])) == (1, True)


def test_a_saved_rematch_is_where_the_finished_table_leads(room):
    ase, _ = phones_at(room, "7NVNJX")
    following = ase.rematch().state
    assert (following["code"], following["seats"][following["seat"]]["wins"]) == ("4VJCH9", 1)


def test_a_saved_pad_opens_and_takes_its_last_round(http):
    pad = expected("0002-papers")["pad"]
    sheet = http.get(f"api/pads/{pad['id']}").json()
    as_saved = pad["sheet"] | {"rules": pad["sheet"]["rules"] | scoring("2/1/3/1")}
    assert {name: sheet[name] for name in as_saved} == as_saved
    sheet = http.post(
        f"api/pads/{pad['id']}/rounds",
        json={"version": 4, "number": 4, "round": {"soloist": 2, "bid": 7, "taken": 7}},
        headers={"Authorization": f"Bearer {pad['token']}"},
    ).json()
    assert (sheet["totals"], sheet["winners"]) == ([16, -6, 30, 8], [2])


def test_a_saved_review_opens_and_can_be_tried_again(http):
    saved = expected("0002-papers")["review"]
    path = f"api/reviews/{saved['id']}"
    assert http.get(f"{path}/record").json() == saved["record"]
    while "progress" in (review := http.get(path).raise_for_status().json()):
        pass
    assert (review["names"], bool(review["chapters"])) == (["Åse", "Per"], True)
    again = http.post(f"{path}/tables", json={"moves": 4, "seat": 0, "name": "Åse"})
    assert again.status_code == 201


def part_of(answer, saved):
    """The answer without the fields that it has gained since."""
    if isinstance(saved, dict):
        return {name: part_of(answer[name], part) for name, part in saved.items()}
    if isinstance(saved, list):
        return [part_of(*pair) for pair in zip(answer, saved, strict=True)]
    return answer


def test_saved_players_keep_their_room_and_progress_and_play_on(tmp_path):
    saved = expected("players-0005")
    database = quick_database(saved_database("players-0005", tmp_path / "old.db"))
    with TestClient(create_app(database, Settings(), FakeClock())) as http:
        members = {player: Browser(http) for player in saved["players"]}
        for player, cookies in saved["players"].items():
            members[player].cookies = cookies
        first, room = next(iter(members.values())), saved["first"]["room"]
        for path, answer in saved["answers"].items():
            assert part_of(first.request("GET", path).json(), answer) == answer

        (table,) = first.read(room)["sitting"]["tables"]
        play([members[player] for player in table["members"]], table["code"])
        new_phone = Browser(http)
        new_phone.do("api/players/codes", code=saved["first"]["recovery_code"])
        latest, *earlier = new_phone.read(f"{room}/results")["results"]
        assert (latest["code"], len(earlier)) == (table["code"], 3)
