"""A player in a browser: what is carried over, what survives, and the player's own page."""

import json
import re

import pytest
from playwright.sync_api import expect

from kortbord.server.settings import Settings
from tests.browser.visitors import SlowLine
from tests.server.http.clients import deal, serving
from tests.server.http.people import Browser
from tests.server.http.test_pads import FOUR, Scorer

A_DATE_MS = 1_760_000_000_000
LONG_NAME = "WWWWWWWWWWWWWWWW"


def ask(visitor, path, body=None):
    """A request with the visitor's cookie, from the page that they are on."""
    return visitor.page.evaluate(
        """async ([url, body]) => {
          const post = { method: "POST", body: JSON.stringify(body) };
          return (await fetch(url, body ? post : {})).json();
        }""",
        [visitor.home + path, body],
    )


def store(visitor, **stored):
    """Unlike `Visitor.remember`, this is not put back after the storage has been cleared."""
    visitor.open("privacy").page.evaluate(
        "all => Object.entries(all).forEach(([k, v]) => { localStorage[`kortbord.${k}`] = v })",
        {name: json.dumps(value) for name, value in stored.items()},
    )
    return visitor


def clear_storage(visitor):
    visitor.open("privacy").page.evaluate("localStorage.clear()")
    return visitor


def result(number, **changes):
    at, habits = A_DATE_MS + number * 60_000, {"claims": 4, "lies": 1}
    return {"game": "bloff", "at": at, "against": "easy", "won": 1, "habits": habits, **changes}


def as_the_release_left_it(visitor, http, results=1):
    """Åse has a seat where it is her turn, a pad and some results, and no cookie."""
    guest, pad = deal(http, "bloff", 2)[0], Scorer(http)
    pad_id, token = pad.path.split("/")[-1], pad.headers["Authorization"].split()[1]
    store(
        visitor,
        places={guest.code: {"tokens": [guest.token], "game": "bloff", "at": A_DATE_MS}},
        pads={pad_id: {"token": token, "names": FOUR, "at": A_DATE_MS}},
        results={f"R{number:05}": result(number) for number in range(results)},
        prefs={"name": "Åse", "level": "expert", "pace": "brisk", "theme": "auto"},
    )
    return pad_id


def named(visitor, name):
    visitor.open("me").page.get_by_label("Your name").fill(name)
    visitor.tap("Save")
    expect(visitor.page.get_by_text("This device", exact=True)).to_be_visible()
    return visitor


def add_player(visitor, name):
    visitor.tap("Add a player")
    visitor.page.get_by_label("Name", exact=True).fill(name)
    visitor.tap("Add")
    expect(visitor.page.get_by_label("Your name")).to_have_value(name)


def all_stored(visitor):
    return visitor.page.evaluate("JSON.stringify(localStorage)")


def test_what_the_release_left_is_carried_over_and_survives_cleared_storage(visit, http):
    me = visit()
    as_the_release_left_it(me, http, results=600)
    expect(me.open().page.locator(".unfinished a")).to_have_text("BløffYour turnPer")

    clear_storage(me).open()
    expect(me.page.locator(".unfinished a")).to_have_text("BløffYour turnPer")
    expect(me.page.locator("#deals-bismarck")).to_contain_text("Bots: Expert · Pace: Brisk")
    me.page.locator('[data-game="bloff"] [data-do="invite"]').click()
    expect(me.page.get_by_label("Your name")).to_have_value("Åse")
    expect(me.open("games").page.locator(".figures tbody tr")).to_have_text("Easy600100%25%0%")
    assert ask(me, "api/me/results")[0]["at"] == A_DATE_MS // 1000
    me.open("score").page.get_by_role("link", name=FOUR[0]).click()
    expect(me.button("Enter round 1")).to_be_visible()
    me.open().page.locator(".unfinished a").click()
    expect(me.page.locator(".held")).to_have_count(26)


def test_another_browser_does_not_bring_a_forgotten_player_back(visit, http):
    laptop = visit()
    as_the_release_left_it(laptop, http)
    expect(laptop.open().page.locator(".unfinished a")).to_have_text("BløffYour turnPer")
    expect(laptop.open("games").page.locator(".figures")).to_be_visible()
    phone = Browser(http)
    phone.cookies = {cookie["name"]: cookie["value"] for cookie in laptop.context.cookies()}
    phone.do("api/me/forget", id=phone.read("api/me")["id"])
    expect(laptop.open("games").page.get_by_role("link", name="Play now")).to_be_visible()
    assert ask(laptop, "api/me")["code"] == "no_player"


def test_odd_items_do_not_stop_the_rest_from_being_carried_over(visit, http):
    guest = deal(http, "bloff", 2)[0]
    me = store(
        visit(),
        places={
            "not a code": {"tokens": ["x"], "game": "bloff", "at": 0},
            guest.code: {"tokens": ["person:1", 7, guest.token], "game": "bloff", "at": None},
        },
        results={"A": result(0), "B": result(1, won=7), "C": None, "D": result(2, habits=None)},
        choices={"bloff": {"pace": "gone"}, "bismarck": {"players": 3}},
        prefs={"name": "x" * 500},
    )
    me.open("me").page.wait_for_selector(".entries")
    player = ask(me, "api/me")
    assert [table["code"] for table in player["tables"]] == [guest.code]
    assert player["choices"] == {"bismarck": {"players": 3}}
    assert [it["code"] for it in ask(me, "api/me/results")] == ["A", "D"]


def test_looking_makes_no_player_and_playing_makes_one_with_the_choices(visit):
    me = visit().open("rules/bloff").open("games").open("score").open()
    me.page.locator('[data-game="bismarck"] [data-do="set-up"]').click()
    me.page.get_by_role("radio", name="Easy").check()
    assert ask(me, "api/me")["code"] == "no_player"
    me.tap("Deal")
    me.page.wait_for_url("**/t/*")
    clear_storage(me).open()
    expect(me.page.locator(".unfinished a")).to_contain_text("Bismarck")
    expect(me.page.locator("#deals-bismarck")).to_contain_text("Bots: Easy")
    expect(me.page.locator(".playing-as, .own-rooms")).to_have_count(0)

    with me.page.expect_response("**/hidden-tables*"):
        me.tap("Hide this game")
    expect(clear_storage(me).open().page.locator(".unfinished summary")).to_have_text("Hidden")


def test_two_tabs_make_one_player(visit):
    me = visit().open("me")
    other = me.new_tab()
    other.goto(me.home + "me")
    for page in (me.page, other):
        page.get_by_label("Your name").fill("Åse")
    asked_by_other = []
    other.on("request", lambda request: asked_by_other.append(request.url))
    line = SlowLine(me, "**/api/players?*")
    me.tap("Save")
    making = line.next()
    other.get_by_role("button", name="Save").click()
    making.continue_()
    expect(other.get_by_text("This device", exact=True)).to_be_visible()
    assert [url for url in asked_by_other if "api/players" in url] == []


@pytest.mark.slow
def test_a_game_is_played_by_its_token_where_no_player_can_be_made(visit):
    me = visit()
    me.page.route("**/api/players?*", lambda route: route.fulfill(status=201, json={"id": "lost"}))
    me.open().page.locator('[data-game="bloff"] [data-do="play"]').click()
    expect(me.page.locator(".held").first).to_be_visible()
    expect(me.open().page.locator(".unfinished a")).to_contain_text("Bløff")
    me.open("me").page.get_by_label("Your name").fill("Åse")
    me.tap("Save")
    expect(me.page.locator(".toast")).to_contain_text("Allow cookies")


def test_a_player_follows_their_database_to_another_port_and_no_other_server(visit, tmp_path):
    def name_at(port):
        me.home = f"http://kortbord.test:{port}/"
        return expect(me.open("me").page.get_by_label("Your name"))

    with serving(tmp_path / "club.db", Settings()) as club:
        me = named(visit(home=f"http://kortbord.test:{club}/"), "Åse")
        with serving(tmp_path / "class.db", Settings()) as school:
            name_at(school).to_have_value("")
            named(me, "Frøken Ås")
            name_at(club).to_have_value("Åse")
        me.page.goto("about:blank")
    with serving(tmp_path / "club.db", Settings(), port=school) as moved:
        name_at(moved).to_have_value("Åse")


def test_players_on_one_tablet_have_nothing_of_each_others(visit, http):
    me = visit()
    pad_id = as_the_release_left_it(me, http)
    add_player(me.open("me"), "Liv")
    expect(me.open("games").page.get_by_role("link", name="Play now")).to_be_visible()
    expect(me.open(f"score/{pad_id}").page.locator("main button")).to_have_text(["Copy"])
    expect(me.open().page.locator(".playing-as bdi")).to_have_text("Liv")
    expect(me.page.locator("#deals-bloff")).to_contain_text("Bots: Normal")
    expect(me.page.locator(".unfinished")).to_have_count(0)

    me.tap("Switch player", "Åse")
    expect(me.page.locator(".playing-as bdi")).to_have_text("Åse")
    expect(me.page.locator(".unfinished a")).to_contain_text("Per")
    expect(me.page.locator("#deals-bloff")).to_contain_text("Bots: Expert")

    me.open("me").tap("Forget me", "Forget me")
    expect(me.page.get_by_label("Your name")).to_have_value("Liv")
    assert not re.search(f"Åse|{pad_id}|R00000", all_stored(me))
    assert ask(me, "api/me/results") == []


def test_a_device_is_added_by_a_code_and_removed_and_the_pad_stays_writable(visit, http):
    phone, tablet = visit(), visit()
    pad_id = as_the_release_left_it(phone, http)
    phone.open("me").tap("Add a device")
    tablet.open().page.get_by_label("Got a table code?").fill(phone.page.inner_text(".secret"))
    tablet.tap("Go to the table")
    expect(tablet.button("Use the code")).to_be_visible()
    expect(tablet.page).to_have_url(tablet.home + "me")
    assert ask(tablet, "api/me")["code"] == "no_player"
    tablet.tap("Use the code")
    expect(tablet.page.get_by_label("Your name")).to_have_value("Åse")

    phone.open("me").page.locator("li", has_text="Last used").get_by_role("button").click()
    phone.tap("Remove the device")
    expect(phone.button("Remove")).to_have_count(1)
    assert ask(tablet, "api/me")["code"] == "no_player"
    phone.open(f"score/{pad_id}").tap("Names and rules")
    phone.page.get_by_label("Player 4").fill("Siv")
    phone.tap("Save")
    expect(phone.page.locator(".headline")).to_contain_text("Siv deals")


@pytest.mark.slow
def test_the_recovery_code_brings_back_a_player_who_has_no_device(visit, http):
    me = visit()
    pad_id = as_the_release_left_it(me, http)
    me.open("me").tap("Remove")
    expect(me.page.locator("dialog")).to_contain_text("you have no recovery code")
    me.tap("Cancel", "Make a recovery code")
    code = me.page.inner_text(".secret")
    me.tap("I have written it down")
    expect(me.button("Make a new recovery code")).to_be_visible()
    me.tap("Remove", "Remove the device")
    expect(me.page.get_by_text("This device has no player yet.")).to_be_visible()
    assert pad_id not in all_stored(me)

    me.page.get_by_label("Your code").fill(code.lower())
    me.tap("Use the code")
    with me.page.expect_download() as download:
        me.page.get_by_role("link", name="Download all my data").click()
    exported = json.loads(download.value.path().read_text("utf-8"))
    assert (exported["name"], [pad["id"] for pad in exported["pads"]]) == ("Åse", [pad_id])


def test_a_room_is_made_listed_and_found_by_its_link(visit):
    me = visit().open()
    me.tap("Make a room")
    me.page.get_by_label("The room's name").fill("<b>Fredag</b>")
    me.page.get_by_label("Your name").fill("Åse")
    me.tap("Make the room")
    me.page.wait_for_url("**/r/*")
    link = me.page.url
    expect(me.open().page.locator(".own-rooms a")).to_have_text("<b>Fredag</b>")
    me.page.get_by_label("Got a table code?").fill(f"Bli med! {link}.")
    me.tap("Go to the table")
    me.page.wait_for_url(link)

    guest = store(visit(), results={"A": result(0)})
    with guest.page.expect_response("**/api/me/carry-over*"):
        guest.page.goto(link)
    assert [it["code"] for it in ask(guest, "api/me/results")] == ["A"]


def test_a_rooms_pad_keeps_its_players_and_leads_back_to_the_room(visit):
    me = named(visit(), "Åse")
    code = ask(me, "api/rooms", {"name": "Fredag"})["code"]
    room = f"api/rooms/{code}"
    ask(me, f"{room}/commands", {"do": "add_members", "names": "Per\nLiv"})
    ask(me, f"{room}/sittings", {"game": "bismarck", "real_cards": True})
    [table] = ask(me, room)["sitting"]["tables"]
    ask(me, f"{room}/commands", {"do": "open_pad", "table": table["id"]})
    [table] = ask(me, room)["sitting"]["tables"]
    me.open(f"score/{table['pad']}").tap("Names and rules")
    expect(me.page.get_by_label("Player 1")).not_to_be_editable()
    me.tap("Save")
    me.page.get_by_role("link", name="Back to the room").click()
    me.page.wait_for_url(f"**/r/{code}*")


def test_forgetting_is_refused_when_the_device_has_switched_players_meanwhile(visit):
    me = named(visit(), "Åse")
    me.tap("Forget me")
    ask(me, "api/players", {"name": "Liv"})
    me.tap("Forget me")
    expect(me.page.locator("dialog .toast")).to_contain_text("Another player has taken over")
    player = ask(me, "api/me")
    assert (player["name"], player["on_this_device"][0]["name"]) == ("Liv", "Åse")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "theme"), [("en", "light"), ("nb", "dark"), ("sv", "light"), ("da", "dark")]
)
def test_the_players_pages_fit_a_small_phone_and_pass_axe(visit, http, language, theme):
    def check(ready):
        me.page.wait_for_selector(ready)
        assert me.faults() == []
        assert me.page.evaluate("document.documentElement.scrollWidth") == 320

    me = visit("small", color_scheme=theme).open(f"me?lang={language}")
    check("input.code")
    as_the_release_left_it(me, http)
    ask(me, "api/players", {"name": "שרה <i>"})
    ask(me, "api/players", {"name": LONG_NAME})
    ask(me, "api/rooms", {"name": LONG_NAME * 2})
    me.open()
    check(".your-turn")
    for opener in (".playing-as button", "#make-room"):
        me.open().page.click(opener)
        check("dialog")
    me.open("privacy")
    check("dl")
    me.open("me")
    check(".entries")
    me.page.click("main .primary")
    check("dialog qr-code")
    me.open("privacy").open(f"me#code={'C' * 24}")
    check("dialog .secret")
