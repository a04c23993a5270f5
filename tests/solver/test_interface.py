"""What the solver accepts and refuses, its budget, and how it starts."""

import doctest
import subprocess
import sys

import numpy as np
import pytest

import kortbord
from kortbord import Card, solver
from kortbord.compiled import backend
from kortbord.compiled.bismarck.bits import to_bits
from kortbord.solver import search
from kortbord.solver.batch import Situation, solve_batch

ENDING = {"hands": ["AS 7H", "KS 8H", "QS 9H"], "trump": None, "leader": 0, "side": [0]}
DEAL = [
    "7S 9S TS KS 8H JH TC KC",
    "8S AH 8D QD AD 7C 9C AC",
    "JS QS 9H QH 7D TD JC QC",
    "AS 7H TH KH 9D JD KD 8C",
]
WARM_START = """
import sys
import kortbord

assert "kortbord.solver" not in sys.modules
print(kortbord.solver.solve({deal}, "S", 0, [0, 2]))
print(len(kortbord.solver.search.solve_deals.stats.cache_hits))
"""

with_numba = pytest.mark.skipif(not backend.IS_COMPILED, reason="Numba is not installed.")


def test_the_example_in_the_docstring_runs():
    assert doctest.testmod(solver, verbose=False) == (0, 1)


@with_numba
def test_takes_cards_or_their_text_and_any_kind_of_integer_without_compiling_again():
    hands = [[Card("AS"), "7h"], ("K♠", "8H"), "QS 9H"]
    assert solver.solve(hands, "♦", np.int32(0), {np.int8(0)}) == 1
    assert len(search.solve_deals.signatures) == 1


def test_no_cards_or_no_side_take_nothing():
    assert solver.solve([[], [], []], None, 0, [0]) == 0
    assert solver.card_values([[], [], []], None, 0, [0]) == {}
    assert solver.solve(DEAL, "S", 0, []) == 0
    assert solver.solve(DEAL, "S", 0, range(4), goal="points") == 84


@pytest.mark.parametrize(
    ("change", "code", "cause"),
    [
        ({"hands": ["AS", "KS"]}, "hand_count", "not 2"),
        ({"hands": None}, "not_a_list", "hands"),
        ({"hands": ["AS", "KS", 5]}, "not_a_list", "cards"),
        ({"hands": ["AS", "KS", "XX"]}, "not_a_card", "XX"),
        ({"hands": ["AS", "KS", [[]]]}, "not_a_card", "not a card"),
        ({"hands": ["AS", "KS", "2S"]}, "not_in_pack", "two of spades"),
        ({"hands": ["AS", "KS", "AS"]}, "card_twice", "ace of spades"),
        ({"hands": ["AS", "KS", "QS JS"]}, "uneven_hands", "1, 1, 2"),
        ({"trump": "X"}, "not_a_trump", "X"),
        ({"leader": 3}, "not_a_seat", "0 to 2"),
        ({"side": [-1]}, "not_a_seat", "-1"),
        ({"side": 0}, "not_a_list", "side"),
        ({"trick": "7C 8C 9C"}, "trick_full", "unfinished"),
        ({"trick": "7S 8C"}, "not_followed", "spades"),
        ({"goal": "money"}, "not_a_goal", "money"),
        ({"max_nodes": 0}, "bad_budget", "not 0"),
    ],
)
def test_bad_input_is_refused_with_its_cause(change, code, cause):
    with pytest.raises(kortbord.KortbordError, match=cause) as refusal:
        solver.solve(**ENDING | change)
    assert refusal.value.code == code


def test_a_search_that_runs_out_of_nodes_says_so_and_spoils_nothing():
    with pytest.raises(solver.OutOfNodes, match="20 nodes"):
        solver.solve(DEAL, "S", 0, [0, 2], max_nodes=20)
    assert solver.solve(DEAL, "S", 0, [0, 2], max_nodes=10**30) == 4


def test_a_batch_begins_no_deal_after_its_budget_and_counts_alike_each_time():
    rows = [[to_bits(map(Card, hand.split())) for hand in DEAL]] * 3
    first, again = (solve_batch(rows, 0b0101, Situation("S", 0), budget=1) for _ in range(2))
    assert first.values.tolist() == [4, -1, -1]
    assert first.nodes == again.nodes


@with_numba
def test_a_fresh_process_loads_the_compiled_search_from_the_cache():
    solver.warm_up()
    script = WARM_START.format(deal=DEAL)
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stdout.split() == ["4", "1"], run.stderr


@with_numba
def test_compiles_without_a_cache_where_nothing_can_be_written(monkeypatch):
    from numba.core.caching import CacheImpl

    def refuse(locator):
        raise PermissionError

    for locator in CacheImpl._locator_classes:
        monkeypatch.setattr(locator, "ensure_cache_path", refuse)

    def twice(number):
        return 2 * number

    compiled = backend.entry_point(twice)
    assert compiled(21) == 42
    assert compiled.stats.cache_path is None
