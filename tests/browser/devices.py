"""Browser contexts that are wiped and used again, with the scripts cached and compiled.

A new context costs a new process, and a hundred files to fetch and compile: as much as all the
rest of a typical test.
"""

from functools import wraps
from inspect import getmembers, isfunction

from tests.server.http.clients import PATIENCE

USUAL = {"reduced_motion": "reduce"}

# What the browser itself logs when a server is gone: of a file, a socket and a service worker.
_NETWORK_FAILURES = ("Failed to load resource", "WebSocket", "when fetching the script")

# The calls whose effects `Device.wipe` undoes. After any other, the tab or context is thrown away.
_LEAVE_NO_TRACE = (
    *("goto", "reload", "go_back", "locator", "get_by_", "get_attribute", "inner_text", "eval"),
    *("is_", "wait_for_", "expect_", "set_viewport_size", "click", "move", "press", "new_page"),
)


class _Watch:
    """Notes whether these Playwright objects get a route, a listener, a clock or the like."""

    def __init__(self, *watched):
        self.is_altered = False
        for it in watched:
            for name, _ in getmembers(type(it), isfunction):
                if not name.startswith(("_", *_LEAVE_NO_TRACE)):
                    setattr(it, name, self._noting(getattr(it, name)))

    def _noting(self, method):
        @wraps(method)
        def noted(*arguments, **options):
            self.is_altered = True
            return method(*arguments, **options)

        return noted


class Device:
    """A context with one tab. What any of its tabs raise or log as an error is in `errors`."""

    def __init__(self, browser, viewport, **options):
        self.context = browser.new_context(viewport=viewport, **options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.errors, self._scripts = [], []
        # Taken before the watch begins, since these calls leave nothing behind.
        self._add_script = self.context.add_init_script
        self._connect = self.context.new_cdp_session
        self._clear_cookies = self.context.clear_cookies
        self._context_watch = _Watch(self.context, self.context.clock)
        self._open_first_tab()

    def _open_first_tab(self):
        self.page = page = self.new_tab()
        self._page_watch = _Watch(page, page.mouse, page.keyboard)
        self._devtools = None

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._note_console)
        return page

    def _note_console(self, message):
        is_network = any(words in message.text for words in _NETWORK_FAILURES)
        if message.type == "error" and not is_network:
            self.errors.append(message.text)

    def run_before_each_page(self, script):
        self._scripts.append(self._add_script(script))

    @property
    def can_be_wiped(self):
        return not self._context_watch.is_altered

    def wipe(self, origin):
        """Leave one blank tab with no history, storage or cookies. Only the caches remain."""
        for script in self._scripts:
            script.close()
        self._scripts = []
        for page in self.context.pages:
            if page is not self.page or self._page_watch.is_altered:
                page.close()
        if self.page.is_closed():
            self._open_first_tab()
        else:
            self.page.goto("about:blank")
        self._devtools = self._devtools or self._connect(self.page)
        self._devtools.send("Page.resetNavigationHistory")
        self._devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        self._clear_cookies()


class Devices:
    """Lends devices. Those with the usual options, at the usual address, come back for more."""

    def __init__(self, browser, home):
        self._browser, self.home = browser, home
        self._idle, self._wanted_back = [], set()

    def lend(self, home, viewport, is_new=False, **options):
        is_usual = home == self.home and USUAL | options == USUAL
        if is_usual and self._idle and not is_new:
            device = self._idle.pop()
            device.errors = []
            if device.page.viewport_size != viewport:
                device.page.set_viewport_size(viewport)
        else:
            device = Device(self._browser, viewport, **USUAL | options)
        if is_usual:
            self._wanted_back.add(device)
        return device

    def take_back(self, device):
        if device in self._wanted_back and device.can_be_wiped:
            device.wipe(self.home.rstrip("/"))
            self._idle.append(device)
        else:
            device.context.close()
        self._wanted_back.discard(device)
