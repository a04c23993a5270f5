"""A player's cookie: what it opens, where it is honoured, and what belongs to it."""

import sqlite3
from contextlib import closing
from http.cookies import SimpleCookie

import pytest
from starlette.testclient import TestClient

from kortbord.server.app import create_app
from kortbord.server.players.identity import PAIRING_SECONDS
from kortbord.server.settings import Settings
from kortbord.server.storage import open_database
from tests.server.http.clients import Guest, closing_of, deal, refusal
from tests.server.http.people import Browser, Club, move, play

SHORT = {"game": "bloff", "rules": {"turn_limit": 10}, "pace": "untimed"}


@pytest.fixture
def ase(http):
    return Browser(http).named("Åse")


@pytest.fixture
def per(http):
    return Browser(http).named("Per")


def sit_down(host, *guests, bots=0, **wishes):
    """Deal a game, and give its code and the tokens."""
    seats = ["human"] * (1 + len(guests)) + ["easy"] * bots
    made = host.do("api/tables", **SHORT | wishes, seats=seats, name="Åse")
    path = f"api/tables/{made['code']}"
    tokens = [made["token"], *(guest.do(f"{path}/join", name="Per")["token"] for guest in guests)]
    host.do(f"{path}/start?person=1")
    return made["code"], tokens


def wait(http, clock, seconds):
    http.portal.call(clock.advance, seconds, http.app.state.rate_limits.registry)


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return "\n".join(connection.iterdump())


def cookie_of(response):
    (cookie,) = SimpleCookie(response.headers["set-cookie"]).values()
    return cookie


def test_the_cookie_is_hidden_from_scripts_stored_hashed_and_renewed(http, tmp_path):
    browser = Browser(http)
    assert refusal(browser.get("api/me")) == (401, "no_player")
    made = browser.post("api/players", name=" Åse ")
    cookie = cookie_of(made)
    assert made.status_code == 201
    assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (True, "lax", "/")
    assert not cookie["secure"]
    assert cookie.value not in dump(tmp_path / "0.db")
    me = browser.get("api/me")
    assert (me.json()["id"], me.json()["name"]) == (made.json()["id"], "Åse")
    assert (cookie_of(me).value, int(cookie_of(me)["max-age"])) == (cookie.value, 400 * 86400)


@pytest.mark.parametrize(
    ("public_url", "headers", "path", "is_secure"),
    [
        (None, {"Kortbord-Home": "https://example.org/cards/"}, "/cards/", True),
        ("https://example.org/cards", {"Host": "example.org"}, "/cards/", True),
        ("https://example.org/cards", {"X-Forwarded-For": "10.0.0.7"}, "/cards/", True),
        ("https://example.org/cards", {}, "/", False),
        (None, {"Kortbord-Home": "http://example.org/a;Domain=org/"}, "/", False),
    ],
)
def test_the_cookie_is_for_the_home_page(serve, public_url, headers, path, is_secure):
    made = Browser(serve(public_url=public_url)).post("api/players", headers, name="Åse")
    cookie = cookie_of(made)
    assert (cookie["path"], bool(cookie["secure"]), cookie["domain"]) == (path, is_secure, "")


def test_two_databases_have_different_cookies_and_a_restart_keeps_the_name(tmp_path):
    browser_cookies = {}
    for name in ("a", "b", "a"):
        with TestClient(create_app(open_database(tmp_path / f"{name}.db"), Settings())) as http:
            browser = Browser(http)
            browser.cookies = browser_cookies
            if browser.get("api/me").status_code == 401:
                browser.named(name)
            assert browser.read("api/me")["name"] == name
    assert len(browser_cookies) == 2


def test_the_cookie_plays_a_seat_and_its_token_goes_on_working(http, ase, per):
    code, (token, _) = sit_down(ase, per)
    by_token = Guest(http, code, token).state()
    assert ase.read(f"api/tables/{code}") == by_token
    assert by_token["hand"] != per.read(f"api/tables/{code}")["hand"]
    with ase.socket(code) as line:
        line.send({})
        assert line.receive("snapshot")["state"] == by_token
        assert line.move(f"lay {by_token['hand'][0]} as A")["type"] == "ack"


def test_a_cookie_can_ask_for_the_spectators_view_but_not_for_anothers_seat(ase, per):
    code, _ = sit_down(ase, per)
    path = f"api/tables/{code}"
    assert ase.read(path, spectate=True)["hand"] == ase.read(path, seat=1)["hand"] == []
    assert ase.read(f"{path}/events", spectate=True)["state"]["hand"] == []
    assert refusal(ase.get(path, person=2)) == (401, "wrong_token")
    assert refusal(ase.post(f"{path}/commands?seat=1", do="leave")) == (401, "no_token")
    assert refusal(ase.get(path, seat="x")) == (422, "bad_seat")
    with ase.socket(code) as line:
        line.send({"spectate": True})
        assert line.receive("snapshot")["state"]["hand"] == []


def test_a_shared_device_must_name_a_seat(ase):
    code, _ = sit_down(ase, ase)
    path = f"api/tables/{code}"
    assert ase.read(path)["hand"] == []
    assert [ase.read(path, seat=seat)["seat"] for seat in (0, 1)] == [0, 1]
    assert ase.read(path, person=2)["seat"] == 1
    assert ase.read(f"{path}/whereabouts")["persons"] == [1, 2]
    assert refusal(ase.post(f"{path}/commands", do="leave")) == (422, "which_seat")


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://127.0.0.1:8001"},
        {"Origin": "http://127.0.0.1:8001", "Host": "127.0.0.1"},
        {"Origin": "https://evil.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_origin_cannot_act_with_the_cookie(ase, per, headers):
    code, _ = sit_down(ase, per)
    assert ase.post(f"api/tables/{code}/commands", headers, do="leave").status_code in (401, 403)
    assert refusal(ase.post("api/rooms", headers, name="Mitt")) == (403, "wrong_origin")
    assert refusal(ase.post("api/players", headers, name="Ny")) == (403, "wrong_origin")
    assert ase.get(f"api/tables/{code}", headers).json()["hand"] == []
    assert ase.read(f"api/tables/{code}")["seat"] == 0


def test_a_socket_from_another_port_gets_no_hand(ase, per):
    code, _ = sit_down(ase, per)
    with ase.socket(code, {"Origin": "http://127.0.0.1:8001", "Host": "127.0.0.1"}) as line:
        line.send({})
        assert line.receive("snapshot")["state"]["hand"] == []


def test_what_revokes_a_token_revokes_the_cookie(http, ase, per):
    code, _ = sit_down(ase, per)
    path = f"api/tables/{code}"
    ase.do(f"{path}/commands", do="remove", person=2)
    assert (per.read(path)["hand"], per.read("api/me")["tables"]) == ([], [])
    assert per.get(path, person=2).json()["params"] == {"cause": "removed"}
    ase.do(f"{path}/commands", do="bring_back", person=2)
    assert per.read(path)["seat"] == 1
    liv = Browser(http).named("Liv")
    liv.do(f"{path}/transfers/redeem", **per.do(f"{path}/transfers"))
    assert (per.read(path)["seat"], liv.read(path)["seat"]) == (None, 1)


def test_games_that_wait_for_a_player_are_listed_first_with_the_others_names(ase, per):
    waiting, _ = sit_down(ase, per)
    moved, _ = sit_down(ase, per)
    move(ase, moved)
    listed = [(it["code"], it["your_turn"], it["others"]) for it in ase.read("api/me")["tables"]]
    assert listed == [(waiting, True, ["Per"]), (moved, False, ["Per"])]
    assert [it["code"] for it in per.read("api/me")["tables"]] == [moved, waiting]
    ase.do("api/me/hidden-tables", code=moved, is_hidden=True)
    assert [it["is_hidden"] for it in ase.read("api/me")["tables"]] == [False, True]


def test_a_friend_who_waits_is_listed_before_bots_that_do(clock, ase, per):
    with_friend, _ = sit_down(ase, per)
    clock.seconds += 5
    with_bots, _ = sit_down(ase, bots=1)
    assert [it["code"] for it in ase.read("api/me")["tables"]] == [with_friend, with_bots]


def test_a_result_is_recorded_once_for_each_player(http, clock, ase, per):
    code, _ = sit_down(ase, per)
    winners = play([ase, per], code)["winners"]
    ase.do(f"api/tables/{code}/rematch")
    wait(http, clock, 200)
    for seat, browser in enumerate((ase, per)):
        (result,) = browser.read("api/me/results")
        assert (result["code"], result["against"]) == (code, "people")
        assert result["won"] == (seat in winners) / len(winners)
        assert result["habits"] == browser.read(f"api/tables/{code}/habits")


def test_a_result_may_have_a_score_below_zero(http):
    club = Club([http], 3)
    (code,) = club.draw()
    seated = club.seated_at(code)
    move(seated[0], code, "bid 10")
    scores = play(seated, code)["scores"]
    assert [it.read("api/me/results")[0]["habits"]["score"] for it in seated] == scores
    assert min(scores) < 0


def test_a_player_who_is_away_gets_their_result(http, clock, ase, per):
    code, _ = sit_down(ase, per)
    per.do(f"api/tables/{code}/commands", do="stand_in", seat=1)
    while (state := ase.read(f"api/tables/{code}"))["status"] != "over":
        move(ase, code) if 0 in state["to_act"] else wait(http, clock, 5)
    assert [result["code"] for result in per.read("api/me/results")] == [code]


def test_an_early_end_and_a_shared_device_give_no_result(ase, per):
    ended, _ = sit_down(ase, per)
    ase.do(f"api/tables/{ended}/commands", do="end_game")
    code, tokens = sit_down(ase, ase)
    play([_WithToken(ase, token) for token in tokens], code)
    assert ase.read("api/me/results") == []


class _WithToken:
    def __init__(self, browser, token):
        self._browser, self._headers = browser, {"Authorization": f"Bearer {token}"}

    def read(self, path):
        return self._browser.read(path, headers=self._headers)

    def do(self, path, **body):
        return self._browser.do(path, headers=self._headers, **body)


def test_an_old_link_leads_to_the_last_rematch_which_can_be_another_game(ase, per):
    first, _ = sit_down(ase, per)
    code = first
    for game in (None, "bismarck", "bluffstopp"):
        ase.do(f"api/tables/{code}/commands", do="end_game")
        code = ase.do(f"api/tables/{code}/rematch", game=game)["code"]
        ase.do(f"api/tables/{code}/start")
        assert per.read(f"api/tables/{code}")["game"] == (game or "bloff")
    state = per.read(f"api/tables/{code}")
    assert (state["players"], state["rules"]["last_card"], bool(state["hand"])) == (
        3,
        "hidden",
        True,
    )
    assert per.read(f"api/tables/{first}/whereabouts")["present"] == code
    assert per.read(f"api/tables/{code}/whereabouts")["present"] is None


def test_too_many_people_cannot_switch_to_a_small_game(http):
    host, *_ = deal(http, people=5)
    host.post("/commands", do="end_game")
    assert refusal(host.post("/rematch", game="bismarck")) == (409, "too_many_seated")
    assert host.state()["rematch"] is None


def test_at_a_move_a_day_no_clock_runs_and_bots_play_while_all_are_away(http, clock, ase, per):
    code, _ = sit_down(ase, per, bots=1, pace="daily", turn_clock=5, rules={})
    path = f"api/tables/{code}"
    move(ase, code)
    with ase.socket(code) as line:
        line.send({})
        assert line.receive("snapshot")["timer"] is None
        wait(http, clock, 3600)
        assert refusal(ase.post(f"{path}/commands", do="stand_in", seat=1)) == (409, "no_hurry")
    assert 1 in ase.read(path)["to_act"]
    with per.socket(code) as line:
        line.send({})
        line.receive("snapshot")
        wait(http, clock, 3600)
        assert per.read(path)["host"] == 1
        line.move("accept")
    http.app.state.rate_limits.registry.reload(code)
    ase.read("api/me")
    wait(http, clock, 20)
    assert any(it.read("api/me")["tables"][0]["your_turn"] for it in (ase, per))


def test_a_pairing_code_adds_one_device_for_a_short_while(http, clock, ase, per):
    table, _ = sit_down(ase, per)
    phone, code = Browser(http), ase.do("api/me/pairing-code")["code"]
    typed = f" {code[:3]}-{code[3:].lower()} "
    phone.do("api/players/codes", code=typed, headers={"User-Agent": "(iPhone) Safari/604"})
    assert (phone.read("api/me")["id"], phone.read(f"api/tables/{table}")["seat"]) == (ase.id, 0)
    assert [it["label"] for it in ase.read("api/me/devices")["devices"]] == ["", "iPhone, Safari"]
    assert refusal(Browser(http).post("api/players/codes", code=code)) == (404, "wrong_code")
    code = ase.do("api/me/pairing-code")["code"]
    wait(http, clock, PAIRING_SECONDS + 1)
    assert refusal(Browser(http).post("api/players/codes", code=code)) == (404, "wrong_code")


def test_a_recovery_code_works_until_it_is_replaced_and_guessing_is_limited(serve):
    http = serve(limits={"wrong_codes_per_hour": 2})
    ase = Browser(http).named("Åse")
    old = ase.do("api/me/recovery-code")["code"]
    for _ in range(3):
        assert Browser(http).do("api/players/codes", code=old)["id"] == ase.id
    new = ase.do("api/me/recovery-code")["code"]
    (secret,) = ase.cookies.values()
    tries = [refusal(Browser(http).post("api/players/codes", code=it)) for it in (old, secret, new)]
    assert tries == [(404, "wrong_code"), (404, "wrong_code"), (429, "many_wrong_codes")]


def test_a_removed_device_loses_its_cookie_tokens_and_sockets(http, ase, per):
    code, (token, _) = sit_down(ase, per)
    pad = ase.do("api/pads", names=["A", "B", "C"])
    laptop = Browser(http)
    laptop.do("api/players/codes", code=ase.do("api/me/pairing-code")["code"])
    (lost,) = (it for it in laptop.read("api/me/devices")["devices"] if not it["is_this"])
    with ase.socket(code) as line:
        line.send({})
        line.receive("snapshot")
        laptop.do("api/me/devices/remove", id=lost["id"])
        assert closing_of(line) == ("wrong_token", 4401)
    assert (ase.get("api/me").status_code, Guest(http, code, token).get().status_code) == (401, 401)
    assert laptop.read(f"api/tables/{code}")["seat"] == 0
    rename, by_token = f"api/pads/{pad['id']}/setup", {"Authorization": f"Bearer {pad['token']}"}
    assert ase.post(rename, by_token, names=["D", "E", "F"]).status_code == 401
    assert laptop.do(rename, names=["D", "E", "F"])["names"] == ["D", "E", "F"]


def test_a_tablet_switches_between_its_players(ase, per):
    code, _ = sit_down(ase, per)
    first = ase.id
    me = ase.named("Lillebror").read("api/me")
    assert (me["name"], me["tables"]) == ("Lillebror", [])
    assert me["on_this_device"] == [{"id": first, "name": "Åse"}]
    assert ase.read(f"api/tables/{code}")["hand"] == []
    assert refusal(ase.post("api/me/switch", id=per.id)) == (404, "no_such_player")
    ase.do("api/me/switch", id=first)
    assert ase.read(f"api/tables/{code}")["seat"] == 0


def test_what_a_browser_has_kept_is_carried_over_once_and_to_one_player(http, ase, per):
    host, _ = deal(http, people=2)
    pad = http.post("api/pads", json={"names": ["A", "B", "C"]}).json()
    result = {"code": "CCCCCC", "game": "bloff", "at": 5, "against": "easy", "won": 0.5}
    kept = {
        "tables": [{"code": host.code, "token": it} for it in ("wrong", host.token)],
        "pads": [{"code": pad["id"], "token": pad["token"]}, {"code": "gone", "token": "x"}],
        "results": [result | {"habits": {"lies": 3}, "opponents": ["pelle"]}],
        "choices": {"bloff": {"level": "expert"}, "bismarck": {"players": 3}},
    }
    ase.do("api/me", choices={"bloff": {"level": "easy"}})
    for browser in (ase, ase, per):
        browser.do("api/me/carry-over", **kept)
    me = ase.read("api/me")
    assert [table["code"] for table in me["tables"]] == [host.code]
    assert me["choices"] == {"bloff": {"level": "easy"}, "bismarck": {"players": 3}}
    assert ase.read("api/me/results") == kept["results"]
    assert [it["id"] for it in ase.read("api/me/pads")] == [pad["id"]]
    assert (per.read("api/me")["tables"], per.read("api/me/pads")) == ([], [])


def test_a_player_can_download_everything_and_then_be_forgotten(http, tmp_path):
    club = Club([http], 3)
    gone, stays, _ = club.members
    gone.do("api/me", name="Glemmeg")
    gone.do("api/pads", names=["Glemmeg", "B", "C"])
    (finished,) = club.draw()
    play(club.seated_at(finished), finished)
    club.draw(real_cards=True)
    club.do("open_pad", by=stays, table=club.drawn()[0]["id"])
    (unfinished,) = club.draw()
    data = gone.read("api/me/export")
    assert {table["code"] for table in data["tables"]} == {finished, unfinished}
    assert (len(data["results"]), len(data["pads"]), len(data["rooms"][0]["results"])) == (1, 1, 1)

    gone.do("api/me/forget", id=gone.id)
    assert gone.get("api/me").status_code == 401
    assert "Glemmeg" not in dump(tmp_path / "0.db")
    assert "Glemmeg" not in stays.get(f"api/tables/{finished}/events", lang="en").text
    assert stays.read(f"api/tables/{unfinished}")["status"] == "playing"
    club.organiser = stays
    assert [it.get("is_organiser") for it in club.info()["members"]] == [True, None]
    assert [row["games"] for row in club.standings().values()] == [1, 1]


def test_forgetting_spares_a_borrower_and_reaches_a_lost_phones_tables(http, tmp_path):
    club, phone = Club([http], 2), Browser(http).named("Ny")
    organiser, lost = club.members
    club.do("rename_member", member=lost.id, name="Glemmeg")
    club.do("add_members", names="Bestemor")
    borrower = club.info()["members"][-1]["id"]
    club.draw(members=[lost.id, borrower])
    phone.do(
        f"{club.path}/join", way_back=organiser.do(f"{club.path}/ways-back", member=lost.id)["code"]
    )
    (lent,) = club.draw(members=[lost.id, borrower])
    phone.do("api/me/forget", id=phone.id)
    assert "Glemmeg" not in dump(tmp_path / "0.db")
    assert "Bestemor" in [seat["name"] for seat in organiser.read(f"api/tables/{lent}")["seats"]]


def test_forgetting_twice_does_not_reach_the_tablets_next_player(ase):
    first, cookies = ase.id, dict(ase.named("Liv").cookies)
    ase.do("api/me/forget", id=ase.id)
    ase.cookies = cookies
    assert refusal(ase.post("api/me/forget", id=ase.id)) == (404, "no_such_player")
    assert ase.read("api/me")["id"] == first


def test_a_removed_devices_recovery_code_ends_but_one_that_leaves_keeps_its_own(http, ase):
    laptop, code = Browser(http), ase.do("api/me/recovery-code")["code"]
    laptop.do("api/players/codes", code=code)
    ids = {it["is_this"]: it["id"] for it in laptop.read("api/me/devices")["devices"]}
    lost, this = ids[False], ids[True]
    laptop.do("api/me/devices/remove", id=lost)
    assert ase.post("api/players/codes", code=code).status_code == 404
    code = laptop.do("api/me/recovery-code")["code"]
    laptop.do("api/me/devices/remove", id=this)
    assert laptop.get("api/me").status_code == 401
    assert laptop.do("api/players/codes", code=code)["id"] == ase.id


def test_a_game_with_a_friend_stays_listed_behind_many_others(monkeypatch, clock, ase, per):
    monkeypatch.setattr("kortbord.server.players.belongings._TABLES_LISTED", 2)
    daily, _ = sit_down(per, ase, pace="daily")
    for _ in range(3):
        clock.seconds += 1
        sit_down(ase, bots=1)
    assert daily in [table["code"] for table in ase.read("api/me")["tables"]]
