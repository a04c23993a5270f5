import pytest

from kortbord.puzzles import all_puzzles, daily
from tests.offline.hosts import Phone
from tests.offline.test_backup import HEAD

pytestmark = pytest.mark.anyio

DAY = "2026-12-24"


async def test_the_daily_deal_goes_as_everywhere_and_only_the_first_try_counts():
    phone, deal, path = Phone(), daily.deal_of(DAY), f"api/daily/{DAY}"
    seated = await phone.ask(f"{path}/tables", {"name": "Åse"})
    assert (await phone.refusal(f"{path}/tables", {"name": "Åse"}))["code"] == "day_begun"
    page = await phone.watch(seated["code"], seated["token"])
    for action in deal.expert_actions:
        await page.play(until=lambda: deal.seat in page.state["to_act"])
        await page.post("moves", page.next_move() | {"action": action})
    await page.play()
    await phone.ask(f"{path}/tables", {"name": "Åse"})
    told = await Phone(phone).ask(path)
    assert (told["score"], told["table"]) == (deal.expert_score, page.code)


async def test_two_devices_puzzles_add_up():
    phones = Phone(), Phone()
    for phone, puzzle in zip(
        phones, (it for it in all_puzzles() if it.kind == "claim"), strict=False
    ):
        await phone.ask(f"api/puzzles/{puzzle.id}", {"actions": [str(puzzle.answers[0])]})
    for _ in range(2):
        await phones[0].ask("ui/import", HEAD | {"logs": phones[1].store.logs})
    assert (await phones[0].ask("api/puzzles/next"))["solved"] == 2
    assert len(phones[0].store.logs["progress/own"]) == 2
