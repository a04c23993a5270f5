"""The scripts, style sheets and icons, read once."""

import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

from kortbord.pages import FOLDER

_STATIC = FOLDER / "static"
# Not from `mimetypes`: a Windows registry can call scripts plain text, and browsers refuse them.
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_IMPORT = re.compile(r'^(?:import|\}) [^;(]*?"(\.[^"]+)";$', re.MULTILINE)
_SHEET_IMPORT = re.compile(rb'^@import "(.+)";', re.MULTILINE)
# Only a comment with lines of its own, which is where JSDoc stands.
_BLOCK_COMMENT = re.compile(rb"^ */\*(?:(?!\*/).)*\*/\r?$", re.MULTILINE | re.DOTALL)
_INDENT_AND_LINE_COMMENT = re.compile(rb"^ *// .*|^ +", re.MULTILINE)


@cache
def static_files() -> dict[str, bytes]:
    """Each file's content, by its path in ``static/``."""
    paths = sorted(path for path in _STATIC.rglob("*") if path.suffix in MEDIA_TYPES)
    return {path.relative_to(_STATIC).as_posix(): _content(path) for path in paths}


def _content(path: Path) -> bytes:
    """A style sheet comes with those that it imports, so that a page asks for only one."""
    content = path.read_bytes()
    if path.suffix == ".js":
        return stripped(content)
    if path.suffix == ".css":
        sheet = stripped(content)
        return _SHEET_IMPORT.sub(lambda found: _content(path.parent / found[1].decode()), sheet)
    return content


def stripped(source: bytes) -> bytes:
    """Without comments and indentation. The lines stay, so an error names the source's line."""
    code = _BLOCK_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)
    return _INDENT_AND_LINE_COMMENT.sub(b"", code)


@cache
def edition() -> str:
    """A hash of all the files, so that a page never mixes two releases' modules."""
    return hashlib.sha256(b"".join(static_files().values())).hexdigest()[:10]


@cache
def with_imports(*modules: str) -> tuple[str, ...]:
    """The modules and all that they import, which a page can then ask for at once."""
    found = list(modules)
    for module in found:
        for target in _IMPORT.findall(static_files()[module].decode().replace("\r", "")):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            if path not in found:
                found.append(path)
    return tuple(found)
