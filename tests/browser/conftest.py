from dataclasses import replace
from types import SimpleNamespace

import pytest
from playwright.sync_api import sync_playwright

from kortbord.server.clock import Clock
from kortbord.server.runner import listen
from kortbord.server.settings import Settings
from kortbord.table import seating, timing
from tests.browser.devices import Devices
from tests.browser.visitors import Visitor
from tests.server.http.clients import client_of, serving


# Not for the whole session: Playwright's event loop would be in the way of other tests' own.
@pytest.fixture(scope="package")
def browser(chromium_path):
    with sync_playwright() as playwright:
        # Under this name the page is not a secure context, as on a home network.
        rules = "--host-resolver-rules=MAP kortbord.test 127.0.0.1"
        yield playwright.chromium.launch(
            executable_path=chromium_path, args=[rules, "--no-proxy-server", "--disable-gpu"]
        )


@pytest.fixture(scope="package")
def listener():
    """Each test's server has the same port, since a browser's cache goes by the address."""
    with listen("127.0.0.1", 0) as listener:
        yield listener


@pytest.fixture(scope="package")
def devices(browser, listener):
    return Devices(browser, f"http://kortbord.test:{listener.getsockname()[1]}/")


@pytest.fixture(autouse=True)
def hasty_bots(monkeypatch):
    """Nothing pauses, and a person has all the time there is to call."""
    # The bots' seed, so that a game is as long in every run.
    monkeypatch.setattr(seating, "secrets", SimpleNamespace(token_hex=lambda _size: "seed"))
    for pace, tempo in timing.TEMPOS.items():
        times = {it: 100 * getattr(tempo, it) for it in ("claim", "last_claim", "passing_claim")}
        hasty = replace(tempo, thinking=0, beat=0, **times)
        monkeypatch.setitem(timing.TEMPOS, pace, hasty)


@pytest.fixture
def real_beats(hasty_bots, monkeypatch):
    """The page pauses and guards its controls for as long as it really does."""
    for pace, tempo in timing.TEMPOS.items():
        monkeypatch.setitem(timing.TEMPOS, pace, replace(tempo, beat=0.9))


class SkippingClock(Clock):
    """The real time, plus what a test has skipped."""

    skipped = 0

    def now(self):
        return super().now() + self.skipped

    def skip(self, seconds):
        self.skipped += seconds


@pytest.fixture
def clock():
    return SkippingClock()


@pytest.fixture
def port(tmp_path, clock, listener):
    with serving(tmp_path / "tables.db", Settings(), clock, listener=listener) as port:
        yield port


@pytest.fixture
def http(port):
    with client_of(f"http://127.0.0.1:{port}/") as client:
        yield client


@pytest.fixture
def visit(devices, port):
    """Give a new visitor. A page that has raised or logged an error fails the test.

    The static files may be in the visitor's cache, unless `is_new` is given.
    """
    visitors = []

    def visitor(size="phone", home=devices.home, **options):
        visitors.append(Visitor(devices, home, size, **options))
        return visitors[-1]

    yield visitor
    for it in visitors:
        devices.take_back(it.device)
    assert [error for it in visitors for error in it.device.errors] == []
