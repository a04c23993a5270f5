"""The protocol and hosting pages leave nothing out, and the protocol's example client plays."""

import re
from pathlib import Path
from typing import get_args

from kortbord.protocol import errors, replies, requests, rooms
from kortbord.server.http import (
    coach_routes,
    pad_routes,
    player_routes,
    puzzle_routes,
    room_routes,
    table_routes,
)
from kortbord.server.limits import Limits
from kortbord.server.settings import Settings
from kortbord.table.entries import NoticeKind
from kortbord.table.timing import TEMPOS, Tempo
from tests.server.http.clients import serving

ROOT = Path(__file__).parents[3]
PROTOCOL = "".join(
    (ROOT / f"docs/{name}.md").read_text(encoding="utf-8")
    for name in ("protocol", "protocol-rooms")
)
HOSTING = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")


def test_the_protocol_names_every_route_message_command_field_and_refusal():
    kinds = "|".join(it.__name__ for it in errors.Refusal.__subclasses__())
    paths = (it for it in ROOT.glob("src/kortbord/**/*.py") if it.parent.name != "offline")
    source = "".join(it.read_text(encoding="utf-8") for it in paths)
    names = {*re.findall(rf'\b(?:{kinds})\(\s*"(\w+)"', source), *get_args(NoticeKind)}
    assert "overtaken" in names
    names |= {*get_args(requests.Reaction), *replies.TableInfo.__struct_fields__}
    commands = *get_args(requests.Command), *get_args(rooms.RoomCommand)
    for kind in (*commands, *replies.Message.__subclasses__()):
        names |= {kind.__struct_config__.tag, *kind.__struct_fields__}
    for route in table_routes.router.routes:
        names |= {f"{it} {route.path.removeprefix('/api/tables')}".strip() for it in route.methods}
    modules = coach_routes, pad_routes, player_routes, puzzle_routes, room_routes
    for route in (route for module in modules for route in module.router.routes):
        names |= {f"{it} {route.path.removeprefix('/api')}" for it in route.methods}
    assert {it for it in names if not re.search(rf"`{re.escape(it)}\??`", PROTOCOL)} == set()


def test_hosting_states_every_limit_with_its_default():
    stated = dict(re.findall(r"^\| `KORTBORD_(\w+)` \| (\d+) \|", HOSTING, re.MULTILINE))
    assert stated == {it.upper(): str(getattr(Limits(), it)) for it in Limits.__struct_fields__}


def test_the_example_client_plays_a_game(tmp_path, monkeypatch, capsys):
    tempo = Tempo(claim=30, last_claim=30, passing_claim=30, thinking=0, beat=0)
    monkeypatch.setitem(TEMPOS, "brisk", tempo)
    monkeypatch.setenv("no_proxy", "*")
    example = re.search(r"```python no-run\n(.*?)```", PROTOCOL, re.DOTALL)[1]
    with serving(tmp_path / "games.db", Settings()) as port:
        monkeypatch.setattr("sys.argv", ["client.py", f"http://127.0.0.1:{port}/"])
        exec(example.replace("time.sleep(0.5)", "pass"), {})
    assert capsys.readouterr().out.startswith("Winners: [")
