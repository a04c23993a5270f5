from datetime import UTC, datetime, timedelta
from hashlib import sha256
from random import Random

import pytest

from kortbord.core.actions import PASS
from kortbord.protocol.errors import NotFound
from kortbord.puzzles import daily

RELEASED_DAYS = 762


def digest(values):
    return sha256(repr(list(values)).encode()).hexdigest()[:12]


def test_no_days_deal_ever_changes():
    assert digest(daily.deals()[:RELEASED_DAYS]) == "018527e831fc"


def test_the_opponents_never_change_and_give_the_expert_its_stored_score():
    deals = daily.deals()[:RELEASED_DAYS:6]
    games = [daily.played_with(deal, deal.expert_actions) for deal in deals]
    assert [it.scores[deal.seat] for it, deal in zip(games, deals, strict=True)] == [
        deal.expert_score for deal in deals
    ]
    assert digest(str(move) for game in games for move in game.record().moves) == "681d0e7f6b80"


def test_no_day_is_passed_out():
    for deal in daily.deals():
        game = daily.new_round(deal.deck)
        daily.play_opponents(game, deal.deck, deal.seat)
        assert len(game.legal_actions(deal.seat)) > 1
        game.apply(deal.seat, PASS)
        daily.play_opponents(game, deal.deck, deal.seat)
        assert game.view(None).soloist is not None


def test_the_opponents_answer_any_play():
    for number, deal in enumerate(daily.deals()[:40]):
        game, wild = daily.new_round(deal.deck), Random(number)
        daily.play_opponents(game, deal.deck, deal.seat)
        while not game.is_over:
            game.apply(deal.seat, wild.choice(game.legal_actions(deal.seat)))
            daily.play_opponents(game, deal.deck, deal.seat)
        assert len(game.decks) == 1


def test_the_list_begins_again_after_its_end():
    after_last = daily.FIRST_DAY + timedelta(len(daily.deals()))
    assert daily.deal_of(after_last.isoformat()) == daily.deals()[0]


def test_a_day_opens_at_the_first_midnight_on_earth():
    midnight = datetime(2027, 3, 1, 10, tzinfo=UTC).timestamp()
    assert daily.checked_day("2027-03-02", midnight) == "2027-03-02"
    for day in ["2027-03-02", "2026-11-30", "2027-02-30", "20270301", "2027-W01-1", "today"]:
        with pytest.raises(NotFound):
            daily.checked_day(day, midnight - 1)
