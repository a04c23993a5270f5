"""Open a room of 200 members with 10,000 results, beside a new room on the same server.

    python -m benchmarks.large_room [--visits 15]

In Chromium at a phone's size, opening runs from the start of the navigation until the tables, or
the standings, are drawn, with the scripts in the cache. Over HTTP, it is the page, the room and
the standings in a row. The two rooms take turns, and each figure is the median.
Exits with 1 if the large room takes over twice as long in the browser.
"""

import argparse
import random
import shutil
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, time

from playwright.sync_api import APIRequestContext, Page, sync_playwright

from benchmarks.load import servers
from kortbord.games import GAMES
from kortbord.rooms.results import Placing, Result
from kortbord.server.storage import open_database, room_results, rooms

MEMBERS, RESULTS = 200, 10_000
_VIEWS = {"tables": ".game-choices", "standings": "a[download]"}
"""Each view, with an element that it has once it is drawn."""


def fill(api: APIRequestContext, folder: Path, code: str) -> None:
    """Give a room its members, its results, and a sitting of all of them with real cards."""
    names = "\n".join(f"Medlem {number}" for number in range(1, MEMBERS))
    api.post(f"api/rooms/{code}/commands", data={"do": "add_members", "names": names})
    members = [member["id"] for member in api.get(f"api/rooms/{code}").json()["members"]]
    assert len(members) == MEMBERS
    engine, rng = open_database(folder / "kortbord.db"), random.Random(1)
    with engine.begin() as connection:
        head = rooms.head_by_code(connection, code)
        assert head
        for number in range(RESULTS):
            company = enumerate(rng.sample(members, 4), 1)
            placings = tuple(Placing(member, place) for place, member in company)
            result = Result(f"r{number}", rng.choice(list(GAMES)), int(time()), placings)
            room_results.record(connection, head.id, result)
    engine.dispose()
    for _ in range(20):
        api.post(f"api/rooms/{code}/sittings", data={"game": "bismarck", "real_cards": True})


def over_http(api: APIRequestContext, code: str) -> float:
    """The milliseconds that a room's requests take in a row."""
    began = perf_counter()
    for path in (f"r/{code}", f"api/rooms/{code}", f"api/rooms/{code}/standings"):
        assert api.get(path).ok
    return 1000 * (perf_counter() - began)


def in_browser(page: Page, view: str, code: str) -> float:
    """The milliseconds until a room's page has drawn a view."""
    page.goto("about:blank")
    page.goto(f"r/{code}?view={view}", wait_until="commit")
    is_drawn = "selector => document.querySelector(selector) && performance.now()"
    return float(page.wait_for_function(is_drawn, arg=_VIEWS[view]).json_value())


def compare(name: str, opening: Callable[[str], float], codes: list[str], visits: int) -> float:
    """Print the times of the new room and the large one, and give their ratio."""
    times = [[opening(code) for code in codes] for _ in range(visits)]
    new, large = map(median, zip(*times, strict=True))
    print(f"{name}: new {new:.0f} ms, large {large:.0f} ms, ratio {large / new:.2f}")
    return float(large / new)


def main() -> int:
    """Run it."""
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--visits", type=int, default=15)
    visits = parser.parse_args().visits
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with (
        TemporaryDirectory() as folder,
        servers.kortbord("--data", folder) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium)
        phone = browser.new_context(base_url=server.home, viewport={"width": 390, "height": 844})
        api, page = phone.request, phone.new_page()
        api.post("api/players", data={"name": "Åse"})
        codes = [api.post("api/rooms", data={"name": it}).json()["code"] for it in ("Ny", "Stor")]
        fill(api, Path(folder), codes[1])
        print(
            f"Counting all results anew, as after a correction: {over_http(api, codes[1]):.0f} ms"
        )
        ratios = [
            compare(f"In Chromium, {view}", partial(in_browser, page, view), codes, visits)
            for view in _VIEWS
        ]
        compare("Over HTTP", lambda code: over_http(api, code), codes, visits)
    return int(max(ratios) > 2)


if __name__ == "__main__":
    sys.exit(main())
