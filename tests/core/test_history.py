import pickle

import pytest

from kortbord.core.history import History, Journal


@pytest.mark.parametrize("length", [0, 1, 63, 64, 65, 128, 200])
def test_a_history_behaves_like_a_tuple(length):
    items = tuple(range(length))
    history = History(items[:30]).extended(items[30:70]).extended(items[70:])
    assert history == items
    assert history == History(items) == pickle.loads(pickle.dumps(history))
    assert history != History([*items, 0])
    assert hash(history) == hash(items)
    assert tuple(history[index] for index in range(-length, length)) == items * 2
    for part in (slice(5, None), slice(-70, -3), slice(None, None, -7), slice(300, None)):
        assert history[part] == items[part]
    assert all(history[first:] == items[first:] for first in range(-length, length + 70))
    with pytest.raises(IndexError):
        history[length]


def test_a_longer_history_shares_the_past_instead_of_copying_it():
    history = History(range(10_000))
    assert history.extended([0])._pages is history._pages


def test_a_snapshot_stays_as_it_was_taken():
    journal = Journal()
    journal.recent += range(100)
    snapshot = journal.snapshot()
    journal.recent += range(100, 150)
    assert len(journal) == 150
    for first in (0, 70, 100, 120, 150):
        assert list(journal.since(first)) == list(range(first, 150))
    assert journal.snapshot() == tuple(range(150))
    assert snapshot == tuple(range(100))


def test_copies_of_a_journal_go_their_own_ways():
    journal = Journal()
    journal.recent.append("both")
    twin = journal.copy()
    journal.recent.append("one")
    twin.recent.append("other")
    assert (journal.snapshot(), twin.snapshot()) == (("both", "one"), ("both", "other"))
