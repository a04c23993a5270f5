"""How the bots play Bløff."""

from random import Random

import pytest
from msgspec.structs import replace

import kortbord
from kortbord import Action, bots
from kortbord.core.actions import CALL
from tests.bots.helpers import SEEDS, always, choices, every_level, simple_levels
from tests.games.helpers import dealt, play

# Ten players share one pack, so that five or six cards are a whole hand.
EIGHT_MORE = [""] * 8


@every_level
def test_lays_all_it_has_of_the_rank(level):
    assert always(level, dealt("bloff", "AS AH AD", "AC", "")) == "lay AS AH AD as A"


@every_level
def test_lies_small_when_it_lacks_the_rank(level):
    lays = map(Action.parse, choices(level, dealt("bloff", "", "AS AH AD AC", "")))
    assert {len(lay.cards) for lay in lays} in ({1}, {1, 2})


@simple_levels
def test_goes_up_or_down_to_the_rank_that_it_holds(level):
    game = dealt("bloff", "AS 2S 2H 2D 2C", "KS KH KD KC", "", order="up_down")
    assert always(level, play(game, "0 lay AS as A, all accept")) == "lay KS KH KD KC as K"


@every_level
def test_calls_a_lie_that_its_hand_proves(level):
    game = play(dealt("bloff", "5S 6S", "AS AH AD", ""), "0 lay 5S 6S as A")
    assert always(level, game, 1) == "call"


@every_level
def test_calls_a_lie_that_its_own_lay_proves(level):
    game = dealt("bloff", "9S 9H 9D 9C", "5S", "", order="free")
    play(game, "0 lay 9S 9H 9D 9C as 9, all accept, 1 lay 5S as 9")
    assert always(level, game, 0) == "call"


@every_level
def test_calls_a_last_lay(level):
    game = dealt("bloff", "AS AH 3S 4S 5S 6S", "", *EIGHT_MORE, packs=1, max_cards=6)
    assert always(level, play(game, "0 lay AS AH 3S 4S 5S 6S as A"), 5) == "call"


@simple_levels
def test_mostly_accepts_a_likely_claim(level):
    game = play(dealt("bloff", "AS", "", "AH AD AC", ""), "0 lay AS as A")
    assert choices(level, game, 1)["accept"] > 0.8 * SEEDS


def test_only_normal_remembers_its_lay_of_a_round_ago():
    game = dealt("bloff", "9S 9H 9D 9C", "5S", "6S", "7S", order="free")
    play(game, "0 lay 9S 9H 9D 9C as 9, all accept, 1 lay 5S as 9, all accept")
    play(game, "2 lay 6S as 9, all accept, 3 lay 7S as 9")
    assert always("normal", game, 0) == "call"
    assert choices("easy", game, 0)["accept"] > 0.8 * SEEDS


def test_normal_does_not_lie_with_the_rank_of_its_next_turn():
    game = dealt("bloff", "JS 3S 4S 5S 6S 7S", "AS AH AD AC", *EIGHT_MORE, packs=1)
    assert "JS" not in always("normal", game)


def test_normal_holds_a_true_card_back_to_go_out_with():
    game = dealt("bloff", "9S 9H 9D 9C", "5S 5H 5D 5C", *EIGHT_MORE, packs=1, order="free")
    play(game, "0 lay 9S as 5, all accept")
    view = game.view(1)
    view = replace(view, hand=tuple(sorted(Action.parse("lay 5S KH as 5").cards)))
    assert str(bots.create("normal", 0).act(view)) == "lay KH as 5"


@simple_levels
def test_late_in_a_long_game_it_overlooks_small_lies_but_not_large_ones(level):
    def calls_on_turn_600(lay):
        view = play(dealt("bloff", "5S 6S 7S", "AS AH AD AC", ""), lay).view(1)
        late = replace(view, turns=600)
        return sum(bots.create(level, seed).act(late) == CALL for seed in range(SEEDS))

    assert calls_on_turn_600("0 lay 5S as A") < 0.2 * SEEDS
    assert calls_on_turn_600("0 lay 5S 6S 7S as A") == SEEDS


@every_level
@pytest.mark.parametrize("seat", range(4))
def test_goes_out_among_random_players_who_call_nearly_everything(level, seat):
    game, dice = kortbord.new_game("bloff", 4, seed=seat), Random(seat)
    bot = bots.create(level, 0)
    while not game.is_over:
        mover = dice.choice(game.to_act)
        action = bot.act(game.view(seat)) if mover == seat else None
        game.apply(mover, action or dice.choice(game.legal_actions(mover)))
    assert not game.hand(seat)


def test_normal_slips_in_an_extra_card_but_not_against_a_lone_rival():
    assert len(choices("normal", dealt("bloff", "AS", "AH AD AC", ""))) > 1
    assert always("normal", dealt("bloff", "AS", "AH AD AC")) == "lay AS as A"


def test_normal_wants_proof_against_a_lone_rival():
    game = play(dealt("bloff", "AS AH AD", "AC"), "0 lay AS AH AD as A")
    assert always("normal", game) == "accept"
