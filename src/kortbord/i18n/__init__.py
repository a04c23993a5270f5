"""Languages: the message catalogues, card names, and events in words."""

from kortbord.i18n.language import ENGLISH, Language, choose_language, language_named, languages
from kortbord.i18n.narrator import narrate
from kortbord.i18n.texts.audience import Audience

__all__ = [
    "ENGLISH",
    "Audience",
    "Language",
    "choose_language",
    "language_named",
    "languages",
    "narrate",
]
