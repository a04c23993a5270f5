import copy
import pickle

import pytest

from kortbord import Card, Rank, Suit
from kortbord.core.cards import PACK, parse_cards, parse_rank, parse_suit, sort_cards, write_cards


@pytest.mark.parametrize(
    "text", ["TH", "th", "10h", "10H", "10♥", "♥10", "♥t", "10♡", "10♥\ufe0f", "♥\ufe0f10", " TH "]
)
def test_a_card_is_read_as_people_write_it(text):
    assert Card(text) is Card.of(Rank.TEN, Suit.HEARTS)


@pytest.mark.parametrize("text", ["", "T", "H", "1H", "11H", "HT", "TX", "THH", "T H", 10, None])
def test_other_text_is_no_card(text):
    with pytest.raises(ValueError, match="card"):
        Card(text)


def test_every_card_is_read_from_its_own_notation():
    assert len(set(PACK)) == 52
    assert parse_cards(write_cards(PACK)) == PACK
    assert parse_cards([Card("AS"), "10d"]) == (Card("AS"), Card("TD"))
    assert repr(Card("10d")) == "Card('TD')"


def test_cards_sort_by_suit_and_then_from_ace_to_king():
    cards = parse_cards("AC KS TD 2H AH 9D AS")
    assert write_cards(sorted(cards)) == "AS KS AH 2H 9D TD AC"
    assert sort_cards(cards) == sorted(cards)


def test_a_card_is_the_same_object_however_it_is_copied():
    card = Card("7H")
    assert copy.deepcopy(card) is card
    assert pickle.loads(pickle.dumps(card)) is card


def test_a_card_cannot_be_changed():
    with pytest.raises(AttributeError):
        Card("7H").rank = Rank.ACE


def test_ranks_and_suits_are_read_alone():
    assert [parse_rank(text) for text in ("a", "10", "T")] == ["A", "T", "T"]
    assert [parse_suit(text) for text in ("s", "♥", "♢", "C")] == ["S", "H", "D", "C"]
    with pytest.raises(ValueError, match="not a rank"):
        parse_rank("7H")
