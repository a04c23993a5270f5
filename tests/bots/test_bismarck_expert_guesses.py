"""What the expert knows of the hidden cards, and the deals that it guesses."""

import subprocess
import sys
from collections import Counter
from random import Random

import numpy as np
import pytest

import kortbord
from kortbord import Card
from kortbord.bots.bismarck.expert.evaluator import Contract, Evaluator, Samples
from kortbord.bots.bismarck.expert.hand_value import value_by_trump
from kortbord.bots.bismarck.expert.knowledge import what_is_known
from kortbord.bots.bismarck.expert.sampling import sample_deals
from kortbord.bots.bismarck.expert.weighted_deal import Pile, sample_piles
from kortbord.bots.bismarck.valuation import best_trump, table_kind
from kortbord.compiled.bismarck.bits import ACES, TENS, to_bits, to_cards
from kortbord.core.cards import Suit, parse_cards
from kortbord.games.bismarck.cards import strength
from kortbord.games.bismarck.events import Played
from tests.games.helpers import dealt, play

AUCTION = "0 bid 5, 1 pass, 2 pass, 3 pass"
TABLE = (
    "AH KH QH JH AS 7C 8C 7D",
    "7H 8H 9H TH AC KC KS 7S",
    "QS 8S 8D 9D TD JD QD AD",
    "JS TS 9S 9C TC JC QC KD",
)
every_kind_of_fact = pytest.mark.parametrize(
    ("players", "rules"),
    [
        (4, {"partner": "known"}),
        (4, {"partner": "secret", "all_pass": "forced"}),
        (3, {"goal": "points"}),
        (3, {"three_deal": "11-11-10", "all_pass": "forced"}),
    ],
    ids=str,
)


def guesses(view, count=8):
    """Rows of the hands as they may be now."""
    samples = sample_deals(view, count, Evaluator(view.rules, 1, np.random.default_rng(0)))
    return (samples.hands & ~to_bits(play.card for play in what_is_known(view).plays)).tolist()


def random_round(players, rules, seed):
    """The game and the view before each move. Under ``forced`` everybody passes."""
    game = kortbord.new_game("bismarck", players, {"rounds": 1, **rules}, seed=seed)
    dice = Random(seed)
    while not game.is_over:
        view = game.view(game.to_act[0])
        yield game, view
        passes = view.phase == "bid" and "all_pass" in rules
        game.apply(view.seat, "pass" if passes else dice.choice(view.legal_actions))


def test_knows_voids_trumps_out_and_who_must_hold_them():
    moves = f"{AUCTION}, 0 trump H, 0 play AH, 1 play 7H, 2 play 8D, 3 play 9S"
    view = play(dealt("bismarck", *TABLE), moves).view(0)
    known = what_is_known(view)
    assert known.voids == {(2, Suit.HEARTS), (3, Suit.HEARTS)}
    assert known.out_in(view.trump) == parse_cards("8H 9H TH")
    assert known.holders == dict.fromkeys(parse_cards("8H 9H TH"), 1)
    assert len(known.out) == 21


@pytest.mark.parametrize(("partner", "seats"), [("known", {2}), ("secret", {1, 2, 3})])
def test_knows_the_holder_of_the_called_card_only_when_told(partner, seats):
    game = play(dealt("bismarck", *TABLE, partner=partner), f"{AUCTION}, 0 trump H, 0 partner AD")
    ace = Card("AD")
    assert what_is_known(game.view(0)).candidates[ace] == seats
    assert what_is_known(game.view(1)).candidates[ace] == {2, 3}
    holders = {
        row.index(hand)
        for row in guesses(game.view(0), 30)
        for hand in row
        if ace in to_cards(hand)
    }
    assert holders == seats


@every_kind_of_fact
def test_what_is_known_is_true(players, rules):
    for seed in range(4):
        for game, view in random_round(players, rules, seed):
            for known in map(what_is_known, (view, game.view(None))):
                assert all(card in game.hand(seat) for card, seat in known.holders.items())
                for seat in range(players):
                    hidden = set(game.hand(seat)) & set(known.out)
                    assert all(seat in known.candidates[card] for card in hidden)


@every_kind_of_fact
def test_guessed_deals_fit_all_that_was_seen(players, rules):
    for _, view in random_round(players, rules, seed=1):
        plays = [event for event in view.events if isinstance(event, Played)]
        for row in guesses(view):
            hands = [to_cards(hand) for hand in row]
            assert set(hands[view.seat]) == set(view.hand)
            assert tuple(map(len, hands)) == view.hand_sizes
            placed = [*to_cards(sum(row)), *view.discards, *(played.card for played in plays)]
            assert len(set(placed)) == sum(view.hand_sizes) + len(view.discards) + len(plays)
            if view.rules.goal == "points":
                assert to_bits(placed) & (ACES | TENS) == ACES | TENS
            for turn, played in reversed([*enumerate(plays)]):
                seat, card = played.seat, played.card
                led = plays[turn - turn % players].card.suit
                assert card.suit is led or all(held.suit is not led for held in hands[seat])
                hands[seat].append(card)
            check_hands_as_dealt(view, hands)


def check_hands_as_dealt(view, hands):
    if view.called_card:
        assert view.called_card not in hands[view.soloist]
        assert view.partner is None or view.called_card in hands[view.partner]
    for hand, announced in zip(hands, view.strengths or (), strict=False):
        may_have_discarded = view.players == 3 and hand is not hands[view.dealer]
        assert strength(hand) <= announced if may_have_discarded else strength(hand) == announced


def test_guessed_deals_vary_and_give_the_soloist_its_trumps():
    game = play(dealt("bismarck", *TABLE), f"{AUCTION}, 0 trump H, 0 play 7C")
    rows = guesses(game.view(3), 60)
    assert len(set(map(tuple, rows))) > 40
    hearts = np.bitwise_count(np.array(rows) & 0xFF00).mean(axis=0)
    assert hearts[0] > 3.5 > 2.5 > max(hearts[1:])


def test_a_seat_that_lost_a_trick_with_a_high_card_seldom_holds_a_lower_one():
    hands = ("AH KH QH JH TH AS 7C 8C", "KS", "7S", "8S")
    moves = f"{AUCTION}, 0 trump H, 0 play AS, 1 play KS, 2 play 7S, 3 play 8S"
    rows = np.array(guesses(play(dealt("bismarck", *hands), moves).view(0), 400))
    nine = (rows & to_bits([Card("9S")]) != 0).mean(axis=0)
    assert 0 < nine[1] < 0.15 < 0.35 < min(nine[2:])


@every_kind_of_fact
def test_a_replayed_round_takes_what_the_rules_give(players, rules):
    for seed in range(5):
        *_, (game, view) = random_round(players, rules, seed)
        plays = [*what_is_known(view).plays, Played(view.seat, view.hand[0])]
        hands = [to_bits(it.card for it in plays if it.seat == seat) for seat in range(players)]
        samples = Samples(np.array([hands]), np.array([0]))
        evaluator = Evaluator(view.rules, 1, np.random.default_rng(0))
        taken = evaluator.play_out(samples, Contract.of(view), [[it.card for it in plays]])
        assert taken.item() == game.view(None).results[0].taken


def test_cards_are_dealt_in_proportion_to_their_weights():
    ace, king, seven = parse_cards("AS KS 7S")
    weights = {ace: [3.0, 1.0], king: [1.0, 1.0], seven: [0.0, 1.0]}
    piles = sample_piles(weights, [Pile(0, 1), Pile(1, 2)], {}, 4000, np.random.default_rng(0))
    first = Counter(piles[:, 0].tolist())
    assert first == pytest.approx({to_bits([ace]): 3000, to_bits([king]): 1000}, abs=100)


@every_kind_of_fact
def test_many_hands_at_once_are_worth_what_one_at_a_time_is(players, rules):
    game = kortbord.new_game("bismarck", players, rules, seed=2)
    hands = [game.hand(seat) for seat in range(players)]
    bits = np.array([to_bits(hand) for hand in hands])
    worth = value_by_trump(bits, table_kind(game.rules), game.rules.tricks).max(axis=1)
    assert worth == pytest.approx([best_trump(hand, game.rules)[1] for hand in hands])


def test_knowledge_can_be_had_without_the_compiler():
    script = "import sys, kortbord.bots.bismarck.expert.knowledge; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
