import random

import pytest

import kortbord
from kortbord import Action
from kortbord.bots.bismarck.expert import Weighed
from kortbord.coach import hints
from kortbord.coach.bismarck.hints import reasons
from kortbord.coach.by_game import coach_of
from kortbord.core.actions import Lay
from kortbord.i18n import ENGLISH, Audience
from tests.coach.prepared import NAMES, prepared
from tests.games.helpers import dealt, play

TO_THE_FOURS = "0 lay AS as A, 1 lay 2S as 2, 2 lay 3H as 3"
HEARTS = "0 bid 5, 1 pass, 2 pass, 3 pass, 0 trump H"


@pytest.mark.parametrize(
    ("moves", "seat", "action", "reason"),
    [
        (
            f"{TO_THE_FOURS}, 3 lay 4C KC 2C as 4",
            0,
            "call",
            "You hold two fours, so three fours is too many.",
        ),
        ("", 0, "lay AS AH AD as A", "It is the truth, so a call can only hurt the caller."),
        (
            f"{TO_THE_FOURS}, 3 lay 4C as 4, 0 accept, 1 accept, 2 accept",
            *(0, "lay 4S as 5"),
            "You have no fives, so you must bluff."
            " Keep your nines: they are due next time, if nobody calls.",
        ),
        (
            f"{TO_THE_FOURS}, 3 lay 4C as 4, 0 accept, 1 accept, 2 accept",
            *(0, "lay 9S 9H as 5"),
            "You have no fives, so you must bluff.",
        ),
        (
            TO_THE_FOURS,
            0,
            "accept",
            "The chance of a lie is about 30%. The loser of a call gets 3 cards.",
        ),
        (
            "0 lay 4S 4H as A, 1 lay 2S as 2, 2 lay 3H as 3, 3 lay 4C KC 2C as 4",
            *(0, "call"),
            "From the cards that you have seen, it cannot be true.",
        ),
    ],
)
def test_bloff_reasons(moves, seat, action, reason):
    assert (
        coach_of("bloff").reason(
            prepared("bloff", moves).view(seat), Action.parse(action), 0.31, ENGLISH
        )
        == reason
    )


@pytest.mark.parametrize(
    ("after_call", "moves", "reason"),
    [
        ("taker", "", "It risks nothing."),
        ("after_taker", "", "It is a bluff with all your cards"),
        ("taker", "0 lay AS as A, all accept", "It is a bluff with all your cards"),
    ],
)
def test_a_last_bluff_risks_nothing_only_if_it_keeps_the_turn_and_no_pile(
    after_call, moves, reason
):
    game = dealt("bloff", "AS", *[""] * 9, packs=1, max_cards=6, after_call=after_call)
    view = (play(game, moves) if moves else game).view(game.to_act[0])
    given = coach_of("bloff").reason(view, Lay(view.hand, view.due[0]), 0, ENGLISH)
    assert given.startswith(reason)


@pytest.mark.parametrize(
    ("moves", "seat", "action", "reason"),
    [
        ("", 0, "open AD", "Nothing is higher, so the others must pass, and you open again."),
        ("", 0, "open 3H", "You can follow it up with the queen of hearts."),
        ("0 open 3H, 1 lay 2S as QH", 0, "call", "You hold the queen of hearts yourself."),
        ("0 open AD", 1, "pass", "Nothing is higher than the ace of diamonds."),
        ("0 open 3H", 1, "pass", "It saves the five of hearts for later."),
        (
            "0 open 3H",
            1,
            "lay 2S as 5H",
            "You hold the five of hearts yourself, so nobody else can have it.",
        ),
        (
            *("0 open QH", 1, "lay 2S as AH"),
            "You cannot beat the queen of hearts truthfully, and a bluff saves you from drawing."
            " Nothing can be laid on that claim.",
        ),
    ],
)
def test_bluffstopp_reasons(moves, seat, action, reason):
    view = prepared("bluffstopp", moves).view(seat)
    assert coach_of("bluffstopp").reason(view, Action.parse(action), 0.5, ENGLISH) == reason


@pytest.mark.parametrize(
    ("moves", "action", "reason"),
    [
        (HEARTS, "play AH", "Nobody else has a higher card of that suit. 4 trumps are still out."),
        (
            f"{HEARTS}, 0 play AH, 1 play 7H, 2 play 8H, 3 play 8D",
            "play 7D",
            "2 trumps are still out.",
        ),
        (f"{HEARTS}, 0 play 7D", "play KD", "It beats the cards so far."),
        (f"{HEARTS}, 0 play 7D, 1 play AD", "play JD", "Your own side has the best card so far."),
        (f"{HEARTS}, 0 play AS", "play 9S", "You cannot take this trick."),
        (f"{HEARTS}, 0 play 8C, 1 play 7C, 2 play TC", "play JC", "It takes the trick."),
        ("0 bid 5, 1 pass, 2 pass, 3 pass", "trump H", "That gives you 4 trumps."),
    ],
)
def test_bismarck_reasons(moves, action, reason):
    game = prepared("bismarck", moves)
    [seat] = game.to_act
    chance, outcome = (0.62, "made") if seat == 0 else (0.38, "beaten")
    weighed = [Weighed(Action.parse(action), 0, 0, chance)]
    told = reasons(game.view(seat), weighed, Audience(ENGLISH, game.rules, NAMES))
    assert " ".join(told) == f"{reason} The bid is then {outcome} about 60% of the time."


def test_a_secret_partner_is_not_called_an_ally():
    game = prepared(
        "bismarck", f"{HEARTS}, 0 partner AC, 0 play 7D, 1 play AD, 2 play JD", partner="secret"
    )
    weighed = [Weighed(Action.parse("play 8D"), 0, 0, 0.5)]
    told = reasons(game.view(3), weighed, Audience(ENGLISH, game.rules, NAMES))
    assert next(told) == "You cannot take this trick."


def test_a_strong_hand_is_told_to_bid_and_a_weak_one_to_pass():
    strong = hints.hint(prepared("bismarck").view(0), NAMES, "en")
    assert strong.action.startswith("bid")
    assert strong.reason.startswith("With hearts as trumps, this hand makes")
    weak = hints.hint(prepared("bismarck", "0 bid 6, 1 pass, 2 pass").view(3), NAMES, "en")
    assert (weak.advice, "7 tricks about 5%" in weak.reason) == ("Pass.", True)


def aid(game, seat):
    return [
        (line.text, " ".join(map(str, line.cards)))
        for line in hints.memory_aid(game.view(seat), NAMES, "en")
    ]


def test_the_memory_aid_shows_what_the_seat_could_have_counted():
    game = prepared("bloff", f"{TO_THE_FOURS}, 3 lay 4C KC as 4, 0 call, 3 lay 5C as 5")
    # Ola has since laid a card that Åse did not see, which can have been any of his.
    assert aid(game, 0) == []
    assert aid(prepared("bloff", f"{TO_THE_FOURS}, 3 lay 4C KC as 4, 0 call"), 0) == [
        ("Ola holds", "AS 4C KC")
    ]
    assert aid(prepared("bloff", TO_THE_FOURS), 1) == [("In the pile", "2S")]

    game = prepared("bismarck", f"{HEARTS}, 0 play AH, 1 play 7H, 2 play 8H, 3 play 8D")
    trumps, others, void = aid(game, 0)
    assert (trumps, void) == (("Trumps still out", "JH TH"), ("Ola has no hearts.", ""))
    assert len(others[1].split()) == 19


@pytest.mark.parametrize("lang", ["nb", "sv", "da", "en"])
@pytest.mark.parametrize(
    ("name", "players", "rules"),
    [
        ("bloff", 3, {"order": "up_down", "double_penalty": True, "turn_limit": 12}),
        ("bluffstopp", 3, {"penalty": "three", "turn_limit": 14}),
        ("bismarck", 3, {"rounds": 1, "goal": "points", "blind": True}),
        ("bismarck", 4, {"rounds": 1, "partner": "secret"}),
    ],
)
def test_every_position_of_a_game_gets_a_legal_hint_in_words(name, players, rules, lang):
    game, dice = kortbord.new_game(name, players, rules, seed=lang), random.Random(lang)
    while not game.is_over:
        seat = game.to_act[0]
        if game.view(seat).phase != "play" or dice.random() < 0.2:
            hint = hints.hint(game.view(seat), NAMES[:players], lang)
            assert hint.action in game.legal_actions(seat)
            assert set(hint.cards) <= set(game.hand(seat))
            assert hint.reason.endswith(".")
            assert not any(slip in hint.advice + hint.reason for slip in ("{", "None"))
        game.apply(seat, dice.choice(game.legal_actions(seat)))


def test_a_double_penalty_is_counted():
    view = prepared("bloff", TO_THE_FOURS, double_penalty=True).view(0)
    assert (
        coach_of("bloff")
        .reason(view, Action.parse("call"), 0.8, ENGLISH)
        .endswith("3 cards. A wrong call costs one more.")
    )


def test_a_bluff_with_cards_that_could_be_true_is_not_said_to_be_forced():
    view = prepared("bloff", order="free").view(0)
    told = coach_of("bloff").reason(view, Action.parse("lay AS 9S as 4"), 0, ENGLISH)
    assert told == "It is a bluff that saves your fours for later."


def test_a_bid_that_is_decided_gets_no_odds():
    game = prepared("bismarck", "0 bid 8, 0 trump H, 0 play 7D, 1 play AD, 2 play JD, 3 play 8D")
    assert hints.hint(game.view(1), NAMES, "en").reason.endswith(
        "lost already, but the rest still counts."
    )
