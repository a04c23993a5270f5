"""What the bluffing experts are certain of is true of the real cards."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortbord
from kortbord.bots.bloff import expert as bloff
from kortbord.bots.bluffstopp import expert as bluffstopp
from kortbord.bots.bluffstopp.expert import outlook
from kortbord.bots.bluffstopp.expert.mind import Mind, note
from kortbord.bots.bluffstopp.outcomes import penalty_for
from kortbord.compiled.bluffing.events import numbered
from kortbord.core.actions import ACCEPT, CALL, PASS
from kortbord.core.cards import parse_cards
from kortbord.games.bluffstopp import Drew
from kortbord.games.claims import Called
from tests.games.helpers import dealt, examples, pick_rules, play

KNOWLEDGE = {"bloff": bloff.Knowledge, "bluffstopp": bluffstopp.Knowledge}


def known(game, seat):
    return KNOWLEDGE[game.name].of(game.view(seat))


def random_move(game, dice, call_rate):
    seat = dice.choice(game.to_act)
    actions = game.legal_actions(seat)
    if ACCEPT in actions:
        return seat, CALL if dice.random() < call_rate else ACCEPT
    return seat, PASS if PASS in actions and dice.random() < 0.5 else dice.choice(actions)


def check(knowledge, game, seat):
    for other in range(game.players):
        assert Counter(knowledge.in_hand(other)) <= Counter(game.hand(other))
        assert knowledge.could_hold(other, game.hand(other)) == len(game.hand(other))
    assert seat is None or knowledge.in_hand(seat) == game.hand(seat)
    assert Counter(knowledge.in_pile) <= Counter(game._pile)
    assert Counter(knowledge.set_aside) <= Counter(game._aside)
    if game.claim and (knowledge.claim_is_lie or knowledge.claim_is_true):
        twin = game.copy()
        twin.apply((game.claim.seat + 1) % game.players, CALL)
        call = next(event for event in reversed(twin.events(None)) if type(event) is Called)
        assert call.was_true == knowledge.claim_is_true != knowledge.claim_is_lie


@pytest.mark.parametrize("name", KNOWLEDGE)
@examples(30)
@given(seed=st.integers(0, 10**6), call_rate=st.sampled_from([0.03, 0.3]))
def test_all_that_is_known_is_true(name, seed, call_rate):
    dice = Random(seed)
    game = kortbord.new_game(name, *pick_rules(name, dice.choice, turn_limit=100), seed=seed)
    seat = dice.choice([*range(game.players), None])
    knowledge, read = known(game, seat), len(game.events(seat))
    for _ in range(200):
        if game.is_over:
            break
        game.apply(*random_move(game, dice, call_rate))
        for event in game.events(seat)[read:]:
            knowledge.note(event)
        read = len(game.events(seat))
        if not game.awaits_answers or game.to_act[0] == (game.claim.seat + 1) % game.players:
            check(knowledge, game, seat)


def test_a_lone_rival_holds_every_other_card():
    game = dealt("bloff", "", "")
    assert known(game, 0).in_hand(1) == game.hand(1)


def test_cards_are_followed_into_the_hand_that_takes_the_pile():
    game = dealt("bloff", "AS AH", "9S", "", "", after_call="after_taker")
    play(game, "0 lay AS AH as A, all accept")
    assert known(game, 0).in_pile == parse_cards("AS AH")
    play(game, "1 lay 9S as 2, 2 call")
    assert known(game, 0).in_hand(1) == parse_cards("AS 9S AH")
    assert known(game, 3).in_hand(1) == parse_cards("9S")


def test_cards_that_may_have_been_laid_are_no_longer_placed_but_still_are_proof():
    game = dealt("bloff", "2S 2H 2D 2C", "5S", "7S", "", after_call="next")
    play(game, "0 lay 2S 2H 2D 2C as A, 1 call, 1 lay 5S as 2")
    assert known(game, 3).claim_is_lie
    game = dealt("bloff", "3S 3H 3D 3C", "5S", "7S", "", after_call="taker")
    play(game, "0 lay 3S 3H 3D 3C as A, 1 call, 0 lay 3S as 2, all accept, 1 lay 5S as 3")
    assert known(game, 3).in_hand(0) == ()
    assert known(game, 3).claim_is_lie


def test_one_twin_says_nothing_of_the_other():
    game = play(dealt("bloff", "AS", "", "", packs=2), "0 lay AS as A, 1 call")
    assert known(game, 2).in_hand(1) == parse_cards("AS")
    assert known(game, 2).could_hold(0, parse_cards("AS")) == 1


def test_a_card_set_aside_disproves_its_claim():
    game = dealt("bluffstopp", "2S 3S KS", "4H", "")
    play(game, "0 open KS, 1 pass, 2 pass, 0 open 2S, 1 lay 4H as KS")
    assert known(game, 2).set_aside == parse_cards("KS")
    assert known(game, 2).claim_is_lie
    assert known(game, None).claim_is_lie


@pytest.mark.parametrize("seed", range(6))
def test_a_late_call_does_not_make_the_bluffstopp_expert_forget_its_draws(seed):
    game, dice = kortbord.new_game("bluffstopp", 4, {"turn_limit": 120}, seed=seed), Random(seed)
    followers, late_calls = [bluffstopp.Expert(0) for _ in range(4)], 0
    while not game.is_over:
        seat, action = random_move(game, dice, call_rate=0.1)
        is_late = type(game.view(None).events[-1]) is Drew and CALL in game.legal_actions(seat)
        game.apply(seat, CALL if is_late else action)
        late_calls += is_late
        view = game.view(game.to_act[0] if game.to_act else 0)
        if view.phase == "open":
            expert = followers[view.seat]
            openings = {expert.action(view, move).card for move in expert.decision(view).moves}
            assert openings == set(view.hand)
    assert late_calls


@pytest.mark.parametrize("restock", [True, False])
@pytest.mark.parametrize("penalty", ["pile", "three"])
def test_the_bluffstopp_expert_knows_what_a_call_costs(penalty, restock):
    rules, dice = {"penalty": penalty, "restock": restock, "turn_limit": 150}, Random(0)
    game = kortbord.new_game("bluffstopp", 6, rules, seed=0)
    mind, read = Mind(game.rules, 0), 0
    while not game.is_over:
        view = game.view(0)
        for event in filter(None, map(numbered, view.events[read:])):
            note(mind, event)
        read = len(view.events)
        assert outlook.penalty(mind, view.pile_size) == penalty_for(view, view.pile_size)
        game.apply(*random_move(game, dice, call_rate=0.1))
