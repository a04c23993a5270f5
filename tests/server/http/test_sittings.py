"""An evening in a room: draws, the same deals, real cards and the standings."""

from contextlib import ExitStack

import pytest
from starlette.testclient import TestClient

from benchmarks.load.services import Redis, running
from kortbord.server.app import create_app
from kortbord.server.settings import Settings
from kortbord.server.storage import StorageError, open_database, room_results
from tests.server.http.clients import closing_of, refusal
from tests.server.http.people import Browser, Club, move, play

TWO_ROUNDS = {"rules": {"rounds": 2}, "same_deals": True}


@pytest.fixture(
    params=[
        "sqlite",
        pytest.param("cluster", marks=[pytest.mark.postgres, pytest.mark.redis, pytest.mark.slow]),
    ]
)
def clients(request):
    """One server, or two nodes that take turns at every request."""
    if request.param == "sqlite":
        yield [request.getfixturevalue("http")]
        return
    url = request.getfixturevalue("postgres").new_database()
    with running(Redis, request.getfixturevalue("redis_path")) as redis, ExitStack() as stack:
        apps = (create_app(open_database(url), Settings(redis_url=redis.url)) for _ in range(2))
        yield [stack.enter_context(TestClient(app)) for app in apps]


def hands(club, code):
    return [it.read(f"api/tables/{code}")["hand"] for it in club.seated_at(code)]


def play_round(club, code):
    seated = club.seated_at(code)
    done = len(seated[0].read(f"api/tables/{code}")["results"])
    move(seated[done % len(seated)], code, "bid 10")
    return play(seated, code, until=lambda state: len(state["results"]) > done)


def test_an_evening_of_thirteen(clients):
    club = Club(clients, 13)
    codes = club.draw(id="once")
    assert club.draw(id="once") == codes
    assert [len(club.seated_at(code)) for code in codes] == [4, 3, 3, 3]
    for code in codes[:2]:
        seated = club.seated_at(code)
        assert {it.read(club.path)["your_table"] for it in seated} == {code}
        state, rows = play(seated, code), club.standings()
        points = [rows[it.id]["points"] for it in seated]
        assert sum(points) == 3 * len(seated)
        assert [seat for seat, it in enumerate(points) if it == max(points)] == state["winners"]
    club.do("close_table", table=codes[2])
    assert [it["is_done"] for it in club.drawn()] == [True, True, True, False]
    assert sum(row["games"] for row in club.standings().values()) == 7

    mover = club.seated_at(codes[0])[0]
    following = club.draw()
    assert mover.read(f"api/tables/{codes[0]}/whereabouts")["present"] in following


def test_the_same_deals_stay_in_step_and_closed_until_all_have_played(clients):
    club = Club(clients, 6)
    quick, slow = club.draw(**TWO_ROUNDS)
    player, outsider = club.seated_at(quick)[0], club.seated_at(slow)[0]
    path, deals = f"api/tables/{quick}", f"{club.path}/sittings/1/deals"
    first_hands = hands(club, slow)
    assert hands(club, quick) == first_hands
    for seated in club.seated_at(slow):
        move(seated, slow, "pass")
    assert hands(club, slow) != first_hands

    play_round(club, quick)
    second_hands = hands(club, quick)
    assert refusal(player.post(f"{path}/review", round=1)) == (409, "same_deals")
    play_round(club, quick)
    assert refusal(player.get(f"{path}/record")) == (409, "same_deals")
    for route in ("/events", "/record"):
        assert refusal(outsider.get(path + route)) == (403, "same_deals")
    assert refusal(outsider.post(f"{path}/seat-requests", name="X", seat=0)) == (403, "same_deals")
    assert not {"results", "scores", "winners"} & outsider.read(path).keys()
    assert not any("scores" in it or "winners" in it for it in outsider.read(club.path)["tables"])
    assert (club.history(), outsider.read(deals)["deals"]) == ([], [])
    following = player.do(f"{path}/rematch")["code"]
    assert not any("wins" in seat for seat in outsider.read(f"api/tables/{following}")["seats"])

    play_round(club, slow)
    assert hands(club, slow) == second_hands
    assert player.post(f"{path}/review", round=1).status_code == 200
    assert refusal(player.post(f"{path}/review", round=2)) == (409, "same_deals")
    (compared,) = outsider.read(deals)["deals"]
    assert [(it["code"], it["redeals"]) for it in compared["tables"]] == [(quick, 0), (slow, 1)]

    club.do("close_table", table=slow)
    assert outsider.get(f"{path}/record").status_code == 200
    assert [result["code"] for result in club.history()] == [quick]
    assert [len(deal["tables"]) for deal in outsider.read(deals)["deals"]] == [2, 1]


def test_other_sizes_and_rematches_have_deals_of_their_own(http):
    club = Club([http], 14)
    codes = club.draw(**TWO_ROUNDS)
    tables = http.app.state.rate_limits.registry.states.cache
    club.info()
    seeds = {log.code: log.state.setup.same_deals.seed for log in tables.values()}
    assert [seeds[code] == seeds[codes[0]] for code in codes] == [True, True, False, False]
    club.do("close_table", table=codes[0])
    player = club.seated_at(codes[0])[0]
    following = player.do(f"api/tables/{codes[0]}/rematch")["code"]
    assert not player.read(f"api/tables/{following}")["same_deals"]
    refused = club.organiser.post(f"{club.path}/sittings", game="bloff", same_deals=True)
    assert refusal(refused) == (422, "no_same_deals")


def test_a_late_arrival_gets_a_table_and_an_early_leaver_no_result(http, clock):
    club = Club([http], 4)
    *early, late = club.members
    (code,) = club.draw(members=[it.id for it in early])
    for _ in range(2):
        club.do("seat_late", members=[late.id, early[0].id])
    _, added = club.drawn()
    assert (added["members"], late.read(club.path)["your_table"]) == ([late.id], added["code"])
    assert [it.get("bot") for it in late.read(f"api/tables/{added['code']}")["seats"]] == [
        None,
        "normal",
        "normal",
    ]
    *stayers, leaver = club.seated_at(code)
    leaver.do(f"api/tables/{code}/commands", do="leave")
    assert leaver.read(club.path)["your_table"] is None
    while (state := stayers[0].read(f"api/tables/{code}"))["to_act"]:
        if state["to_act"] == [2]:
            http.portal.call(clock.advance, 5, http.app.state.rate_limits.registry)
        else:
            move(stayers[state["to_act"][0]], code)
    rows = club.standings()
    assert rows.keys() == {it.id for it in club.members}
    assert [rows[it.id]["games"] for it in (*stayers, leaver)] == [1, 1, 0]


def test_only_an_organiser_has_an_early_end_count(http):
    club = Club([http], 3)
    for _ in range(2):
        (code,) = club.draw(rules={"rounds": 2})
        play_round(club, code)
        if club.info()["sitting"]["number"] == 1:
            club.organiser.do(f"api/tables/{code}/commands", do="end_game")
    club.do("close_table", table=code, counts=True)
    assert [result["code"] for result in club.history()] == [code]


def test_a_removed_member_stops_watching_and_a_forgotten_name_goes_on_every_node(clients):
    club = Club(clients, 4)
    *playing, watcher = club.members
    (code,) = club.draw(members=[it.id for it in playing])
    far = Browser(clients[-1])
    far.cookies = watcher.cookies
    club.organiser = Browser(clients[0])
    club.organiser.cookies = playing[0].cookies
    assert "Medlem 1" in far.get(f"api/tables/{code}").text
    playing[1].do("api/me/forget", id=playing[1].id)
    assert all("Medlem 1" not in playing[0].get(f"api/tables/{code}").text for _ in clients)
    with far.socket(code) as line:
        line.send({})
        line.receive("snapshot")
        # An update that has crossed the bus shows that the far node has joined its channel.
        club.organiser.do(f"api/tables/{code}/commands", do="set_pace", pace="brisk")
        line.receive("update")
        club.do("remove_member", member=watcher.id)
        assert closing_of(line) == ("reconnect", 4503)
    assert refusal(far.get(f"api/tables/{code}/events")) == (403, "not_member")


def test_a_table_that_all_leave_closes_and_real_cards_call_its_people_to_the_room(http):
    club = Club([http], 3)
    (code,) = club.draw()
    path = f"api/tables/{code}"
    assert club.organiser.read(path)["table_number"] == 1
    for member in club.members:
        member.do(f"{path}/commands", do="leave")
    assert (club.info()["tables"][0]["is_closed"], club.drawn()[0]["is_done"]) == (True, True)
    assert club.organiser.read(f"{path}/whereabouts")["awaited_in_room"] is None
    club.draw(real_cards=True)
    assert club.organiser.read(f"{path}/whereabouts")["awaited_in_room"] == 2


def test_a_late_arrival_without_a_device_waits_for_company(http):
    club = Club([http], 3)
    club.draw()
    club.do("add_members", names="Sen")
    late = club.info()["members"][-1]["id"]
    club.do("seat_late", members=[late])
    assert (len(club.drawn()), club.info()["sitting"]["resting"]) == (1, [late])


def test_a_pad_keeps_its_players_and_leaves_an_organisers_result_alone(http):
    club = Club([http], 3)
    loser = club.members[2]
    club.enter_orders(club.members, game="bismarck")
    table, before = club.drawn()[0], club.standings()
    club.do("open_pad", by=loser, table=table["id"])
    pad = f"api/pads/{club.drawn()[0]['pad']}"
    names = loser.read(pad)["names"]
    assert refusal(loser.post(f"{pad}/setup", names=names[::-1])) == (409, "drawn_players")
    loser.do(f"{pad}/setup", names=names, rules={"rounds": 1})
    played = {"soloist": table["members"].index(loser.id), "bid": 8, "taken": 8}
    assert loser.do(f"{pad}/rounds", version=2, number=1, round=played)["winners"]
    assert club.standings() == before


def test_a_member_without_a_device_plays_on_a_tablemates(http):
    club = Club([http], 1)
    club.do("add_members", names="Bestemor\nBestefar")
    (code,) = club.draw(pace="normal")
    path = f"api/tables/{code}"
    assert len(club.organiser.read(f"{path}/whereabouts")["persons"]) == 3
    assert list(club.drawn()[0]["lenders"].values()) == [club.organiser.id] * 2
    assert (club.organiser.read(path)["hand"], club.organiser.read(path)["pace"]) == ([], "untimed")


def test_a_pad_gives_a_result_while_it_is_complete(clients):
    club = Club(clients, 5)
    assert club.draw(real_cards=True) == []
    (table,), (resting,) = club.drawn(), club.info()["sitting"]["resting"]
    by_id = {it.id: it for it in club.members}
    scorer = next(by_id[it] for it in table["members"] if by_id[it] is not club.organiser)
    club.do("open_pad", by=scorer, table=table["id"])
    pad = f"api/pads/{club.drawn()[0]['pad']}"
    assert refusal(Browser(*clients).get(pad)) == (403, "not_member")
    played = {"soloist": 1, "bid": 6, "taken": 7}
    assert (
        refusal(by_id[resting].post(f"{pad}/rounds", version=1, number=1, round=played))[0] == 401
    )

    def points():
        rows = club.standings()
        return [rows[it]["points"] for it in table["members"]]

    scorer.do(f"{pad}/rounds", version=1, number=1, round=played)
    assert points() == [2, 6, 2, 2]
    scorer.do(f"{pad}/rounds", version=2, number=1, round=played | {"soloist": 0})
    assert points() == [6, 2, 2, 2]
    scorer.do(f"{pad}/rounds", version=3, number=1, round=None)
    assert (points(), len(club.history())) == ([0, 0, 0, 0], 1)
    club.draw(real_cards=True)
    assert club.info()["sitting"]["resting"] != [resting]


def test_a_dealt_table_can_turn_to_real_cards_and_enter_its_order_once(http):
    club = Club([http], 3)
    _, second, third = club.members
    club.draw(game="bloff", rules=None)
    (table,) = club.drawn()
    order = {"table": table["id"], "places": {second.id: 1, third.id: 1, club.organiser.id: 2}}
    assert refusal(club.command("enter_result", **order)) == (409, "not_real_cards")
    club.do("use_real_cards", table=table["id"])
    for _ in range(2):
        club.do("enter_result", by=second, **order)
    assert [row["points"] for row in club.standings().values()] == [4.5, 4.5, 0]
    order["places"][third.id] = 3
    assert refusal(club.command("enter_result", by=second, **order)) == (409, "has_result")


def test_a_correction_gives_what_the_right_result_would_have(clients):
    def numbers(club):
        rows = club.standings()
        return [[rows[it.id][name] for name in ("points", "wins", "rating")] for it in club.members]

    right, wrong = Club(clients, 3), Club(clients, 3)
    for club, orders in ((right, ["012", "120"]), (wrong, ["210", "102", "120"])):
        for order in orders:
            club.enter_orders([club.members[int(it)] for it in order])
    assert numbers(right) != numbers(wrong)
    _, extra, first = wrong.history()
    wrong.do("correct_result", result=extra["id"], is_struck=True)
    places = {it.id: place for place, it in enumerate(wrong.members, 1)}
    wrong.do("correct_result", result=first["id"], places=places)
    assert numbers(right) == numbers(wrong)
    career = wrong.organiser.read(f"{wrong.path}/members/{wrong.members[1].id}")
    assert [(it["ahead"], it["behind"]) for it in career["head_to_head"]] == [(1, 1), (2, 0)]
    assert career["ratings"]["bloff"][::2] == [1000, numbers(right)[1][2]]


def test_a_new_season_starts_from_nothing_but_keeps_the_ratings(http):
    club = Club([http], 2)
    winner, loser = (it.id for it in club.members)
    club.enter_orders(club.members)
    for _ in range(2):
        club.do("new_season", name="Vår")
    club.enter_orders(club.members[::-1], game="bluffstopp")
    now, before = club.standings(), club.standings(season=1)
    assert (now[winner]["points"], before[winner]["points"]) == (0, 6)
    assert now[winner]["ratings"]["bloff"] > 1000 > now[loser]["ratings"]["bloff"]
    assert now[winner]["rating"] == now[winner]["ratings"]["bluffstopp"] < 1000
    assert club.standings(game="bloff")[loser]["games"] == 0
    assert refusal(club.organiser.get(f"{club.path}/standings", season=3))[1] == "no_such_season"


def test_a_games_last_move_and_its_result_are_saved_together_or_not_at_all(http, monkeypatch):
    def fail(*_arguments, **_options):
        raise StorageError("full", "The disk is full.")

    club = Club([http], 3)
    (code,) = club.draw()
    seated = club.seated_at(code)
    last = play(seated, code, until=lambda state: sum(state["hand_sizes"]) == 1)
    with monkeypatch.context() as patched:
        patched.setattr(room_results, "record", fail)
        with pytest.raises(Exception, match="503"):
            move(seated[last["to_act"][0]], code)
    assert (club.info()["tables"][0]["status"], seated[0].read("api/me/results")) == ("playing", [])
    play(seated, code)
    assert (len(club.history()), len(seated[0].read("api/me/results"))) == (1, 1)
