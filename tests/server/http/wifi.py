"""A real server with the Wi-Fi button, for which another loopback address is the network."""

import socket
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from unittest.mock import patch

import pytest

from kortbord.server.app import create_app
from kortbord.server.http import wifi_routes
from kortbord.server.runner import Server, listen
from kortbord.server.settings import Settings
from tests.server.http.clients import PATIENCE
from tests.server.live.room import quick_database

NETWORK = "127.0.0.2"


@contextmanager
def pretended_network():
    """Give the list of the network's addresses, and let links lead to `NETWORK`."""
    try:
        socket.create_server((NETWORK, 0)).close()
    except OSError:
        pytest.skip(f"This system has no {NETWORK}.")
    addresses = [NETWORK]
    with (
        patch.object(wifi_routes, "home_network_addresses", lambda: addresses),
        patch("kortbord.server.http.invitations.is_loopback", lambda host: host != NETWORK),
    ):
        yield addresses


@dataclass
class Served:
    port: int
    addresses: list
    fragment: str = ""
    changes: list = field(default_factory=list)

    @property
    def home(self):
        return f"http://127.0.0.1:{self.port}/"

    @property
    def network_home(self):
        return f"http://{NETWORK}:{self.port}/"


@contextmanager
def serving_with_button(path, port=0):
    app, is_ready = create_app(quick_database(path), Settings()), threading.Event()
    server = Server(app, Settings(), is_ready.set)
    with pretended_network() as addresses, listen("127.0.0.1", port) as listener:
        served = Served(listener.getsockname()[1], addresses)
        served.fragment = wifi_routes.offer_wifi(app, server, served.port, served.changes.append)
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            assert is_ready.wait(PATIENCE)
            yield served
        finally:
            server.should_exit = True
            thread.join()


def own_origin(home):
    return {"Origin": home.rstrip("/")}


def trade(http, fragment, **options):
    return http.post("ui/wifi/right", json={"secret": fragment.partition("=")[2]}, **options)


def switch(http, is_open, **options):
    return http.post("ui/wifi", json={"open": is_open}, **options)
