"""``kortbord serve``: its ports, what it prints, and games that outlive it."""

import io
import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from unittest.mock import patch

import ifaddr
import pytest
import segno
from rich.console import Console
from rich.text import Text
from starlette.testclient import TestClient

from benchmarks.kill_server import kill_repeatedly
from kortbord.cli.qr_code import print_qr_code
from kortbord.server import runner
from kortbord.server.http.invitations import lan_addresses
from tests.cli.commands import run
from tests.server.http.clients import PATIENCE, Guest, client_of, deal, lobby

HURRIED_KORTBORD = """
from kortbord.cli import main
from kortbord.table.timing import TEMPOS, Tempo
TEMPOS["brisk"] = Tempo(claim=0.1, last_claim=0.1, passing_claim=0.1, thinking=0.03, beat=0)
main()
"""


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch, tmp_path, tmp_path_factory):
    if sys.dont_write_bytecode:
        # Or each real server would take seconds to compile its libraries again.
        monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.getbasetemp() / "bytecode"))
    for name in [name for name in os.environ if name.startswith("KORTBORD_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("KORTBORD_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("KORTBORD_NO_BROWSER", "1")


@pytest.fixture
def serve(monkeypatch, capsys):
    """Run the command with the server in memory. Gives its output, and what `visit` returns."""

    def served(*options, visit=lambda http, listener: None):
        results = []

        def run_in_memory(self, sockets):
            self._on_ready()
            with TestClient(self.config.app, base_url="http://127.0.0.1:8000") as http:
                results.append(visit(http, sockets[0]))

        monkeypatch.setattr(runner.Server, "run", run_in_memory)
        return run(capsys, "serve", *options), next(iter(results), None)

    return served


def with_adapters(monkeypatch, **addresses):
    adapters = [ifaddr.Adapter(it, it, [ifaddr.IP(ip, 24, it)]) for it, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_the_next_port_is_taken_unless_one_was_asked_for(serve, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(runner, "DEFAULT_PORT", port)
        (_, out, _), (host, chosen) = serve(visit=lambda _, listener: listener.getsockname())
        (status, _, err), _ = serve("--port", port)
    assert (host, port < chosen < port + 50) == ("127.0.0.1", True)
    assert f"Kortbord is at http://127.0.0.1:{chosen}/\n" in out
    assert (status, err) == (1, f"Error: Port {port} is taken. Choose another with --port.")


def test_the_wifi_address_comes_before_those_that_no_phone_reaches(monkeypatch):
    with_adapters(
        monkeypatch,
        lo="127.0.0.1",
        docker0="172.17.0.1",
        vboxnet0="192.168.56.1",
        eth1="169.254.7.7",
        eth0="10.0.0.5",
        wlan0="192.168.1.20",
    )
    assert lan_addresses() == ["192.168.1.20", "10.0.0.5", "192.168.56.1", "172.17.0.1"]


def test_a_lobby_gets_its_invitation_by_a_restart_with_lan(serve, monkeypatch):
    with_adapters(monkeypatch, wlan0="192.168.1.20")

    def open_lobby(http, _listener):
        host, *_ = lobby(http)
        return host, host.get("/invitation").json()

    (_, out, _), (ase, invitation) = serve("--port", 0, visit=open_lobby)
    assert (invitation["url"], "--lan" in out) == (None, True)

    def return_to_lobby(http, listener):
        return listener.getsockname(), Guest(http, ase.code, ase.token).get("/invitation").json()

    (_, out, _), ((host, port), invitation) = serve("--port", 0, "--lan", visit=return_to_lobby)
    assert (host, invitation["url"]) == ("0.0.0.0", f"http://192.168.1.20:{port}/t/{ase.code}")
    assert f"can open http://192.168.1.20:{port}/\n" in out
    assert "▀" in out


def test_lan_without_a_network_says_so(serve, monkeypatch):
    with_adapters(monkeypatch, lo="127.0.0.1")
    assert "on no network" in serve("--port", 0, "--lan")[0].out


def test_settings_come_from_the_environment(serve, monkeypatch):
    monkeypatch.setenv("KORTBORD_PORT", "0")
    monkeypatch.setenv("KORTBORD_PUBLIC_URL", "https://example.org/cards")
    monkeypatch.setenv("KORTBORD_TRUSTED_PROXY", "127.0.0.1 ::1")
    monkeypatch.setenv("KORTBORD_KEEP_FINISHED_DAYS", "7")
    _, settings = serve(visit=lambda http, _: http.app.state.settings)
    assert settings.public_url == "https://example.org/cards"
    assert settings.trusted_proxies == ("127.0.0.1", "::1")
    assert settings.limits.keep_finished_days == 7


def test_a_bad_setting_is_named(serve, tmp_path):
    (tmp_path / "file").touch()
    for option, value, cause in [
        ("--data", tmp_path / "file", "cannot be used"),
        ("--database", "nonsense", "database URL"),
        ("--public-url", "example.org", "--public-url cannot be"),
        ("--trusted-proxy", "nginx", "--trusted-proxy cannot be"),
    ]:
        (status, out, err), _ = serve("--port", 0, option, value)
        assert (status, out, cause in err) == (1, "", True)
    assert serve("--port", 70_000)[0].status == 2


@contextmanager
def real_server():
    command = [sys.executable, "-m", "kortbord", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            with client_of(process.stdout.readline().split()[-1].decode()) as http:
                yield process, http
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process.")
def test_a_backup_made_during_play_and_a_stopped_server_both_hold_the_game(serve, capsys, tmp_path):
    restored = tmp_path / "restored"
    restored.mkdir()
    with real_server() as (process, http):
        ase, per, _ = deal(http)
        ase.move()
        at_backup = per.state()
        assert run(capsys, "backup", restored / "kortbord.db") == (0, "", "")
        per.move("call")
        at_stop = per.state()
        with ase.socket() as line:
            line.receive("snapshot")
            process.send_signal(signal.SIGINT)
            _, log = process.communicate(timeout=PATIENCE)
        assert (process.returncode, log) == (0, b"")

    def return_and_call(http, _listener):
        guest = Guest(http, per.code, per.token)
        return guest.state(), guest.move("call").status_code

    assert serve("--port", 0, visit=return_and_call)[1] == (at_stop, 422)
    assert serve("--port", 0, "--data", restored, visit=return_and_call)[1] == (at_backup, 200)
    assert (restored / "kortbord.db").stat().st_mode & 0o077 == 0


def test_a_second_server_leads_to_the_first_until_that_is_killed(
    serve, capsys, monkeypatch, tmp_path
):
    database, backup, opened = tmp_path / "data" / "kortbord.db", tmp_path / "backup.db", []
    with real_server() as (process, http):
        ase, *_ = deal(http)
        at_backup, home = ase.state(), str(http.base_url)
        assert run(capsys, "backup", backup).status == 0
        ase.move()
        monkeypatch.setattr("kortbord.cli.serve.open_browser", opened.append)
        monkeypatch.delenv("KORTBORD_NO_BROWSER")
        told = f"Kortbord is already running on these saved games, at {home}\n"
        for options in [
            (),
            ("--port", http.base_url.port),
            ("--database", f"sqlite:///{database}"),
        ]:
            assert serve(*options) == ((0, told, ""), None)
        for option in ["--lan", "--port 1", "--public-url https://example.org"]:
            (status, out, err), _ = serve(*option.split())
            assert (status, out) == (1, told)
            assert f"without {option}. Stop it first" in err
            assert f"end process {process.pid}" in err
        assert opened == [home] * 6
        refused = run(capsys, "restore", backup)
        assert (refused.status, "Stop it first" in refused.err) == (1, True)

    def look(http, _listener):
        return Guest(http, ase.code, ase.token).state()

    shutil.copyfile(backup, database)
    assert serve("--port", 0, "--no-browser", visit=look)[1] == at_backup


def test_a_second_server_with_lan_shows_the_first_ones_address_for_phones(serve, monkeypatch):
    with_adapters(monkeypatch, wlan0="192.168.1.20")

    def start_another(_http, listener):
        return listener.getsockname()[1], serve("--lan")[0]

    _, (port, second) = serve("--port", 0, "--lan", visit=start_another)
    told = second.out.partition("already running")[2]
    assert (second.status, f"can open http://192.168.1.20:{port}/" in told) == (0, True)


@pytest.mark.postgres
def test_a_second_server_on_postgresql_is_refused(serve, postgres):
    options = ("--port", 0, "--database", postgres.new_database())
    _, second = serve(*options, visit=lambda *_: serve(*options)[0])
    assert (second.status, "give both --redis" in second.err) == (1, True)


def test_a_user_without_a_home_gets_numbas_cache_in_the_data_folder(serve, tmp_path):
    def cache_with(home):
        with patch.dict(os.environ, HOME=str(home), USERPROFILE=str(home)):
            os.environ.pop("NUMBA_CACHE_DIR", None)
            return serve("--port", 0, visit=lambda *_: os.environ.get("NUMBA_CACHE_DIR"))[1]

    assert cache_with(tmp_path) is None
    assert cache_with(tmp_path / "nonexistent") == str(tmp_path / "data" / "cache")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_qr_code_takes_no_colour_from_the_terminal(encoding, monkeypatch):
    url, output = "http://192.168.1.20:8000/", io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", output)
    print_qr_code(url)
    output.seek(0)
    console, is_dark, seen = Console(), {"#000000": 1, "#ffffff": 0}, []
    for line in map(Text.from_ansi, output.read().splitlines()):
        upper, lower = [], []
        for column, character in enumerate(line.plain):
            style = line.get_style_at_offset(console, column)
            top = {"▀": style.color, " ": style.bgcolor}[character]
            upper.append(is_dark[top.get_truecolor().hex])
            lower.append(is_dark[style.bgcolor.get_truecolor().hex])
        seen += [upper, lower] if encoding == "utf-8" else [upper[::2]]
    modules = list(map(list, segno.make_qr(url).matrix_iter(border=2)))
    assert seen[: len(modules)] == modules


@pytest.mark.slow
def test_killing_a_busy_server_loses_nothing():
    outcome = kill_repeatedly(2, 6, [sys.executable, "-c", HURRIED_KORTBORD])
    assert outcome.faults == []
    assert outcome.counts["kills"] == 2
    assert outcome.counts["acknowledged moves checked"] >= 90
