"""Made-up requests and messages give no server error, and a refused one changes nothing."""

import json
import os
import random
from types import SimpleNamespace

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from kortbord.server.limits import Limits
from tests.games.helpers import examples
from tests.server.http.clients import deal, lobby
from tests.server.http.people import Club

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
EXAMPLES = int(os.environ.get("KORTBORD_FUZZ_EXAMPLES", "8"))
"""For each route. A longer search is worth its minutes after a change to the API."""
ROOMY = dict.fromkeys(("moves_per_second", "tables_per_hour", "wrong_codes_per_hour"), 10**6)


def saved_entries(http):
    return next(it for it in http.get("metrics").text.split("\n") if it.startswith("kortbord_ent"))


@pytest.mark.slow
def test_requests_drawn_from_the_openapi_description(serve, stack, caplog):
    http = serve(on_a_port=True, limits=ROOMY)
    session = stack.enter_context(requests.Session())
    session.trust_env = False
    schema = schemathesis.openapi.from_dict(http.get("openapi.json").json())
    operations = [it.ok() for it in schema.get_all_operations()]
    bystanders = deal(http)
    untouched = [it.state() for it in bystanders]
    statuses = set()

    def try_out(operation):
        if operation.path.startswith(("/api/me", "/api/rooms")):
            club = Club([http], 3)
            club.enter_orders(club.members)
            senders = [SimpleNamespace(code=club.code, headers=club.organiser.headers)]
        else:
            senders = [lobby(http, people=2, bots=1)[0], deal(http, people=2, bots=1)[0]]
        modes = schemathesis.GenerationMode
        cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in modes)

        @settings(examples(EXAMPLES), suppress_health_check=list(HealthCheck))
        @given(cases, st.sampled_from([*senders, None]))
        def send(case, sender):
            # Or nearly every request would stop at a wrong code or token.
            if sender and "{code}" in operation.path:
                case.path_parameters = {**case.path_parameters, "code": sender.code}
            if sender and ("{code}" in operation.path or "Cookie" in sender.headers):
                case.headers, case.cookies = dict(sender.headers), {}
            session.cookies.clear()
            before = saved_entries(http)
            response = case.call(base_url=str(http.base_url), session=session)
            case.validate_response(response, checks=CHECKS)
            statuses.add(response.status_code)
            if response.status_code >= 400 or case.method == "GET":
                assert saved_entries(http) == before

        send()

    for operation in operations:
        try_out(operation)
    assert statuses >= {200, 401, 404, 409, 422}
    assert [it.state() for it in bystanders] == untouched
    assert "raised" not in caplog.text


def random_json(rng, depth=0):
    text = "".join(rng.choices('aZ7 ♥å"\\{}%\0\u202e\ud800🂡', k=rng.choice([0, 1, 9, 70])))
    plain = [None, True, -1, 0, 4, 2**31, 10**30, 1.5, float("nan"), text, "ping", "move"]
    plain += ["call", "accept", "bid 9" + "9" * 40, f"lay {text} as A", "lay AS as", "play 10♥"]
    if depth > 2 or rng.random() < (0.1 if depth == 0 else 0.8):
        return rng.choice(plain)
    if rng.random() < 0.2:
        return [random_json(rng, depth + 1) for _ in range(rng.randrange(3))]
    names = ["type", "action", "version", "id", "token", "after", "lang", "history", "seat", text]
    changes = {name: random_json(rng, depth + 1) for name in rng.sample(names, rng.randrange(3))}
    return {"action": "call", "version": 4, "id": "1", **changes}


def random_message(rng):
    message = json.dumps(random_json(rng)).encode()
    cut = rng.randrange(len(message))
    spoiled = [message[:cut], message[:cut] + rng.randbytes(2) + message[cut:], b"[" * 2000]
    return rng.choice([message] * 12 + spoiled)[: Limits().max_message_bytes]


@pytest.mark.parametrize("game", ["bloff", "bluffstopp", "bismarck"])
def test_random_socket_messages(serve, game, caplog):
    http, rng = serve(limits=ROOMY), random.Random(game)
    ase, *_ = deal(http, game)
    before = ase.state(), saved_entries(http)
    with ase.socket() as line:
        for _ in range(200):
            line.socket.send_bytes(random_message(rng))
            assert line.receive("error", "pong", "ack").get("status", 400) < 500
    for _ in range(20):
        with ase.bare_socket() as line:
            line.socket.send_bytes(random_message(rng))
            assert line.receive("error", "snapshot").get("status", 400) < 500
    assert (ase.state(), saved_entries(http)) == before
    assert not caplog.messages
