"""How the expert plays Bismarck."""

import pytest

import kortbord
from kortbord import IllegalAction, InvalidRules, View
from kortbord.bots.bismarck.expert import Expert
from kortbord.core.cards import Suit
from kortbord.games.bismarck.events import PassedOut
from tests.games.helpers import dealt, play

STRONG = "AH KH QH JH 9H AS KS 7D"
WEAK = "7S 8S 7H 8H 7D 8D 7C 8C"
SLIGHT = 0.03
VARIANTS = [
    (4, {}),
    (3, {"all_pass": "forced", "min_bid": 10}),
    (3, {"goal": "points", "three_deal": "11-11-10", "auction": "open"}),
    (4, {"partner": "known", "all_pass": "lowered", "min_bid": 8}),
    (4, {"partner": "secret", "goal": "points", "min_bid": 20}),
    (4, {"blind": True, "partner": "secret", "auction": "open"}),
    (3, {"blind": True, "all_pass": "lowered", "blind_factor": 4}),
]


def on_turn(game):
    return game.view(game.to_act[0])


def choices(game):
    return {str(Expert(seed, 0.3).act(on_turn(game))) for seed in range(3)}


def holding(hand, **rules):
    return dealt("bismarck", hand, "", "", "", **rules)


def contract(hands, bid, moves, **rules):
    passes = ", ".join(f"{seat} pass" for seat in range(1, len(hands)))
    return play(dealt("bismarck", *hands, **rules), f"0 bid {bid}, {passes}, {moves}")


@pytest.mark.parametrize(("players", "rules"), VARIANTS, ids=str)
def test_experts_finish_a_round_and_weigh_only_legal_actions(players, rules):
    game = kortbord.new_game("bismarck", players, {"rounds": 1, **rules}, seed=3)
    expert = Expert(0, SLIGHT)
    while not game.is_over:
        view = on_turn(game)
        options = expert.weigh(view)
        actions = [option.action for option in options]
        assert len(set(actions)) == len(actions)
        assert set(actions) <= set(view.legal_actions)
        assert all(option.chance is None or 0 <= option.chance <= 1 for option in options)
        game.apply(view.seat, actions[0])
    assert sum(isinstance(event, PassedOut) for event in game.view(None).events) <= 6


@pytest.mark.parametrize(
    "moves",
    [
        "0 bid 5",
        "0 bid 5, 1 pass, 2 pass, 3 pass, 0 trump H, 0 partner AC, 0 play AH",
    ],
)
def test_the_hidden_cards_make_no_difference(moves):
    mine, first, second = "7H 8H KS QS AD KD 7C 8C", "AC KC QC JC TC 9C AS JS", "TS 9S 8S 7S QD"
    games = [
        play(dealt("bismarck", "AH KH QH JH", mine, *others, partner="secret"), moves)
        for others in ((first, second), (second, first))
    ]
    assert games[0].hand(2) != games[1].hand(2)
    one, other = (Expert(1, 0.1).weigh(game.view(1)) for game in games)
    assert one == other


def test_only_the_seed_the_effort_and_the_view_settle_the_choice():
    view, used = on_turn(holding(STRONG)), Expert(1, 0.1)
    used.act(on_turn(holding(WEAK, goal="points")))
    fresh = Expert(1, 0.1).weigh(View.from_json(view.to_json()))
    assert used.weigh(view) == fresh
    assert used.act(view) == fresh[0].action
    assert Expert(2, 0.1).weigh(view) != fresh


def test_bids_on_a_strong_hand_with_its_trump_in_mind():
    options = Expert(0, 0.3).weigh(on_turn(holding(STRONG)))
    assert str(options[0].action) in ("bid 6", "bid 7")
    assert options[0].trump is Suit.HEARTS
    chances = {str(option.action): option.chance for option in options}
    assert chances["bid 5"] > 0.95 > chances["bid 8"]


def test_passes_a_weak_hand_and_still_rates_the_lowest_bid():
    best, lowest, *_ = Expert(0, 0.3).weigh(on_turn(holding(WEAK)))
    assert (str(best.action), str(lowest.action)) == ("pass", "bid 5")
    assert lowest.chance < 0.05


def test_names_its_long_suit_and_calls_the_missing_top_trump():
    game = contract(("KH JH 9H 8H AS AD 7D 7C", "", "", ""), 6, "0 trump H", partner="known")
    assert choices(game) == {"partner AH"}
    assert choices(play(holding("KH QH JH 9H 8H 7H AS 7D"), "0 bid 8")) == {"trump H"}


def test_plays_alone_when_it_needs_nobody():
    game = contract(("AH KH QH JH TH 9H AS KS", "", "", ""), 7, "0 trump H", partner="secret")
    assert choices(game) == {"partner none"}


def test_discards_its_loser():
    hands = ("AH KH QH JH TH AS KS QS AD KD 7C", "", "")
    assert choices(contract(hands, 9, "0 trump H", three_deal="11-11-10")) == {"discard 7C"}


def test_does_not_trump_its_partners_winner():
    hands = ("AH QH JH TH AS KS 7C 8C", "7H AC KC 9C", "KH 8H 7S 8S 7D 8D 9D TD", "9H TC JC QC")
    game = contract(hands, 5, "0 trump H, 0 play 7C, 1 play AC")
    assert not choices(game) & {"play KH", "play 8H"}


def test_cashes_the_setting_trick():
    hands = ("AH KH QH JH TH AC 7S 7D", "AS AD 7H 8H 9H 7C 8C 9C", "8S 9S TS", "JS QS KS")
    game = contract(hands, 7, "0 trump none, 0 play 7S, 1 play AS, 2 play 8S, 3 play JS")
    assert choices(game) == {"play AD"}
    assert Expert(0, 0.1).weigh(on_turn(game))[0].chance == 0


def test_draws_trumps_before_cashing_a_side_suit():
    game = contract(("AH KH QH JH AS KS QS JS", "", "", ""), 7, "0 trump H")
    assert all(choice.endswith("H") for choice in choices(game))


def test_gives_its_ten_to_its_partners_trick():
    hands = ("AH KH QH JH AS KS 7C AD", "AC KC 7H 8H", "8C 9C 9H TH", "TC JC QC 7S 8S 7D 8D 9D")
    game = contract(hands, 60, "0 trump H, 0 play 7C, 1 play AC, 2 play 8C", goal="points")
    assert choices(game) == {"play TC"}


def test_the_last_card_is_weighed_as_the_round_is_scored():
    game = contract((STRONG, "", "", ""), 5, "0 trump H", rounds=1)
    while not game.is_over:
        view = on_turn(game)
        game.apply(view.seat, view.legal_actions[0])
    (only,) = Expert(0, SLIGHT).weigh(view)
    assert only.score == game.scores[view.seat]
    assert only.chance == (game.scores[0] > 0)


@pytest.mark.parametrize("seat", [1, None])
def test_refuses_a_view_that_is_not_on_turn(seat):
    with pytest.raises(IllegalAction, match="not your turn"):
        Expert(0).act(holding(STRONG).view(seat))


@pytest.mark.parametrize("value", [0, -1, float("nan"), float("inf"), "much"])
def test_refuses_an_effort_that_is_no_positive_number(value):
    with pytest.raises(InvalidRules, match="effort"):
        Expert(0, value)
