"""The containers' commands at work, outside Docker."""

import json
import sqlite3
import ssl
import sys
from contextlib import ExitStack, closing, contextmanager

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

import kortbord
from kortbord.core.json_files import MAX_FILE_BYTES
from tests.container import files
from tests.container.stand_ins import LOOPBACK, Caddy, Kortbord, reserved_port
from tests.server.http.clients import (
    PATIENCE,
    Guest,
    Line,
    client_of,
    deal,
    new_table,
    play_by_socket,
    refusal,
)

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="The containers are Linux's."),
]

TABLES_PER_HOUR = 4


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def https_port(stack):
    return stack.enter_context(reserved_port())


@pytest.fixture
def services(compose_path, tmp_path, https_port):
    settings = {
        "KORTBORD_DOMAIN": f"{LOOPBACK}:{https_port}",
        "KORTBORD_TABLES_PER_HOUR": TABLES_PER_HOUR,
    }
    return files.compose_config(compose_path, tmp_path, **settings)["services"]


@pytest.fixture
def server(services, tmp_path, stack):
    port = stack.enter_context(reserved_port())
    server = Kortbord(tmp_path / "kortbord", services["kortbord"], port)
    stack.callback(server.stop)
    server.start()
    return server


@pytest.fixture
def caddy(caddy_path, services, server, https_port, tmp_path, stack):
    ports = server.port, stack.enter_context(reserved_port()), https_port
    caddy = Caddy(tmp_path / "caddy", services["caddy"], caddy_path, *ports)
    stack.callback(caddy.stop)
    caddy.start()
    return caddy


@contextmanager
def socket_of(caddy, http, code, origin=None):
    """A socket with no token, so that only the cookie can say whose it is."""
    trust = caddy.trust()
    # This client reads in one thread and writes in another, and now and then hangs under TLS 1.3.
    trust.maximum_version = ssl.TLSVersion.TLSv1_2
    with connect(
        f"{caddy.home}api/tables/{code}/ws".replace("https", "wss", 1),
        ssl=trust,
        origin=origin or http.headers["Origin"],
        additional_headers={"Cookie": "; ".join(map("=".join, http.cookies.items()))},
        proxy=None,
    ) as opened:
        line = Line(opened, opened.send, lambda: opened.recv(PATIENCE))
        line.send({})
        yield line


def test_the_health_check_follows_the_server(server):
    server.environment["http_proxy"] = f"http://{LOOPBACK}:{server.port}/no-proxy"
    assert json.loads(server.check_health().stdout)["status"] == "ok"
    with closing(sqlite3.connect(server.volume / "kortbord.db", timeout=PATIENCE)) as other:
        other.execute("BEGIN IMMEDIATE")
        for _ in range(PATIENCE):  # A good answer is remembered for a moment.
            if (locked := server.check_health()).returncode:
                break
        assert (locked.returncode, locked.stderr) == (1, "")
    assert server.stop() == 0
    assert server.check_health().returncode == 1


def test_players_with_cookies_play_over_https_and_through_a_restart(server, caddy, stack):
    phones = [stack.enter_context(caddy.visitor()) for _ in range(3)]
    for number, http in enumerate(phones):
        made = http.post("api/players", json={"name": f"Åse {number}"}).raise_for_status()
        assert {"Secure", "HttpOnly", "Path=/"} <= set(made.headers["set-cookie"].split("; "))
    room = phones[0].post("api/rooms", json={"name": "Hytta"}).raise_for_status().json()["code"]
    rules = {"rounds": 1, "all_pass": "forced"}
    code = new_table(phones[0], "bismarck", rules=rules).raise_for_status().json()["code"]
    host, *others = (Guest(http, code) for http in phones)
    for guest, name in zip(others, ("Per", "Kari"), strict=True):
        guest.post("/join", name=name).raise_for_status()
    host.post("/start").raise_for_status()
    assert f"Invitations lead to {caddy.home.rstrip('/')}" in server.log
    assert host.http.get(f"t/{code}").status_code == 200
    with pytest.raises(InvalidStatus), socket_of(caddy, host.http, code, "https://example.org"):
        pass

    with socket_of(caddy, host.http, code) as line:
        hand = line.receive("snapshot")["state"]["hand"]
        assert server.stop() == 0
        with pytest.raises(ConnectionClosed):
            line.receive()
    assert "Stopped, with everything saved." in server.log
    for path in (f"t/{code}", f"api/rooms/{room}", f"?code={code}"):
        assert host.http.get(path, headers={"Referer": f"{caddy.home}t/{code}"}).status_code == 502
    server.start()
    assert host.state()["hand"] == hand

    with ExitStack() as sockets:
        play_by_socket([sockets.enter_context(socket_of(caddy, it, code)) for it in phones])
    record = host.get("/record").content
    assert kortbord.replay(json.loads(record)).is_over
    assert host.http.post("api/reviews", content=record.ljust(MAX_FILE_BYTES)).status_code == 201
    assert (
        refusal(host.http.post("api/reviews", content=record.ljust(MAX_FILE_BYTES + 1)))[0] == 413
    )

    assert (caddy.stop(), server.stop()) == (0, 0)
    assert "connection refused" in caddy.log
    for secret in (code, room, *host.http.cookies.values()):
        assert secret not in caddy.log + server.log
    assert list((caddy.folder / "data").glob("caddy/certificates/**/*.crt"))
    assert not (caddy.folder / "config").exists()


def test_visitors_get_https_no_metrics_and_limits_of_their_own(server, caddy):
    with client_of(caddy.plain_home) as plain:
        assert plain.get("rules/bloff").headers["location"].startswith("https://")
    with client_of(f"http://{LOOPBACK}:{server.port}/") as inside:
        assert "kortbord_tables" in inside.get("metrics").text

    with caddy.visitor("127.0.0.2") as http, caddy.visitor("127.0.0.3") as neighbour:
        for path in ("metrics", "metrics/", "metrics?a=1", "%6detrics", "/metrics"):
            assert http.get(caddy.home + path).status_code == 404
        for _ in range(TABLES_PER_HOUR):
            assert new_table(http).status_code == 201
        posing = new_table(http, headers={"X-Forwarded-For": "198.51.100.1"})
        assert refusal(posing) == (429, "many_tables")
        assert new_table(neighbour).status_code == 201


def test_the_documented_backup_is_restored(server, tmp_path):
    with client_of(f"http://{LOOPBACK}:{server.port}/") as http:
        earlier, *_ = deal(http)
        state = earlier.state()
        for line in files.documented_commands("Back up"):
            server.follow(line, tmp_path)
        later, *_ = deal(http)
        for line in files.documented_commands("Restore"):
            server.follow(line, tmp_path)
        assert earlier.state() == state
        assert later.get().status_code == 404
    assert list(server.volume.glob("replaced-*.db"))
