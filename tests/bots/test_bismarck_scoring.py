"""How the house's scoring changes the bots' play in Bismarck."""

import numpy as np
import pytest

import kortbord
from kortbord import bots
from kortbord.bots.bismarck.expert import Expert
from kortbord.bots.bismarck.expert.inference import likelihood_by_value
from kortbord.bots.bismarck.expert.usual_bids import HAND_VALUES
from kortbord.bots.bismarck.stakes import stakes_of
from kortbord.games.bismarck import BismarckRules
from kortbord.games.bismarck.events import PassedOut
from tests.bots.helpers import LITTLE_EFFORT, decisions, every_level, simple_levels
from tests.games.helpers import dealt, play, scoring

STRONG = "AH KH QH JH 9H AS KS 7D"
FAIR = "KH QH JH 9H AS 8S KD 8C"
WEAK = "7S 8S 7H 8H 7D 8D 7C 8C"


def bids(level, hand, numbers, moves=""):
    """What bots with different seeds bid on the hand, with 0 for a pass."""
    hands = ["", hand, "", ""] if moves else [hand, "", "", ""]
    game = dealt("bismarck", *hands, **scoring(numbers))
    view = play(game, moves).view(1) if moves else game.view(0)
    seeds = range(3 if level == "expert" else 30)
    return [getattr(bots.create(level, seed, 0.3).act(view), "amount", 0) for seed in seeds]


def test_the_standard_scoring_changes_no_constant():
    rules = BismarckRules(3, {"goal": "points", "blind": True})
    assert stakes_of(rules) == (1, 1, 1)


@every_level
def test_a_harsher_loss_means_fewer_bids(level):
    assert bids(level, FAIR, "2/1/10/1").count(0) > bids(level, FAIR, "2/1/1/1").count(0)


@every_level
def test_bids_the_lowest_when_tricks_over_pay_more_and_higher_when_they_pay_nothing(level):
    assert set(bids(level, STRONG, "1/5/2/0")) == {5}
    assert np.mean(bids(level, STRONG, "2/0/3/1")) >= 6


@every_level
@pytest.mark.parametrize("moves", ["", "0 bid 5"])
def test_passes_a_hopeless_hand_although_failing_is_cheap(level, moves):
    assert set(bids(level, WEAK, "10/0/1/0", moves)) == {0}


@simple_levels
def test_numbers_that_are_all_three_times_as_large_change_no_move(level):
    def moves(numbers):
        game = kortbord.new_game("bismarck", 4, {"rounds": 8, **scoring(numbers)}, seed=0)
        return [action for _, action in decisions(game, level)]

    assert moves("6/3/9/3") == moves("2/1/3/1")


@pytest.mark.parametrize("moves", ["0 pass", "0 bid 5", "0 bid 8, 0 trump H, 0 play 7C"])
def test_numbers_that_are_all_twice_as_large_double_what_the_expert_weighs(moves):
    def weighed(numbers, factor):
        game = play(dealt("bismarck", "7C", STRONG, "", "", **scoring(numbers)), moves)
        options = Expert(0, LITTLE_EFFORT).weigh(game.view(1))
        return [(it.action, factor * it.lead, factor * it.markdown) for it in options]

    assert weighed("4/2/6/2", 1) == weighed("2/1/3/1", 2)


@simple_levels
@pytest.mark.parametrize("blind", [False, True])
def test_the_harshest_scoring_still_gets_a_game(level, blind):
    rules = {"rounds": 15, "blind": blind, **scoring("1/0/10/10")}
    *_, (view, _) = decisions(kortbord.new_game("bismarck", 4, rules, seed=0), level)
    assert sum(isinstance(event, PassedOut) for event in view.events) < 2 * 15


def test_the_expert_reads_a_bid_by_the_scoring():
    def likely_values(numbers):
        view = play(dealt("bismarck", "", "", "", "", **scoring(numbers)), "0 bid 5").view(1)
        likely = HAND_VALUES[likelihood_by_value(view)[0] > 0.3]
        return likely.min(), likely.max()

    least, most = likely_values("2/1/3/1")
    assert likely_values("2/1/10/1")[0] > least + 0.25
    assert likely_values("2/0/3/1")[1] < most < likely_values("1/5/2/0")[1] - 3
