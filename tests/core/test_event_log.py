from kortbord.core.cards import Card
from kortbord.core.event_log import EventLog
from kortbord.core.events import Dealt, Passed

HAND = (Card("AS"),)


def test_only_a_witness_is_told_a_secret_from_wherever_it_is_read():
    log = EventLog(2)
    log.announce(Passed(0))
    assert log.told_to(1) == (Passed(0),)
    log.confide(Dealt(1, 1, HAND), 1)
    log = log.copy()
    log.confide(Dealt(0, 1, HAND), 0)
    accounts = {
        0: [Passed(0), Dealt(1, 1), Dealt(0, 1, HAND)],
        1: [Passed(0), Dealt(1, 1, HAND), Dealt(0, 1)],
        None: [Passed(0), Dealt(1, 1), Dealt(0, 1)],
    }
    for seat, account in accounts.items():
        assert list(log.told_to(seat)) == account
        assert all(log.told_since(first, seat) == account[first:] for first in range(4))


def test_copies_share_a_long_past_that_nobody_has_looked_at():
    log = EventLog(2)
    log.news += [Passed(0)] * 1000
    one, other = log.copy(), log.copy()
    one.announce(Passed(1))
    assert (len(one.told_to(0)), len(other.told_to(0))) == (1001, 1000)
    assert one.told_to(0)._pages is other.told_to(0)._pages
