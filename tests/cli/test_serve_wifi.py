"""When ``kortbord serve`` offers the Wi-Fi button, and what it says of it."""

import os
import sys
import threading
from queue import SimpleQueue

import pytest

from kortbord.cli import browser
from kortbord.server import runner
from kortbord.server.http.invitations import home_network_addresses
from kortbord.server.live.registry import Registry
from tests.cli.commands import run
from tests.cli.test_serve import with_adapters
from tests.server.http.clients import PATIENCE, client_of
from tests.server.http.wifi import NETWORK, own_origin, pretended_network, switch, trade


@pytest.fixture
def opened(monkeypatch, tmp_path):
    """The addresses that the browser is given. Whatever the options, the server is on loopback."""
    for name in [name for name in os.environ if name.startswith("KORTBORD_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("KORTBORD_DATA", str(tmp_path))
    addresses, listen = SimpleQueue(), runner.listen
    monkeypatch.setattr(runner, "listen", lambda _host, _port: listen("127.0.0.1", 0))
    monkeypatch.setattr("kortbord.cli.serve.has_screen", lambda: True)
    monkeypatch.setattr("kortbord.cli.serve.open_browser", addresses.put)
    monkeypatch.setattr("kortbord.server.app._bus_at", lambda _url: None)
    monkeypatch.setattr(Registry, "warm_up", lambda _self: None)
    return addresses


@pytest.mark.parametrize(
    "option",
    [
        "--no-browser",
        "--lan",
        "--host 127.0.0.1",
        "--public-url https://example.org",
        "--trusted-proxy 127.0.0.1",
        "--redis redis://127.0.0.1",
    ],
)
def test_these_options_leave_no_button(option, opened, monkeypatch, capsys):
    servers = []
    monkeypatch.setattr(runner.Server, "run", lambda self, _sockets: servers.append(self))
    assert run(capsys, "serve", *option.split()).status == 0
    assert servers[0].config.app.state.wifi_right is None


def test_the_browser_alone_gets_the_secret_and_the_terminal_tells_of_changes(
    opened, monkeypatch, capsys
):
    real_run, seen = runner.Server.run, {}

    def run_and_press(server, sockets):
        thread = threading.Thread(target=real_run, args=[server, sockets])
        thread.start()
        try:
            home, seen["fragment"] = opened.get(timeout=PATIENCE).split("#")
            with client_of(home, headers=own_origin(home)) as http:
                trade(http, seen["fragment"]).raise_for_status()
                seen["url"] = switch(http, True).json()["sharedHome"]
                seen["first"] = capsys.readouterr()
                seen["second"] = run(capsys, "serve", "--lan")
                assert opened.get(timeout=PATIENCE) == home
                switch(http, False).raise_for_status()
        finally:
            server.should_exit = True
            thread.join()

    monkeypatch.setattr(runner.Server, "run", run_and_press)
    with pretended_network():
        last = run(capsys, "serve")
    first, second = seen["first"], seen["second"]
    assert seen["url"].startswith(f"http://{NETWORK}:")
    assert "Opened to the Wi-Fi" in first.out
    assert f"can open {seen['url']}" in first.out
    assert (second.status, f"can open {seen['url']}" in second.out) == (0, True)
    assert "Closed to the Wi-Fi" in last.out
    everything = "".join(it.out + it.err for it in (first, second, last))
    assert seen["fragment"].removeprefix("wifi=") not in everything


def test_the_button_leaves_out_virtual_and_public_addresses(monkeypatch):
    with_adapters(
        monkeypatch, docker0="172.17.0.1", eth0="10.0.0.5", eth1="1.2.3.4", wlan0="192.168.1.20"
    )
    assert home_network_addresses() == ["192.168.1.20", "10.0.0.5"]


@pytest.mark.skipif(sys.platform == "win32", reason="The launcher is a shell script.")
def test_a_launcher_cannot_print_the_address(monkeypatch, tmp_path, capfd):
    launcher = tmp_path / "launcher"
    launcher.write_text('#!/bin/sh\necho "$1" | tee "$0.given"; echo "$1" >&2\n')
    launcher.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(launcher))
    monkeypatch.setattr(browser, "has_screen", lambda: True)
    browser.open_browser("http://127.0.0.1:1/#wifi=secret")
    assert (tmp_path / "launcher.given").read_text() == "http://127.0.0.1:1/#wifi=secret\n"
    assert capfd.readouterr() == ("", "")
