import json
import pickle

import pytest

from kortbord import Card, IllegalAction, InvalidRecord, InvalidRules, KortbordError, Rank, Suit
from kortbord.core.words import Phrase, quote


def wordy_error(error_type=IllegalAction):
    return error_type(
        "example",
        "{card}, {suit}, {ranks}, {count}. {advice}",
        card=Card("7H"),
        suit=Suit.CLUBS,
        ranks=(Rank.SIX, Rank.SEVEN, Rank.EIGHT),
        count=3,
        advice=Phrase("Try {suit}.", suit=Suit.SPADES),
    )


def test_the_message_has_words_and_the_params_have_notation():
    error = wordy_error()
    assert str(error) == "the seven of hearts, clubs, sixes, sevens or eights, 3. Try spades."
    assert json.loads(json.dumps(error.params)) == {
        "card": "7H",
        "suit": "C",
        "ranks": ["6", "7", "8"],
        "count": 3,
        "advice": "Try spades.",
    }


def test_every_word_of_a_message_goes_through_the_translation():
    norwegian = {"You must follow {suit}.": "Du må følge {suit}.", "hearts": "hjerter"}
    error = IllegalAction("must_follow", "You must follow {suit}.", suit=Suit.HEARTS)
    assert error.phrase.say(norwegian.__getitem__) == "Du må følge hjerter."


@pytest.mark.parametrize("error_type", [IllegalAction, InvalidRules, InvalidRecord])
def test_an_error_can_cross_between_processes(error_type):
    error = wordy_error(error_type)
    twin = pickle.loads(pickle.dumps(error))
    assert isinstance(twin, KortbordError)
    assert type(twin) is error_type
    assert (twin.code, twin.params, str(twin)) == (error.code, error.params, str(error))


@pytest.mark.parametrize(
    ("value", "quoted"),
    [
        ("Bløff {0}", '"Bløff {0}"'),
        ("\x1b[2J\u202e\n", r'"\x1b[2J\u202e\n"'),
        pytest.param("x" * 1000, f'"{"x" * 60}…"', id="long text"),
        pytest.param(10**5000, "<int>", id="a huge number"),
        (True, "true"),
        ([[]], "[…]"),
        ({"a": 1}, "{…}"),
    ],
)
def test_input_is_repeated_briefly_and_harmlessly(value, quoted):
    assert Phrase("{text}", text=quote(value)).say() == quoted
