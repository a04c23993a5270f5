"""Whole games, and the tables' layout, in Firefox and in WebKit."""

import json

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.file_host import hosting
from site_build.files import site_files
from tests.browser.engines import start_firefox, start_webkit, virtual_display
from tests.browser.positions import lay, play_until
from tests.browser.scenes import dealt
from tests.browser.screens import MISFITS, TWO_FRAMES, WITHOUT_WAITING_NOTICE
from tests.browser.visitors import _NEXT_TAP
from tests.server.http.clients import PATIENCE, deal
from tests.server.http.people import Club

pytestmark = [
    pytest.mark.slow,
    # Selenium's own WebKitGTK class makes the call that it warns of.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]

# Neither browser's window can be as narrow as a phone.
WINDOWS = {"upright": (500, 800), "on its side": (800, 480), "desktop": (1280, 900)}

_NOTE_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));"""

# A place and not an element, which the next update could remove before the tap.
_NEXT_PLACE = f"""const target = ({_NEXT_TAP})();
if (!(target instanceof Element)) return target;
target.scrollIntoView({{ block: "nearest" }});
const {{ x, y, width, height }} = target.getBoundingClientRect();
return [Math.round(x + width / 2), Math.round(y + height / 2)];"""


@pytest.fixture(scope="module")
def firefox(firefox_path, geckodriver_path):
    with start_firefox(firefox_path, geckodriver_path) as driver:
        yield driver


@pytest.fixture(scope="module")
def webkit(webkit_driver_path, xvfb_path):
    with virtual_display(xvfb_path) as display, start_webkit(webkit_driver_path, display) as driver:
        yield driver


def start_anew(driver, port):
    """The browser is used again, and an earlier test's player is unknown to this database."""
    driver.get(f"http://127.0.0.1:{port}/privacy")
    driver.delete_all_cookies()
    driver.execute_script("localStorage.clear()")


def sit(driver, port, guest):
    home = f"http://127.0.0.1:{port}/"
    places = {guest.code: {"tokens": [guest.token], "game": "bloff", "at": 0}}
    driver.set_window_size(*WINDOWS["upright"])
    start_anew(driver, port)
    driver.execute_script("localStorage['kortbord.places'] = arguments[0]", json.dumps(places))
    driver.get(f"{home}t/{guest.code}?lang=en")
    driver.execute_script(_NOTE_ERRORS)
    WebDriverWait(driver, PATIENCE).until(lambda _: driver.find_elements(By.CLASS_NAME, "held"))


def tap_next(driver):
    """Make the next tap with the mouse, if there is one. Gives whether the game is over."""
    place = driver.execute_script(_NEXT_PLACE)
    if isinstance(place, list):
        mouse = ActionChains(driver, duration=0)
        mouse.w3c_actions.pointer_action.move_to_location(*place).click()
        mouse.perform()
    return place == "over"


class _InAnyEngine:
    @pytest.mark.parametrize(
        ("game", "rules"),
        [
            ("bloff", {"turn_limit": 60}),
            ("bluffstopp", {"turn_limit": 60}),
            ("bismarck", {"rounds": 2, "partner": "secret"}),
        ],
    )
    def test_a_whole_game(self, driver, port, http, game, rules):
        [guest] = deal(http, game, 1, 3, rules=rules)
        sit(driver, port, guest)
        WebDriverWait(driver, 10 * PATIENCE, poll_frequency=0.02).until(tap_next)
        assert guest.state()["status"] == "over"
        assert driver.find_element(By.CSS_SELECTOR, ".result h2").is_displayed()
        assert not driver.find_element(By.ID, "too-old").is_displayed()
        assert driver.execute_script("return errors") == []

    @pytest.mark.parametrize("text_percent", [100, 200])
    @pytest.mark.parametrize("game", ["bloff", "bismarck"])
    def test_a_table_fits(self, driver, port, http, game, text_percent):
        guests = dealt(http, game, 4)
        if game == "bloff":
            lay(guests[0], 3)
        else:
            play_until(guests, lambda state: len(state["trick"]) == 3)
        sit(driver, port, guests[guests[0].state()["to_act"][0]])
        driver.execute_script(f"document.documentElement.style.fontSize = '{text_percent}%'")
        driver.execute_script(f"({WITHOUT_WAITING_NOTICE})()")
        for name, size in WINDOWS.items():
            driver.set_window_size(*size)
            driver.execute_script(f"dispatchEvent(new Event('resize')); return {TWO_FRAMES}")
            assert driver.execute_script(f"return ({MISFITS.rstrip().rstrip(';')})()") == [], name
            assert driver.find_element(By.CSS_SELECTOR, ".centre playing-card").size["width"] >= 36

    def test_a_member_joins_a_room_and_follows_the_draw_by_cookie(self, driver, port, http):
        club = Club([http], 2)
        start_anew(driver, port)
        driver.get(f"http://127.0.0.1:{port}/r/{club.code}?lang=en")
        wait = WebDriverWait(driver, PATIENCE)
        wait.until(lambda _: driver.find_elements(By.NAME, "name"))[0].send_keys("Liv")
        # By script, since a button that has only just appeared ignores taps and keys.
        driver.execute_script("document.querySelector('form').requestSubmit()")
        wait.until(lambda _: len(club.info()["members"]) == 3)
        (code,) = club.draw()
        wait.until(lambda _: driver.find_elements(By.CLASS_NAME, "held"))
        assert driver.current_url.endswith(f"/t/{code}")
        assert len(driver.find_elements(By.CLASS_NAME, "held")) in (10, 12)

    def test_a_game_in_the_static_site_with_its_host_stopped(self, driver, site_parts):
        wait = WebDriverWait(driver, 3 * PATIENCE, poll_frequency=0.05)
        choices = {"bismarck": {"level": "expert", "pace": "brisk", "rules": {"rounds": 1}}}
        driver.set_window_size(*WINDOWS["desktop"])
        with hosting(site_files(site_parts, b"")) as host:
            driver.get(f"{host.home}?lang=en")
            wait.until(lambda _: "Works with no" in driver.find_element(By.ID, "site-status").text)
        driver.execute_script(
            "localStorage['kortbord-site.choices'] = arguments[0]", json.dumps(choices)
        )
        driver.get(host.home)
        play = "[data-game=bismarck] .primary:not([data-unsettled])"
        wait.until(lambda _: driver.find_elements(By.CSS_SELECTOR, play))[0].click()
        wait.until(lambda _: driver.find_elements(By.CLASS_NAME, "held"))
        driver.execute_script(_NOTE_ERRORS)
        wait.until(tap_next)
        assert driver.execute_script("return errors") == []
        driver.get(driver.find_element(By.LINK_TEXT, "Review").get_attribute("href"))
        wait.until(lambda _: driver.find_elements(By.CSS_SELECTOR, "main.review"))


class TestFirefox(_InAnyEngine):
    @pytest.fixture
    def driver(self, firefox, port):
        yield firefox
        firefox.get("about:blank")  # Before the server stops, or the page would go on calling it.


class TestWebKit(_InAnyEngine):
    @pytest.fixture
    def driver(self, webkit, port):
        yield webkit
        webkit.get("about:blank")
