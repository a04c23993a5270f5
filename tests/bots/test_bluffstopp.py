"""How the bots play Bluffstopp."""

import pytest
from msgspec.structs import replace

from kortbord import Action, Card, bots
from kortbord.core.actions import CALL, PASS
from tests.bots.helpers import SEEDS, always, choices, every_level, simple_levels
from tests.games.bluffstopp_endings import empty_handed, ending
from tests.games.helpers import dealt, play

OPENER = "5H 2D 3D 4D 5D 6D 7D"
NO_HEARTS = "2C 3C 4C 5C 6C 7C 8C"
ONE_HEART = "9H 3C 4C 5C 6C 7C 8C"


def after_five_of_hearts(second_hand, third_hand=""):
    return play(dealt("bluffstopp", OPENER, second_hand, third_hand), "0 open 5H")


def with_hand(game, seat, *cards):
    return replace(game.view(seat), hand=tuple(map(Card, cards)))


@simple_levels
def test_opens_a_low_card(level):
    game = dealt("bluffstopp", "2H 3S KD QD JC AS TC", "")
    assert set(choices(level, game)) <= {"open 2H", "open 3S"}


@every_level
def test_claims_the_card_that_it_can_follow_with(level):
    chosen = choices(level, after_five_of_hearts(ONE_HEART))
    assert all(lay.endswith("as 9H") for lay in chosen)


@simple_levels
def test_mostly_lays_the_card_that_it_claims(level):
    assert choices(level, after_five_of_hearts(ONE_HEART))["lay 9H as 9H"] > SEEDS / 2


def test_normal_sometimes_hides_a_bluff_behind_a_card_that_it_holds():
    assert "lay 3C as 9H" in choices("normal", after_five_of_hearts(ONE_HEART))


@every_level
def test_bluffs_when_it_cannot_follow(level):
    chosen = choices(level, after_five_of_hearts(NO_HEARTS))
    assert sum(count for lay, count in chosen.items() if lay != "pass") > SEEDS / 3


@simple_levels
def test_does_not_bluff_with_its_last_card(level):
    view = with_hand(after_five_of_hearts(NO_HEARTS), 1, "2C")
    assert {str(bots.create(level, seed).act(view)) for seed in range(SEEDS)} == {"pass"}


@every_level
def test_calls_the_claim_of_a_card_in_its_own_hand(level):
    game = play(after_five_of_hearts(NO_HEARTS, "KH"), "1 lay 2C as KH")
    assert always(level, game, 2) == "call"


@every_level
def test_calls_the_claim_of_a_card_that_it_has_laid_itself(level):
    game = after_five_of_hearts(ONE_HEART, "2S")
    play(game, "1 lay 9H as 6H, all accept, 2 lay 2S as 9H")
    assert always(level, game, 1) == "call"


@every_level
def test_mostly_accepts_a_likely_claim(level):
    game = play(after_five_of_hearts(ONE_HEART), "1 lay 9H as 9H")
    assert choices(level, game, 0)["accept"] > 0.7 * SEEDS


@every_level
def test_calls_a_last_card(level):
    game = dealt("bluffstopp", "2H 4H 6H 8H TH QH AH", "3H 5H 7H 9H JH KH 2C")
    play(game, "0 open 2H")
    for turn, rank in enumerate("3456789TJQK", 1):
        play(game, f"{turn % 2} lay {rank}H as {rank}H, all accept")
    assert always(level, play(game, "0 lay AH as AH")) == "call"


def test_normal_opens_an_ace_to_go_out_with_its_other_card():
    view = with_hand(dealt("bluffstopp", "AS 2H", ""), 0, "AS", "2H")
    assert bots.create("normal", 0).act(view) == Action.parse("open AS")


@every_level
def test_keeps_the_ace_where_a_last_card_must_go_face_down(level):
    assert always(level, ending("AS 2H", "3C 4C 5D", "6C 7C 8D")) == "open 2H"


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_opens_the_ace_when_all_the_others_are_down_to_one_card(level):
    assert always(level, ending("AS 2H", "3C", "6C")) == "open AS"


def test_normal_keeps_a_low_card_to_open_the_suit_of_its_last():
    assert always("normal", ending("AS 2S 5H", "3C 4C", "6C 7C")) == "open 5H"


@pytest.mark.parametrize(("last_card", "lay"), [("any", "KH as KH"), ("hidden", "5H as 5H")])
def test_normal_lays_the_higher_of_two_cards_only_if_the_other_may_open(last_card, lay):
    game = play(ending("2H 3C 4C", "5H KH", "6C 7C", last_card=last_card), "0 open 2H")
    assert always("normal", game) == f"lay {lay}"


def test_normal_bluffs_less_when_a_pass_is_free():
    def passes(restock):
        view = after_five_of_hearts(NO_HEARTS).view(1)
        view = replace(view, stock_size=0, rules=type(view.rules)(3, {"restock": restock}))
        return sum(bots.create("normal", seed).act(view) == PASS for seed in range(SEEDS))

    assert passes(restock=False) > passes(restock=True) + SEEDS / 4


@every_level
def test_an_empty_hand_passes_and_calls(level):
    game, bot = empty_handed(), bots.create(level, seed=0)
    assert bot.act(game.view(1)) == PASS
    assert bot.act(play(game, "1 pass, 2 lay 9H as 9H").view(1)) == CALL


@every_level
def test_does_not_lie_while_an_empty_hand_waits_for_it(level):
    view = play(empty_handed(), "1 pass").view(2)
    assert {str(bots.create(level, seed).act(view)) for seed in range(8)} <= {
        "lay 9H as 9H",
        "pass",
    }


def test_easy_always_bluffs_when_being_caught_costs_nothing():
    game = play(ending("2H 3H 4H", "3C 4C", "5C 6C", penalty="three"), "0 open 2H")
    assert "pass" not in choices("easy", game)
