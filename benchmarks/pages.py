"""The pages' figures, in Chromium at a phone's size, against ``kortbord serve``.

    python -m benchmarks.pages [FIGURE…] [--chromium PATH]

visit    Every byte that a first visit to a table receives, headers and socket included, and the
         layout shift, in the language that needs most.
tap      From a tap on a card in a hand of 52 until the end of the next frame.
lessons  Each guided game, by a child who reads every tip at 100 words a minute and takes 1.5 s a
         tap. The game's own pauses are measured, and the reading and the tapping added to them.
return   From the network's return until a move made meanwhile is shown. Every connection from
         before then stays dead. The page is left to find out, is sent `online`, or is tapped.
review   From opening the review of a 12-round match until it is shown. The first one includes
         starting the worker and loading, or compiling, the solver.

Exits with 1 if a target is missed.
"""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import product
from statistics import median
from time import perf_counter
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

import kortbord
from benchmarks.figures import Figure, read_options, report
from benchmarks.line import Line
from benchmarks.load import servers
from kortbord.games import GAMES
from kortbord.i18n import languages

WORDS_A_SECOND = 100 / 60
SECONDS_A_TAP = 1.5
OUTAGES = (0.2, 1, 2.5, 4.3, 7.6, 12.1, 20.9)
"""In seconds, and out of step with the page's own timers."""

_WATCH_SHIFTS = """window.shifted = 0;
new PerformanceObserver((all) => all.getEntries().forEach((it) => { shifted += it.value }))
  .observe({ type: "layout-shift", buffered: true });"""

# A task that is posted from an animation frame runs once that frame has been drawn.
_WATCH_TAPS = """() => {
  window.taps = [];
  addEventListener("click", ({ target, timeStamp }) => {
    const card = target.closest(".held"), before = card.ariaPressed;
    requestAnimationFrame(() => {
      const isShown = card.ariaPressed !== before;
      scheduler.postTask(() => taps.push([isShown, performance.now() - timeStamp]));
    });
  }, { capture: true });
}"""

_REPORT_ONLINE = "dispatchEvent(new Event('online'))"

_ADVISED = '.held[data-marked][aria-pressed="false"][aria-disabled="false"], [data-advised]'


class Site:
    """The server, as a phone reaches it over a line and as other players do directly."""

    def __init__(self, browser: Browser, home: str) -> None:
        self.browser, self.home = browser, home
        self.requests = browser.new_context().request

    def ask(self, path: str, body: object = None, token: str | None = None) -> Any:
        """A POST if there is a body, and otherwise a GET."""
        return self.requests.fetch(
            f"{self.home}api/{path}",
            method="GET" if body is None else "POST",
            data=None if body is None else json.dumps(body),
            headers={"Content-Type": "application/json"}
            | ({"Authorization": f"Bearer {token}"} if token else {}),
            fail_on_status_code=True,
        ).json()

    def table(self, game: str, people: int, *, deal: bool = True, **rules: int) -> list[str]:
        """A new table's code, and then each seat's token."""
        wish = {"game": game, "seats": ["human"] * people, "pace": "untimed", "rules": rules}
        made = self.ask("tables", wish | {"name": "Åse"})
        path = f"tables/{made['code']}"
        guests = [self.ask(f"{path}/join", {"name": f"Per {n}"}) for n in range(1, people)]
        if deal:
            self.ask(f"{path}/start", {}, made["token"])
        return [made["code"], *(it["token"] for it in (made, *guests))]

    @contextmanager
    def phone(self, path: str, *tokens: str) -> Iterator[tuple[Page, Line]]:
        """A browser with nothing cached, which has opened a page and holds the table's tokens."""
        code = urlsplit(path).path.rpartition("/")[2]
        places = json.dumps({code: {"tokens": tokens, "game": "", "at": 0}})
        with (
            Line(urlsplit(self.home).port or 80) as line,
            self.browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True) as it,
        ):
            it.set_default_timeout(120_000)
            it.add_init_script(f"localStorage['kortbord.places'] ??= {json.dumps(places)}")
            it.add_init_script(_WATCH_SHIFTS)
            page = it.new_page()
            page.goto(f"http://kortbord.test:{line.port}/{path}", wait_until="commit")
            yield page, line


def first_visit(site: Site) -> Iterator[Figure]:
    for game, deal in product(GAMES, (False, True)):
        sizes, shifts = [], []
        for lang in languages():
            code, token, *_ = site.table(game, 4, deal=deal)
            with site.phone(f"t/{code}?lang={lang}", token) as (page, line):
                page.wait_for_selector(".held, .players")
                page.wait_for_load_state("networkidle")
                sizes.append(sum(line.received) / 1000)
                shifts.append(page.evaluate("shifted"))
        name = f"{game}, {'in play' if deal else 'lobby'}"
        yield Figure(f"first visit, {name}", max(sizes), "KB", 150)
        yield Figure(f"layout shift, {name}", max(shifts), "", 0)


def tap(site: Site) -> Iterator[Figure]:
    code, token, _ = site.table("bloff", 2, packs=2)
    with site.phone(f"t/{code}", token) as (page, _line):
        page.wait_for_selector(".held")
        page.evaluate(_WATCH_TAPS)
        for card in page.locator(".held").all():
            card.tap(position={"x": 8, "y": 8})
            page.wait_for_timeout(150)
        shown, times = zip(*page.evaluate("taps"), strict=True)
    yield Figure(f"taps of {len(shown)} not shown in the next frame", shown.count(False), "", 0)
    yield Figure("tap to the next frame, median", median(times), "ms")
    yield Figure("tap to the next frame, longest", max(times), "ms")


def lessons(site: Site) -> Iterator[Figure]:
    for game in GAMES:
        with site.phone(f"learn/{game}?lang=en") as (page, _line):
            start, tapping, taps, tips = perf_counter(), 0.0, 0, set()
            while True:
                page.wait_for_selector(f"{_ADVISED}, .result", state="attached")
                ready = perf_counter()
                tips.add(page.inner_text(".prompt"))
                if page.query_selector(".result"):
                    break
                # A quicker tap would be ignored as a repeat of the last, and counted twice.
                page.wait_for_timeout(1000 * SECONDS_A_TAP)
                page.locator(_ADVISED).first.press("Enter")
                taps, tapping = taps + 1, tapping + perf_counter() - ready
        pauses = ready - start - tapping
        reading = sum(len(tip.split()) for tip in tips) / WORDS_A_SECOND
        yield Figure(f"guided {game}, its own pauses", pauses, "s")
        whole = pauses + reading + taps * SECONDS_A_TAP
        yield Figure(f"guided {game}, with reading and {taps} taps", whole, "s", 180)


def network_return(site: Site) -> Iterator[Figure]:
    cases: list[tuple[str, int, Callable[[Page], object], float]] = [
        ("unaided, one seat", 1, lambda _page: None, 5),
        ("unaided, four seats", 4, lambda _page: None, 5),
        ("told by the browser", 1, lambda page: page.evaluate(_REPORT_ONLINE), 2),
        ("after a tap", 1, lambda page: page.locator(".held").last.click(force=True), 2),
    ]
    for name, seats, on_return, most in cases:
        times = [_back_after(site, outage, seats, on_return) for outage in OUTAGES]
        yield Figure(f"back {name}, median", median(times), "s")
        yield Figure(f"back {name}, longest", max(times), "s", most)


def _back_after(
    site: Site, outage: float, seats: int, on_return: Callable[[Page], object]
) -> float:
    code, other, *own = site.table("bloff", 1 + seats)
    with site.phone(f"t/{code}", *own) as (page, line):
        page.wait_for_selector(".felt")
        # The server closes idle connections, so a table in play has none left from loading.
        page.wait_for_timeout(6000)
        line.cut()
        state = site.ask(f"tables/{code}", token=other)
        move = {"action": f"lay {state['hand'][0]} as A", "version": state["version"], "id": "1"}
        site.ask(f"tables/{code}/moves", move, other)
        page.wait_for_timeout(outage * 1000)
        if page.query_selector(".claim"):
            raise RuntimeError("The move came through a line that was cut.")
        line.mend()
        start = perf_counter()
        on_return(page)
        page.wait_for_function(
            "count => document.querySelectorAll('.call[aria-disabled=false]').length === count",
            arg=seats,
        )
        return perf_counter() - start


def review(site: Site) -> Iterator[Figure]:
    times = []
    for seed, players in enumerate((4, 4, 4, 4, 3, 3, 3)):
        game = kortbord.new_game("bismarck", players=players, seed=seed)
        bots = [kortbord.bots.create("normal", seed=seat) for seat in range(players)]
        while not game.is_over:
            seat = game.to_act[0]
            game.apply(seat, bots[seat].act(game.view(seat)))
        start = perf_counter()
        with site.phone(f"review/{site.ask('reviews', game.record().to_json())['id']}") as (
            page,
            _,
        ):
            page.wait_for_selector(".stepper")
            times.append(perf_counter() - start)
    yield Figure("review of 12 rounds, the server's first", times[0], "s")
    yield Figure("review of 12 rounds, four players, longest of 3", max(times[1:4]), "s", 10)
    yield Figure("review of 12 rounds, three players, longest of 3", max(times[4:]), "s", 10)


FIGURES: dict[str, Callable[[Site], Iterator[Figure]]] = {
    "visit": first_visit,
    "tap": tap,
    "lessons": lessons,
    "return": network_return,
    "review": review,
}


def main() -> int:
    options = read_options(__doc__, FIGURES)
    # Under a name, the lobby has an invitation to show, as it has on a home network.
    flags = ["--host-resolver-rules=MAP kortbord.test 127.0.0.1", "--no-proxy-server"]
    with servers.kortbord() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=options.chromium, args=flags)
        print(f"Chromium {browser.version}")
        site = Site(browser, server.home)
        return report(it for wanted in options.figures for it in FIGURES[wanted](site))


if __name__ == "__main__":
    sys.exit(main())
