"""Writing the terminal's own files."""

import json
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from kortbord.core.errors import KortbordError
from kortbord.core.words import printable


def write_privately(path: Path, data: object) -> bytes:
    """Write JSON whole or not at all, for its owner's eyes only. Raises `KortbordError`."""
    content = (json.dumps(data, indent=1) + "\n").encode()
    draft = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(".part", ".", path.parent)
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    except OSError as error:
        raise KortbordError(
            "unwritable_file",
            "{path} cannot be written: {cause}.",
            path=printable(str(path)),
            cause=error.strerror,
        ) from None
    finally:
        if draft:
            with suppress(OSError):
                Path(draft).unlink()
    return content


def newest_first(folder: Path, pattern: str) -> list[Path]:
    """The matching files, by when they were last written."""
    dated = []
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]
