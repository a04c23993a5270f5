"""The static site's figures, in Chromium at a phone's size, from a file host on loopback.

    python -m benchmarks.static_site [FIGURE…] [--chromium PATH]

bytes     What a first visit in Norwegian is sent: for the home page, until cards are in hand after
          a tap at once, and in all. With a host that compresses, and with one that does not.
start     With the host stopped: from opening the home page in a new browser, and tapping at once,
          until cards are in hand. Then from a tap on the home page for later games, beside
          ``kortbord serve``. Also without shared workers, where Python starts again on each page.
freeze    The longest task on the page while three Bismarck experts think.
thinking  The slowest of the Bismarck expert's moves, hints and verdicts, under Pyodide in Node.

Exits with 1 if a target is missed.
"""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from benchmarks.figures import Figure, read_options, report
from benchmarks.file_host import hosting
from benchmarks.load import servers
from site_build import engine
from site_build.files import site_files

RUNS = 5
_KEPT = "#site-status p:text('Virker uten nett')"
_WATCH_TASKS = """window.longest = 0;
let last = performance.now();
setInterval(() => { longest = Math.max(longest, -last + (last = performance.now())); }, 10);"""


class Bench:
    """A build, and the browser to open it in."""

    def __init__(self, chromium: str) -> None:
        self.parts = engine.parts()
        self.files = site_files(self.parts, engine.licences())
        self._chromium = chromium

    @contextmanager
    def browser(self, profile: str, script: str = "") -> Iterator[Page]:
        """A new browser, which has what the `profile` folder holds."""
        with sync_playwright() as playwright:
            context = playwright.chromium.launch_persistent_context(
                profile,
                executable_path=self._chromium,
                args=["--no-proxy-server", "--disable-gpu"],
                viewport={"width": 390, "height": 844},
                locale="nb-NO",
            )
            context.add_init_script(script)
            yield context.pages[0]
            context.close()


def deal(page: Page, game: str = "bloff") -> float:
    """The seconds from a tap on the home page until cards are in hand."""
    button = page.wait_for_selector(f'[data-game="{game}"] [data-do="play"]:not([data-unsettled])')
    assert button
    began = perf_counter()
    button.evaluate("it => it.click()")
    page.wait_for_url("**/t/**", wait_until="commit")
    page.wait_for_function("() => document.querySelector('.held')")
    return perf_counter() - began


def sent_bytes(bench: Bench) -> Iterator[Figure]:
    """What a first visit costs."""
    for compresses, how in [(True, "compressed"), (False, "as it is")]:
        with hosting(bench.files) as host, TemporaryDirectory() as it, bench.browser(it) as page:
            host.compresses = compresses
            page.goto(host.home)
            page.wait_for_url("**/nb/")
            home = sum(size for name, size in host.sent if not name.startswith(("engine", "work")))
            yield Figure(f"home page, {how}", home / 1e3, "KB", 150)
            deal(page)
            yield Figure(f"first game, {how}", sum(it for _, it in host.sent) / 1e6, "MB", 9)
            page.wait_for_function("() => navigator.serviceWorker.controller")
            yield Figure(f"in all, {how}", sum(it for _, it in host.sent) / 1e6, "MB", 16)


def _later_games(page: Page, home: str) -> float:
    times = []
    for game in ["bloff", "bluffstopp", "bismarck"] * 3:
        page.goto(home)
        page.wait_for_timeout(2000)
        times.append(deal(page, game))
    return median(times)


def start(bench: Bench) -> Iterator[Figure]:
    """How soon cards are in hand."""
    with TemporaryDirectory() as profile:
        with hosting(bench.files) as host, bench.browser(profile) as page:
            page.goto(host.home)
            page.wait_for_selector(_KEPT)
        home = f"{host.home}nb/"
        for script, how in [("", ""), ("delete window.SharedWorker", ", no shared worker")]:
            times = []
            for _ in range(RUNS):
                with bench.browser(profile, script) as page:
                    began = perf_counter()
                    page.goto(home, wait_until="domcontentloaded")
                    deal(page)
                    times.append(perf_counter() - began)
            yield Figure(f"first game, slowest of {RUNS}{how}", max(times), "s", 4)
            with bench.browser(profile, script) as page:
                yield Figure(
                    f"later games{how}", _later_games(page, home), "s", None if how else 0.5
                )
        with servers.kortbord() as server, bench.browser(profile) as page:
            yield Figure("later games, at a server", _later_games(page, server.home), "s")


def freeze(bench: Bench) -> Iterator[Figure]:
    """Whether thinking holds up the page."""
    choices = json.dumps({"bismarck": {"level": "expert", "rules": {"all_pass": "forced"}}})
    script = f"if (location.host) localStorage['kortbord-site.choices'] = {json.dumps(choices)}"
    with (
        hosting(bench.files) as host,
        TemporaryDirectory() as it,
        bench.browser(it, script) as page,
    ):
        page.goto(host.home)
        page.wait_for_selector(_KEPT)
        deal(page, "bismarck")
        page.click('[data-move="pass"]')
        page.evaluate(_WATCH_TASKS)
        page.wait_for_selector('.held[aria-disabled="false"], [data-move^="trump"]')
        yield Figure("longest gap between the page's timers", page.evaluate("longest"), "ms", 100)


def thinking(bench: Bench) -> Iterator[Figure]:
    """How long a decision takes without Numba."""
    printed = engine.run_script(bench.parts, Path(__file__).with_name("site_thinking.py").resolve())
    for name, seconds in json.loads(printed).items():
        yield Figure(name, seconds, "s", 1.5 if name.startswith("slowest") else None)


FIGURES = {"bytes": sent_bytes, "start": start, "freeze": freeze, "thinking": thinking}


def main() -> int:
    """Measure, and print each figure beside its target."""
    options = read_options(__doc__, FIGURES)
    bench = Bench(options.chromium)
    return report(it for wanted in options.figures for it in FIGURES[wanted](bench))


if __name__ == "__main__":
    sys.exit(main())
