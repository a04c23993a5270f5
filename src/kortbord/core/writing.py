"""Writing a file whole or not at all."""

import json
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from kortbord.core.errors import KortbordError
from kortbord.core.words import printable


def write_json(path: Path, data: object, is_private: bool = False) -> bytes:
    """Write a file, or else leave what was there, and give its bytes. Raises `KortbordError`."""
    text = json.dumps(data, ensure_ascii=False, indent=1) + "\n"
    content = text.encode(errors="backslashreplace")
    make_folder(path.parent, path)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    opener = partial(os.open, mode=0o600 if is_private else 0o666)
    try:
        with _naming(path):
            with open(draft, "xb", opener=opener) as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    return content


def make_folder(folder: Path, for_file: Path | None = None) -> None:
    """Make a folder unless it is there. Raises `KortbordError`."""
    with _naming(for_file or folder):
        folder.mkdir(parents=True, exist_ok=True)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise KortbordError(
            "unwritable_file",
            "{path} cannot be written: {cause}.",
            path=printable(str(path)),
            cause=error.strerror,
        ) from None
