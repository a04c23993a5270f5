"""Checks a whole game from a separate implementation. It needs no pytest, which Pyodide lacks."""

import json
from pathlib import Path

import kortbord

CASES = {
    f"{path.stem}-{number}": json.loads(line)
    for path in sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
}


def is_refused(game, seat, action):
    try:
        game.apply(seat, action)
    except kortbord.IllegalAction:
        return True
    return False


def state_of(game):
    return {
        "is_over": game.is_over,
        "winners": list(game.winners),
        "scores": list(game.scores),
        "to_act": list(game.to_act),
        "hands": [" ".join(sorted(map(str, game.hand(seat)))) for seat in range(game.players)],
    }


def check_position(game, case, after):
    for state in case["states"]:
        if state["after"] == after:
            hands = [" ".join(sorted(hand.split())) for hand in state["hands"]]
            assert {"after": after, **state_of(game)} == {**state, "hands": hands}
    for refused in case["refused"]:
        if refused["after"] == after:
            seat, action = refused["move"].split(maxsplit=1)
            before = state_of(game), game.record()
            assert is_refused(game, int(seat), action)
            assert (state_of(game), game.record()) == before
            assert action not in game.legal_actions(int(seat))


def check_case(case):
    record = case["record"]
    game = kortbord.new_game(
        record["game"], record["players"], record["rules"], decks=record["decks"]
    )
    check_position(game, case, 0)
    for after, move in enumerate(record["moves"], 1):
        seat, action = move.split(maxsplit=1)
        assert action in game.legal_actions(int(seat))
        game.apply(int(seat), action)
        check_position(game, case, after)

    assert game.record().to_json()["decks"] == record["decks"]
    assert game.record().moves == tuple(map(kortbord.Move.parse, record["moves"]))
    assert state_of(kortbord.replay(record)) == state_of(game)
