"""How the script finds messages, and what it keeps of a catalogue."""

import pytest

from scripts.update_messages import Unreadable, extract, updated


def extracted(folder, **files):
    for suffix, text in files.items():
        (folder / f"file.{suffix}").write_text(text, encoding="utf-8")
    return extract(folder)


def ids_in(catalog):
    return [message.id for message in catalog if message.id]


def test_python_messages_are_found_wherever_they_stand(tmp_path):
    source = """
class Refusal(KortbordError): ...
class TooLate(errors.Refusal): ...
N_("marked")
TooLate("code", "refused " "twice", why=Phrase("nested"))
ValueError("code", "not for players")
f"{_('in an f-string')}"
language.ngettext("one", "many", 2)
language.pgettext("context", "plain")
_(option.label)
"""
    found = extracted(tmp_path, py=source)
    expected = ["marked", "refused twice", "nested", "in an f-string", ("one", "many"), "plain"]
    assert ids_in(found) == expected
    assert found.get("plain", "context")


def test_browser_messages_are_found_wherever_they_stand(tmp_path):
    source = """
export function _(message) {}
_("outer {x}", { x: _('say "inner"') });
`${ngettext(
  "one",
  "many",
  2,
)} and ${_("Bløff\\u2026")}`;
other_("not a message");
"""
    found = extracted(tmp_path, js=source)
    assert ids_in(found) == ["outer {x}", 'say "inner"', ("one", "many"), "Bløff…"]


def test_template_messages_are_found(tmp_path):
    source = """{% set a = [_("set")] %}<a title="{{ _('for {n}', n=ngettext('a', 'b', 1)) }}">"""
    assert ids_in(extracted(tmp_path, html=source)) == ["set", "for {n}", ("a", "b")]


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        ("py", '_(f"{a}")'),
        ("py", 'KortbordError("code", "a" if b else "c")'),
        ("js", '_(a ? "b" : "c")'),
        ("js", '_("a" + b)'),
        ("js", "_(`a`)"),
        ("js", 'ngettext("a", b, 2)'),
    ],
)
def test_a_message_that_is_put_together_is_an_error(tmp_path, suffix, source):
    with pytest.raises(Unreadable, match=f"file.{suffix}:2"):
        extracted(tmp_path, **{suffix: "\n" + source})


def test_an_update_keeps_only_sound_translations_of_current_messages(tmp_path):
    found = extracted(tmp_path, py='_("kept"); _("unsure"); _("new {x}")', js='_("kept")')
    old = b"""
msgid "gone"
msgstr "borte"

#, fuzzy
msgid "unsure"
msgstr "usikker"

# A translator's note
msgid "kept"
msgstr "beholdt"
"""
    new = updated("nb", old, found)
    assert new.decode().split("\n\n")[1:] == [
        '# A translator\'s note\n#: file.js file.py\nmsgid "kept"\nmsgstr "beholdt"',
        '#: file.py\nmsgid "unsure"\nmsgstr ""',
        '#: file.py\nmsgid "new {x}"\nmsgstr ""\n',
    ]
    assert updated("nb", new, found) == new
