"""The catalogues hold exactly the source's messages, all of them translated."""

from functools import cache
from string import Formatter

import pytest

from kortbord.i18n import languages
from kortbord.i18n.language import LOCALE_FOLDER
from scripts.update_messages import extract, untranslated, updated

ADVICE = "Run scripts/update_messages.py, and translate what it lists."

ALIKE_IN_ALL = {"Bluffstopp!", "K", "Normal", "standard", "standard: {number}"}
ALIKE_IN_ENGLISH = {"nb": {"Pass"}, "sv": {"Expert", "Partner", "Pass", "text"}, "da": {"Menu"}}

pytestmark = pytest.mark.parametrize("code", ALIKE_IN_ENGLISH)

source_messages = cache(extract)


def messages_of(code):
    return [message for message in languages()[code].catalog if message.id]


def keys_of(catalog):
    return {(message.context, message.id) for message in catalog if message.id}


def forms_of(text):
    return text if isinstance(text, tuple) else (text,)


def gaps_in(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_no_message_is_missing(code):
    assert not keys_of(source_messages()) - keys_of(messages_of(code)), ADVICE


def test_no_message_is_stale(code):
    assert not keys_of(messages_of(code)) - keys_of(source_messages()), ADVICE


def test_the_file_is_as_the_script_leaves_it(code):
    # The locations matter: they decide which messages a browser is sent.
    content = (LOCALE_FOLDER / f"{code}.po").read_bytes().replace(b"\r\n", b"\n")
    is_current = updated(code, content, source_messages()) == content
    assert is_current, ADVICE


def test_every_message_is_translated(code):
    assert not [message.id for message in untranslated(languages()[code].catalog)]


def test_no_translation_is_just_the_english(code):
    copied = {message.id for message in messages_of(code) if message.string == message.id}
    assert copied <= ALIKE_IN_ALL | ALIKE_IN_ENGLISH[code]


def test_translations_have_the_gaps_of_the_english(code):
    for message in messages_of(code):
        for english, text in zip(forms_of(message.id), forms_of(message.string), strict=True):
            assert not text or gaps_in(text) == gaps_in(english), english


def test_translations_end_as_the_english_does(code):
    # Sentences are joined to one another, and fragments are put inside them.
    for message in messages_of(code):
        for english, text in zip(forms_of(message.id), forms_of(message.string), strict=True):
            assert text == text.strip(), english
            if text and english.endswith((".", "?", "!", "…")):
                assert text[-1] == english[-1], english


def test_no_letter_of_a_neighbouring_language_has_slipped_in(code):
    foreign = set("æø" if code == "sv" else "äö")
    for message in messages_of(code):
        text = " ".join(forms_of(message.string)).replace("Bløff", "")
        assert not foreign & set(text.lower()), text


def test_plurals_follow_the_rule_that_the_browser_assumes(code):
    assert languages()[code].catalog.plural_expr == "(n != 1)"
