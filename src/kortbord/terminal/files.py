"""Finding the terminal's own files."""

from contextlib import suppress
from pathlib import Path


def newest_first(folder: Path, pattern: str) -> list[Path]:
    """The matching files, by when they were last written."""
    dated = []
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]
