import pytest

from tests.guessing.corpus import FOLDER
from tests.running import in_process, on_terminal

GENERATE = ["generate", "5x5", "--seed", "1", "-o"]
CHECK = ["check", FOLDER / "rings.py", "--trust", "--csv"]


@pytest.fixture
def marks(tmp_path):
    (tmp_path / "marks.csv").write_text("precious")
    return tmp_path / "marks.csv"


@pytest.mark.parametrize(("command", "written"), [(GENERATE, b"S"), (CHECK, b"Pupil;Result")])
def test_a_script_must_say_force_to_replace_a_file(marks, command, written):
    run = in_process(*command, marks, input="y\n")
    assert (run.returncode, run.stdout, marks.read_text()) == (2, "", "precious")
    assert "--force" in run.stderr
    assert in_process(*command, marks, "--force").returncode == 0
    assert written in marks.read_bytes()


@pytest.mark.parametrize(
    ("language", "typed", "kept"),
    [("en", "y\n", False), ("fr", "Oui\n", False), ("fr", "non\n", True), ("en", "\n", True),
     ("en", "\x04", True)],
)  # fmt: skip
def test_a_terminal_is_asked(marks, language, typed, kept):
    screen = on_terminal(*GENERATE, marks, "--lang", language, typed=typed)
    assert {"en": "Replace it? [y/N]", "fr": "Le remplacer\xa0? [o/N]"}[language] in screen
    assert (marks.read_text() == "precious") == kept


def test_an_empty_file_holds_no_work(marks):
    marks.write_text("")
    assert in_process(*GENERATE, marks).returncode == 0
    assert marks.read_text().startswith("S")


@pytest.mark.parametrize("name", ["marks.csv", "nowhere/marks.csv"])
def test_the_refusal_comes_before_any_pupils_code_runs(marks, tmp_path, name):
    ran, file = tmp_path / "ran", tmp_path / "own" / "pupil.py"
    file.parent.mkdir()  # what it writes in its own folder goes to a copy
    file.write_text(f"def solve(grid, start, goal):\n    open({str(ran)!r}, 'w').close()")
    refused = in_process("check", file, "--trust", "--csv", tmp_path / name)
    assert (refused.returncode, ran.exists()) == (2, False)
    in_process("check", file, "--trust")
    assert ran.exists()
