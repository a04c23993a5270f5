"""English words for cards, and messages that can be put into other languages later."""

from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches

from kortbord.core.cards import SUITS, Card, Rank, Suit

Translate = Callable[[str], str]

_JOINER = "\u200d"  # Many emoji are made with it.
_LONGEST_QUOTE = 60


def N_(message: str) -> str:  # noqa: N802 - gettext's customary name
    """Mark a message for the catalogue without translating it yet."""
    return message


_SUITS = dict(zip(SUITS, (N_("spades"), N_("hearts"), N_("diamonds"), N_("clubs")), strict=True))
_RANKS = {
    Rank.ACE: (N_("ace"), N_("aces")),
    Rank.TWO: (N_("two"), N_("twos")),
    Rank.THREE: (N_("three"), N_("threes")),
    Rank.FOUR: (N_("four"), N_("fours")),
    Rank.FIVE: (N_("five"), N_("fives")),
    Rank.SIX: (N_("six"), N_("sixes")),
    Rank.SEVEN: (N_("seven"), N_("sevens")),
    Rank.EIGHT: (N_("eight"), N_("eights")),
    Rank.NINE: (N_("nine"), N_("nines")),
    Rank.TEN: (N_("ten"), N_("tens")),
    Rank.JACK: (N_("jack"), N_("jacks")),
    Rank.QUEEN: (N_("queen"), N_("queens")),
    Rank.KING: (N_("king"), N_("kings")),
}


class Phrase:
    """A message and the values that fill it, in no language yet.

    A suit is filled in as "hearts", a rank as "sevens", a card as "the seven of hearts",
    and a tuple as alternatives: "sixes or eights".
    """

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values: Mapping[str, object] = values

    def say(self, translate: Translate = str) -> str:
        """The finished text, in English unless `translate` gives another language."""
        words = {name: in_words(value, translate) for name, value in self.values.items()}
        return translate(self.template).format_map(words)


def in_words(value: object, translate: Translate = str) -> str:
    """A value as it is said in a sentence; see `Phrase`."""
    match value:
        case Phrase():
            return value.say(translate)
        case Suit():
            return translate(_SUITS[value])
        case Rank():
            return translate(_RANKS[value][1])
        case Card():
            rank = Phrase(_RANKS[value.rank][0])
            return Phrase("the {rank} of {suit}", rank=rank, suit=value.suit).say(translate)
        case (*others, last) if others:
            first = ", ".join(in_words(other, translate) for other in others)
            return Phrase("{first} or {last}", first=first, last=last).say(translate)
        case (only,):
            return in_words(only, translate)
    return str(value)


def printable(text: str) -> str:
    """The text with everything that could steer a terminal or a line's direction escaped."""
    return "".join(
        letter if letter.isprintable() or letter == _JOINER else ascii(letter)[1:-1]
        for letter in text
    )


def quote(value: object) -> str:
    """Somebody's input, made short and safe enough to repeat in a message."""
    match value:
        case str():
            cut = "…" if len(value) > _LONGEST_QUOTE else ""
            return f'"{printable(value[:_LONGEST_QUOTE])}{cut}"'
        case bool():
            return str(value).lower()
        case None:
            return "null"
        case int() | float() if isinstance(value, float) or abs(value) < 1e15:
            return str(value)
        case list() | tuple():
            return "[…]"
        case Mapping():
            return "{…}"
    return f"<{type(value).__name__}>"


def suggest(wrong: object, choices: Iterable[str]) -> Phrase:
    """A sentence that offers the nearest choice, or all of them when none is near."""
    names = tuple(choices)
    typed = wrong[:_LONGEST_QUOTE].lower() if isinstance(wrong, str) else ""
    if nearest := get_close_matches(typed, names, n=1):
        return Phrase("Did you mean {name}?", name=nearest[0])
    return Phrase("Choose {names}.", names=names)
