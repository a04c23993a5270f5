"""Every view and dialog of a room, on the smallest screen and in each language."""

import pytest
from playwright.sync_api import expect

from tests.browser.room_visitors import enter, seed_tables_apart
from tests.browser.screens import Screen, misfits
from tests.server.http.people import Browser, Club, play

pytestmark = pytest.mark.slow

ODD_NAMES = ["Anne-Kristine Østbyhagen", "مريم", "🦊", "<i>Bo</i>"]
VIEWS = {
    "": ".table-card",
    "standings": ".season",
    "history": ".table-card",
    "members": ".people",
    "member": "line-chart + figcaption",
    "deals&sitting=2": ".table-card",
    "tv": "ol",
}
DIALOGS = {
    "": ".own-table button:last-child, [data-game=bloff], .table-card:first-child .icon-button, "
    "[data-section=sitting] > .buttons button, [data-section=here] button, .tools button",
    "history": ".table-card:first-child .icon-button",
    "members": ".people li:first-child .icon-button, .link",
}


def busy_club(http):
    club = Club([http], 7)
    for member, name in zip(club.members[1:], ODD_NAMES, strict=False):
        club.do("rename_member", member=member.id, name=name)
    club.enter_orders(club.members)
    playing = [member.id for member in club.members[:6]]
    for code in club.draw(same_deals=True, members=playing):
        play(club.seated_at(code), code)
    club.draw(real_cards=True, members=playing)
    table = {"game": "bloff", "seats": ["human"] * 4, "name": "Bo", "room": club.code}
    club.members[6].do("api/tables", **table)
    club.do("correct_result", result=club.history()[-1]["id"], is_struck=True)
    club.do("set_letting_in", asks_first=True)
    Browser(http).named("Ventende Ventesen").do(f"{club.path}/join")
    return club


def faults_of(visitor):
    found = misfits(visitor.page, Screen(320, 568))
    # Until a form is scrolled to its end, its sticky button covers some field, which axe reports.
    visitor.page.evaluate("document.querySelector('.dialog-body')?.scrollTo(0, 1e6)")
    return [*found, *visitor.faults()]


@pytest.mark.parametrize(
    ("lang", "scheme"), [("en", "light"), ("nb", "dark"), ("sv", "light"), ("da", "dark")]
)
def test_everything_fits_and_axe_finds_nothing(visit, http, monkeypatch, lang, scheme):
    seed_tables_apart(monkeypatch)
    club = busy_club(http)
    me = enter(visit, club, club.organiser, size="small", color_scheme=scheme)
    found = {}
    for view, sign in VIEWS.items():
        me.open(f"r/{club.code}?lang={lang}&view={view}")
        expect(me.page.locator(sign).first).to_be_visible()
        for summary in me.page.locator("summary").all():
            summary.click()
        found[view] = faults_of(me)
        openers = me.page.locator(DIALOGS[view]).all() if view in DIALOGS else []
        for opener in openers:
            opener.press("Enter")
            expect(
                me.page.locator("dialog :is(button, input):not(.icon-button)").first
            ).to_be_visible()
            found[me.page.inner_text("#dialog-title")] = faults_of(me)
            me.page.keyboard.press("Escape")
            expect(opener).to_be_focused()

    stranger = visit("small", color_scheme=scheme)
    for ending in ("", "#back=secret"):
        stranger.open(f"r/{club.code}?lang={lang}{ending}")
        expect(stranger.page.locator(".joining")).to_be_visible()
        found[f"joining{ending}"] = faults_of(stranger)
    listed = [f"{where}: {fault}" for where, faults in found.items() for fault in faults]
    assert not listed, "\n".join(listed)
