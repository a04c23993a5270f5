"""A table as a player's cookie, a room and the pace "A move a day" make it."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.positions import host_of, lay, move
from tests.server.http.clients import Guest, client_of, deal, new_table

NO_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException() }"
NO_COOKIES = "Object.defineProperty(navigator, 'cookieEnabled', { value: false })"
# Notes a card that was in the page for however short a time.
WATCH_FOR_CARDS = """new MutationObserver(() => {
  window.hasShownCards ||= document.querySelector(".held") !== null;
}).observe(document, { childList: true, subtree: true })"""


@pytest.fixture
def player(port):
    """Give a client that has a new player's cookie."""
    with ExitStack() as clients:

        def make(name):
            client = clients.enter_context(client_of(f"http://127.0.0.1:{port}/"))
            client.post("api/players", json={"name": name}).raise_for_status()
            return client

        yield make


def signed_in(visitor, client):
    cookies = [{"name": it.name, "value": it.value} for it in client.cookies.jar]
    visitor.context.add_cookies([it | {"url": visitor.home, "httpOnly": True} for it in cookies])
    return visitor


def room_of(organiser, *members):
    """The path of a new room in the API."""
    path = f"api/rooms/{organiser.post('api/rooms', json={'name': 'Klubben'}).json()['code']}"
    for member in members:
        member.post(f"{path}/join").raise_for_status()
    return path


def draw(organiser, room, game="bloff", **wishes):
    made = organiser.post(f"{room}/sittings", json={"game": game, "pace": "untimed", **wishes})
    return made.raise_for_status().json()["tables"]


def close(organiser, room, code):
    command = {"do": "close_table", "table": code}
    organiser.post(f"{room}/commands", json=command).raise_for_status()


def end(host):
    host.post("/commands", do="end_game").raise_for_status()


def stored(visitor, code):
    return visitor.page.evaluate("JSON.parse(localStorage['kortbord.places'])")[code]


def test_a_big_screen_with_a_players_cookie_shows_no_hand(visit, http, player):
    host = host_of(client := player("Åse"), "bloff", ["human"] * 2)
    Guest(http, host.code).post("/join", name="Per").raise_for_status()
    host.post("/start").raise_for_status()
    screen = signed_in(visit("desktop"), client)
    screen.device.run_before_each_page(WATCH_FOR_CARDS)
    screen.open(f"t/{host.code}?view=tv")
    expect(screen.page.locator("[data-big] .felt")).to_be_visible()
    lay(host)
    # The seat's own log would say "You", and name the card.
    expect(screen.page.locator(".log p").last).to_have_text(re.compile("^Åse "))
    assert screen.page.evaluate("hasShownCards") is False
    screen.open(f"t/{host.code}?view=ordinary")
    expect(screen.page.locator(".held")).to_have_count(25)


@pytest.mark.parametrize("tokens_kept", [0, 1])
def test_two_people_of_one_cookie_get_a_covered_hand_each(visit, player, tokens_kept):
    host = host_of(client := player("Åse"), "bloff", ["human"] * 2)
    host.post("/join", name="Per").raise_for_status()
    host.post("/start").raise_for_status()
    tablet = signed_in(visit(), client)
    tablet.device.run_before_each_page(WATCH_FOR_CARDS)
    tablet.sit(host if tokens_kept else host.spectator())
    expect(tablet.page.locator(".pass-on")).to_be_visible()
    assert tablet.page.evaluate("hasShownCards") is False
    assert len(stored(tablet, host.code)["tokens"]) == 2
    tablet.tap("Look at a hand", "Åse")
    expect(tablet.page.locator(".held")).to_have_count(26)
    assert sorted(tablet.hand()) == sorted(host.state()["hand"])


@pytest.mark.parametrize("blocking", [NO_STORAGE, NO_COOKIES], ids=["storage", "cookies"])
def test_a_seat_is_kept_where_only_one_kind_of_site_data_is_allowed(visit, http, blocking):
    host = host_of(http, "bloff", ["human"] * 2)
    me = visit()
    me.device.run_before_each_page(blocking)
    me.open(f"t/{host.code}").page.get_by_label("Your name").fill("Per")
    me.tap("Sit down")
    expect(me.page.locator(".players li", has_text="Per")).to_contain_text("this device")
    host.post("/start").raise_for_status()
    me.page.reload()
    expect(me.page.locator(".held")).to_have_count(26)


def test_removing_another_device_leaves_this_one_its_seat_without_a_word(visit, http, port, player):
    host = host_of(client := player("Åse"), "bloff", ["human"] * 2)
    Guest(http, host.code).post("/join", name="Per").raise_for_status()
    host.post("/start").raise_for_status()
    me = signed_in(visit(), client).sit(host)
    with client_of(f"http://127.0.0.1:{port}/") as lost:
        code = client.post("api/me/pairing-code").json()["code"]
        lost.post("api/players/codes", json={"code": code}).raise_for_status()
    devices = client.get("api/me/devices").json()["devices"]
    other = next(it["id"] for it in devices if not it["is_this"])
    client.post("api/me/devices/remove", json={"id": other}).raise_for_status()
    me.page.wait_for_function("() => localStorage['kortbord.places'].includes('person:')")
    expect(me.page.locator(".held")).to_have_count(26)
    assert me.page.locator(".toast").count() == 0


def test_a_new_draw_takes_a_phone_to_its_table_once(visit, player):
    room = room_of(organiser := player("Åse"), member := player("Per"))
    [first] = draw(organiser, room)
    me = signed_in(visit(), member).open(f"t/{first}")
    expect(me.page.locator(".held")).to_have_count(26)
    close(organiser, room, first)
    expect(me.page.locator(".result")).to_contain_text("closed the table.")
    expect(me.page.locator(".bar .primary")).to_have_text("Back to the room")
    [second] = draw(organiser, room)
    me.page.wait_for_url(f"**/t/{second}")
    me.page.go_back()
    expect(me.page.get_by_role("link", name="Go to your table")).to_be_visible()
    assert (me.page.url.endswith(first), me.faults()) == (True, [])


def test_a_member_sits_down_with_one_tap_and_an_outsider_is_turned_away(visit, player):
    room = room_of(organiser := player("Åse"), member := player("Per"))
    host = Guest.seated(organiser, new_table(organiser, room=room.split("/")[-1]))
    me = signed_in(visit(), member).open(f"t/{host.code}")
    me.tap("Sit down as Per")
    expect(me.page.locator(".players li", has_text="Per")).to_contain_text("this device")
    outsider = visit().open(f"t/{host.code}")
    expect(outsider.page.locator("h1")).to_contain_text("Only the room's members")
    transfer = host.post("/transfers").json()["transfer_code"]
    outsider.open().open(f"t/{host.code}#transfer={transfer}")
    expect(outsider.page.locator(".players li", has_text="Åse")).to_contain_text("this device")


def test_an_old_link_leads_to_the_latest_rematch_in_one_step(visit, http):
    host, guest = deal(http, "bloff", 2)
    for _ in range(2):
        end(host)
        host = Guest(http, host.post("/rematch").json()["code"], host.token)
        host.post("/start").raise_for_status()
    me = visit().sit(guest)
    me.tap("On to the next game")
    me.page.wait_for_url(f"**/t/{host.code}")
    expect(me.page.locator(".held")).to_have_count(26)


def test_the_company_follows_to_another_game(visit, http):
    host, guest = deal(http, "bloff", 2)
    end(host)
    hosting, friend = visit().sit(host), visit().sit(guest)
    hosting.tap("Another game", "Bluffstopp")
    friend.tap("On to the next game")
    expect(friend.page.locator("[data-game=bluffstopp] .players")).to_contain_text("this device")
    assert stored(friend, host.state()["rematch"])["game"] == "bluffstopp"


def test_a_move_a_day_tells_what_was_missed_and_when_to_leave(visit, http):
    first, second, third = deal(http, "bloff", 3, pace="daily")
    me = visit().sit(second).open()
    lay(first)
    me.open(f"t/{second.code}")
    missed = me.page.get_by_role("group", name="Since you last looked")
    expect(missed.locator("div")).to_have_text([re.compile("^Åse ")])
    assert me.faults() == []
    me.move("accept").click()
    expect(me.page.locator(".notice")).to_contain_text("You can close this page")
    expect(me.page).to_have_title("Bløff · Kortbord")
    move(third, "accept")
    expect(me.page.locator(".notice")).to_have_count(0)
