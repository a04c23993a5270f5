"""The examples in the README and the docs run, and the reference leaves nothing out.

The ``python`` and ``pycon`` blocks of one page run in order and share their names. A block
that cannot run here is opened with ``python no-run``.
"""

import doctest
import re
import sys
from pathlib import Path
from textwrap import dedent
from typing import get_args, get_origin, get_type_hints

import pytest

import kortbord
from kortbord.games import GAMES

ROOT = Path(__file__).parents[1]
FENCE = re.compile(r"^ *```(?P<info>[^\n]*)\n(?P<code>.*?)^ *```$", re.MULTILINE | re.DOTALL)


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def examples_in(text):
    """The language, first line and code of each block that should run."""
    examples = []
    for block in FENCE.finditer(text):
        language, *marks = block["info"].split() or [""]
        if language in ("python", "py", "pycon") and "no-run" not in marks:
            line = text.count("\n", 0, block.start("code"))
            examples.append((language, line, dedent(block["code"])))
    return examples


def failures_in(text, page):
    """Run the examples. A script raises, and a session reports output that differs."""
    names, report = {"__name__": "__main__"}, []
    for language, line, code in examples_in(text):
        if language == "pycon":
            test = doctest.DocTestParser().get_doctest(code, names, page, page, line)
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
            runner.run(test, out=report.append, clear_globs=False)
            names = test.globs
        else:
            exec(compile("\n" * line + code, page, "exec"), names)
    return "".join(report)


PAGES = ["README.md", *sorted(f"docs/{path.name}" for path in ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", [page for page in PAGES if examples_in(read(page))])
def test_the_examples_of_a_page_run(page, tmp_path, monkeypatch):
    if page == "docs/learning.md" and sys.version_info >= (3, 15):
        pytest.skip("PettingZoo and OpenSpiel do not install on Python 3.15.")
    monkeypatch.chdir(tmp_path)
    assert failures_in(read(page), page) == ""


def test_a_wrong_example_is_noticed_unless_marked():
    page = "```python\nx = 1\n```\n```python no-run\nx = 2\n```\n```pycon\n>>> x\n2\n```\n"
    assert "Expected:\n    2\nGot:\n    1" in failures_in(page, "page")
    with pytest.raises(ZeroDivisionError):
        failures_in("1. In a list:\n   ```python\n   1 / 0\n   ```\n", "page")


def test_the_example_in_the_package_docstring_runs():
    results = doctest.testmod(kortbord, verbose=False)
    assert results.attempted
    assert not results.failed


def left_out_of_the_reference(names):
    reference = read("docs/library.md") + read("docs/records.md")
    return {name for name in names if f"`{name}`" not in reference}


def test_the_reference_has_every_error_code():
    raising = re.compile(r'(?:IllegalAction|InvalidRules|InvalidRecord)\(\s*"(\w+)"')
    sources = [it for part in ("core", "games") for it in ROOT.glob(f"src/*/{part}/**/*.py")]
    codes = {code for source in sources for code in raising.findall(read(source))}
    assert "must_follow" in codes
    assert not left_out_of_the_reference(codes)


@pytest.mark.parametrize("name", GAMES)
def test_the_reference_has_every_field_event_and_option(name):
    view = kortbord.new_game(name).view(0)
    names = {*view.to_json(), *view.rules}
    for option in view.rules.options.values():
        names |= {value for value in option.values if isinstance(value, str)}
    (any_event,) = get_args(get_type_hints(type(view))["events"])
    for event in (get_origin(it) or it for it in get_args(any_event)):
        names |= {event.__struct_config__.tag, *event.__struct_fields__}
    assert not left_out_of_the_reference(names)
