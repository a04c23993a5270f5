"""Players with a cookie each, and the rooms that they are in."""

import random
from http.cookies import SimpleCookie
from itertools import cycle

from tests.server.http.clients import Guest
from tests.server.live.room import any_action, new_id

ONE_ROUND = {"game": "bismarck", "rules": {"rounds": 1, "all_pass": "forced"}, "pace": "untimed"}


class Browser:
    """Keeps its own cookies. With several clients, each request goes to the next."""

    def __init__(self, *clients):
        self._clients = cycle(clients)
        self.cookies = {}
        self.id = None

    @property
    def headers(self):
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}

    def request(self, method, path, headers=None, **options):
        http = next(self._clients)
        response = http.request(method, path, headers=self.headers | (headers or {}), **options)
        http.cookies.clear()
        for name, cookie in SimpleCookie(response.headers.get("set-cookie", "")).items():
            self.cookies[name] = cookie.value
        return response

    def get(self, path, headers=None, **query):
        return self.request("GET", path, headers, params=query)

    def post(self, path, headers=None, **body):
        return self.request("POST", path, headers, json=body)

    def read(self, path, **query):
        return self.get(path, **query).raise_for_status().json()

    def do(self, path, **body):
        return self.post(path, **body).raise_for_status().json()

    def named(self, name):
        self.id = self.do("api/players", name=name)["id"]
        return self

    def socket(self, code, headers=None):
        return Guest(next(self._clients), code).bare_socket(self.headers | (headers or {}))


class Club:
    """A room, whose first member organises."""

    def __init__(self, clients, count):
        self.clients = clients
        self.members = [Browser(*clients).named(f"Medlem {number}") for number in range(count)]
        self.organiser, *others = self.members
        self.code = self.organiser.do("api/rooms", name="Klubben")["code"]
        self.path = f"api/rooms/{self.code}"
        for member in others:
            member.do(f"{self.path}/join")

    def info(self):
        return self.organiser.read(self.path)

    def command(self, do, by=None, **fields):
        return (by or self.organiser).post(f"{self.path}/commands", do=do, **fields)

    def do(self, do, by=None, **fields):
        self.command(do, by, **fields).raise_for_status()

    def draw(self, **wishes):
        return self.organiser.do(f"{self.path}/sittings", **ONE_ROUND | wishes)["tables"]

    def drawn(self):
        return self.info()["sitting"]["tables"]

    def standings(self, **query):
        rows = self.organiser.read(f"{self.path}/standings", **query)["rows"]
        return {row["id"]: row for row in rows}

    def history(self, **query):
        return self.organiser.read(f"{self.path}/results", **query)["results"]

    def seated_at(self, code):
        (table,) = (table for table in self.drawn() if table["code"] == code)
        by_id = {member.id: member for member in self.members}
        return [by_id[member] for member in table["members"]]

    def enter_orders(self, order, game="bloff"):
        """A game with real cards, which ends with some members in this order."""
        ids = [member.id for member in order]
        self.draw(game=game, rules=None, real_cards=True, members=ids)
        places = {member: place for place, member in enumerate(ids, 1)}
        self.do("enter_result", table=self.drawn()[0]["id"], places=places)


def move(browser, code, action=None, rng=None):
    state = browser.read(f"api/tables/{code}")
    action = action or any_action(state, rng)
    browser.do(f"api/tables/{code}/moves", action=action, version=state["version"], id=new_id())


def play(browsers, code, until=lambda _state: False):
    """Play by cookie, with a browser for each seat, and give the first seat's last state."""
    rng = random.Random(code)
    while (state := browsers[0].read(f"api/tables/{code}"))["to_act"] and not until(state):
        move(browsers[state["to_act"][0]], code, rng=rng)
    return state
