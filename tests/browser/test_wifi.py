"""The button that opens the table to the Wi-Fi."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import Visitor
from tests.server.http.clients import client_of, lobby
from tests.server.http.wifi import serving_with_button


@pytest.fixture
def served(tmp_path):
    with serving_with_button(tmp_path / "tables.db") as served:
        yield served


@pytest.fixture
def owner(devices, served):
    owner = Visitor(devices, served.home, "small")
    with owner.page.expect_response("**/ui/wifi/right*"):
        owner.open(served.fragment)
    yield owner
    devices.take_back(owner.device)
    assert owner.device.errors == []


def test_the_opened_browser_opens_and_closes_the_table(served, owner):
    assert owner.page.url == served.home
    with client_of(served.home) as http:
        (host,) = lobby(http, "bloff", 1, 1)
    owner.sit(host)
    owner.tap("Open to the Wi-Fi")
    link = owner.page.get_by_label("Link to the table", exact=True)
    expect(link).to_have_value(f"{served.network_home}t/{host.code}")
    expect(owner.button("Close Wi-Fi access")).to_be_focused()
    owner.tap("Close Wi-Fi access", "Close Wi-Fi access")
    expect(owner.button("Open to the Wi-Fi")).to_be_focused()
    expect(owner.page.locator("qr-code")).to_have_count(0)
    assert served.changes == [(served.network_home,), ()]
