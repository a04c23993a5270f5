from statistics import mean

from kortbord.puzzles.collection import listed
from kortbord.puzzles.progress import Attempt, counts, next_puzzle


def tried(count, solves, game=None):
    marks = []
    for at in range(count):
        puzzle = next_puzzle(marks, game).id
        marks.append(Attempt(at, puzzle, solves(at)))
    return marks


def difficulty(marks):
    return mean(listed()[it.puzzle]["difficulty"] for it in marks)


def test_puzzles_get_harder_only_for_somebody_who_solves_them():
    strong, weak = tried(40, lambda _: True), tried(40, lambda _: False)
    assert difficulty(strong[:3]) < 15
    assert difficulty(strong[-10:]) > 45
    assert difficulty(weak[-10:]) < 15
    assert len({it.puzzle for it in strong}) == 40
    assert len({listed()[it.puzzle]["record"]["game"] for it in strong[:6]}) == 3


def test_a_missed_puzzle_comes_back_after_some_others_until_it_is_solved():
    marks = tried(40, lambda at: at not in (0, 7), "bloff")
    assert [it.at for it in marks if it.puzzle == marks[0].puzzle] == [0, 7, 32]
    assert {listed()[it.puzzle]["record"]["game"] for it in marks} == {"bloff"}
    assert next_puzzle(marks, None).solved == 38


def test_trying_again_at_once_does_not_count():
    [first, second] = marks = tried(2, lambda _: False)
    assert (counts(marks, second.puzzle), counts(marks, first.puzzle)) == (False, True)
