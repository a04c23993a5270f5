"""``kortbord replay``, on records as people save them and break them."""

import io
import json
import random
from unittest.mock import Mock

import pytest

import kortbord
from kortbord.core.json_files import MAX_FILE_BYTES
from kortbord.games import GAMES
from tests.cli.commands import run
from tests.games.helpers import dealt, play, play_out

RECORD = play(dealt("bloff", "TH", "2S", "3S"), "0 lay TH as A, 2 accept, 1 call").record()
CLEAN = json.dumps(RECORD.to_json(), indent=1, ensure_ascii=False)


@pytest.fixture
def replay(tmp_path, capsys):
    def replayed(content, *options):
        path = tmp_path / "spill på hytta.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return run(capsys, "replay", path, *options)

    return replayed


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_is_shown_and_its_json_replays(replay, name):
    rules = {"rounds": 1} if name == "bismarck" else {"turn_limit": 20}
    game = play_out(kortbord.new_game(name, 3, rules, seed=1), random.Random(1))
    text = json.dumps({**game.record().to_json(), "names": ["Åse", "Per\x1b[2J", "Liv"]})
    status, story, err = replay(text)
    assert (status, err) == (0, "")
    assert story.startswith(f"{game.title} for 3 players\n")
    assert "Åse got " in story
    assert "\x1b" not in story
    outcome = replay(text, "--json").out
    assert json.loads(outcome)["winners"] == list(game.winners)
    assert replay(outcome).out == story


def test_an_unfinished_game_says_whom_it_waits_for_also_from_standard_input(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(CLEAN.encode())))
    assert "it waits for Seat 0." in run(capsys, "replay", "-").out


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_output_to_a_file_keeps_its_suits_in_any_locale(replay, monkeypatch, encoding):
    story, file = replay(CLEAN).out, io.BytesIO()
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(file, encoding, write_through=True))
    replay(CLEAN)
    assert "♥" in story
    assert file.getvalue().decode().splitlines() == story.splitlines()


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_game_is_told_in_the_chosen_language_as_the_console_can_show_it(
    capsys, monkeypatch, tmp_path, command
):
    (path := tmp_path / "game.json").write_text(CLEAN, encoding="utf-8")
    monkeypatch.setenv("KORTBORD_LANG", "nb")
    monkeypatch.setenv("PYTHONIOENCODING", "cp850")
    console = io.BytesIO()
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(console, "cp850", write_through=True))
    run(capsys, command, path)
    shown = console.getvalue().decode("cp850")
    assert "10H" in shown
    assert "?" not in shown
    assert "kan ikke leses" in run(capsys, command, tmp_path).err


@pytest.mark.parametrize(
    ("fault", "said"), [(OSError(28, "Disk full"), "Disk full"), (BrokenPipeError(), "")]
)
def test_output_that_cannot_be_written_ends_with_1(replay, monkeypatch, fault, said):
    monkeypatch.setattr("sys.stdout", Mock(encoding="utf-8", flush=Mock(side_effect=fault)))
    status, _, err = replay(CLEAN, "--json")
    assert status == 1
    assert said in err


def test_a_record_reads_the_same_however_it_was_saved_or_typed(replay):
    clean = replay(CLEAN)
    for content in (
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("bloff", "Bløff").encode("cp1252"),
        CLEAN.replace("lay TH as A", " LAY   th As a "),
        *(CLEAN.replace("TH", card) for card in ("10h", "10♥", "♥10")),
    ):
        assert replay(content) == clean


BROKEN = {
    "Move 3": CLEAN.replace("1 call", "0 call"),
    "That is your own claim": CLEAN.replace("1 call", "0 call"),
    "not valid JSON at line": CLEAN[:-9],
    "empty": "",
    "larger than 4 MiB": " " * MAX_FILE_BYTES + CLEAN,
    "nested": "[" * 100_000,
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_record_exits_with_1_and_names_the_cause(replay, cause):
    status, out, err = replay(BROKEN[cause])
    assert (status, out) == (1, "")
    assert cause in err


def test_bad_input_is_1_and_bad_usage_is_2(replay, capsys, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    for path in (tmp_path, tmp_path / "missing.json", "~no such user/game.json", "-"):
        status, _, err = run(capsys, "replay", path)
        assert (status, "cannot be read" in err) == (1, True)
    assert replay(CLEAN, "--lang", "tlh").status == 1
    assert run(capsys, "replay").status == run(capsys, "dance").status == 2
    assert run(capsys, "--version") == (0, f"kortbord {kortbord.__version__}\n", "")
