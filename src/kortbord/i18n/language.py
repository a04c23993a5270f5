"""The languages, each with one catalogue for pages, browser code and terminal."""

import gettext
import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from io import BytesIO
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING

from kortbord.core.cards import PACK, Card
from kortbord.core.errors import KortbordError
from kortbord.core.words import Phrase, in_words, quote, suggest

if TYPE_CHECKING:
    from babel.messages import Catalog

LOCALE_FOLDER = Path(__file__).with_name("locale")

NAMES = {"nb": "Norsk", "sv": "Svenska", "da": "Dansk", "en": "English"}
_ALIASES = {"no": "nb", "nn": "nb"}
_PREFERENCE = re.compile(r"\s*(?P<code>[a-z]{2,3})\b[^;]*(?:;\s*q\s*=\s*(?P<weight>\d(?:\.\d*)?))?")


class Language:
    """One language's messages. The English message is the key, with ``{named}`` gaps."""

    def __init__(self, code: str, name: str, path: Path | None = None) -> None:
        self.code = code
        self.name = name
        self._path = path

    @cached_property
    def catalog(self) -> "Catalog":
        """The ``.po`` file as it is: the source has no compiled copy to fall out of step."""
        from babel.messages import Catalog
        from babel.messages.pofile import read_po

        if self._path is None:
            return Catalog()
        with self._path.open("rb") as file:
            return read_po(file)

    def compiled(self) -> bytes:
        """The catalogue as a ``.mo`` file. The static site has only those, and needs no Babel."""
        if self._path and self._path.suffix == ".mo":
            return self._path.read_bytes()
        from babel.messages.mofile import write_mo

        compiled = BytesIO()
        write_mo(compiled, self.catalog)
        return compiled.getvalue()

    @cached_property
    def translations(self) -> gettext.NullTranslations:
        """The catalogue, ready for looking things up."""
        if self._path is None:
            return gettext.NullTranslations()
        return gettext.GNUTranslations(BytesIO(self.compiled()))

    def say(self, phrase: Phrase) -> str:
        """A phrase in this language."""
        return phrase.say(self.translations.gettext)

    def words(self, value: object) -> str:
        """A card, a suit or a rank in this language."""
        if isinstance(value, Card):
            return self._card_names[value]
        return in_words(value, self.translations.gettext)

    @cached_property
    def _card_names(self) -> dict[Card, str]:
        return {card: in_words(card, self.translations.gettext) for card in PACK}

    def gettext(self, message: str, /, **values: object) -> str:
        """A message with its gaps filled."""
        return self._fill(self.translations.gettext(message), values)

    def ngettext(self, one: str, many: str, count: int, /, **values: object) -> str:
        """The message that suits `count`, which also fills ``{count}``."""
        return self._fill(self.translations.ngettext(one, many, count), {"count": count, **values})

    def pgettext(self, context: str, message: str, /, **values: object) -> str:
        """A message whose English is the same as another's."""
        return self._fill(self.translations.pgettext(context, message), values)

    def listing(self, items: Iterable[str]) -> str:
        """Items as in "Åse, Per and Liv"."""
        *others, last = items
        if not others:
            return last
        return self.gettext("{first} and {last}", first=", ".join(others), last=last)

    def _fill(self, text: str, values: dict[str, object]) -> str:
        for name, value in values.items():
            if type(value) is not str and type(value) is not int:
                values[name] = self.words(value)
        return text.format_map(values)


ENGLISH = Language("en", NAMES["en"])


@cache
def languages() -> Mapping[str, Language]:
    """Every language that has a catalogue, and English, by code."""
    paths = {path.stem: path for path in sorted(LOCALE_FOLDER.glob("*.[mp]o"))}
    found = {code: Language(code, NAMES[code], paths[code]) for code in NAMES if code in paths}
    return {**found, "en": ENGLISH}


def choose_language(*preferences: str | None) -> Language:
    """The first preference that can be met, each being a code or an ``Accept-Language`` list."""
    return next(filter(None, map(_best_for, filter(None, preferences))), ENGLISH)


def language_named(code: str) -> Language:
    """The language that somebody has asked for by its code. Raises `KortbordError`."""
    if language := _best_for(code):
        return language
    raise KortbordError(
        "unknown_language",
        "There is no language {language}. {advice}",
        language=quote(code),
        advice=suggest(code, languages()),
    )


def _best_for(preference: str) -> Language | None:
    known = (languages().get(_ALIASES.get(code, code)) for code in _by_preference(preference))
    return next(filter(None, known), None)


def _by_preference(preference: str) -> list[str]:
    matches = map(_PREFERENCE.match, preference[:200].lower().replace("_", "-").split(","))
    weighted = [(float(match["weight"] or 1), match["code"]) for match in matches if match]
    return [code for weight, code in sorted(weighted, key=itemgetter(0), reverse=True) if weight]
