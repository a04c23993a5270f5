"""What to say when the extra ``rl`` is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_rl() -> Iterator[None]:
    """Around imports from the extra: a missing module's error says what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"This environment needs {error.name}. "
            'In a clone of Kortbord, run: pip install ".[rl]"',
            name=error.name,
        ) from None
