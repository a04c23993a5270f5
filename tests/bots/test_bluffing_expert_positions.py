"""Positions in which the bluffing experts must not blunder, and what they learn of a table."""

from collections import Counter

import pytest

import kortbord
from kortbord import Action
from kortbord.bots.bloff import expert as bloff
from kortbord.bots.bluffstopp import expert as bluffstopp
from kortbord.core.actions import ACCEPT, CALL, Lay
from tests.games.helpers import dealt, play

EXPERTS = {"bloff": bloff.Expert, "bluffstopp": bluffstopp.Expert}
# Ten players share one pack, so that five or six cards are a whole hand.
EIGHT_MORE = [""] * 8


def choices(game, seat=None, seeds=6):
    view = game.view(game.to_act[0] if seat is None else seat)
    return Counter(str(EXPERTS[game.name](seed).act(view)) for seed in range(seeds))


def always(game, seat=None):
    return " / ".join(sorted(choices(game, seat)))


def test_calls_a_last_lay():
    game = dealt("bloff", "AS AH 3S 4S 5S 6S", "", *EIGHT_MORE, packs=1, max_cards=6)
    assert always(play(game, "0 lay AS AH 3S 4S 5S 6S as A"), 5) == "call"


def test_calls_a_lie_that_its_hand_proves():
    game = play(dealt("bloff", "5S 6S", "AS AH AD", ""), "0 lay 5S 6S as A")
    assert bloff.Expert(0).lie_chance(game.view(1)) == 1
    assert always(game, 1) == "call"


def test_calls_a_proven_lie_of_one_card_from_a_seat_that_is_nearly_out():
    game = dealt("bloff", "AS AH AD AC 5S 6S", "2S 2H 2D 2C", *EIGHT_MORE, packs=1, order="free")
    play(game, "0 lay AS AH AD AC as A, 9 call")
    assert always(play(game, "0 lay 5S as 2"), 1) == "call"


def caught_lying(times):
    """Seat 0 has been caught so many times in a row, and is to lay again."""
    game = dealt("bloff", "AS AH 5S 6S", "2S 2H 2D 2C", "", order="free", after_call="taker")
    for _ in range(times):
        play(game, "0 lay 5S 6S as 2, 1 call")
    return game


def candidates(view):
    expert = bloff.Expert(0)
    return [expert.action(view, move) for move in expert.decision(view).moves]


@pytest.mark.parametrize(("times", "may_lie"), [(5, True), (6, False)])
def test_ends_a_long_run_of_caught_lies_with_the_truth(times, may_lie):
    lays = candidates(caught_lying(times).view(0))
    assert lays
    assert any(card.rank is not lay.claim for lay in lays for card in lay.cards) == may_lie


@pytest.mark.parametrize(("times", "answers"), [(0, [CALL]), (1, [CALL, ACCEPT])])
def test_may_let_a_big_proven_lie_go_only_from_a_liar_who_lays_again(times, answers):
    assert candidates(play(caught_lying(times), "0 lay 5S 6S as 2").view(1)) == answers


def test_goes_out_when_it_truly_can():
    game = dealt("bloff", "AS AH AD AC 2S 2H", "", *EIGHT_MORE, packs=1, order="free")
    play(game, "0 lay AS AH AD AC as A, 9 call")
    assert always(game, 0) == "lay 2S 2H as 2"


def test_keeps_the_card_for_a_true_last_lay():
    # With ten players, jacks fall to the seat that began with aces.
    game = dealt("bloff", "AS AH AD AC JS 2S", "", *EIGHT_MORE, packs=1)
    assert not any("JS" in lay for lay in choices(game))


def test_does_not_always_lay_a_hand_the_same_way():
    views = [kortbord.new_game("bloff", 4, preset="quick", seed=seed).view(0) for seed in range(6)]
    assert any(len({bloff.Expert(seed).act(view) for seed in range(6)}) > 1 for view in views)


def lays_against(answer, turns, size):
    """The expert's lays at a table that answers everything alike, and lays `size` cards."""
    game = kortbord.new_game("bloff", 4, {"after_call": "next"}, seed=4)
    expert, lays = bloff.Expert(0), []
    while len(lays) < turns and not game.is_over:
        view = game.view(game.to_act[0])
        if view.claim:
            action = answer if view.seat else ACCEPT
        else:
            action = Lay(view.hand[:size], view.due[0]) if view.seat else expert.act(view)
            lays += [action] * (view.seat == 0)
        game.apply(view.seat, action)
    return lays


def test_learns_not_to_pad_at_a_table_that_always_calls():
    later_lays = lays_against(CALL, 8, 1)[2:]
    assert {len({card.rank is lay.claim for card in lay.cards}) for lay in later_lays} == {1}


def test_trusts_a_seat_less_for_having_lied():
    def lie_chance(first, second):
        game = dealt("bloff", "AS AH 5S 5H 7S 8S 9S 9H", "2S", "3S", "4S", after_call="next")
        others = "1 lay 2S as 2, all accept, 2 lay 3S as 3, all accept, 3 lay 4S as 4, all accept"
        play(game, f"0 lay {first} as A, 1 call, {others}, 0 lay {second} as 5")
        return bloff.Expert(0).lie_chance(game.view(2))

    assert lie_chance("7S 8S", "5S 5H") > lie_chance("AS AH", "5S 5H")


def test_a_long_game_does_not_change_what_the_expert_is_shown():
    """So there is no turn from which it plays otherwise, for anybody to wait for."""

    def position_after(turns):
        game = dealt("bloff", "5S 6S 7S AS AH AD AC", "2S 3S 4S", order="free", after_call="next")
        round_of_lies = "0 lay 5S 6S 7S as K, 1 call, 1 lay 2S 3S 4S as K, 0 call"
        play(game, ", ".join([*[round_of_lies] * (turns // 2), "0 lay 5S 6S 7S as K, 1 call"]))
        view = play(game, "1 lay 2S as A").view(0)
        return bloff.Expert(0).decision(view).position, bloff.Expert(0).act(view)

    (early, move), (late, late_move) = position_after(500), position_after(1100)
    assert late == pytest.approx(early, abs=0.02)
    assert late_move == move


def test_a_limit_of_more_than_four_cards_is_shown_as_the_usual_one():
    def position(max_cards):
        game = kortbord.new_game("bloff", 4, {"max_cards": max_cards}, seed=0)
        return bloff.Expert(0).decision(game.view(0)).position.tolist()

    assert position(8) == position(4) != position(3)


def test_on_the_last_turn_lies_as_big_as_it_must_to_have_the_smallest_hand():
    def last_lay_sizes(turn_limit):
        game = kortbord.new_game("bloff", 5, {"turn_limit": turn_limit}, seed=3)
        for _ in range(10):
            view = game.view(game.to_act[0])
            game.apply(view.seat, Lay(view.hand[: 2 if view.seat > 1 else 1], view.due[0]))
            play(game, "all accept")
        return {len(Action.parse(lay).cards) for lay in choices(game)}

    # It has nine cards to the leaders' six.
    assert last_lay_sizes(11) <= {3, 4}


def down_to(last_cards, rival="2H 3H 4H 5H 6H 7H 8H"):
    """Seat 0 is to open with only these cards, having opened the rest unanswered."""
    spent = ["2C", "3C", "4C", "5C", "6C", "7C"][: 7 - len(last_cards.split())]
    game = dealt("bluffstopp", " ".join([*spent, last_cards]), rival, stock="2D 3D 4D 5D 6D 7D")
    return play(game, ", ".join(f"0 open {card}, 1 pass" for card in spent))


def test_opens_the_card_that_nothing_beats_and_so_wins():
    assert always(down_to("AS 2S")) == "open AS"


def test_lays_the_card_that_nothing_beats_and_so_wins():
    game = play(down_to("2S 6S AS"), "0 open 2S, 1 lay 2H as 5S, 0 accept")
    assert always(game) == "lay AS as AS"


def test_does_not_pass_the_opening_to_a_last_card():
    assert "pass" not in choices(play(down_to("KS 2S"), "0 open KS"), seeds=40)


def test_lays_its_last_card_when_it_fits():
    assert always(play(down_to("2S KS"), "0 open 2S, 1 lay 2H as 5S, 0 accept")) == "lay KS as KS"


def test_calls_a_last_card():
    game = play(down_to("2S KS"), "0 open 2S, 1 lay 2H as 5S, 0 accept, 0 lay KS as KS")
    assert always(game) == "call"


def test_calls_a_claim_that_would_hand_the_lead_to_a_last_card():
    game = play(down_to("2S 3S 4S"), "0 open 2S, 1 lay 2H as 5S, 0 accept, 0 lay 3S as AS")
    assert always(game) == "call"


def test_calls_the_claim_of_a_card_that_it_holds():
    game = play(dealt("bluffstopp", "2S", "3H", "9S"), "0 open 2S, 1 lay 3H as 9S")
    assert bluffstopp.Expert(0).lie_chance(game.view(2)) == 1
    assert always(game, 2) == "call"


def test_does_not_risk_a_large_pile_on_a_card_that_all_have_seen_go():
    game = dealt("bluffstopp", "AS 2S 5S 2H 3H 4H 5H", "3S 6S", "4S KS", stock="2D 3D")
    play(game, "0 open AS, 1 pass, 2 pass, 0 open 2S")
    for seat, card in (1, "3S"), (2, "4S"), (0, "5S"), (1, "6S"), (2, "KS"):
        play(game, f"{seat} lay {card} as {card}, all accept")
    assert always(game) == "pass"
