"""Whole games from a separate implementation of the rules, with states and refusals."""

import pytest

from tests.games.case_checks import CASES, check_case


def test_every_game_has_its_cases():
    assert len(CASES) == 160


@pytest.mark.parametrize("name", CASES)
def test_a_game_goes_as_in_the_other_implementation(name):
    check_case(CASES[name])
