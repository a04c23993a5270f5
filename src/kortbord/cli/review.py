"""``kortbord review``: what there is to learn from a game."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from kortbord.cli.files import RecordFile, read_input
from kortbord.cli.language import Lang, screen_in

if TYPE_CHECKING:
    from kortbord.coach.notes import Chapter, Chart, Grid
    from kortbord.terminal.screen import Screen

_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 50


def review(
    file: RecordFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
    lang: Lang = None,
) -> None:
    """Review a game's record.

    It goes through the lies and calls, or the contracts, mistakes and bad luck.

    \b
    Example:
      kortbord review game.json --lang nb
    """
    from rich.console import Console
    from rich.progress import track

    from kortbord.coach.excerpt import read_with_excerpt
    from kortbord.coach.review import Review
    from kortbord.core.encoding import to_plain

    with screen_in(lang) as screen:
        language = screen.language
        record, excerpt = read_with_excerpt(read_input(file))
        work = Review(record, language, excerpt)
    progress = Console(stderr=True)
    numbers: Iterable[int] = range(work.parts)
    if progress.is_terminal:
        numbers = track(numbers, language.gettext("Reviewing…"), console=progress, transient=True)
    chapters = [chapter for number in numbers for chapter in work.part(number)]
    names = list(work.audience.names)
    if as_json:
        told = {
            "game": work.game.name,
            "title": work.title,
            "names": names,
            "is_over": work.game.is_over,
            "winners": () if excerpt else work.game.winners,
            "chapters": to_plain(chapters),
        }
        print(json.dumps(told, indent=2))
        return
    print(screen.encodable(f"{work.title}: {language.listing(names)}"), end="\n\n")
    for chapter in chapters:
        _print_chapter(chapter, names, screen)
    if not chapters:
        screen.say(language.gettext("No round is over yet, so there is nothing to review."))


def _print_chapter(chapter: Chapter, names: list[str], screen: Screen) -> None:
    _ = screen.language.gettext
    verdicts = {"mistake": _("Mistake"), "bad_luck": _("Bad luck"), "long_shot": _("Long shot")}
    title = screen.encodable(chapter.title)
    print(title, "=" * len(title), sep="\n")
    for finding in chapter.findings:
        verdict = f"[{verdicts[finding.kind]}] " if finding.kind in verdicts else ""
        number, text = f"{finding.move:>5}. ", verdict + finding.text
        if sys.stdout and sys.stdout.isatty():
            screen.say(text, lead=number)
        else:
            print(screen.encodable(number + text))  # On one line, for grep.
    for grid in (chapter.chart and _as_grid(chapter.chart, names), chapter.grid):
        if grid:
            print(*map(screen.encodable, _grid_lines(grid)), sep="\n")
    print()


def _as_grid(chart: Chart, names: list[str]) -> Grid:
    """Each line as a row of bars, with its last value."""
    from kortbord.coach.notes import Grid

    low, high = min(map(min, chart.lines)), max(map(max, chart.lines))
    stride = -(-len(chart.moves) // _CHART_WIDTH)

    def bars(line: list[int]) -> str:
        return "".join(
            _BARS[(value - low) * len(_BARS) // (high - low + 1)] for value in line[::stride]
        )

    rows: list[list[str | int]] = [
        [name, bars(line), line[-1]] for name, line in zip(names, chart.lines, strict=True)
    ]
    if chart.marks:
        marked = {place // stride for place, _ in chart.marks}
        dots = ("•" if column in marked else " " for column in range(len(chart.moves[::stride])))
        rows.append(["", "".join(dots), ""])
    return Grid(chart.title, [], rows)


def _grid_lines(grid: Grid) -> Iterator[str]:
    from rich.cells import cell_len

    rows = [[str(cell) for cell in row] for row in grid.rows]
    rows[:0] = [grid.headings] if grid.headings else []
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    yield from ("", f"  {grid.title}")
    for first, *rest in rows:
        cells = [first + " " * (widths[0] - cell_len(first))]
        for width, cell in zip(widths[1:], rest, strict=True):
            cells.append(" " * (width - cell_len(cell)) + cell)
        yield "  " + "  ".join(cells).rstrip()
