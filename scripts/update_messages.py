"""Bring the catalogues in line with the source: ``python scripts/update_messages.py``.

New messages are added untranslated and listed, and those that the source no longer has are
dropped. Running it twice changes nothing.

Babel reads and writes the files, but the calls are found here: its JavaScript extractor misses
a message inside another's arguments, and a message that is no plain string should be an error.
"""

import ast
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment, nodes

from kortbord.i18n.language import LOCALE_FOLDER, NAMES

SOURCE = LOCALE_FOLDER.parents[1]

Call = tuple[str, Sequence[str | None]]
"""A function's name and its arguments, with ``None`` for any that is no string literal."""

# What each function's first arguments are.
_ROLES = {
    "N_": ("id",),
    "Phrase": ("id",),
    "_": ("id",),
    "gettext": ("id",),
    "ngettext": ("id", "plural"),
    "pgettext": ("context", "id"),
}
_ERROR_ROLES = ("code", "id")

_JS_STRING = r"""\s*("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\s*(?=[,)])"""
_JS_CALL = re.compile(
    rf"(?<![\w$])(?<!function )(_|ngettext)\((?:{_JS_STRING}(?:,{_JS_STRING})?)?",
)

# Babel's own header holds dates and its version, which would change with every run.
_HEADER = """\
# {name}. scripts/update_messages.py maintains all but the translations.
msgid ""
msgstr ""
"Language: {code}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {plural_forms}\\n"

"""


class Unreadable(Exception):
    """A message is put together as the program runs, so no catalogue can have it."""


def extract(source: Path = SOURCE) -> Catalog:
    """Every message, in the order of the files and then of their lines."""
    texts = {
        path.relative_to(source).as_posix(): path.read_text(encoding="utf-8")
        for path in source.rglob("*")
        if path.suffix in (".py", ".html", ".js")
    }
    trees = {name: ast.parse(text) for name, text in texts.items() if name.endswith(".py")}
    roles = _ROLES | dict.fromkeys(_error_classes(list(trees.values())), _ERROR_ROLES)
    found = Catalog()
    for name, text in sorted(texts.items()):
        if name in trees:
            calls = _python_calls(name, trees[name], roles)
        else:
            calls = _script_calls(name, text) if name.endswith(".js") else _template_calls(text)
        for function, arguments in calls:
            parts = dict(zip(roles.get(function, ()), arguments, strict=False))
            if one := parts.get("id"):
                key = (one, many) if (many := parts.get("plural")) else one
                found.add(key, locations=[(name, 0)], context=parts.get("context"))
    return found


def _error_classes(trees: Sequence[ast.Module]) -> set[str]:
    classes = [it for tree in trees for it in ast.walk(tree) if isinstance(it, ast.ClassDef)]
    errors: set[str] = set()
    heirs = {"KortbordError"}
    while heirs:
        errors |= heirs
        heirs = {it.name for it in classes if errors & {*map(_name_of, it.bases)}} - errors
    return errors


def _name_of(node: ast.expr) -> str:
    return getattr(node, "id", None) or getattr(node, "attr", "")


def _python_calls(
    name: str, tree: ast.Module, roles: Mapping[str, Sequence[str]]
) -> Iterator[Call]:
    calls = (it for it in ast.walk(tree) if isinstance(it, ast.Call) and _name_of(it.func) in roles)
    for call in sorted(calls, key=lambda it: (it.lineno, it.col_offset)):
        function = _name_of(call.func)
        for role, argument in zip(roles[function], call.args, strict=False):
            if role != "code" and isinstance(argument, ast.JoinedStr | ast.IfExp | ast.BinOp):
                raise Unreadable(f"{name}:{call.lineno}: give {function}() a plain string.")
        yield (
            function,
            [_text(it.value) if isinstance(it, ast.Constant) else None for it in call.args],
        )


def _template_calls(text: str) -> Iterator[Call]:
    for call in Environment().parse(text).find_all(nodes.Call):
        function = getattr(call.node, "name", None) or getattr(call.node, "attr", "")
        yield (
            function,
            [_text(it.value) if isinstance(it, nodes.Const) else None for it in call.args],
        )


def _script_calls(name: str, text: str) -> Iterator[Call]:
    for call in _JS_CALL.finditer(text):
        function, *literals = call.groups()
        if not all(literals[: len(_ROLES[function])]):
            line = text.count("\n", 0, call.start()) + 1
            raise Unreadable(f"{name}:{line}: give {function}() a plain string.")
        yield function, [ast.literal_eval(it) for it in literals if it]


def _text(value: object) -> str | None:
    return value if isinstance(value, str) else None


def updated(code: str, old_file: bytes, found: Catalog) -> bytes:
    """A language's ``.po`` file with exactly the messages found, keeping its translations."""
    old, new = read_po(BytesIO(old_file)), Catalog(locale=code)
    for message in filter(lambda it: it.id, found):
        known = old.get(message.id, message.context)
        if known is None or known.id != message.id or known.fuzzy:
            known = Message(message.id)
        new.add(
            message.id,
            known.string,
            message.locations,
            user_comments=known.user_comments,
            context=message.context,
        ).flags.clear()
    body = BytesIO()
    write_po(body, new, width=0, omit_header=True, include_lineno=False)
    header = _HEADER.format(name=NAMES[code], code=code, plural_forms=new.plural_forms)
    return header.encode() + body.getvalue().rstrip() + b"\n"


def untranslated(catalog: Catalog) -> list[Message]:
    """The messages that lack a translation, or one of its plural forms."""
    return [
        message
        for message in catalog
        if not all(message.string if isinstance(message.string, tuple) else [message.string])
    ]


def main() -> None:
    """Update every language, and list what is left to translate."""
    try:
        found = extract()
    except Unreadable as error:
        sys.exit(str(error))
    for code in (code for code in NAMES if code != "en"):
        path = LOCALE_FOLDER / f"{code}.po"
        content = updated(code, path.read_bytes() if path.exists() else b"", found)
        path.write_bytes(content)
        missing = untranslated(read_po(BytesIO(content)))
        print(f"{path.name}: {len(found)} messages, {len(missing)} to translate")
        for message in missing:
            print(f"  {message.id}")


if __name__ == "__main__":
    main()
