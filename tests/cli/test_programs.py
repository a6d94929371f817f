import csv
import json
import shlex

import pytest
from PIL import Image

from dedale.language import LANGUAGES
from tests.learner.corpus import FOLDER, right, wrong
from tests.running import dedale, on_terminal


@pytest.fixture(scope="module")
def pupils(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    (folder / "=1+1.py").write_text(wrong("flat_heap").source)
    (folder / "ansi.py").write_bytes(right("largeur").source.replace("\n", "\r\n").encode("cp1252"))
    (folder / "broken.py").write_text("def f(:")
    (folder / "crash.py").write_text("import ctypes\ndef f(a, b, d): ctypes.string_at(0)")
    for name in ("pile_chainee.py", "structures.py"):
        (folder / name).write_bytes((FOLDER / name).read_bytes())
    return folder


def test_a_class_as_json_where_each_file_gets_its_own_verdict(pupils):
    run = dedale("check", pupils, "--json")
    rows = json.loads(run.stdout)
    assert run.returncode == 1
    assert [(row["file"].rpartition("/")[2], row["passed"], row["maze"]) for row in rows] == [
        ("=1+1.py", False, "S#E\n"),
        ("ansi.py", True, None),
        ("broken.py", False, None),
        ("crash.py", False, "S\ngoal: 0,0\n"),
        ("pile_chainee.py", True, None),
    ]
    assert rows[2]["reason"].startswith("Syntax error on line 1")
    assert not list(pupils.glob("__pycache__"))


def test_a_class_as_a_table_and_a_sheet_for_french_excel(pupils, tmp_path):
    screen = on_terminal("check", pupils, "--csv", tmp_path / "notes.csv", "--lang", "fr")
    assert "Vérification" in screen and "2 sur 5" in screen
    text = (tmp_path / "notes.csv").read_bytes().decode()
    rows = list(csv.reader(text.splitlines(), delimiter=";"))
    assert (rows[0][:2], rows[1][:2], rows[2][:3]) == (
        ["\ufeffFichier", "Résultat"],
        ["'=1+1.py", "échec"],
        ["ansi.py", "réussi", "oui"],
    )


def test_a_failure_is_explained_with_a_command_that_replays_it(tmp_path):
    file = tmp_path / "it's $(mine).py"
    file.write_text(wrong("largeur").source, encoding="utf-8")
    lines = dedale("check", file, "--shortest").stdout.splitlines()
    assert lines[1:-1] == [
        "The path takes 4 steps, where the shortest takes 2.",
        "",
        "The smallest maze that breaks it:",
        "",
        "    S .",
        "    . .",
        "    E .",
        "",
        "Start (0, 0), goal (2, 0).",
        "Your answer: [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]",
        "A right answer: [(0, 0), (1, 0), (2, 0)], which is 2 steps",
        "",
        "Likely cause: on line 14, pop() takes the last item, as a stack does. The shortest path needs a queue: pop(0), or popleft().",
        "Its path is not always the shortest.",
        "",
        "To watch it on this maze:",
    ]
    assert shlex.split(lines[-1]) == ["dedale", "watch", str(file), "--grid", "S./../E."]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_starter_runs_and_never_overwrites(tmp_path, language):
    file = tmp_path / "mine.py"
    assert dedale("watch", file, "--starter", "--lang", language).returncode == 0
    assert "always returns None" in dedale("check", file).stdout
    file.write_text("precious")
    assert (dedale("check", file, "--starter").returncode, file.read_text()) == (2, "precious")


def test_export_films_a_program(tmp_path):
    dedale("export", "corridor", "--program", FOLDER / "recursif.py", "-o", tmp_path / "film.gif")
    with Image.open(tmp_path / "film.gif") as film:
        assert (film.size, film.n_frames) == ((650, 480), 3 + 20 + 9 + 11 + 1 + 10)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["watch", FOLDER / "rings.py", "--host", "0.0.0.0"], "“--host” is unknown"),
        (["watch", FOLDER / "rings.py", "swamp"], "no mud"),
        (["watch", FOLDER / "structures.py"], "Pile.empiler"),
        (["check", FOLDER / "rings.py", "--call", "x ="], "ends with an expression"),
        (["check", FOLDER / "rings.py", "--csv", "rings.py"], "a name in .csv"),
        (["check", "nowhere.py"], "cannot be read"),
        (["check"], "FILE.py is missing"),
    ],
)
def test_bad_input(arguments, message):
    run = dedale(*arguments)
    assert (run.returncode, message in run.stderr) == (2, True)
