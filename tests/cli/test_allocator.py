"""Starting the server over with the C library's allocator."""

import os
import platform
import sys

import pytest

from kortbord.cli.allocator import restart_with_malloc

pytestmark = pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="Only for glibc.")


@pytest.fixture
def restarts(monkeypatch):
    """The restarts that a process makes, given how it was started."""

    def restarts(command, argv, **environment):
        made = []
        with monkeypatch.context() as patch:
            patch.setattr(os, "environ", environment)
            patch.setattr(os, "execve", lambda _path, *how: made.append(how))
            patch.setattr(sys, "orig_argv", command.split())
            patch.setattr(sys, "argv", argv.split())
            restart_with_malloc()
        return made, environment

    return restarts


@pytest.mark.parametrize(
    ("command", "launcher"),
    [("-u -m kortbord", "/lib/kortbord/__main__.py"), ("/bin/kortbord", "/bin/kortbord")],
)
def test_it_restarts_once_and_passes_nothing_on_to_its_workers(restarts, command, launcher):
    how = f"python {command} serve --lan", f"{launcher} serve --lan"
    [(arguments, environment)], _ = restarts(*how, HOME="/home")
    assert arguments == [sys.executable, *command.split(), "serve", "--lan"]
    assert environment["PYTHONMALLOC"] == "malloc"
    assert restarts(*how, **environment) == ([], {"HOME": "/home"})


def test_a_chosen_allocator_is_kept(restarts):
    chosen = {"PYTHONMALLOC": "pymalloc"}
    assert restarts("python kortbord serve", "kortbord serve", **chosen) == ([], chosen)


@pytest.mark.parametrize("argv", ["mine.py serve", "kortbord serve --lan"])
def test_another_program_that_calls_the_command_is_not_run_twice(restarts, argv):
    assert restarts("python mine.py serve", argv) == ([], {})
