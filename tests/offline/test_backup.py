import json
from pathlib import Path

import pytest

from tests.offline.hosts import Phone

pytestmark = pytest.mark.anyio

SAVED = Path(__file__).with_name("saved")


async def exported(page):
    place = {"tokens": [page.token], "game": "bloff", "at": 1}
    file = HEAD | {"logs": page.phone.store.logs, "browser": {"places": {page.code: place}}}
    return json.dumps(file).encode()


async def read_in(phone, content):
    """The one table of a file, as the phone has it afterwards, and how many logs grew."""
    answer = await phone.ask("ui/import", content)
    [(code, place)] = answer["browser"]["places"].items()
    return await phone.watch(code, place["tokens"][0]), answer["added"]


async def test_a_game_goes_on_at_another_device_and_comes_back():
    first = await Phone().deal("bloff")
    old = await exported(first)
    second, added = await read_in(Phone(), old)
    assert (second.state, added) == (first.state, 1)
    await second.post("moves", second.next_move())
    back, added = await read_in(first.phone, await exported(second))
    assert (back.code, back.state, added) == (first.code, second.state, 1)
    still, added = await read_in(first.phone, old)
    assert (still.state, added) == (second.state, 0)


async def test_a_game_that_went_two_ways_is_kept_twice_and_only_twice():
    first = await Phone().deal("bismarck")
    second, _ = await read_in(Phone(), await exported(first))
    await first.post("moves", first.next_move(0))
    await second.post("moves", second.next_move(1))
    own = list(first.rows)
    for _ in range(2):
        copy, _ = await read_in(first.phone, await exported(second))
        assert (first.rows, copy.rows) == (own, second.rows)
        assert len(first.phone.store.logs) == 2
        await second.phone.wait(5)


async def test_a_damaged_ending_does_not_spoil_the_devices_own_game():
    page = await Phone().deal("bloff")
    file, own = json.loads(await exported(page)), list(page.rows)
    file["logs"][f"table/{page.code}"].append("nonsense")
    await page.phone.ask("ui/import", file)
    assert page.rows == own


async def test_damaged_logs_are_counted_and_left_out():
    phone, file = Phone(), json.loads((SAVED / "format-1.json").read_bytes())
    for rows in file["logs"].values():
        rows[-1] = rows[-1][:-3]
    answer = await phone.ask("ui/import", file)
    assert (answer["added"], answer["damaged"]) == (0, len(file["logs"]))
    assert phone.store.logs == answer["browser"]["places"] == answer["browser"]["pads"] == {}
    assert (await phone.refusal("api/reviews", file))["code"] == "backup_as_record"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
async def test_the_first_format_opens_whole_however_it_was_saved_again(encoding):
    phone, saved = Phone(), json.loads((SAVED / "format-1.json").read_bytes())
    content = json.dumps(saved, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    answer = await phone.ask("ui/import", content.encode(encoding))
    assert (phone.store.logs, answer["browser"]) == (saved["logs"], saved["browser"])
    assert {name.split("/")[0] for name in saved["logs"]} == {"table", "pad", "review"}
    for name, rows in saved["logs"].items():
        kind, key = name.split("/")
        if kind == "review":
            assert (await phone.ask(f"api/reviews/{key}/record"))["moves"]
        else:
            path = f"api/tables/{key}/events" if kind == "table" else f"api/pads/{key}"
            assert (await phone.ask(path))["version"] == len(rows)


HEAD = {"format": "kortbord-site", "version": 1, "logs": {"table/CCCCCC": ["{}"]}, "browser": {}}


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "not_backup"),
        (b"\x89PNG\xff", "not_backup"),
        (b"[" * 100_000, "not_backup"),
        ({"format": 1, "game": "bloff"}, "not_backup"),
        (json.dumps(HEAD).encode()[:-9], "cut_backup"),
        (HEAD | {"version": 2}, "newer_backup"),
        (HEAD | {"logs": {"table/../x": ["{}"]}}, "bad_backup"),
        (HEAD | {"logs": {"table/CCCCCC": ["\ud800"]}}, "bad_backup"),
        (HEAD | {"browser": {"places": {"CCCCCC": 5}}}, "bad_backup"),
        (HEAD | {"browser": {"prefs": {"name": []}}}, "bad_backup"),
    ],
    ids=lambda it: str(it)[:20],
)
async def test_a_bad_file_is_refused_whole(content, code):
    phone = Phone()
    assert (await phone.refusal("ui/import", content))["code"] == code
    assert phone.store.logs == {}
