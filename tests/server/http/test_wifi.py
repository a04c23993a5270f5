"""Who may open the server to the Wi-Fi, and what opening and closing do."""

import socket
import threading

import pytest
from websockets.exceptions import ConnectionClosed

from kortbord.server.runner import Server
from tests.server.http.clients import PATIENCE, Guest, client_of, lobby, refusal
from tests.server.http.wifi import NETWORK, own_origin, serving_with_button, switch, trade

REFUSED = (403, "no_wifi_right")


@pytest.fixture
def served(tmp_path):
    with serving_with_button(tmp_path / "games.db") as served:
        yield served


@pytest.fixture
def browser(served):
    with client_of(served.home, headers=own_origin(served.home)) as http:
        yield http


@pytest.fixture
def owner(served, browser):
    trade(browser, served.fragment).raise_for_status()
    return browser


def is_listening(port, address=NETWORK):
    with socket.socket() as probe:
        return probe.connect_ex((address, port)) == 0


def test_the_secret_is_traded_once_for_a_cookie_of_this_port(served, browser):
    assert refusal(switch(browser, True)) == REFUSED
    for wrong in ("#wifi=", "#wifi=wrøng"):
        assert refusal(trade(browser, wrong)) == REFUSED
    assert refusal(trade(browser, served.fragment, headers={"Via": "1.1 proxy"})) == REFUSED
    assert '"mayOpenWifi":false' in browser.get("").text
    cookie = trade(browser, served.fragment).headers["set-cookie"]
    assert cookie.startswith(f"kortbord_wifi_{served.port}=")
    assert "HttpOnly" in cookie
    assert served.fragment.partition("=")[2] not in cookie
    assert '"mayOpenWifi":true' in browser.get("").text
    assert refusal(trade(browser, served.fragment)) == REFUSED
    assert refusal(browser.post("ui/wifi", json={"open": "yes"})) == (422, "bad_request")
    assert not is_listening(served.port)


def test_the_right_holds_only_straight_from_its_own_origin(served, owner):
    for name in ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via"):
        assert refusal(switch(owner, True, headers={name: "127.0.0.1"})) == REFUSED
        assert '"mayOpenWifi":false' in owner.get("", headers={name: "127.0.0.1"}).text
    other_name = f"localhost:{served.port}"
    for headers in [
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "http://127.0.0.1:1", "Sec-Fetch-Site": "same-origin"},
        {"Origin": f"https://127.0.0.1:{served.port}"},
        {"Origin": f"http://{other_name}", "Host": other_name},
        {"Sec-Fetch-Site": "same-site"},
    ]:
        assert switch(owner, True, headers=headers).status_code == 403
    assert served.changes == []

    switch(owner, True).raise_for_status()
    as_owner = {**own_origin(served.home), "Host": f"127.0.0.1:{served.port}"}
    with client_of(served.network_home, headers=as_owner, cookies=dict(owner.cookies)) as phone:
        assert refusal(switch(phone, False)) == REFUSED


def test_closing_ends_what_came_from_the_network_and_nothing_else(served, owner):
    ase, per = lobby(owner, people=2, bots=1)
    assert ase.get("/invitation").json()["url"] is None
    for _ in range(2):
        assert switch(owner, True).json()["sharedHome"] == served.network_home
    assert ase.get("/invitation").json()["url"] == f"{served.network_home}t/{ase.code}"
    with (
        client_of(served.network_home) as phone,
        socket.create_connection((NETWORK, served.port), PATIENCE) as idle,
        Guest(phone, per.code, per.token).socket() as far,
        ase.socket() as near,
    ):
        far.receive("snapshot")
        near.receive("snapshot")
        for _ in range(2):
            assert switch(owner, False).json()["sharedHome"] is None
        with pytest.raises(ConnectionClosed):
            far.receive()
        assert idle.recv(1) == b""
        assert not is_listening(served.port)
        near.send({"type": "ping"})
        near.receive("pong")
        assert ase.get("/invitation").json()["url"] is None

        switch(owner, True).raise_for_status()
        assert Guest(phone, per.code, per.token).state()["seat"] == 1
    assert served.changes == [(served.network_home,), (), (served.network_home,)]


def test_no_network_and_a_taken_port_are_told_and_leave_it_closed(served, owner):
    served.addresses.clear()
    assert refusal(switch(owner, True)) == (409, "no_network")
    served.addresses += [NETWORK, "127.0.0.3"]
    with socket.create_server(("127.0.0.3", served.port)):
        assert refusal(switch(owner, True)) == (409, "wifi_port_taken")
    assert (is_listening(served.port), served.changes) == (False, [])
    switch(owner, True).raise_for_status()
    assert all(is_listening(served.port, address) for address in served.addresses)


def test_a_listener_that_the_event_loop_has_closed_is_opened_again(served, owner, monkeypatch):
    switch(owner, True).raise_for_status()
    real_tick, has_ticked = Server.on_tick, threading.Event()

    async def close_and_tick(self, counter):
        self._added[0].stop_accepting()
        monkeypatch.setattr(Server, "on_tick", real_tick)
        should_exit = await real_tick(self, counter)
        has_ticked.set()
        return should_exit

    monkeypatch.setattr(Server, "on_tick", close_and_tick)
    assert has_ticked.wait(PATIENCE)
    with client_of(served.network_home) as phone:
        assert phone.get("healthz").status_code == 200
    switch(owner, False).raise_for_status()
    assert not is_listening(served.port)


def test_the_opening_and_the_right_end_with_the_run(tmp_path):
    with (
        serving_with_button(tmp_path / "games.db") as first,
        client_of(first.home, headers=own_origin(first.home)) as http,
    ):
        trade(http, first.fragment)
        switch(http, True).raise_for_status()
    with (
        serving_with_button(tmp_path / "games.db", first.port),
        client_of(first.home, headers=own_origin(first.home), cookies=http.cookies) as again,
    ):
        assert not is_listening(first.port)
        assert refusal(switch(again, True)) == refusal(trade(again, first.fragment)) == REFUSED
