"""The daily deal, puzzles and characters, over the API."""

import pytest

import kortbord
from kortbord.core.actions import CALL
from kortbord.puzzles import all_puzzles, daily
from tests.puzzles.brute_force import winning_cards
from tests.server.http.people import Browser, Club, move
from tests.server.http.test_players import wait

DAY = "2026-12-24"
PATH, DEAL = f"api/daily/{DAY}", daily.deal_of(DAY)


@pytest.fixture
def play(http, clock, jobs):
    def to_the_end(browser, code, choose):
        while (state := browser.read(f"api/tables/{code}"))["to_act"]:
            if state["seat"] in state["to_act"]:
                move(browser, code, choose(state))
            else:
                wait(http, clock, 5)

    return to_the_end


def as_the_expert():
    actions = iter(DEAL.expert_actions)
    return lambda _state: next(actions)


def begin(browser, **wishes):
    return browser.post(f"{PATH}/tables", name="Åse", pace="untimed", **wishes)


def test_only_the_first_try_counts_and_rooms_show_it_to_those_who_have_played(http, play):
    first, second, _ = (club := Club([http], 3)).members
    code = begin(first).json()["code"]
    assert first.get(f"api/tables/{code}/hint").status_code == 403
    assert begin(first).json()["params"] == {"table": code}
    assert first.read(PATH)["expert"] is None
    play(first, code, as_the_expert())

    told = first.read(PATH)
    assert (told["score"], told["outcomes"]) == (DEAL.expert_score, {DAY: "level"})
    assert told["rooms"] == [{"name": "Klubben", "scores": [["Medlem 0", DEAL.expert_score]]}]
    assert first.read(f"api/tables/{code}/record")["moves"] == told["expert_record"]["moves"]
    assert second.read(PATH) | {"date": 0} == {
        **dict.fromkeys(["table", "score", "expert", "expert_record"]),
        "date": 0,
        "first_date": "2026-12-01",
        "outcomes": {},
        "rooms": [],
    }
    play(first, begin(first).json()["code"], lambda state: state["legal_actions"][-1])
    assert first.read(PATH) == told
    assert first.read("api/me/results") == club.history() == []
    assert len(first.read("api/me/export")["progress"]) == 2
    first.do("api/me/forget", id=first.id)
    play(second, begin(second).json()["code"], as_the_expert())
    assert [name for name, _ in second.read(PATH)["rooms"][0]["scores"]] == ["Medlem 1"]


def test_starting_over_gives_the_first_try_up(http, play):
    player = Browser(http).named("Åse")
    first, second = (begin(player, gives_up=it).json()["code"] for it in (False, True))
    for code in (second, first):
        play(player, code, as_the_expert())
    told = player.read(PATH)
    assert (told["score"], told["outcomes"]) == (None, {DAY: "begun"})
    assert told["expert"]["score"] == DEAL.expert_score


def test_nobody_else_gets_a_seat_and_ending_the_game_gives_it_up(http):
    player = Browser(http).named("Åse")
    table = f"api/tables/{begin(player).json()['code']}"
    asked = Browser(http).post(f"{table}/seat-requests", name="Per", seat=(DEAL.seat + 1) % 4)
    assert asked.json()["code"] == "daily_alone"
    player.do(f"{table}/commands", do="end_game")
    told = player.read(PATH)
    assert (told["score"], told["expert"]["score"]) == (None, DEAL.expert_score)


def test_a_game_that_crosses_midnight_belongs_to_its_own_day(http, clock, play):
    player = Browser(http).named("Åse")
    code = begin(player).json()["code"]
    clock.first_date += 2 * 24 * 60 * 60
    play(player, code, as_the_expert())
    assert player.read(PATH)["outcomes"] == {DAY: "level"}
    assert player.get("api/daily/2040-01-01").json()["code"] == "no_such_day"


def test_a_try_at_a_puzzle_is_kept_for_its_player(http, clock, jobs):
    player, puzzle = (
        Browser(http).named("Åse"),
        next(it for it in all_puzzles() if it.kind == "claim"),
    )
    path, right = f"api/puzzles/{puzzle.id}", [str(puzzle.answers[0])]
    assert player.do(path)["ending"] is None
    assert player.post(path, actions=["bid 5"]).status_code == 422
    assert player.post(path, actions=right * 2).json()["code"] == "puzzle_over"
    assert player.do(path, actions=right)["ending"]["is_solved"]
    assert player.read("api/puzzles/next")["solved"] == 1
    assert Browser(http).read("api/puzzles/next", game="bloff")["solved"] == 0
    assert player.post("api/puzzles/nothing").status_code == 404
    assert player.get("api/puzzles/next", game="whist").status_code == 404


def reviewed(http, game):
    return (
        f"api/reviews/{http.post('api/reviews', json=game.record().to_json()).json()['id']}/puzzles"
    )


def test_a_wrong_card_in_a_review_is_a_puzzle_and_a_right_one_is_not(http, jobs):
    puzzle = next(it for it in all_puzzles() if it.kind == "open" and it.record.players == 3)
    finding = [len(puzzle.record.moves) + 1, puzzle.seat]
    for action in kortbord.replay(puzzle.record).legal_actions(puzzle.seat):
        game = kortbord.replay(puzzle.record)
        is_right = action in winning_cards(game, puzzle.seat)
        game.apply(puzzle.seat, action)
        path = reviewed(http, game)
        found = http.post(path, json={"findings": [finding, [1, 0], [9999, 9]]}).json()["findings"]
        assert found == ([] if is_right else [finding])
        shown = http.post(f"{path}/{finding[0]}/{finding[1]}", json={"gives_up": True})
        assert shown.status_code == (404 if is_right else 200)


def test_a_lie_that_could_be_proved_is_a_puzzle(http, jobs):
    puzzle = next(it for it in all_puzzles() if it.answers == (CALL,))
    moves = puzzle.record.moves
    lay = max(number for number, it in enumerate(moves, 1) if str(it.action).startswith("lay"))
    path = f"{reviewed(http, kortbord.replay(puzzle.record))}/{lay}/{puzzle.seat}"
    assert http.post(path, json={"actions": ["call"]}).json()["ending"]["is_solved"]


def test_characters_are_seated_and_the_result_names_them_and_a_key_moment(http, play):
    player = Browser(http).named("Åse")
    seats, rules = ["human", "gorm", "gorm", "easy"], {"rounds": 2}
    code = player.do("api/tables", game="bismarck", seats=seats, name="Åse", rules=rules)["code"]
    player.do(f"api/tables/{code}/start")
    assert [
        (it["name"], it["bot"], it.get("character"))
        for it in player.read(f"api/tables/{code}")["seats"][1:]
    ] == [
        ("Gorm", "normal", "gorm"),
        ("Gorm 2", "normal", "gorm"),
        ("Hugin", "easy", None),
    ]
    assert player.get(f"api/tables/{code}/key-moment").json()["code"] == "not_over"
    play(player, code, lambda state: state["legal_actions"][0])
    assert player.read("api/me/results")[0]["opponents"] == seats[1:]
    moment = player.read(f"api/tables/{code}/key-moment")
    assert "dealt round" in moment["text"]
    assert "play" in player.read(f"api/tables/{code}/record")["moves"][moment["move"] - 1]
