from collections import Counter

import pytest

import kortbord
from kortbord.i18n import ENGLISH, Audience, languages
from kortbord.protocol.puzzles import Solving
from kortbord.puzzles import all_puzzles, solving
from tests.puzzles.brute_force import games_that_fit, right_answers, winning_cards

PUZZLES = all_puzzles()
_SHARES = 8
ONE_OF_EACH = list({(it.record.game, it.kind, it.theme): it for it in reversed(PUZZLES)}.values())


def check(puzzle):
    legal = kortbord.replay(puzzle.record).legal_actions(puzzle.seat)
    assert set(puzzle.answers) == right_answers(puzzle), puzzle.id
    assert 0 < len(puzzle.answers) < len(legal), puzzle.id


@pytest.mark.slow
@pytest.mark.parametrize("share", range(_SHARES))
def test_every_puzzles_answers_are_exactly_those_of_brute_force(share):
    for puzzle in PUZZLES[share::_SHARES]:
        check(puzzle)


def test_so_are_those_of_one_puzzle_of_each_theme():
    for puzzle in ONE_OF_EACH:
        check(puzzle)


def test_there_are_enough_of_each_game():
    assert len(PUZZLES) >= 600
    assert min(Counter(it.record.game for it in PUZZLES).values()) >= 100
    short = (it for it in PUZZLES if len(kortbord.replay(it.record).hand(it.seat)) <= 5)
    assert sum(it.kind == "open" for it in short) >= 100


@pytest.mark.parametrize("puzzle", ONE_OF_EACH, ids=lambda it: f"{it.kind}-{it.theme}")
def test_a_wrong_move_ends_it_with_an_explanation_in_each_language(puzzle):
    legal = kortbord.replay(puzzle.record).legal_actions(puzzle.seat)
    wrong = Solving([str(next(it for it in legal if it not in puzzle.answers))])
    endings = [solving.try_listed(puzzle.id, wrong, lang).ending for lang in languages()]
    assert {it.answers for it in endings} == {tuple(map(str, puzzle.answers))}
    assert not any(it.is_solved for it in endings)
    *translated, english = (set(it.explanation) for it in endings)
    assert english
    assert all(english.isdisjoint(it) for it in translated)


@pytest.mark.parametrize(
    "puzzle", [it for it in ONE_OF_EACH if it.kind == "open"], ids=lambda it: it.theme
)
def test_an_open_puzzle_is_played_to_the_end_and_the_contract_goes_as_asked(puzzle):
    game, actions = kortbord.replay(puzzle.record), []
    kind = solving.kinds_of("bismarck")["open"]
    while not game.is_over:
        assert solving.try_listed(puzzle.id, Solving(actions), "en").ending is None
        actions.append(str(max(winning_cards(game, puzzle.seat), key=str)))
        game.apply(puzzle.seat, actions[-1])
        for move in kind.replies(game, puzzle.seat):
            game.apply(*move)
    shown, result = (
        solving.try_listed(puzzle.id, Solving(actions), "en"),
        game.view(None).results[0],
    )
    assert shown.ending.is_solved
    assert shown.frames[-1].hand.cards == ()
    assert (result.taken >= result.bid) == (result.soloist == puzzle.seat)


def test_a_puzzle_from_one_seat_is_shown_alike_however_the_cards_lie():
    puzzle, kind = (
        next(it for it in PUZZLES if it.kind == "one_seat"),
        solving.kinds_of("bismarck")["one_seat"],
    )
    game = kortbord.replay(puzzle.record)
    to, twins = (
        Audience(ENGLISH, game.rules, "ABCD", puzzle.seat),
        list(games_that_fit(game, puzzle.seat)),
    )
    assert len(twins) > 1
    assert all(kind.draw(twin, to) == kind.draw(game, to) for twin in twins)
