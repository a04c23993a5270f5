"""The static site in Chromium, on a file host that is stopped, breaks off or gets a new version."""

import json
import re

import pytest
from playwright.sync_api import expect

from benchmarks.file_host import hosting
from kortbord.server.settings import Settings
from site_build.__main__ import write
from site_build.files import site_files
from tests.browser.devices import Device
from tests.browser.visitors import Visitor, play_together
from tests.server.http.clients import PATIENCE, serving

pytestmark = pytest.mark.slow

KEPT = "Works with no network."
SHORT = {"bloff": {"turn_limit": 10}, "bluffstopp": {"turn_limit": 10}, "bismarck": {"rounds": 1}}
NO_SHARED_WORKERS = "delete globalThis.SharedWorker"


class _NewDevices:
    """Never one that has been used, since a service worker and its cache would stay."""

    def __init__(self, browser):
        self._browser, self.lent = browser, []

    def lend(self, _home, viewport, **options):
        self.lent.append(Device(self._browser, viewport, reduced_motion="reduce", **options))
        return self.lent[-1]


class SiteVisitor(Visitor):
    def choose(self, level="normal"):
        choices = {it: {"level": level, "pace": "brisk", "rules": SHORT[it]} for it in SHORT}
        text = json.dumps(json.dumps(choices))
        self.device.run_before_each_page(
            f"if (location.host) localStorage['kortbord-site.choices'] ??= {text}"
        )
        return self

    def keep(self):
        self.open().sees(KEPT)
        return self

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible(timeout=PATIENCE * 1000)

    def press(self, selector):
        self.page.locator(selector).first.click()

    def deal(self, game):
        self.press(f'[data-game="{game}"] [data-do="play"]')
        self.page.wait_for_selector(".held")
        return self

    def open_lobby(self):
        self.press('[data-game="bismarck"] [data-do="invite"]')
        self.page.fill('dialog [name="name"]', "Åse")
        self.press("dialog button.primary")
        self.sees("need a Kortbord server")
        self.page.wait_for_selector(".lobby-body")

    def add_per_and_deal(self):
        self.press("text=Add a player on this device")
        self.page.fill('dialog [name="name"]', "Per")
        self.press("dialog button.primary")
        self.page.wait_for_selector("dialog", state="detached")
        self.press(".deal")
        self.page.wait_for_selector(".pass-on")

    def download(self, text):
        with self.page.expect_download() as started:
            self.press(f"text={text}")
        return started.value


@pytest.fixture(scope="module")
def files(site_parts):
    return site_files(site_parts, b"")


@pytest.fixture
def host(files):
    with hosting(files) as host:
        yield host


@pytest.fixture
def guest(browser, host):
    devices = _NewDevices(browser)
    yield lambda home=host.home, **options: SiteVisitor(devices, home, **options)
    for device in devices.lent:
        device.context.close()
    assert [error for device in devices.lent for error in device.errors] == []


@pytest.mark.parametrize("game", SHORT)
def test_a_game_against_experts_with_the_host_stopped(guest, host, http, game):
    asked, it = [], guest().choose("expert")
    it.context.on("request", lambda request: asked.append(request.url))
    it.keep()
    host.stop()
    it.open().sees(KEPT)
    it.deal(game).next_tap()
    it.press('[aria-label="Hint"]')
    it.page.wait_for_selector(".hint")
    it.play_to_the_end()

    it.press('[aria-label="Menu"]')
    record = it.download("Download the record")
    assert re.fullmatch(rf"{game}-\w{{6}}\.json", record.suggested_filename)
    at_server = http.post("api/reviews", content=record.path().read_bytes()).json()["id"]
    it.page.keyboard.press("Escape")
    it.press('a:text-is("Review")')
    it.page.wait_for_selector("main.review")
    assert f"id={at_server}" in it.page.url
    it.press("text=Try again from here")
    it.press("dialog button.primary")
    it.page.wait_for_selector(".table .held")

    it.open("games/").sees("Review a recent game")
    from_server = http.get(f"api/reviews/{at_server}/record").content
    file = {"name": "game.json", "mimeType": "application/json", "buffer": from_server}
    it.page.set_input_files("#results input", file)
    it.page.wait_for_selector("main.review")
    assert [url for url in asked if not url.removeprefix("blob:").startswith(host.home[:22])] == []
    assert [name for name, _ in host.sent if name not in host.files] == []


def test_the_other_pages_work_in_each_language_with_the_host_stopped(guest, host):
    it = guest(locale="nn-NO")
    it.open().sees("Virker uten nett.")
    assert it.faults() == []
    host.stop()
    for path, words in [("rules/bloff", "Spill nå"), ("learn/bismarck/?lang=sv", "Bismarck")]:
        it.open(path).sees(words)
    it.open("games/").sees("Dina partier")
    assert it.faults() == []
    it.open("score/?lang=en").page.wait_for_selector("form input")
    for field, name in zip(it.page.get_by_role("textbox").all(), "ABCD", strict=True):
        field.fill(name)
    it.press("form button.primary")
    it.sees("need a Kortbord server")
    assert it.download("Download as CSV").path().read_text().splitlines()[0].endswith("A;B;C;D")
    it.press('footer a[lang="da"]')
    it.sees("kræver en Kortbord-server")
    it.open("t/?code=CCCCCC").sees("ikke noget bord")


def test_the_daily_deal_and_puzzles_work_with_the_host_stopped(guest, host):
    it = guest().choose().keep()
    host.stop()
    it.open("daily/?day=2026-12-24").press("button.primary")
    it.page.wait_for_selector(".held")
    it.play_to_the_end()
    it.sees("the expert scored")
    it.press("a.primary")
    it.sees("See the expert play")
    it.open("puzzles/?game=bismarck").press("text=Show the answer")
    it.press("#ending a")
    it.page.wait_for_selector(":target dt")
    it.open("ladder/").press(".rung")
    it.page.wait_for_selector("character-portrait svg")


def test_two_people_pass_the_phone(guest):
    it = guest().choose().keep()
    it.open_lobby()
    it.add_per_and_deal()
    assert it.hand() == []
    it.play_to_the_end()


@pytest.mark.parametrize("script", ["", NO_SHARED_WORKERS], ids=["one worker", "two workers"])
def test_two_tabs_follow_one_game_and_a_closed_one_loses_nothing(guest, script):
    it = guest().choose()
    it.device.run_before_each_page(script)
    first = it.keep().deal("bismarck").page
    it.page = it.new_tab()
    it.page.goto(first.url)
    play_together([it], until=lambda: 0 < len(it.hand()) <= 6 and it.next_tap())
    hand = it.hand()
    expect(first.locator(".held")).to_have_count(len(hand))
    for tab in (first, it.page):
        tab.close()
    it.page = it.new_tab()
    it.open().press(".unfinished a")
    it.page.wait_for_selector(".held")
    assert it.hand() == hand
    it.play_to_the_end()


def test_a_worker_that_the_browser_ends_is_started_again(guest, browser):
    it = guest().choose().keep().deal("bismarck")
    devtools = browser.new_browser_cdp_session()
    for target in devtools.send("Target.getTargets")["targetInfos"]:
        if target["type"] == "shared_worker" and target["url"].startswith(it.home):
            ended = devtools.send("Target.closeTarget", {"targetId": target["targetId"]})
    assert ended["success"]
    it.play_to_the_end()


def test_with_full_storage_nothing_is_dealt_until_there_is_room(guest, host):
    it = guest()
    devtools, origin = it.context.new_cdp_session(it.page), host.home.partition("/some")[0]
    # From the start, since the browser looks at the quota again only now and then.
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    it.open().sees("Not yet ready")
    it.press('[data-do="play"]')
    it.sees("This device's storage is full")
    assert it.page.locator(".unfinished").count() == 0
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    it.deal("bloff")


@pytest.mark.parametrize(
    ("part", "words"), [("engine/wasm", "The download was cut off"), ("engine/numpy", "Not yet")]
)
def test_a_download_that_is_cut_goes_on_from_the_whole_files(guest, host, part, words):
    host.cut_off, it = part, guest().choose("expert")
    it.open().sees(words)
    host.cut_off = None
    it.press("#site-status button")
    it.sees(KEPT)
    host.stop()
    it.open().deal("bismarck").next_tap()
    it.press('[aria-label="Hint"]')
    it.page.wait_for_selector(".hint")


def test_a_new_version_waits_until_no_page_needs_the_old(guest, host, site_parts):
    it = guest().choose().keep().deal("bismarck")
    table, hand = it.page, it.hand()
    loader = site_parts["loader"] + b"\n"
    host.files, host.sent = site_files({**site_parts, "loader": loader}, b""), []
    worker_of = "JSON.parse(document.getElementById('page-data').textContent).site.worker"
    old = table.evaluate(worker_of)

    it.page = it.new_tab()
    it.open().page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => 0)")
    it.sees("There is a new version.")
    assert [name[:13] for name, _ in host.sent if name.startswith("engine/")] == ["engine/loader"]
    host.stop()
    it.press("#site-status button")
    it.sees("other tabs first")
    table.reload()
    table.wait_for_selector(".held")
    assert table.evaluate(worker_of) == old

    table.close()
    it.press("#site-status button")
    it.sees(KEPT)
    assert it.page.evaluate(worker_of) in host.files.keys() - {old}
    it.press(".unfinished a")
    it.page.wait_for_selector(".held")
    assert it.hand() == hand
    it.play_to_the_end()


def test_everything_moves_to_another_device_as_one_file_and_back(guest):
    def carry(source, target):
        file = source.open("games/").download("Save everything to a file").path()
        target.open("games/").page.set_input_files("#backup input", file)
        target.sees("1 game, pad or review was added.")
        target.open().press(".unfinished a")

    first, second = guest().keep(), guest()
    first.open_lobby()
    lobby = first.page.url
    carry(first, second)
    second.add_per_and_deal()
    # Looking at the lobby makes this device's note of its one token the later one.
    first.page.goto(lobby)
    first.sees("Free seat")
    carry(second, first)
    first.page.wait_for_selector(".pass-on")
    assert first.hand() == []


@pytest.mark.parametrize(
    ("breakage", "words"),
    [
        (b"delete globalThis.WebAssembly;", "cannot start in this browser"),
        (
            b"WebAssembly.validate = WebAssembly.instantiateStreaming = () => 0;",
            "cannot start in this browser",
        ),
        (b"syntax from the future", "cannot start in this browser"),
        (b"indexedDB.open = () => { throw new Error(); };", "does not let Kortbord store"),
    ],
)
def test_a_browser_that_cannot_start_it_is_told(guest, host, files, breakage, words):
    [worker] = (path for path in files if re.fullmatch(r"workers/\w+/store.js", path))
    host.files = {**files, worker: breakage + files[worker]}
    it = guest()
    it.open().sees(words)
    it.open("t/?code=CCCCCC").sees(words)
    if b"WebAssembly" in breakage:
        assert it.open("games/").download("Save everything").path().read_text().startswith("{")
    it.open("learn/bloff/").page.wait_for_selector(".held")
    it.device.errors.clear()


def test_a_server_offers_the_site_and_says_when_it_is_out_of_reach(guest, files, tmp_path):
    write(files, tmp_path / "site")
    with serving(tmp_path / "other.db", Settings(site=tmp_path / "site")) as port:
        assert not guest(f"http://kortbord.test:{port}/").open().page.is_visible("#keep")
        it = guest(f"http://127.0.0.1:{port}/").choose().open()
        it.page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
        it.press("#keep:visible")
        it.sees(KEPT)
        it.deal("bloff")
        assert it.open().page.locator(".unfinished").count() == 0
    it.open("t/CCCCCC").sees("The server cannot be reached.")
    assert it.faults() == []
    it.press("text=Play on this phone")
    it.press(".unfinished a")
    it.page.wait_for_selector(".held")
