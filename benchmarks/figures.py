"""What the benchmarks in a browser share: their command line, and how figures are printed."""

import argparse
import shutil
from collections.abc import Collection, Iterable
from typing import NamedTuple


class Figure(NamedTuple):
    """A measurement, and the most that it may be, if there is a target."""

    name: str
    value: float
    unit: str
    most: float | None = None


def read_options(description: str | None, names: Collection[str]) -> argparse.Namespace:
    """The command line's `figures`, which are among `names`, and its `chromium`."""
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "figures", nargs="*", default=list(names), metavar="FIGURE", help="all of them by default"
    )
    found = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    parser.add_argument("--chromium", default=found, metavar="PATH")
    options = parser.parse_args()
    if unknown := set(options.figures) - set(names):
        parser.error(f"no such figure: {', '.join(sorted(unknown))}")
    return options


def report(figures: Iterable[Figure]) -> int:
    """Print each beside its target. The result is the exit status: 1 if a target is missed."""
    has_missed = False
    for name, value, unit, most in figures:
        is_missed = most is not None and value > most
        target = "" if most is None else f"at most {most:g}{', MISSED' * is_missed}"
        print(f"{name:52}{value:8.3g} {unit:3}{target}", flush=True)
        has_missed |= is_missed
    return int(has_missed)
