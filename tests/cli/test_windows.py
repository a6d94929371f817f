"""The logic for Windows, against stand-ins: these tests do not run its console or its shells."""

import ctypes
import sys
from unittest.mock import Mock

import pytest

from dedale import Maze
from dedale.cli.console import turn_on_colour
from dedale.cli.verdicts import watch_command
from dedale.language import Sentence
from dedale.language.shell import command_line, quote
from dedale.marking.calls.convention import Call, Convention
from dedale.marking.calls.forms import GridForm
from dedale.marking.checks.verdict import Counterexample, Verdict
from dedale.marking.problems import PATH
from dedale.marking.verdicts import WRONG


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")


@pytest.mark.parametrize(
    ("word", "written"),
    [
        (r"classe\élève.py", r"classe\élève.py"),
        ("l'an 2.py", '"l\'an 2.py"'),
        ("a&b.py", '"a&b.py"'),
        ("#S/.E", '"#S/.E"'),
        ("f(grid,*start);g", '"f(grid,*start);g"'),
        ('f("bfs")', '"f(""bfs"")"'),
        ("", '""'),
        ("it's $(mine).py", "'it''s $(mine).py'"),
    ],
)
def test_a_word_is_quoted_for_cmd_and_powershell(windows, word, written):
    assert quote(word) == written


def test_a_programs_path_never_opens_on_a_quote(windows):
    line = command_line(r"C:\Program Files (x86)\Python\python.exe", "-m", "pip")
    assert line == r'C:\"Program Files (x86)\Python\python.exe" -m pip'


def test_the_command_that_replays_a_failure(windows):
    example = Counterexample(Maze.from_text("#S\n.E"))
    verdict = Verdict(
        WRONG, Sentence("fault.missed"), [Convention(Call(), GridForm(), PATH)], example
    )
    line = watch_command("a.py", verdict, {"call": "f(*start)", "xy": True})
    assert line == 'dedale watch a.py --grid "#S/.E" --call "f(*start)" --xy'


@pytest.mark.parametrize(
    ("is_console", "accepts", "modes", "colour"),
    [(True, True, [7, 7], True), (True, False, [7, 7], False), (False, False, [], True)],
)
def test_the_console_is_asked_for_colour(windows, monkeypatch, is_console, accepts, modes, colour):
    def get_mode(_, mode):
        mode.contents.value = 3
        return is_console

    kernel = Mock(GetStdHandle=Mock(return_value=8), GetConsoleMode=get_mode)
    kernel.SetConsoleMode.return_value = accepts
    monkeypatch.setattr(ctypes, "WinDLL", lambda _: kernel, raising=False)
    assert turn_on_colour() == colour
    assert [call.args[1] for call in kernel.SetConsoleMode.call_args_list] == modes
