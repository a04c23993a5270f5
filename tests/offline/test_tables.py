import json

import pytest

import kortbord
from kortbord.offline.device import not_downloaded, storage_full
from tests.offline.hosts import Phone

pytestmark = pytest.mark.anyio

SHORT = {"bloff": {"turn_limit": 20}, "bluffstopp": {"turn_limit": 20}, "bismarck": {"rounds": 1}}


@pytest.mark.parametrize("game", SHORT)
async def test_a_game_is_played_reviewed_and_tried_again(game):
    phone = Phone()
    page = await phone.deal(game, "easy", "normal", "expert", rules=SHORT[game])
    assert (await phone.ask(f"{page.path}/hint", token=page.token))["reason"]
    await page.play()

    record = await phone.ask(f"{page.path}/record")
    replayed = kortbord.replay(kortbord.Record.from_json(record))
    assert list(replayed.winners) == page.state["winners"]
    told = [event["type"] for message in page.heard for event in message["events"]]
    assert told == [event["type"] for event in replayed.view(0).to_json()["events"]]

    review = f"api/reviews/{(await page.post('review', {}))['id']}"
    assert review.endswith((await phone.ask("api/reviews", record))["id"])
    progress = []
    while "steps" not in (answer := await phone.ask(review, lang="da")):
        progress.append(answer["progress"])
    assert progress == sorted(set(progress))
    assert answer["names"][0] == "Åse"

    again = await phone.ask(f"{review}/tables", {"moves": 0, "seat": 0, "name": "Åse"})
    retry = await phone.watch(again["code"], again["token"])
    assert retry.state["hand"] == page.heard[0]["state"]["hand"]


async def test_nobody_is_told_another_seats_cards():
    phone = Phone()
    page = await phone.deal("bismarck")
    shared = await phone.watch(page.code, page.token, spectate=True)
    hands = [phone.host.tables.sessions[page.code].state.game.hand(seat) for seat in range(4)]
    for heard, hidden in [(page.heard, hands[1:]), (shared.heard, hands)]:
        assert [it for hand in hidden for it in hand if f'"{it}"' in json.dumps(heard)] == []
    assert page.state["hand"]
    assert (await phone.refusal(f"{page.path}/record"))["code"] == "not_over"
    assert (await phone.watch(page.code, "wrong")).heard[0]["code"] == "wrong_token"


async def test_a_restart_finds_the_game_and_knows_a_repeated_move():
    page = await Phone().deal("bloff")
    move = page.next_move()
    first = await page.post("moves", move)
    again = await Phone(page.phone).watch(page.code, page.token)
    assert again.state == page.state
    assert await again.post("moves", move) == first
    assert len(page.rows) == first["version"]


async def test_a_table_sleeps_while_no_page_shows_it():
    phone = Phone()
    page = await phone.deal("bloff")
    await page.post("moves", page.next_move())
    page.close()
    await phone.wait(600)
    assert len(page.rows) == page.state["version"]
    back = await phone.watch(page.code, page.token)
    await phone.wait(2)
    assert back.state["version"] > page.state["version"]


async def test_a_move_that_cannot_be_stored_is_refused_and_never_shown():
    phone = Phone()
    page = await phone.deal("bloff")
    phone.store.failure, before = storage_full(), page.state
    refusal = await phone.refusal(f"{page.path}/moves", page.next_move(), page.token, lang="nb")
    assert refusal["message"].startswith("Lagringsplassen")
    assert page.state == before

    phone.store.failure = None
    await page.post("moves", page.next_move())
    phone.store.failure, before = storage_full(), page.state
    await phone.wait(30)
    assert page.state == before
    assert page.heard[-1]["code"] == "storage_full"
    phone.store.failure = None
    await phone.wait(10)
    assert page.state["version"] == len(page.rows) > before["version"]


async def test_experts_wait_for_their_download():
    phone = Phone()
    phone.numpy_failure = not_downloaded()
    page = await phone.deal("bluffstopp", "expert")
    await page.post("moves", page.next_move())
    version = page.state["version"]
    await phone.wait(10)
    assert (page.state["version"], page.heard[-1]["code"]) == (version, "not_downloaded")
    phone.numpy_failure = None
    await phone.wait(10)
    assert page.state["version"] > version


async def test_two_workers_play_one_game():
    one = await Phone().deal("bismarck", rules={"rounds": 1})
    two = await Phone(one.phone).watch(one.code, one.token)
    await one.post("moves", one.next_move(0))
    late = await two.phone.refusal(f"{two.path}/moves", two.next_move(1), two.token)
    assert late["code"] == "overtaken"
    while one.state["status"] != "over":
        # Both run the bots, and neither has heard of the other's move.
        for page in (one, two):
            await page.phone.wait(2)
        for page in (one, two):
            await page.phone.host.note_change(f"table/{page.code}")
        assert one.state == two.state
        if 0 in one.state["to_act"]:
            await two.post("moves", two.next_move())
    assert (await Phone(one.phone).watch(one.code, one.token)).state == one.state


async def test_people_share_the_phone_and_play_again():
    phone = Phone()
    made = await phone.ask("api/tables", {"game": "bloff", "seats": ["human"] * 3, "name": "Åse"})
    host = await phone.watch(made["code"], made["token"])
    joining = {"name": "Per", "token": "p" * 32}
    assert await host.post("join", joining) == await host.post("join", joining)
    await host.post("start", {})
    assert [seat["name"] for seat in host.state["seats"]] == ["Åse", "Per", "Hugin"]
    assert (await phone.refusal(f"{host.path}/hint", token=host.token))["code"] == "no_hints"
    await host.post("commands", {"do": "end_game"})
    following = await host.post("rematch", {"game": "bismarck"})
    assert await host.post("rematch", {}) == following
    assert (await phone.ask(f"{host.path}/whereabouts"))["present"] == following["code"]
    guest = await phone.watch(following["code"], "p" * 32)
    assert (guest.state["game"], guest.state["status"]) == ("bismarck", "playing")


async def test_a_hint_stops_the_clock():
    phone = Phone()
    page = await phone.deal("bloff")
    await page.play(until=lambda: "accept" in page.state["legal_actions"])
    await phone.ask(f"{page.path}/hint", token=page.token)
    version = page.state["version"]
    await phone.wait(600)
    assert page.state["version"] == version


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("api/tables/CCCCCC/events", None, "no_such_table"),
        ("api/tables/undefined/events", None, "no_such_table"),
        ("api/reviews/abc", None, "no_such_review"),
        ("api/pads/abc", None, "no_such_pad"),
        ("api/rooms", {}, "no_such_page"),
        ("api/tables", {"game": "bloff"}, "bad_request"),
        ("api/reviews", b"", "empty_file"),
    ],
)
async def test_a_refusal_names_its_cause(path, body, code):
    assert (await Phone().refusal(path, body))["code"] == code


async def test_a_damaged_log_fails_its_own_table_alone():
    phone = Phone()
    broken, sound = await phone.deal("bloff"), await phone.deal("bloff")
    broken.rows.append('{"author":"bot","moves":["3 pass"]}')
    later = Phone(phone)
    assert (await later.watch(broken.code, broken.token)).heard[0]["code"] == "damaged_table"
    assert (await later.watch(sound.code, sound.token)).state == sound.state


async def test_a_pad_keeps_the_score():
    phone = Phone()
    made = await phone.ask("api/pads", {"names": ["Åse", "Per", "=Liv"]})
    path, token = f"api/pads/{made['id']}", made["token"]
    entry = {"version": 1, "number": 1, "round": {"soloist": 0, "bid": 6, "taken": 7}}
    assert (await phone.refusal(f"{path}/rounds", entry))["code"] == "not_scorer"
    for _ in range(2):
        assert (await phone.ask(f"{path}/rounds", entry, token))["totals"] == [13, 0, 0]
    struck = {"version": 1, "number": 1, "round": None}
    assert (await phone.refusal(f"{path}/rounds", struck, token))["code"] == "pad_changed"
    await phone.ask(f"{path}/rounds", {**struck, "version": 2}, token)
    await phone.ask(f"{path}/put-back", {"version": 3}, token)
    csv = await Phone(phone).send(f"{path}/csv")
    assert "'=Liv" in csv.content.decode()
    assert csv.content.decode().endswith("13;0;0\r\n")
