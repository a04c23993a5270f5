"""Cards as each language counts them and prints them."""

from collections.abc import Iterable
from functools import cache

from kortbord.core.cards import RANKS, SUITS, Card, Rank
from kortbord.core.words import N_
from kortbord.i18n.language import Language

SUIT_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))

# Spelt out one by one, since the word for "one" follows the rank's gender.
_ONE_OF = {
    Rank.ACE: N_("one ace"),
    Rank.TWO: N_("one two"),
    Rank.THREE: N_("one three"),
    Rank.FOUR: N_("one four"),
    Rank.FIVE: N_("one five"),
    Rank.SIX: N_("one six"),
    Rank.SEVEN: N_("one seven"),
    Rank.EIGHT: N_("one eight"),
    Rank.NINE: N_("one nine"),
    Rank.TEN: N_("one ten"),
    Rank.JACK: N_("one jack"),
    Rank.QUEEN: N_("one queen"),
    Rank.KING: N_("one king"),
}


@cache
def counted(language: Language, count: int, rank: Rank) -> str:
    """A claim of 1 to 8 cards, as in "two sevens"."""
    if count == 1:
        return language.gettext(_ONE_OF[rank])
    numbers = (
        language.pgettext("count", "two"),
        language.pgettext("count", "three"),
        language.pgettext("count", "four"),
        language.pgettext("count", "five"),
        language.pgettext("count", "six"),
        language.pgettext("count", "seven"),
        language.pgettext("count", "eight"),
    )
    return f"{numbers[count - 2]} {language.words(rank)}"


@cache
def index_letters(language: Language) -> dict[Rank, str]:
    """What is printed in the corner of each rank."""
    return {rank: str(rank) for rank in RANKS} | {
        Rank.TEN: "10",
        Rank.JACK: language.pgettext("card index", "J"),
        Rank.QUEEN: language.pgettext("card index", "Q"),
        Rank.KING: language.pgettext("card index", "K"),
        Rank.ACE: language.pgettext("card index", "A"),
    }


def in_short(language: Language, cards: Iterable[Card]) -> str:
    """Cards as in "10♥ K♠"."""
    letters = index_letters(language)
    return " ".join(letters[card.rank] + SUIT_SYMBOLS[card.suit] for card in cards)
