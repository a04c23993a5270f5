"""People keep their place, and the table is never stuck."""

import re

import pytest
from playwright.sync_api import expect

from kortbord.server.live import presence_tracker
from tests.browser.positions import host_of, lay, move
from tests.server.http.clients import deal, lobby


def ask_for_seat(visitor, name, button):
    visitor.tap("Take over from a bot")
    visitor.page.get_by_label("Your name").fill(name)
    visitor.tap(button)


def test_a_rematch_opened_by_its_link_has_the_players_seat(visit, http):
    host, guest = deal(http, "bloff", 2)
    me = visit().sit(guest).open()
    host.post("/commands", do="end_game").raise_for_status()
    me.open(f"t/{host.post('/rematch').json()['code']}")
    expect(me.page.locator(".players li", has_text="Per")).to_contain_text("this device")


def test_with_a_turn_clock_a_bot_is_offered_for_somebody_who_is_offline(
    visit, http, clock, monkeypatch
):
    monkeypatch.setattr(presence_tracker, "AFTER_REQUEST_SECONDS", 0)
    _, guest = deal(http, "bloff", 2, turn_clock=600)
    me = visit().freeze_time().sit(guest)
    expect(me.page.locator(".away")).to_be_visible()
    clock.skip(31)
    me.page.clock.fast_forward(31_000)
    me.tap("Let a bot play for Åse")
    expect(me.page.get_by_role("log")).to_contain_text("A bot is playing for Åse.")


def test_every_player_is_asked_about_a_newcomer_and_no_resting_seat_is_offered(visit, http):
    guests = deal(http, "bismarck", 2, 1)
    guests[1].post("/commands", do="stand_in", seat=1).raise_for_status()
    host, friend, late = (visit().sit(one) for one in (*guests, guests[0].spectator()))
    late.tap("Take over from a bot")
    expect(late.page.locator("dialog option")).to_have_text(["Hugin"])
    late.tap("Close")
    ask_for_seat(late, "Liv", "Ask the players")
    expect(late.page.locator(".cover")).to_contain_text("Waiting for Åse and Per to agree")
    host.tap("Yes")
    expect(late.page.locator(".cover")).to_contain_text("at the next deal")
    friend.tap("Yes")
    expect(late.page.locator(".held")).to_have_count(12)


def test_a_friend_can_ask_for_a_bots_seat_before_the_deal(visit, http):
    host = host_of(http, "bloff", ["human", "easy"])
    hosting, friend = visit().sit(host), visit().sit(host.spectator())
    ask_for_seat(friend, "Per", "Ask the host")
    hosting.tap("Yes")
    expect(friend.page.locator(".players li", has_text="Per")).to_contain_text("this device")


def test_hosting_is_handed_over_and_the_new_host_is_told(visit, http):
    host, guest = (visit().sit(one) for one in lobby(http, "bloff", 2))
    host.tap("Options for Per", "Make Per the host")
    expect(guest.page.locator(".notice")).to_contain_text("You are now the host.")
    guest.tap("OK", "Deal")
    expect(host.page.locator(".held")).to_have_count(26)


def test_with_site_data_blocked_no_seat_is_used_up(visit, http):
    host = host_of(http, "bloff", ["human"] * 2)
    me = visit()
    me.page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException() }")
    me.page.add_init_script("Object.defineProperty(navigator, 'cookieEnabled', { value: false })")
    me.open(f"t/{host.code}").page.get_by_label("Your name").fill("Per")
    me.tap("Sit down")
    expect(me.page.locator(".toast")).to_contain_text("Allow site data")
    assert host.state()["seats"][1]["name"] is None


def test_a_page_that_comes_back_from_the_browsers_cache_is_loaded_anew(visit, http):
    me = visit().sit(deal(http, "bloff", 2)[0])
    with me.page.expect_event("load"):
        me.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(me.page.locator(".held")).to_have_count(26)


def test_a_transfer_code_works_on_the_home_page_and_the_old_device_is_told_calmly(visit, http):
    old = visit().sit(deal(http, "bluffstopp", 2)[0])
    old.tap("Menu", "Move to another device")
    new = visit().open()
    new.page.get_by_label("Got a table code?").fill(old.page.inner_text(".transfer-code"))
    new.tap("Go to the table")
    expect(new.page.locator(".held")).to_have_count(7)
    expect(old.page.locator(".toast.calm")).to_have_text("The seat has moved to another device.")
    assert (old.page.locator("dialog").count(), "#" in new.page.url) == (0, False)


def test_a_hidden_tab_says_when_its_answer_to_a_claim_is_awaited(visit, http):
    first, _, third = deal(http, "bloff", 3)
    me = visit().sit(third)
    me.set_hidden(True)
    expect(me.page).to_have_title("Bløff · Kortbord")
    lay(first)
    expect(me.page).to_have_title(re.compile("^● Your turn"))
    move(third, "accept")
    expect(me.page).to_have_title("Bløff · Kortbord")


def test_a_game_that_is_hidden_on_the_home_page_can_be_brought_back(visit, http):
    me = visit().sit(deal(http, "bloff", 2)[0]).open()
    me.tap("Hide this game", "Undo", "Hide this game")
    me.page.reload()
    expect(me.page.locator(".unfinished a")).to_be_hidden()
    me.page.locator("summary", has_text="Hidden").click()
    me.tap("Undo")
    me.page.reload()
    expect(me.page.locator(".unfinished a")).to_be_visible()


@pytest.mark.parametrize(
    "pasted",
    [
        "Kom og spill! http://192.168.1.5:8000/t/{code}. Vi venter",
        "<https://example.org/kort/t/{code}?view=tv>",
        "https://l.example.com/?u=https%3A%2F%2Fexample.org%2Ft%2F{code}&h=CCCCCC",
        "Koden er \u200b{spaced}!",
    ],
)
def test_a_pasted_link_or_message_leads_to_its_table(visit, http, pasted):
    code = host_of(http, "bloff", ["human"] * 2).code
    me = visit().open()
    typed = pasted.format(code=code, spaced=f"{code[:3]}–{code[3:]}".lower())
    me.page.get_by_label("Got a table code?").fill(typed)
    me.tap("Go to the table")
    me.page.wait_for_url(f"**/t/{code}")


def test_whoever_has_agreed_to_a_newcomer_is_told_who_has_not(visit, http):
    host, _ = deal(http, "bloff", 2, 1)
    hosting = visit().sit(host)
    host.spectator().post("/seat-requests", name="Liv", seat=2).raise_for_status()
    hosting.tap("Yes")
    expect(hosting.page.locator(".notice")).to_contain_text("Liv can sit down with a yes from Per.")
