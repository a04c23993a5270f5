"""The outside programs that some tests need, and what becomes of those tests without them.

They are left out, and one line says so. Under ``--no-skips`` they fail, as does any skip.
"""

import gc
import os
import shutil
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import pytest
from filelock import FileLock

from benchmarks.load.services import POSTGRES_PLACES, Postgres, running


class Program(NamedTuple):
    name: str
    fixture: str
    setting: str
    """The environment variable that overrides the search."""
    places: tuple[str, ...]
    remedy: str

    def find(self):
        chosen = os.environ.get(self.setting)
        places = [chosen] if chosen else self.places
        return next(filter(None, map(shutil.which, places)), None)

    @property
    def advice(self):
        if chosen := os.environ.get(self.setting):
            return f"{self.setting} names no program: {chosen}"
        return f"no {self.name} found ({self.remedy}, or set {self.setting})"


PROGRAMS = {
    "browser": Program(
        "Chromium",
        "chromium_path",
        "KORTBORD_CHROMIUM",
        (
            "chromium-headless-shell",  # The same engine, at half the cost.
            *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
            *(
                f"{folder}/{app}.app/Contents/MacOS/{app}"
                for folder in ("/Applications", Path("~/Applications").expanduser())
                for app in ("Chromium", "Google Chrome")
            ),
            r"C:\Program Files\Google\Chrome\Application\chrome.exe",
        ),
        "apt install chromium, install Google Chrome",
    ),
    "firefox": Program(
        "Firefox",
        "firefox_path",
        "KORTBORD_FIREFOX",
        ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"),
        "apt install firefox-esr",
    ),
    "geckodriver": Program(
        "geckodriver",
        "geckodriver_path",
        "KORTBORD_GECKODRIVER",
        ("geckodriver",),
        "micromamba install geckodriver, brew install geckodriver",
    ),
    "webkit": Program(
        "WebKitWebDriver",
        "webkit_driver_path",
        "KORTBORD_WEBKIT_DRIVER",
        ("WebKitWebDriver",),
        "apt install webkit2gtk-driver dbus-x11",
    ),
    "node": Program("Node.js", "site_parts", "KORTBORD_NODE", ("node",), "apt install npm"),
    "xvfb": Program("Xvfb", "xvfb_path", "KORTBORD_XVFB", ("Xvfb",), "apt install xvfb xauth"),
    "nginx": Program(
        "nginx",
        "nginx_path",
        "KORTBORD_NGINX",
        # Debian keeps it off an ordinary user's PATH.
        ("nginx", "/usr/sbin/nginx"),
        "apt install nginx-light, brew install nginx",
    ),
    "caddy": Program(
        "Caddy",
        "caddy_path",
        "KORTBORD_CADDY",
        ("caddy",),
        "micromamba install caddy, brew install caddy",
    ),
    "compose": Program(
        "Docker Compose",
        "compose_path",
        "KORTBORD_COMPOSE",
        ("docker-compose", "/usr/libexec/docker/cli-plugins/docker-compose"),
        "micromamba install docker-compose, brew install docker-compose",
    ),
    "postgres": Program(
        "PostgreSQL",
        "postgres",
        "KORTBORD_POSTGRES",
        POSTGRES_PLACES,
        "apt install postgresql, brew install postgresql",
    ),
    "redis": Program(
        "Redis",
        "redis_path",
        "KORTBORD_REDIS_SERVER",
        ("redis-server",),
        "apt install redis-server, brew install redis",
    ),
}
"""A test needs one if it uses its fixture, or has its key as a marker."""

pytest.register_assert_rewrite("tests.games.case_checks")

LEFT_OUT = pytest.StashKey[Counter]()


@pytest.fixture(scope="session")
def chromium_path():
    """For Playwright's ``executable_path``."""
    return _required("browser")


@pytest.fixture(scope="session")
def firefox_path():
    return _required("firefox")


@pytest.fixture(scope="session")
def geckodriver_path():
    return _required("geckodriver")


@pytest.fixture(scope="session")
def webkit_driver_path():
    return _required("webkit")


@pytest.fixture(scope="session")
def xvfb_path():
    return _required("xvfb")


@pytest.fixture(scope="session")
def nginx_path():
    return _required("nginx")


@pytest.fixture(scope="session")
def caddy_path():
    return _required("caddy")


@pytest.fixture(scope="session")
def compose_path():
    return _required("compose")


@pytest.fixture(scope="session")
def redis_path():
    return _required("redis")


@pytest.fixture(scope="session")
def site_parts():
    """The static site's engine. The first build fetches Pyodide."""
    _required("node")
    from site_build import downloads, engine

    with FileLock(downloads.BUILD / "tests.lock"):
        return engine.parts()


@pytest.fixture(scope="session")
def postgres():
    """A running server, which gives each test a database of its own."""
    with running(Postgres, _required("postgres")) as service:
        yield service


def _required(marker):
    program = PROGRAMS[marker]
    return program.find() or pytest.fail(program.advice, pytrace=False)


def _needs(item, marker):
    fixtures = getattr(item, "fixturenames", ())
    return item.get_closest_marker(marker) or PROGRAMS[marker].fixture in fixtures


def pytest_addoption(parser):
    parser.addoption(
        "--no-skips", action="store_true", help="fail the tests that are skipped or lack a program"
    )


def pytest_configure(config):
    config.stash[LEFT_OUT] = Counter()
    # By default the collector runs after every 700 new objects, and takes a twentieth of the time.
    gc.set_threshold(50_000)


def pytest_collection_finish():
    # The modules and the tests live to the end, so the collector need not search them.
    gc.collect()
    gc.freeze()


# Last, so that tests which -k or -m has dropped are not counted.
@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if config.getoption("no_skips"):
        return
    for marker, program in PROGRAMS.items():
        needy = [item for item in items if _needs(item, marker)]
        if needy and not program.find():
            items[:] = [item for item in items if not _needs(item, marker)]
            config.hook.pytest_deselected(items=needy)
            config.stash[LEFT_OUT][marker] = len(needy)
    # Under xdist the workers collect, while the controller prints.
    if hasattr(config, "workeroutput"):
        config.workeroutput["left_out"] = dict(config.stash[LEFT_OUT])


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    node.config.stash[LEFT_OUT] |= Counter(getattr(node, "workeroutput", {}).get("left_out"))


def pytest_terminal_summary(terminalreporter, config):
    parts = [
        f"{count} {marker} test{'s' * (count != 1)}: {PROGRAMS[marker].advice}"
        for marker, count in config.stash[LEFT_OUT].items()
    ]
    if parts:
        terminalreporter.write_line(f"Left out {'; '.join(parts)}", yellow=True)


def pytest_runtest_setup(item):
    for marker in PROGRAMS:
        if _needs(item, marker):
            _required(marker)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    return _refuse_skip((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _refuse_skip((yield), collector.config)


def _refuse_skip(report, config):
    if report.skipped and config.getoption("no_skips") and not hasattr(report, "wasxfail"):
        *_, reason = report.longrepr
        report.outcome, report.longrepr = "failed", f"{reason} (--no-skips allows no skip)"
    return report
