import json
import re

import pytest

from dedale import __version__
from dedale.cli.main import commands
from dedale.searches.table import WITH_VARIANTS
from tests.running import dedale, in_process, on_terminal


def test_the_drawing_and_the_counters_are_plain_when_piped():
    run = dedale("solve", "corridor", "-a", "backtracking")
    assert run.returncode == 0
    assert "0 S o o o o o \n1 * # # # # o \n2 * * o o # o \n" in run.stdout
    assert re.search(r"visited +20\n.*\n +Backtracks +9\n +Greatest depth +11\n", run.stdout)
    assert "\x1b" not in run.stdout


def test_a_terminal_gets_colour():
    assert "\x1b[48;5;220mS" in on_terminal("solve", "corridor")


def test_json_is_alone_on_standard_output():
    run = dedale("solve", "-", "--json", input="S5\n.E")
    assert json.loads(run.stdout) == {
        "algorithm": "astar",
        "found": True,
        "path": [[0, 0], [1, 0], [1, 1]],
        "steps": 2,
        "cost": 2,
        "visited": 3,
        "discovered": 4,
        "backtracks": 0,
        "max_frontier": 2,
    }


def test_options_reach_the_search():
    options = ["--start", "1,0", "--goal", "(0, 1)", "--diagonal", "--json"]
    assert json.loads(in_process("solve", "-", *options, input="..\n..").stdout)["steps"] == 1


def test_no_path_is_said_in_words_with_status_1():
    run = dedale("solve", "-", "--lang", "fr", input="S#E")
    assert run.returncode == 1
    assert "Aucun chemin possible." in run.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("solve nowhere.txt", "neither a file nor an example"),
        ("solve corridor --start 1,1", "the start (1, 1) is on a wall"),
        ("solve corridor --start 1", "--start takes a cell"),
        ("solve corridor --start", "--start lacks its value"),
        ("solve corridor --lang de", "only fr and en"),
        ("solve corridor --jsn", "Did you mean --json?"),
        ("solve corridor bfs", "“bfs” is one word too many"),
        ("solve --lang=fr", "il manque LABYRINTHE"),
        ("--lang fr solve corridor -a x", "aucune recherche"),
        ("slove", "Did you mean solve?"),
        ("serve --port 70000", "from 0 to 65,535"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(arguments, message):
    run = in_process(*arguments.split())
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert message in run.stderr


@pytest.mark.parametrize("command", ["", *commands.commands])
@pytest.mark.parametrize(("language", "heading"), [("fr", "Exemples"), ("en", "Examples")])
def test_help_has_examples(command, language, heading):
    run = in_process(*command.split(), "--help", "--lang", language)
    assert f"dedale {command}".strip() in run.stdout.split(heading)[1]


def test_version():
    assert dedale("--version").stdout == f"dedale {__version__}\n"


def test_a_small_solve_imports_nothing_heavy(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    imported = set(re.findall(r"\| +(\w+)", dedale("solve", "corridor").stderr))
    assert "click" in imported
    assert not imported & {
        "uvicorn",
        "starlette",
        "rich",
        "numba",
        "numpy",
        "PIL",
        "charset_normalizer",
    }


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("command", ["solve", "serve", "export"])
def test_help_names_every_search(command, language):
    said = in_process(command, "--help", "--lang", language).stdout
    assert [name for name in WITH_VARIANTS if name not in said] == []
