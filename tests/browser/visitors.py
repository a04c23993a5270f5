"""People at browsers, who do what the page offers and know nothing else."""

import json
import time
from importlib.resources import files

from tests.server.http.clients import PATIENCE

SIZES = {
    "small": (320, 568),
    "phone": (390, 844),
    "landscape": (844, 390),
    "tablet": (820, 1180),
    "desktop": (1280, 800),
    # A 1280 by 720 window at 200% zoom.
    "zoomed": (640, 360),
}

# Read here, since the package's own runner would load it again for every check.
_AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")

# What a plain player would tap next: the truth if it can, a call on a last card, the lowest bid.
_NEXT_TAP = """() => {
  const first = (...selectors) => selectors
    .map((it) => document.querySelector(`${it}:not([aria-disabled="true"])`)).find(Boolean);
  const has = (selector) => document.querySelector(selector) !== null;
  if (has(".result")) return "over";
  if (has('.held[data-leaving]')) return null;
  const isBloff = has('[data-game="bloff"]');
  const isPicking = has('.held[aria-pressed="true"]');
  const isDue = has(".prompt[data-own]") && !first('[data-move="accept"]');
  const room = isBloff && !has('[data-move="give"], .tray') ? 4 : 1;
  const most = document.querySelectorAll('.held[aria-pressed="true"]').length >= room;
  const found =
    (has(".claim em") && first(".call")) ||
    first('[data-move="next"]', ".pass-on", '[data-move="accept"]') ||
    (isDue && !most && first('.held[data-marked][aria-pressed="false"]')) ||
    first(...["lay", "open", "give", "confirm"].map((it) => `[data-move="${it}"]`)) ||
    first(...["bid ", "trump ", "partner ", "claim "].map((it) => `[data-move^="${it}"]`)) ||
    (isDue && !isPicking && first(".held")) ||
    first('[data-move="pass"]');
  return found ?? null;
}"""


class Visitor:
    """One person, with a device of their own."""

    def __init__(self, devices, home, size="phone", prefs=None, **options):
        width, height = SIZES.get(size, size)
        self.home = home
        self.device = devices.lend(home, {"width": width, "height": height}, **options)
        self.context, self.page = self.device.context, self.device.page
        if prefs:
            self.remember("prefs", prefs)

    def new_tab(self):
        return self.device.new_tab()

    def remember(self, name, value):
        """Put something into the browser's storage before the next page, unless it is there."""
        key, text = json.dumps(f"kortbord.{name}"), json.dumps(json.dumps(value))
        self.device.run_before_each_page(f"if (location.host) localStorage[{key}] ??= {text};")

    def open(self, path=""):
        self.page.goto(self.home + path)
        return self

    def sit(self, *guests, query=""):
        """Open a table with the tokens of guests who were seated through the API."""
        tokens = [guest.token for guest in guests if guest.token]
        self.remember("places", {guests[0].code: {"tokens": tokens, "game": "bloff", "at": 0}})
        self.open(f"t/{guests[0].code}{query}")
        self.page.wait_for_selector(".felt, .lobby-body .panel")
        return self

    def button(self, name):
        """Inside the open dialog, if there is one by the time that the button is found."""
        scope = self.page.locator("dialog, body:not(:has(dialog))")
        return scope.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, *names):
        for name in names:
            self.button(name).click()

    def freeze_time(self):
        """Stop the page's clock, which `page.clock.run_for` then moves. Call before `open`."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(1)
        return self

    def tap_at(self, place):
        self.page.mouse.click(*place)

    def set_hidden(self, is_hidden):
        """As if the tab had gone to the background, or come back."""
        self.page.evaluate(
            """value => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )

    def card(self, card):
        return self.page.locator(f'.held[data-card="{card}"]').first

    def move(self, name):
        return self.page.locator(f'[data-move="{name}"]')

    def hand(self):
        return self.page.eval_on_selector_all(".held", "all => all.map(it => it.dataset.card)")

    def next_tap(self, wait=True):
        """The element to tap, "over", or without `wait` perhaps nothing."""
        handle = (self.page.wait_for_function if wait else self.page.evaluate_handle)(_NEXT_TAP)
        return handle.as_element() or handle.json_value()

    def step(self, wait=True):
        """Make the next tap with the mouse, if there is one. Gives whether the game goes on."""
        target = self.next_tap(wait)
        if target not in (None, "over") and (box := target.bounding_box()):
            self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return target != "over"

    def play_to_the_end(self):
        play_together([self])

    def faults(self):
        """What axe finds against WCAG 2.2 AA and good practice."""
        self.page.evaluate("document.getAnimations().forEach(it => it.finish())")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_AXE)
        found = self.page.evaluate(
            "axe.run({resultTypes: ['violations'], rules: {'target-size': {enabled: true}}})"
            ".then(it => it.violations)"
        )
        return [
            f"{rule['id']}: {node['html'][:120]} {node['failureSummary']}"
            for rule in found
            for node in rule["nodes"]
        ]


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def play_together(visitors, until=lambda: False):
    deadline = time.monotonic() + 6 * PATIENCE
    playing = list(visitors)
    while playing and not until():
        playing = [it for it in playing if it.step(wait=len(visitors) == 1)]
        assert time.monotonic() < deadline, [it.page.inner_text("main") for it in playing]


class SlowLine:
    """Holds a page's requests of one kind until the test lets them go."""

    def __init__(self, visitor, pattern):
        self._page, self._pattern, self.held = visitor.page, pattern, []
        visitor.page.route(pattern, lambda route: self.held.append(route))

    def next(self):
        """The next request, once it has been made."""
        deadline = time.monotonic() + PATIENCE
        while not self.held:
            assert time.monotonic() < deadline
            self._page.evaluate("0")  # Playwright runs route handlers only during a call.
        return self.held.pop(0)

    def lose_the_answer(self):
        route = self.next()
        url = route.request.url.replace("kortbord.test", "127.0.0.1")
        headers = {**route.request.headers, "sec-fetch-site": "same-origin"}
        assert route.fetch(url=url, headers=headers).ok
        route.abort()

    def open(self):
        self._page.unroute(self._pattern)
