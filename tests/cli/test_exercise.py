"""`dedale exercise`, and `site --exercises`."""

import json
import re

import pytest

from dedale.language.exercises import exercise_file
from tests.running import in_process

DOCTEST = '"""\n>>> twice(2)\n4\n"""\ndef twice(n):\n    return n + n\n'


@pytest.fixture
def file(tmp_path):
    (tmp_path / "set").mkdir()
    (tmp_path / "set" / "leaves.py").write_bytes(exercise_file("tree", "fr").encode("cp1252"))
    return tmp_path / "set" / "leaves.py"


def test_it_shows_the_cases_and_writes_a_starter_that_is_then_marked(file, tmp_path):
    run = in_process("exercise", file, "-o", starter := tmp_path / "starter.py", "--trust")
    assert (run.returncode, "    feuilles(None)  →  0\n" in run.stdout) == (0, True)
    text = starter.read_text(encoding="utf-8")
    assert text.startswith("# Les feuilles d’un arbre\n") and "return ..." in text
    assert "marked" not in text and "feuilles(arbre.droit)" not in text
    (row,) = json.loads(
        in_process("check", starter, "--exercise", file, "--json", "--trust").stdout
    )
    assert (row["functions"], row["points"], row["out_of"]) == ({"feuilles": "wrong"}, 0, 1)


def test_a_mistake_is_told_and_nothing_is_written(file, tmp_path):
    file.write_text(DOCTEST.replace("4", "5"))
    run = in_process("exercise", file, "-o", tmp_path / "starter.py", "--trust")
    assert (run.returncode, "On twice(2), the solution gives" in run.stderr) == (2, True)
    assert not (tmp_path / "starter.py").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["exercise", "FILE", "-o", "FILE", "--force"], "is the exercise itself"),
        (["exercise", "dijsktra"], "queens and jugs"),
        (["site", "FOLDER", "--exercises", "FOLDER"], "solutions would be published"),
    ],
)
def test_what_would_lose_or_publish_a_solution_is_refused(file, arguments, words):
    before, names = file.read_bytes(), {"FILE": file, "FOLDER": file.parent}
    run = in_process(*(names.get(word, word) for word in arguments))
    assert (words in run.stderr, file.read_bytes(), [*file.parent.iterdir()]) == (
        True,
        before,
        [file],
    )


def test_a_site_publishes_exercises_without_their_solutions(file, tmp_path):
    file.with_name("2.py").write_text(DOCTEST)
    assert in_process("site", tmp_path / "site", "--exercises", file.parent).returncode == 0
    page = (tmp_path / "site" / "index.html").read_text(encoding="utf-8")
    published = json.loads(re.search(r'id="boot">(.*?)</script>', page, re.DOTALL)[1])["published"]
    assert [one["exercise"]["title"] for one in published] == ["twice", "Les feuilles d’un arbre"]
    assert "n + n" not in page and "feuilles(arbre.droit)" not in page
