"""A room's page: getting in, getting to a table, and what its organisers do."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.room_visitors import enter, follow, join, poll_now, submit, table_of, use_tool
from tests.browser.visitors import SlowLine
from tests.server.http.people import Club


def names_in(club):
    return [member["name"] for member in club.info()["members"]]


def test_one_starts_a_table_and_another_sits_down_once_despite_a_lost_reply(visit, http):
    club = Club([http], 1)
    guest = join(visit(), club, "<b>Åse</b>")
    expect(guest.page.locator(".chips")).to_contain_text("<b>Åse</b>")
    expect(guest.page.get_by_text("For organisers")).to_have_count(0)

    club.do("set_house_rules", game="bismarck", rules={"rounds": 2})
    host = enter(visit, club, club.organiser)
    host.tap("Bismarck", "Make the table")
    code = table_of(host)
    assert club.organiser.read(f"api/tables/{code}")["rules"]["rounds"] == 2

    poll_now(guest)
    line = SlowLine(guest, "**/api/tables/*/join*")
    guest.button("Sit down").dblclick()
    line.lose_the_answer()
    line.open()
    assert table_of(guest) == code
    assert club.info()["tables"][0]["names"] == ["Medlem 0", "<b>Åse</b>", ""]

    guest.page.go_back()
    expect(guest.page.get_by_role("link", name="Back to the table")).to_be_visible()
    expect(guest.button("Sit down")).to_have_count(0)


def test_a_newcomer_waits_and_is_told_what_the_organiser_decides(visit, http):
    club = Club([http], 1)
    club.do("set_letting_in", asks_first=True)
    guest = join(visit(), club, "Åse")
    words = guest.page.locator(".joining-words")
    expect(words).to_have_text("An organiser has yet to let you in.")
    member = club.info()["waiting"][0]["id"]

    club.do("remove_member", member=member)
    poll_now(guest)
    expect(words).to_contain_text("turned down")
    guest.tap("Ask to be let in")
    expect(words).to_have_text("An organiser has yet to let you in.")

    club.do("let_in", member=member)
    expect(guest.page.get_by_role("heading", name="Start a table")).to_be_visible()

    club.do("replace_link")
    poll_now(guest)
    guest.page.wait_for_url(f"**/r/{club.info()['code']}")

    club.do("remove_member", member=member)
    poll_now(guest)
    expect(words).to_have_text("You are no longer a member of this room.")
    expect(guest.page.get_by_role("navigation", name="The room")).to_have_count(0)


def test_the_draw_leads_to_the_table_once_but_never_out_of_a_dialog(visit, http):
    club = Club([http], 3)
    me = enter(visit, club, club.organiser)
    use_tool(me, "Add names")
    me.page.get_by_label("Names, one on each line").fill("Åse")
    (code,) = club.draw()
    poll_now(me)
    expect(me.page.locator(".own-table")).to_contain_text("Table 1, with Medlem")
    me.tap("Add")
    assert table_of(me) == code
    assert names_in(club)[-1] == "Åse"

    me.page.go_back()
    expect(me.page.get_by_role("link", name="Go to your table")).to_be_visible()
    follow(me, "Members")
    expect(me.page.get_by_role("heading", name="4 members")).to_be_visible()


def test_a_finishing_order_reaches_the_standings_and_can_be_corrected(visit, http):
    club = Club([http], 4)
    club.draw(game="bloff", rules=None, real_cards=True)
    me = enter(visit, club, club.organiser)
    me.tap("Enter the finishing order", "Medlem 2", "Medlem 0", "Medlem 1")
    me.tap(re.compile("Tie.*Medlem 1"))
    submit(me, "Save the result")
    follow(me, "Standings")
    expect(me.page.locator(".season bdi").first).to_have_text("Medlem 2")
    expect(me.page.locator(".season .points")).to_have_text(["6", "1.5", "1.5", "0"])

    follow(me, "All results")
    me.tap("Correct the result")
    me.page.get_by_label("Medlem 2").select_option("3")
    submit(me, "Save")
    expect(me.page.locator(".table-people .place")).to_have_text(["1", "1", "3"])
    me.tap("Correct the result", "Strike out the result")
    expect(me.page.get_by_text("Struck out")).to_be_visible()
    assert not any(row["games"] for row in club.standings().values())
    me.tap("Undo")
    expect(me.page.get_by_text("Corrected by an organiser")).to_be_visible()
    me.page.go_back()
    expect(me.page.locator(".season .points")).to_have_text(["4.5", "4.5", "0", "0"])


@pytest.mark.slow
def test_a_way_back_gives_a_new_phone_the_members_name_and_results(visit, http):
    club = Club([http], 3)
    club.enter_orders(club.members[::-1])
    organiser = enter(visit, club, club.organiser, "?view=members")
    organiser.tap("Organise: Medlem 2", "Give a way back")
    link = organiser.page.get_by_role("textbox", name="A way back").input_value()

    phone = visit()
    phone.page.goto(link)
    follow(phone, "Norsk")
    phone.tap("Bruk denne enheten")
    follow(phone, "Tabell")
    expect(phone.page.locator("[data-own]")).to_contain_text("Medlem 21 spill · 1 seier")
    phone.page.go_back()
    assert "#" not in phone.page.url


@pytest.mark.slow
def test_an_organiser_looks_after_the_members(visit, http):
    club = Club([http], 3)
    me = enter(visit, club, club.organiser, "?view=members")
    me.tap("Add names")
    me.page.get_by_label("Names, one on each line").fill("Åse\tBerg\nMedlem 1\n")
    me.tap("Add")
    expect(me.page.get_by_text("1 name was added.")).to_be_visible()
    me.tap("Organise: Åse Berg", "Merge with another member")
    me.page.get_by_label("Who is the same person?").select_option(label="Medlem 1")
    submit(me, "Merge")
    me.tap("Organise: Medlem 2", "Rename")
    me.page.get_by_label("Name", exact=True).fill("Bo")
    submit(me, "Save")
    me.tap("Organise: Bo", "Remove from the room")
    submit(me, "Remove Bo")
    assert names_in(club) == ["Medlem 0", "Åse Berg"]
    me.page.get_by_text("Former members").click()
    me.tap("Bring back")
    expect(me.page.get_by_role("heading", name="3 members")).to_be_visible()

    me.tap("Leave the room", "Leave the room")
    expect(me.page.get_by_text("Appoint another organiser first.")).to_be_visible()
    me.tap("Cancel", "Organise: Bo")
    with me.page.expect_response("**/commands*"):
        me.page.get_by_role("switch", name="Organiser").check()
    me.tap("Close", "Leave the room", "Leave the room")
    me.page.wait_for_url(me.home)
    assert club.organiser.get(club.path).status_code == 403


@pytest.mark.slow
def test_an_organiser_looks_after_the_room(visit, http):
    club = Club([http], 3)
    club.enter_orders(club.members)
    me = enter(visit, club, club.organiser)
    use_tool(me, "Rename the room")
    me.page.get_by_label("Name", exact=True).fill("Fredag")
    submit(me, "Save")
    expect(me.page).to_have_title("Fredag · Kortbord")

    use_tool(me, "House rules for Bismarck")
    me.page.get_by_label("Rounds").fill("5")
    me.page.keyboard.press("Tab")
    submit(me, "Save")
    assert club.info()["house_rules"]["bismarck"]["rules"] == {"rounds": 5}

    me.tap("Invite")
    link = me.page.get_by_label("Link to the room")
    expect(link).to_have_value(f"{me.home}r/{club.code}")
    me.tap("Close")
    use_tool(me, "Replace the link")
    submit(me, "Replace the link")
    assert club.code not in me.page.url
    me.tap("Invite")
    expect(link).to_have_value(me.page.url)
    me.tap("Close")

    with me.page.expect_response("**/commands*"):
        me.page.get_by_role("switch", name="Ask before letting anybody in").check()
    club.code = club.info()["code"]
    guest = join(visit(), club, "Åse")
    me.tap("Let in")
    expect(guest.page.get_by_role("heading", name="Start a table")).to_be_visible()

    use_tool(me, "New season")
    me.page.get_by_label("The season's name").fill("Vår")
    submit(me, "Save")
    follow(me, "Standings")
    expect(me.page.get_by_text("No results yet.")).to_be_visible()
    me.page.get_by_role("combobox", name="Season").select_option(label="Season 1")
    expect(me.page.locator(".season .points")).to_have_text(["6", "3", "0", "0"])
    with me.page.expect_download() as download:
        follow(me, "Download as CSV")
    assert re.search(r"Medlem 0.*\b6", download.value.path().read_text(encoding="utf-8-sig"))


@pytest.mark.slow
def test_polling_rests_while_hidden_and_ignores_a_late_answer(visit, http):
    club = Club([http], 1)
    me = enter(visit, club, club.organiser, "?view=standings").freeze_time()
    me.page.reload()
    expect(me.page.get_by_text("No results yet.")).to_be_visible()
    asked = []
    me.page.on("request", lambda request: asked.append(request.url.partition("?")[0]))
    line = SlowLine(me, f"**/{club.path}?*")
    title = me.page.get_by_role("heading", level=1)

    me.set_hidden(True)
    me.page.clock.run_for(10_000)
    me.set_hidden(False)
    line.next().abort()
    expect(me.page.get_by_text("No contact with the server.")).to_be_visible()
    me.page.clock.run_for(2000)
    line.next().continue_()
    expect(me.page.get_by_text("No contact with the server.")).to_have_count(0)
    assert asked == [me.home + club.path] * 2

    me.page.clock.run_for(2000)
    late, before = line.next(), club.info()
    club.do("rename_room", name="Fredag")
    poll_now(me)
    line.next().continue_()
    expect(title).to_have_text("Fredag")
    with me.page.expect_request_finished(lambda request: request == late.request):
        late.fulfill(json=before)
    me.page.clock.run_for(2000)
    line.next()
    assert title.inner_text() == "Fredag"


@pytest.mark.slow
def test_a_large_room_draws_the_top_and_ones_own_row_until_asked(visit, http):
    club = Club([http], 1)
    club.do("add_members", names="\n".join(f"Elev {number}" for number in range(199)))
    club.draw(game="bloff", rules=None, real_cards=True, table_size=8)
    for table in club.drawn():
        order = sorted(table["members"], key=lambda member: member == club.organiser.id)
        places = {member: place for place, member in enumerate(order, 1)}
        club.do("enter_result", table=table["id"], places=places)

    me = enter(visit, club, club.organiser, "?view=standings")
    rows = me.page.locator(".season tbody tr")
    expect(rows).to_have_count(21)
    expect(rows.last).to_contain_text("Medlem 0")
    me.tap("Show all 200")
    expect(rows).to_have_count(200)
    follow(me, "Members")
    expect(me.page.locator(".people li")).to_have_count(21)

    me.open(f"r/{club.code}?view=history")
    expect(me.page.locator(".table-card")).to_have_count(20)
    me.tap("Show earlier results")
    expect(me.page.locator(".table-card")).to_have_count(25)

    me.open(f"r/{club.code}?view=members").tap("Leave the room")
    expect(me.page.get_by_text("the room and all its results are deleted")).to_be_visible()


@pytest.mark.slow
def test_a_family_tablet_says_who_is_acting(visit, http):
    club = Club([http], 1)
    tablet = club.organiser.named("Lillebror")
    me = enter(visit, club, tablet)
    expect(me.page.get_by_text("You are playing as Lillebror.")).to_be_visible()
    expect(me.page.get_by_label("Your name")).to_have_value("Lillebror")
    me.tap("Join the room")
    expect(me.page.locator(".chips")).to_contain_text("Lillebror")
    me.tap("Switch player", "Medlem 0")
    expect(me.page.get_by_text("You are playing as Medlem 0.")).to_be_visible()
    expect(me.page.get_by_text("For organisers")).to_be_visible()
