"""A club's evening and a class's lesson, with some people at browsers and the rest on the API."""

import pytest
from playwright.sync_api import expect

from tests.browser.room_visitors import (
    enter,
    follow,
    overflow,
    poll_now,
    seed_tables_apart,
    submit,
    table_of,
    use_tool,
)
from tests.browser.visitors import SlowLine
from tests.server.http.people import ONE_ROUND, Browser, Club, move, play

pytestmark = pytest.mark.slow


def play_with_phones(club, code, phones):
    """Those with a phone, by member's id, tap their own moves."""
    seated = club.seated_at(code)
    while to_act := seated[0].read(f"api/tables/{code}")["to_act"]:
        mover = seated[to_act[0]]
        if mover.id in phones:
            phones[mover.id].step(wait=False)
        else:
            move(mover, code)


def round_at(club, code):
    return next(table["round"] for table in club.info()["tables"] if table["code"] == code)


def drawn_codes(club):
    return {member: table["code"] for table in club.drawn() for member in table["members"]}


def test_an_evening_of_thirteen(visit, http, monkeypatch):
    seed_tables_apart(monkeypatch)
    club = Club([http], 13)
    club.do("set_house_rules", game="bismarck", rules=ONE_ROUND["rules"])
    screen = enter(visit, club, club.organiser, "?view=tv", size=(1280, 720))
    phones = {member.id: enter(visit, club, member) for member in club.members[:4]}
    organiser = phones[club.organiser.id]

    use_tool(organiser, "Draw tables")
    organiser.tap("Everybody")
    organiser.page.get_by_role("radio", name="Bismarck").check()
    organiser.page.get_by_role("switch", name="The same deals at every table").check()
    organiser.page.get_by_label("Pace").select_option("untimed")
    line = SlowLine(organiser, "**/sittings?*")
    organiser.tap("Make the draw")
    line.lose_the_answer()
    line.open()
    at = {member: table_of(phone) for member, phone in phones.items()}
    assert at.items() <= drawn_codes(club).items()
    assert club.info()["sitting"]["number"] == 1
    assert sorted(len(table["members"]) for table in club.drawn()) == [3, 3, 3, 4]
    expect(screen.page.locator(".table-card")).to_have_count(4)

    newcomer = Browser(http).named("Sen")
    newcomer.do(f"{club.path}/join")
    late = enter(visit, club, newcomer)
    expect(late.page.get_by_text("You have no seat in this sitting.")).to_be_visible()
    # Only the one table of four has cards of its own.
    expect(late.page.get_by_role("link", name="Watch")).to_have_count(1)
    follow(late, "Compare the deals")
    expect(late.page.get_by_text("when every table of its size has played it")).to_be_visible()

    for table in club.drawn():
        play_with_phones(club, table["code"], phones)
    expect(screen.page.locator(".table-card[data-done]")).to_have_count(4)
    expect(screen.page.locator("ol li")).to_have_count(13)
    assert overflow(screen) == [0, 0]
    assert sum(row["points"] for row in club.standings().values()) == 3 * 13
    reviews = late.page.get_by_role("link", name="See the play")
    expect(reviews).to_have_count(3)
    reviews.first.click()
    late.page.wait_for_url("**/review/*")

    leaver = club.members[1]
    for phone in (*phones.values(), late):
        phone.open(f"r/{club.code}")
    organiser.tap("Draw the next sitting")
    expect(organiser.page.get_by_text("Who plays: 13 of 14")).to_be_visible()
    organiser.page.get_by_role("checkbox", name="Medlem 1", exact=True).uncheck()
    organiser.page.get_by_role("checkbox", name="Sen").check()
    organiser.page.get_by_role("switch", name="Real cards").check()
    submit(organiser, "Make the draw")
    expect(phones[leaver.id].page.get_by_text("You have no seat in this sitting.")).to_be_visible()
    (own,) = (table for table in club.drawn() if newcomer.id in table["members"])
    expect(late.page.locator(".own-table")).to_contain_text(f"Table {own['number']}, with Medlem")
    late.tap("Score pad")
    late.page.wait_for_url("**/score/*")
    expect(late.page.locator("#pad")).to_contain_text("Sen")


def test_a_class_of_twenty_six(visit, http, monkeypatch):
    seed_tables_apart(monkeypatch)
    club = Club([http], 27)
    teacher, *pupils = club.members
    for number, pupil in enumerate(pupils):
        club.do("rename_member", member=pupil.id, name=f"Kristine {number}")
    club.do("rename_member", member=pupils[0].id, name="Anne-Kristine Østbyhagen")
    club.do("set_house_rules", game="bismarck", rules=ONE_ROUND["rules"] | {"rounds": 2})
    phones = {pupil.id: enter(visit, club, pupil) for pupil in pupils[-4:]}
    desk = enter(visit, club, teacher, size="desktop")
    screen = enter(visit, club, teacher, "?view=tv", size=(1280, 720))

    use_tool(desk, "Draw tables")
    desk.tap("Everybody")
    for name in ("Medlem 0", *(f"Kristine {number}" for number in (23, 24, 25))):
        desk.page.get_by_role("checkbox", name=name).uncheck()
    desk.page.get_by_role("radio", name="Bismarck").check()
    desk.page.get_by_label("Pace").select_option("untimed")
    submit(desk, "Make the draw")
    desk.tap("Seat late arrivals")
    expect(desk.page.get_by_text("Who plays: 3 of 4")).to_be_visible()
    submit(desk, "Make the draw")
    assert {it: table_of(phone) for it, phone in phones.items()}.items() <= drawn_codes(
        club
    ).items()
    assert len(drawn_codes(club)) == 26

    desk.tap("Draw the next sitting")
    expect(desk.page.get_by_text("The last sitting is not finished.")).to_be_visible()
    desk.tap("Close")

    *early, late = club.drawn()
    abandoned, real, *others = sorted(early, key=lambda it: bool(phones.keys() & it["members"]))
    code = abandoned["code"]
    play(club.seated_at(code), code, until=lambda _state: round_at(club, code) == 2)
    expect(desk.page.get_by_text("Round 2 of 2")).to_be_visible()
    desk.tap(f"Organise: Table {abandoned['number']}", "Close the table")
    submit(desk, "Close, and count it as it stands")
    desk.tap(f"Organise: Table {real['number']}", "Use real cards")
    submit(desk, "Use real cards")
    desk.tap(f"Organise: Table {real['number']}", "Enter the finishing order")
    for button in desk.page.locator(".order-name").all():
        button.click()
    submit(desk, "Save the result")
    for table in others:
        play(club.seated_at(table["code"]), table["code"])
    play(club.seated_at(late["code"]), late["code"])

    poll_now(screen)
    expect(screen.page.locator(".table-card[data-done]")).to_have_count(7)
    expect(screen.page.locator("ol li")).to_have_count(26)
    expect(screen.page.locator("qr-code")).to_be_in_viewport(ratio=1)
    for width, height in [(1280, 720), (1920, 1080)]:
        screen.page.set_viewport_size({"width": width, "height": height})
        screen.page.evaluate("new Promise(requestAnimationFrame)")
        assert overflow(screen) == [0, 0]
        size = screen.page.locator("ol bdi").first.evaluate("it => getComputedStyle(it).fontSize")
        assert float(size.removesuffix("px")) > height / 36


def test_the_comparison_says_which_table_had_a_redeal(visit, http, monkeypatch):
    seed_tables_apart(monkeypatch)
    club = Club([http], 6)
    codes = club.draw(same_deals=True, rules={"rounds": 1, "all_pass": "redeal"})
    for code, passes in zip(codes, (0, 3), strict=True):
        seated = club.seated_at(code)
        for turn in range(passes + 1):
            mover = seated[seated[0].read(f"api/tables/{code}")["to_act"][0]]
            actions = mover.read(f"api/tables/{code}")["legal_actions"]
            move(mover, code, next(it for it in actions if (it == "pass") == (turn < passes)))
        play(seated, code)

    me = enter(visit, club, club.organiser)
    follow(me, "Compare the deals")
    expect(me.page.get_by_role("link", name="See the play")).to_have_count(2)
    expect(me.page.locator(".table-card", has_text="other cards").locator("h4")).to_have_text(
        ["Table 2"]
    )
