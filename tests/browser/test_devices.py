"""What one test does to a device never reaches the next."""

import pytest

from tests.browser.devices import Devices
from tests.browser.visitors import Visitor

_TRACES = """() => ({
  stored: Object.keys(localStorage).filter((key) => key.includes("trace")),
  cookie: document.cookie,
  pagesInHistory: history.length,
  width: innerWidth,
  hasScript: "trace" in window,
  isNow: Date.now() > 1e12,
})"""
NONE = {
    "stored": [],
    "cookie": "",
    "pagesInHistory": 2,
    "width": 390,
    "hasScript": False,
    "isNow": True,
}


@pytest.mark.usefixtures("port")
def test_a_device_that_is_lent_again_has_no_trace_of_its_last_visitor(browser, devices):
    own = Devices(browser, devices.home)

    def next_after(last):
        own.take_back(last.device)
        visitor = Visitor(own, own.home).open("nowhere")
        assert (visitor.page.evaluate(_TRACES), visitor.context.pages) == (NONE, [visitor.page])
        return visitor

    first = Visitor(own, own.home, "small")
    first.remember("trace", 1)
    first.open("nowhere").page.evaluate("document.cookie = 'trace=1'")
    first.new_tab()
    second = next_after(first)
    assert second.page is first.page

    second = next_after(second)
    assert second.page is first.page

    second.page.add_init_script("window.trace = 1")
    third = next_after(second)
    assert third.context is first.context

    next_after(third.freeze_time()).context.close()
