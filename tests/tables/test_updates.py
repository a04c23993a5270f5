"""Updates take short cuts. They must add up to what a newcomer's snapshot says."""

import pytest

from kortbord.i18n import language_named
from tests.tables.room import play_on


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("bloff", {"turn_limit": 30, "double_penalty": True, "four_clears": "claimed"}),
        ("bluffstopp", {"turn_limit": 30, "penalty": "three"}),
        ("bismarck", {"rounds": 2, "partner": "known", "blind": True}),
    ],
)
def test_updates_add_up_to_the_snapshot_in_state_and_in_words(room, game, rules):
    norwegian, phones = language_named("nb"), room.deal(game, 4, rules=rules)
    followers = [it.tab().connect(norwegian) for it in (*phones, phones[0].spectator())]
    while phones[0].state["status"] != "over":
        play_on(phones, moves=1)
        assert [it.state for it in followers] == [it.fresh_state() for it in followers]
    for follower in followers:
        told = (follower.events, follower.tab().connect(norwegian).events)
        piecemeal, at_once = ([it | {"version": 0} for it in events] for events in told)
        assert piecemeal == at_once
