"""A room's members, its tables, and what outsiders are told."""

import csv

import pytest

from kortbord.rooms import membership
from tests.server.http.clients import closing_of, refusal
from tests.server.http.people import Browser, Club, play


@pytest.fixture
def club(http):
    return Club([http], 3)


def names(club, field="members"):
    return [member["name"] for member in club.info()[field]]


def start_table(club, host, **wishes):
    wanted = {"game": "bloff", "seats": ["human"] * 2, "name": "Vert", "pace": "untimed"}
    return host.do("api/tables", **wanted | wishes, room=club.code)["code"]


def test_only_members_see_a_room_and_only_organisers_run_it(http, club):
    stranger, member = Browser(http).named("Fremmed"), club.members[1]
    assert len(club.code) * 4 >= 96
    assert member.read("api/me")["rooms"] == [{"code": club.code, "name": "Klubben"}]
    for route in ("", "/standings", "/standings.csv", "/results", "/invitation"):
        for outsider in (stranger, Browser(http)):
            assert refusal(outsider.get(club.path + route)) == (403, "not_member")
    assert refusal(stranger.get("api/rooms/" + "0" * 32)) == (404, "no_such_room")
    assert "Medlem" not in stranger.get(f"r/{club.code}").text
    for refused in (
        member.post(f"{club.path}/sittings", game="bloff"),
        member.post(f"{club.path}/ways-back", member=club.organiser.id),
        club.command("remove_member", by=member, member=club.organiser.id),
        club.command("set_organiser", by=member, member=member.id, is_organiser=True),
        club.command("replace_link", by=member),
        club.command("close_table", by=member, table="CCCCCC"),
        club.command("correct_result", by=member, result="a"),
    ):
        assert refusal(refused) == (403, "not_organiser")


def test_who_is_there_follows_who_has_looked_lately(clock, club):
    club.members[2].read(club.path)
    assert [it.get("is_here") for it in club.info()["members"]] == [True, None, True]
    clock.seconds += 40
    assert [it.get("is_here") for it in club.info()["members"]] == [True, None, None]


def test_a_newcomer_waits_where_the_room_asks_and_a_removed_member_always(http, club):
    removed, newcomer = club.members[2], Browser(http).named("Medlem 1")
    club.enter_orders(club.members)
    club.do("remove_member", member=removed.id)
    assert removed.id not in club.standings()
    assert removed.post(f"{club.path}/join").status_code == 202
    club.do("set_letting_in", asks_first=True)
    assert newcomer.post(f"{club.path}/join").status_code == 202
    assert refusal(newcomer.get(club.path)) == (403, "waiting")
    assert (newcomer.read("api/me")["rooms"], club.members[1].read(club.path)["waiting"]) == (
        [],
        [],
    )
    for waiting in club.info()["waiting"]:
        club.do("let_in", member=waiting["id"])
    assert newcomer.post(f"{club.path}/join").status_code == 200
    assert names(club) == ["Medlem 0", "Medlem 1", "Medlem 2", "Medlem 1 2"]
    assert club.standings()[removed.id]["games"] == 1


def test_a_replaced_link_works_for_members_alone(http, club):
    club.do("replace_link")
    assert club.members[1].read(club.path)["code"] != club.code
    stranger = Browser(http).named("Fremmed")
    assert refusal(stranger.post(f"{club.path}/join")) == (404, "no_such_room")
    assert stranger.get(f"r/{club.code}").status_code == 404


def test_a_room_keeps_an_organiser_and_goes_with_its_last_member(club):
    first, second, third = club.members
    assert refusal(club.command("remove_member", member=first.id)) == (409, "last_organiser")
    club.do("set_organiser", member=second.id, is_organiser=True)
    for member in (third, first, second):
        club.do("remove_member", by=member, member=member.id)
    assert refusal(second.get(club.path)) == (404, "no_such_room")


def test_a_rooms_name_for_a_member_outlasts_their_own_renaming(club):
    _, second, third = club.members
    club.do("rename_member", member=second.id, name="Bestemor")
    taken = club.command("rename_member", member=third.id, name="bestemor")
    assert refusal(taken) == (422, "same_name")
    for member in (second, third):
        member.do("api/me", name="Ny")
    assert (names(club), second.read("api/me")["name"]) == (["Medlem 0", "Bestemor", "Ny"], "Ny")


def test_a_way_back_moves_the_membership_but_no_hand_and_no_player(http, club):
    lost, new_phone = club.members[1], Browser(http).named("Ny telefon")
    club.enter_orders(club.members)
    (code,) = club.draw()
    secret = club.organiser.do(f"{club.path}/ways-back", member=lost.id)["code"]
    tried = club.organiser.post(f"{club.path}/join", way_back=secret)
    assert refusal(tried) == (409, "already_member")
    for _ in range(2):
        new_phone.do(f"{club.path}/join", way_back=secret)
    assert new_phone.read(club.path)["you"] == lost.id
    assert club.standings()[lost.id]["games"] == 1
    assert (new_phone.read(f"api/tables/{code}")["hand"], new_phone.read("api/me")["id"]) == (
        [],
        new_phone.id,
    )
    assert new_phone.read(club.path)["your_table"] is None
    assert refusal(lost.get(club.path)) == (403, "not_member")
    again = Browser(http).named("Tyv").post(f"{club.path}/join", way_back=secret)
    assert refusal(again) == (404, "wrong_way_back")


def test_a_way_back_ends_with_its_makers_office(club):
    organiser, helper, _ = club.members
    club.do("set_organiser", member=helper.id, is_organiser=True)
    secret = helper.do(f"{club.path}/ways-back", member=organiser.id)["code"]
    club.do("remove_member", member=helper.id)
    assert refusal(helper.post(f"{club.path}/join", way_back=secret)) == (404, "wrong_way_back")


def test_a_removed_member_gets_no_rematch(club):
    (code,) = club.draw()
    club.do("close_table", table=code)
    club.do("remove_member", member=club.members[1].id)
    assert refusal(club.members[1].post(f"api/tables/{code}/rematch")) == (403, "not_member")


def test_merging_joins_the_results_and_gives_a_listed_name_its_device(http, club):
    club.do("add_members", names="Kari")
    kari, phone = club.info()["members"][-1]["id"], Browser(http).named("Kari")
    listed = type("Listed", (), {"id": kari})
    club.enter_orders([listed, club.organiser])
    phone.do(f"{club.path}/join")
    club.enter_orders([phone, listed, club.organiser])
    club.do("merge_members", member=phone.id, into=kari)
    row = club.standings()[kari]
    assert (row["name"], row["games"], row["wins"], row["points"]) == ("Kari", 2, 2, 12)
    assert (phone.read(club.path)["you"], len(club.history(member=kari))) == (kari, 2)


def test_merging_keeps_the_newer_device_but_never_shuts_the_organiser_out(club):
    organiser, old, new = club.members
    club.do("merge_members", member=new.id, into=old.id)
    assert (new.read(club.path)["you"], old.get(club.path).status_code) == (old.id, 403)
    club.do("merge_members", member=organiser.id, into=old.id)
    assert (club.info()["you"], new.get(club.path).status_code) == (old.id, 403)


def test_past_the_limit_nobody_is_added(http, club):
    most = membership.MOST_MEMBERS
    listed = [f"Elev {number}" for number in range(most)]
    assert refusal(club.command("add_members", names="\n".join(listed))) == (409, "room_full")
    assert len(names(club)) == 3
    club.do("add_members", names="\n".join(listed[3:]))
    assert refusal(Browser(http).named("En til").post(f"{club.path}/join")) == (409, "room_full")
    assert len(club.draw(game="bismarck")) <= 3
    assert sum(len(table["members"]) for table in club.drawn()) == most


def test_a_members_table_has_the_house_rules_and_counts_when_two_play(club):
    host, guest, _ = club.members
    club.do("set_house_rules", game="bloff", rules={"turn_limit": 10})
    refused = club.command("set_house_rules", game="bloff", rules={"turn_limit": "x"})
    assert refused.status_code == 422
    code = start_table(club, host)
    (listed,) = guest.read(club.path)["tables"]
    assert (listed["code"], listed["status"], listed["free_seats"]) == (code, "waiting", 1)
    guest.do(f"api/tables/{code}/join", name="Gjest")
    host.do(f"api/tables/{code}/start")
    state = play([host, guest], code)
    assert state["rules"]["turn_limit"] == 10
    rows = club.standings()
    assert [rows[it.id]["games"] for it in club.members] == [1, 1, 0]
    assert [rows[it.id]["wins"] for it in (host, guest)] == [s in state["winners"] for s in (0, 1)]
    club.do("set_house_rules", game="bismarck", rules={"rounds": 2})
    following = guest.do(f"api/tables/{code}/rematch", game="bismarck")["code"]
    assert host.read(f"api/tables/{following}")["rules"]["rounds"] == 2
    assert [it["status"] for it in club.info()["tables"]] == ["waiting", "over"]


def test_a_name_in_one_room_is_not_the_players(http, club):
    mother = Browser(http).named("Mamma")
    mother.do(f"{club.path}/join", name="Fru Berg")
    assert (names(club)[-1], mother.read("api/me")["name"]) == ("Fru Berg", "Mamma")


def test_a_full_table_grows_for_a_member_who_may_bring_one_without_a_device(club):
    host, second, third = club.members
    club.do("add_members", names="Lillebror")
    borrower = club.info()["members"][-1]["id"]
    code = start_table(club, host, game="bismarck", seats=["human"] * 3)
    join = f"api/tables/{code}/join"
    assert refusal(host.post(join, name="X", member=second.id)) == (403, "has_device")
    host.do(join, name="Lillebror", member=borrower)
    second.do(join, name="To")
    assert club.info()["tables"][0]["has_room"]
    assert third.do(join, name="Tre")["seat"] == 3
    (table,) = club.info()["tables"]
    assert (table["members"], "has_room" in table) == (
        [host.id, borrower, second.id, third.id],
        False,
    )


def test_an_outsider_learns_no_name_at_a_rooms_table(http, club):
    (code,) = club.draw()
    play(club.seated_at(code), code)
    path, stranger = f"api/tables/{code}", Browser(http).named("Fremmed")
    for outsider in (stranger, Browser(http)):
        seen = outsider.get(path)
        assert (seen.json()["status"], "Medlem" in seen.text) == ("over", False)
        assert outsider.read(f"{path}/whereabouts") == {
            "persons": [],
            "room": None,
            "present": None,
            "awaited_in_room": None,
        }
        for route in ("/events", "/record", "/invitation"):
            assert refusal(outsider.get(path + route)) == (403, "not_member")
        for route in ("/review", "/join", "/seat-requests"):
            assert refusal(outsider.post(path + route, name="X", seat=0)) == (403, "not_member")
        with outsider.socket(code) as line:
            line.send({})
            assert closing_of(line) == ("not_member", 4403)
    wanted = {"game": "bloff", "seats": ["human"] * 2, "name": "X", "room": club.code}
    assert refusal(stranger.post("api/tables", **wanted)) == (403, "not_member")


def test_the_csv_keeps_names_as_text(club):
    for member, name in zip(club.members, ("=1+1", 'Ø;"Å"', "Mai 2"), strict=True):
        club.do("rename_member", member=member.id, name=name)
    club.enter_orders(club.members)
    content = club.organiser.get(f"{club.path}/standings.csv", lang="en").content
    heading, *rows = csv.reader(content.decode("utf-8-sig").splitlines(), delimiter=";")
    assert heading[:5] == ["Place", "Name", "Games", "Wins", "Points"]
    assert [row[:5] for row in rows] == [
        ["1", "'=1+1", "1", "1", "6"],
        ["2", 'Ø;"Å"', "1", "0", "3"],
        ["3", "'Mai 2", "1", "0", "0"],
    ]
