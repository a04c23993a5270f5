from collections import Counter
from itertools import combinations
from random import Random

import pytest

from kortbord.rooms.draw import EarlierDraw, draw, table_sizes
from kortbord.rooms.results import Placing, Result


@pytest.mark.parametrize(
    ("people", "most", "sizes"),
    [(13, 4, [4, 3, 3, 3]), (26, 4, [4] * 5 + [3] * 2), (13, 6, [5, 4, 4]), (5, 4, [3, 2])],
)
def test_tables_are_as_full_and_even_as_can_be(people, most, sizes):
    assert table_sizes(people, most) == sizes


def evening(count, sittings, seed):
    people, rng, earlier = [f"p{number}" for number in range(count)], Random(seed), []
    for _ in range(sittings):
        tables = draw(people, table_sizes(count, 4), earlier, rng)
        assert sorted(person for table in tables for person in table) == sorted(people)
        earlier.append(EarlierDraw(tables, (), 1))
    return [table for sitting in earlier for table in sitting.tables]


# Among 13, a new table of four must take two who have met, or one who has had that table.
# Drawn by lot alone, four sittings of 13 would repeat about 15 meetings.
@pytest.mark.parametrize(("count", "sittings", "repeats"), [(13, 4, 7), (26, 4, 1), (16, 3, 0)])
def test_later_sittings_bring_new_opponents_and_share_the_short_tables(count, sittings, repeats):
    tables = evening(count, sittings, seed=count)
    meetings = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    short = Counter(person for table in tables if len(table) == 3 for person in table)
    turns = [short[f"p{number}"] for number in range(count)]
    assert meetings.total() - len(meetings) <= repeats
    assert max(turns) - min(turns) <= 1


def test_devices_are_spread_over_the_tables():
    people = [f"p{number}" for number in range(13)]
    tables = draw(people, table_sizes(13, 4), [], Random(0), borrowers=people[8:])
    assert [len(set(table) - set(people[8:])) for table in tables] == [2, 2, 2, 2]


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((1, 2, 3, 4), [6, 4, 2, 0]),
        ((1, 2, 3), [6, 3, 0]),
        ((1, 1, 3, 4), [5, 5, 2, 0]),
        ((1, 1, 1), [3, 3, 3]),
    ],
)
def test_the_mean_is_three_points_at_any_table(places, points):
    result = Result("id", "bloff", 0, tuple(Placing(None, place) for place in places))
    assert list(map(result.points, result.placings)) == points
