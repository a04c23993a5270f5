"""Servers to test, in memory or on a loopback port, and a client of their API."""

import json
import random
import socket
import threading
from contextlib import contextmanager

import httpx2
import pytest
from starlette.websockets import WebSocketDisconnect
from websockets.sync.client import connect

from kortbord.core.shuffling import RandomShuffler
from kortbord.server.app import create_app
from kortbord.server.runner import Server, listen
from tests.server.live.room import NAMES, any_action, new_id, quick_database

NO_TABLE = "CCCCCC"
PATIENCE = 30
"""Seconds that only a failing test ever waits."""


@contextmanager
def serving(path, settings, clock=None, port=0, listener=None):
    """Run the real server in a thread, and give its port. A given listener is left open."""
    app = create_app(quick_database(path), settings, clock, RandomShuffler(1))
    is_ready = threading.Event()
    server = Server(app, settings, is_ready.set)
    with listener.dup() if listener else listen("127.0.0.1", port) as listener:
        # Or a client that does not read could be sent megabytes before the server noticed.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 32_768)
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            assert is_ready.wait(PATIENCE)
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()


def client_of(home, **options):
    return httpx2.Client(base_url=home, trust_env=False, verify=False, timeout=PATIENCE, **options)


def new_table(http, game="bloff", seats=("human",) * 3, headers=None, **wishes):
    body = {"game": game, "seats": seats, "name": NAMES[0], "pace": "untimed", **wishes}
    return http.post("api/tables", json=body, headers=headers)


def lobby(http, game="bloff", people=3, bots=0, **wishes):
    host = Guest.seated(http, new_table(http, game, ["human"] * people + ["easy"] * bots, **wishes))
    joins = (host.spectator().post("/join", name=name) for name in NAMES[1:people])
    return [host, *(Guest.seated(http, it) for it in joins)]


def deal(http, game="bloff", people=3, bots=0, **wishes):
    guests = lobby(http, game, people, bots, **wishes)
    guests[0].post("/start").raise_for_status()
    return guests


class Guest:
    """Somebody with a table's code, and perhaps a token."""

    def __init__(self, http, code, token=None):
        self.http, self.code, self.token = http, code, token
        self.path = f"api/tables/{code}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    @staticmethod
    def seated(http, response):
        seated = response.raise_for_status().json()
        return Guest(http, seated["code"], seated["token"])

    def spectator(self):
        return Guest(self.http, self.code)

    def get(self, route="", **query):
        return self.http.get(self.path + route, params=query, headers=self.headers)

    def post(self, route, **body):
        return self.http.post(self.path + route, json=body, headers=self.headers)

    def state(self):
        return self.get().raise_for_status().json()

    def move(self, action=None, **fields):
        state = self.state()
        move = {"action": action or any_action(state), "version": state["version"], "id": new_id()}
        return self.post("/moves", **move | fields)

    @contextmanager
    def socket(self, **hello):
        """A socket that has sent its first message."""
        with self.bare_socket() as line:
            line.send({"token": self.token, **hello})
            yield line

    @contextmanager
    def bare_socket(self, headers=None):
        if hasattr(self.http, "websocket_connect"):
            with self.http.websocket_connect(f"/{self.path}/ws", headers=headers or {}) as opened:
                yield Line(opened, opened.send_text, opened.receive_text)
        else:
            url = f"{self.http.base_url}{self.path}/ws".replace("http", "ws", 1)
            with connect(url, additional_headers=headers, proxy=None, ping_interval=None) as opened:
                yield Line(opened, opened.send, lambda: opened.recv(PATIENCE))


class Line:
    """A socket of either kind, with the state that its messages add up to."""

    def __init__(self, socket, send_text, receive_text):
        self.socket, self.send_text, self._receive_text = socket, send_text, receive_text
        self.state, self.wire = None, []

    def send(self, message):
        self.send_text(json.dumps(message))

    def receive(self, *kinds):
        """The next message of one of these kinds."""
        while True:
            self.wire.append(self._receive_text())
            message = json.loads(self.wire[-1])
            if message["type"] == "snapshot":
                self.state = message["state"]
            elif message["type"] == "update":
                assert message["version"] == self.state["version"] + 1
                self.state |= {**message["changes"], "version": message["version"]}
            if message["type"] in kinds:
                return message

    def reach(self, version):
        while self.state is None or self.state["version"] < version:
            self.receive("snapshot", "update")
        return self.state

    def move(self, action):
        self.send({"action": action, "version": self.state["version"], "id": new_id()})
        return self.receive("ack", "error")


def play_by_socket(lines):
    """Play to the end, with a socket for each seat, and give their last states."""
    rng, version = random.Random(0), 0
    while to_act := lines[0].reach(version)["to_act"]:
        line = lines[to_act[0]]
        version = line.move(any_action(line.reach(version), rng))["version"]
    return [line.reach(version) for line in lines]


def play_by_polling(guests):
    """Play to the end, with a guest for each seat, and give the events that the first polled."""
    rng, events, version = random.Random(0), [], 0
    while True:
        polled = guests[0].get("/events", after=version).raise_for_status().json()
        events, version = events + polled["events"], polled["version"]
        if not polled["state"]["to_act"]:
            return events
        mover = guests[polled["state"]["to_act"][0]]
        action = any_action(mover.state(), rng)
        mover.post("/moves", action=action, version=version, id=new_id()).raise_for_status()


def refusal(response):
    """A refusal's status and code, having checked its form."""
    body = response.json()
    assert body["message"]
    return response.status_code, body["code"]


def closing_of(line):
    """Why a socket in memory is closed, and with which number."""
    code = line.receive("error")["code"]
    with pytest.raises(WebSocketDisconnect) as closed:
        line.receive()
    return code, closed.value.code
