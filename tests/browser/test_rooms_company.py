"""Who somebody is in a room, and how a draw finds them wherever they are."""

import pytest
from playwright.sync_api import expect

from tests.browser.room_visitors import enter, follow, join, poll_now, submit, table_of
from tests.server.http.people import Browser, Club

pytestmark = pytest.mark.slow


def members_of(club):
    return {member["name"]: member for member in club.info()["members"]}


def player_name(visitor):
    return visitor.page.evaluate("fetch('../api/me').then((it) => it.json())")["name"]


def open_pad(visit, club):
    club.draw(real_cards=True)
    me = enter(visit, club, club.organiser, size="small")
    me.tap("Score pad")
    me.page.wait_for_url("**/score/*")
    return me


@pytest.mark.parametrize(("before", "after"), [("Mamma", "Mamma"), ("Player", "Kari Lund")])
def test_a_name_in_a_room_names_only_a_player_who_has_none(visit, http, before, after):
    club = Club([http], 1)
    me = join(enter(visit, club, Browser(http).named(before), size="small"), club, "Kari Lund")
    expect(me.page.locator(".chips")).to_contain_text("Kari Lund")
    assert player_name(me) == after


def test_a_draw_with_real_cards_takes_a_phone_to_the_room_once(visit, http):
    club = Club([http], 3)
    [code] = club.draw()
    me = enter(visit, club, club.members[1], size="small")
    assert table_of(me) == code
    expect(me.page.locator("h1")).to_contain_text("Table 1")
    club.do("close_table", table=code)
    expect(me.page.locator(".result")).to_be_visible()
    club.draw(real_cards=True)
    expect(me.page.locator(".own-table")).to_contain_text("Table 1, with")
    me.page.go_back()
    expect(me.page.get_by_text("There is a new draw.")).to_be_visible()
    with me.page.expect_response("**/whereabouts*"):
        pass
    assert me.page.url.endswith(code)


def test_an_unfinished_pad_offers_the_next_table(visit, http):
    club = Club([http], 3)
    me = open_pad(visit, club)
    [code] = club.draw()
    poll_now(me)
    expect(me.page.get_by_text("You have been drawn to another table.")).to_be_visible()
    follow(me, "Go to your table")
    assert table_of(me) == code


def test_a_complete_pad_follows_the_next_draw_once(visit, http):
    club = Club([http], 3)
    me = open_pad(visit, club)
    pad = f"api/pads/{club.drawn()[0]['pad']}"
    sheet = club.organiser.read(pad)
    played = {"soloist": 0, "bid": sheet["possible_bids"][0], "taken": sheet["possible_takes"][0]}
    club.organiser.do(f"{pad}/rounds", version=sheet["version"], number=1, round=played)
    poll_now(me)
    expect(me.page.locator(".headline")).not_to_contain_text("deals round")
    [code] = club.draw()
    poll_now(me)
    assert table_of(me) == code
    me.page.go_back()
    expect(me.page.get_by_role("link", name="Go to your table")).to_be_visible()
    assert "/score/" in me.page.url


def test_members_are_added_on_a_device_as_themselves_and_the_table_grows(visit, http):
    club = Club([http], 2)
    tablet = club.organiser
    first = tablet.id
    tablet.named("Lillebror").do(f"{club.path}/join")
    tablet.do("api/me/switch", id=first)
    club.do("add_members", names="Mormor\nMorfar")
    me = enter(visit, club, tablet, size="small")
    me.tap("Bismarck")
    me.page.get_by_role("radio", name="3", exact=True).check()
    me.tap("Make the table")
    table_of(me)
    offered = ["Lillebror", "Morfar", "Mormor"]
    while offered:
        me.tap("Add a player on this device")
        expect(me.page.locator("dialog fieldset button")).to_have_text(offered)
        expect(me.page.get_by_text("plays as a guest")).to_be_visible()
        submit(me, offered.pop())
    members = members_of(club)
    seated = [members[name]["id"] for name in ("Medlem 0", "Mormor", "Morfar", "Lillebror")]
    assert club.info()["tables"][0]["members"] == seated


def test_an_organiser_merges_those_who_join_into_their_listed_names(visit, http):
    club = Club([http], 2)
    club.do("add_members", names="Ida\nOla\nLiv\nPer\nPer\nSiv")
    for name in ("ida", "Ola", "Per", "Siv"):
        Browser(http).named(name).do(f"{club.path}/join")
    club.do("set_letting_in", asks_first=True)
    Browser(http).named("Liv").do(f"{club.path}/join")
    other = enter(visit, club, club.members[1])
    expect(other.page.locator(".chips")).to_be_visible()
    expect(other.page.get_by_text("Is this")).to_have_count(0)

    me = enter(visit, club, club.organiser, size="small")
    rows = me.page.locator("[data-section=namesakes] li")
    expect(rows).to_have_count(6)
    assert me.faults() == []
    rows.filter(has_text="Is this Ida?").get_by_role("button", name="Merge").click()
    expect(rows).to_have_count(5)
    rows.filter(has_text="Is this Siv?").get_by_role("button", name="No").click()
    me.tap("Merge the 2 with only one match")
    expect(rows).to_contain_text(["Is this Per?", "Is this Per 2?"])
    expect(rows).to_have_count(2)
    me.page.reload()
    expect(rows).to_have_count(2)
    members = members_of(club)
    listed = [name for name, member in members.items() if member.get("has_no_device")]
    assert (listed, len(members), club.info()["waiting"]) == (["Per", "Per 2", "Siv"], 10, [])


def test_a_draw_warns_of_few_devices_and_closes_the_unfinished_tables(visit, http):
    club = Club([http], 1)
    club.do("add_members", names="Ida\nOla\nLiv")
    [code] = club.draw()
    me = enter(visit, club, club.organiser, size="small")
    table_of(me)
    follow(me, "Back to the room")
    expect(me.page.locator(".table-card")).to_contain_text("On Medlem 0's phone:")
    me.tap("Draw the next sitting")
    expect(me.page.get_by_text("more than three people to a device")).to_be_visible()
    me.page.get_by_role("switch", name="Close the unfinished tables").check()
    me.page.get_by_role("switch", name="Real cards").check()
    expect(me.page.get_by_text("more than three people to a device")).to_have_count(0)
    submit(me, "Make the draw")
    assert club.organiser.read(f"api/tables/{code}")["status"] == "over"
