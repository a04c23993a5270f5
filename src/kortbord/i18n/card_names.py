"""Cards as each language counts them and prints them."""

from collections.abc import Iterable
from functools import cache

from kortbord.core.cards import RANKS, SUITS, Card, Rank
from kortbord.core.words import N_
from kortbord.i18n.language import Language

SUIT_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))

# Spelt out one by one, since the word for "one" follows the rank's gender.
_ONE_OF = dict(
    zip(
        RANKS,
        (
            N_("one ace"),
            N_("one two"),
            N_("one three"),
            N_("one four"),
            N_("one five"),
            N_("one six"),
            N_("one seven"),
            N_("one eight"),
            N_("one nine"),
            N_("one ten"),
            N_("one jack"),
            N_("one queen"),
            N_("one king"),
        ),
        strict=True,
    )
)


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
