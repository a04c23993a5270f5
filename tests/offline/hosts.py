"""The static site's host under CPython, with a store in memory and a clock that tests move."""

import asyncio
import json

from kortbord.core.shuffling import RandomShuffler
from kortbord.offline.device import Device
from kortbord.offline.host import Host
from kortbord.offline.messages import Request
from kortbord.protocol.requests import Hello
from tests.server.live.room import FakeClock


class MemoryStore:
    def __init__(self):
        self.logs, self.failure = {}, None

    async def read(self, name, after=0):
        await asyncio.sleep(0)
        return self.logs.get(name, [])[after:]

    async def append(self, name, after, rows):
        await asyncio.sleep(0)
        if self.failure:
            raise self.failure
        if len(self.logs.get(name, [])) > after:
            return False
        self.logs.setdefault(name, []).extend(rows)
        return True


class _Clock(FakeClock):
    time = FakeClock.now


class Phone:
    """One worker. Another with the same `beside` is a second tab's, or a restart."""

    def __init__(self, beside=None):
        self.store = beside.store if beside else MemoryStore()
        self.clock, self.numpy_failure = _Clock(), None
        self.host = Host(Device(self.store, self.clock, self._load_numpy, RandomShuffler(7)))

    async def _load_numpy(self):
        if self.numpy_failure:
            raise self.numpy_failure

    async def send(self, path, body=None, token=None, **query):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        method = "GET" if body is None else "POST"
        return await self.host.answer(Request(method, path, query, token, content))

    async def ask(self, path, body=None, token=None, **query):
        response = await self.send(path, body, token, **query)
        assert response.status < 300, response.content
        return json.loads(response.content)

    async def refusal(self, path, body=None, token=None, **query):
        response = await self.send(path, body, token, **query)
        assert response.status >= 400
        return json.loads(response.content)

    async def deal(self, game, *bots, **options):
        seats = ["human", *(bots or ["normal"] * 3)]
        made = await self.ask(
            "api/tables", {"game": game, "seats": seats, "name": "Åse", **options}
        )
        await self.ask(f"api/tables/{made['code']}/start", {}, made["token"])
        return await self.watch(made["code"], made["token"])

    async def watch(self, code, token, **hello):
        page = Page(self, code, token)
        wish = Hello(token, lang="en", **hello)
        page.close = await self.host.listen(
            code, wish, lambda it: page.heard.append(json.loads(it))
        )
        return page

    async def settle(self):
        while tasks := [it for table in self.host.tables.sessions.values() for it in table.tasks]:
            await asyncio.wait(tasks)
            await asyncio.sleep(0)

    async def wait(self, seconds):
        await self.clock.advance(seconds, self)


class Page:
    """A listener, with its token."""

    def __init__(self, phone, code, token):
        self.phone, self.code, self.token, self.heard = phone, code, token, []
        self.path = f"api/tables/{code}"

    @property
    def state(self):
        return next(it["state"] for it in reversed(self.heard) if it["type"] == "snapshot")

    @property
    def rows(self):
        return self.phone.store.logs[f"table/{self.code}"]

    def next_move(self, choice=0):
        action = self.state["legal_actions"][choice]
        if isinstance(action, dict):
            action = f"lay {self.state['hand'][0]} as {action['lay']['claims'][0]}"
        version = self.state["version"]
        return {"action": action, "version": version, "id": f"{version} {choice}"}

    async def post(self, what, body):
        return await self.phone.ask(f"{self.path}/{what}", body, self.token)

    async def play(self, until=lambda: False):
        for _ in range(2000):
            if self.state["status"] == "over" or until():
                return
            if self.state["seat"] in self.state["to_act"]:
                await self.post("moves", self.next_move())
            else:
                await self.phone.wait(1)
        raise AssertionError("The game did not end.")
