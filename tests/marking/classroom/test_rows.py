import base64
import csv
import json
import zlib

import pytest

from dedale.hosts.engine import classes
from dedale.marking.classroom.by_exercise import GraderByExercise
from dedale.marking.classroom.gathering import gather
from dedale.marking.classroom.name_order import french_order
from dedale.marking.classroom.pupils import pupils_in
from dedale.marking.classroom.table import as_csv, table_of
from dedale.marking.classroom.wording import Wording
from dedale.marking.exercises.jobs import exercise_from
from dedale.programs.program import Program
from tests.jobs import hosted
from tests.marking.classroom.classes import (
    DOUBLE,
    EXERCISE,
    HALF,
    RIGHT,
    SQUARE,
    notebook,
    zipped,
)

USES_MODULE = "from structures import TWO\n" + RIGHT.replace("2", "TWO")


@pytest.fixture(scope="module")
def exercise():
    return hosted(exercise_from(Program("/nowhere/exercise.py", EXERCISE), "exercise.py"))


@pytest.fixture
def marks_of(exercise, tmp_path):
    def marks_of(files):
        (tmp_path / "class.zip").write_bytes(zipped(files))
        work = gather(tmp_path / "class.zip", tmp_path / "scratch")
        work.set_exercise_aside(EXERCISE)
        grader = GraderByExercise(work, exercise)
        pupils = pupils_in(work, grader.questions)
        return grader.marks_of([hosted(grader.row_of(pupil)) for pupil in pupils])

    return marks_of


def points_in(marks):
    return [(row[0], row[3]) for row in table_of(marks, Wording("en")).rows]


def reasons_in(marks):
    return {row[0]: row[-1] for row in table_of(marks, Wording("en")).rows}


def test_moodle_names_the_pupils_in_each_of_its_forms(marks_of):
    files = {
        "TP/Zoé Roy_1_assignsubmission_file_/src/a.py": DOUBLE,
        "TP/Zoé Roy_1_assignsubmission_file_/b.py": SQUARE,
        "TP/Zoé Roy_1_assignsubmission_onlinetext/onlinetext.html": "<p>",
        "TP/Zoé Roy_2_assignsubmission_file/a.py": HALF,
        "TP/Éva Py_3_assignsubmission_file_a.py": USES_MODULE,
        "TP/Éva Py_3_assignsubmission_file_structures.py": "TWO = 2",
        "TP/Fa Li_4_assignsubmission_file_structures.py": "TWO = 3",
        "TP/Fa Li_4_assignsubmission_file_a.py": USES_MODULE,
        "TP/de Vos_5_assignsubmission_onlinetext_/onlinetext.html": "<p>",
    }
    assert points_in(marks_of(files)) == [
        ("de Vos", "?"),
        ("Éva Py", "3.5"),
        ("Fa Li", "2"),
        ("Zoé Roy", "3.5"),
        ("Zoé Roy", "1.5"),
    ]


def test_a_link_in_moodles_online_text_is_marked(marks_of):
    contents = json.dumps({"work": {"code": {"source": RIGHT}}}).encode()
    link = "https://example.org/#v4." + base64.urlsafe_b64encode(zlib.compress(contents)).decode()
    files = {
        "Ana_1_assignsubmission_onlinetext_/onlinetext.html": f'<a href="{link}">{link}</a>',
        "Bo_2_assignsubmission_onlinetext_/onlinetext.html": f"<p>{link[:-20]}</p>",
    }
    marks = marks_of(files)
    assert points_in(marks) == [("Ana", "3.5"), ("Bo", "?")]
    assert "cut short" in reasons_in(marks)["Bo"]


def test_without_moodle_a_folder_with_one_answer_is_a_pupil(marks_of):
    files = {
        "class/ana/a.py": DOUBLE,
        "class/ana/b.py": SQUARE,
        "class/ana/trial.py": "print(1)",
        "class/bo.py": "open('data.txt')\n" + HALF,
        "class/data.txt": "1 2 3",
        "class/exercise.py": EXERCISE,
        "class/group/cy.py": RIGHT,
        "class/group/di.py": "def twice(n):\n    return 2 * n",
        "class/group/ed.zip": zipped({"tp/a.py": HALF}),
        "__MACOSX/class/._bo.py": "",
    }
    assert points_in(marks_of(files)) == [
        ("ana", "3.5"),
        ("bo.py", "1.5"),
        ("group/cy.py", "3.5"),
        ("group/di.py", "0"),
        ("group/ed", "1.5"),
    ]


def test_nobody_vanishes(marks_of):
    files = {
        "ana/": "",
        "bo/tp.txt": RIGHT,
        "cy/.ipynb_checkpoints/tp-checkpoint.ipynb": notebook(RIGHT),
        "di/.ipynb_checkpoints/old-checkpoint.ipynb": notebook(RIGHT),
        "di/tp.ipynb": notebook(HALF),
        "ed/pyvenv.cfg": "",
        "ed/Scripts/activate_this.py": RIGHT,
        "ed/tp.py": HALF,
        "fa.py": "import gus\n" + RIGHT,
        "gus.py": "x = 1",
        "venv/pyvenv.cfg": "",
    }
    marks = marks_of(files)
    assert dict(points_in(marks)) == {
        **{"ana": "?", "bo": "3.5", "cy": "3.5", "di": "1.5", "ed": "1.5"},
        **{"fa.py": "3.5", "gus.py": "?"},
    }
    assert reasons_in(marks)["ana"] == "There is nothing to judge: ana (it is empty)."
    assert "gus.py (a module that fa.py imports)" in reasons_in(marks)["gus.py"]


@pytest.mark.parametrize("copy", ["structures(1).py", "structures (2).py"])
def test_a_module_whose_owner_is_in_doubt_gives_no_verdict(marks_of, copy):
    files = {"ana.py": USES_MODULE, "bo.py": RIGHT, "structures.py": "TWO = 3", copy: "TWO = 2"}
    marks = marks_of(files)
    assert points_in(marks)[:2] == [("ana.py", "?"), ("bo.py", "3.5")]
    assert f"as structures.py and {copy}" in reasons_in(marks)["ana.py"]
    assert marks.rows[0].modules == {}


def test_files_that_disagree_leave_only_that_function_unjudged(marks_of, exercise):
    folder = "=Ana_1_assignsubmission_file"
    files = {"a.py": RIGHT, "b.py": HALF, "starter.py": exercise.handout.starter}
    marks = marks_of({f"{folder}/{name}": text for name, text in files.items()})
    head, row = csv.reader(as_csv(marks, Wording("fr")).decode().splitlines(), delimiter=";")
    assert head == ["\ufeffÉlève", "double", "square", "Points sur 3,5", "Raison", "Fichier"]
    assert row[:4] == ["'=Ana", "juste", "non jugé", "1,5 + ?"]
    assert "a.py (juste) et b.py (faux)" in row[4]


def test_a_function_in_an_unreadable_cell_gets_its_syntax_error(marks_of):
    (row,) = marks_of({"ana.ipynb": notebook(DOUBLE, "def square(n)\n    return n * n")}).rows
    assert row.kinds == ["right", "unjudged"]
    assert "line 4" in row.result.functions[1].reason.text("en").lower()


def test_names_are_sorted_as_french_sorts():
    names = ["Cœur", "Cohen", "cote", "Côte", "de Vos", "Devaux", "Éa", "Eb", "tp2", "tp10", "Zoé"]
    assert sorted(set(names), key=french_order) == names


def test_the_page_gets_a_row_for_each_link_and_advice_that_names_no_option():
    files = {"bo/a.py": "import b\ndef f(:", "bo/b.py": "import c", "bo/c.py": "", "cy/": ""}
    request = {
        "files": [[name, len(text)] for name, text in files.items()],
        "links": [{"author": "<b>Ana", "source": "x = 1"}] * 2,
        "title": "class",
        "exercise": None,
        "rules": {"task": "path", "shortest": False, "promises": [], "function": "", "call": ""},
    }
    body = json.dumps(request) + "\n" + "".join(files.values())
    reply = json.loads(hosted(classes.checked(body.encode())))
    assert [list(pupil.values()) for pupil in reply["pupils"]] == [
        ["<b>Ana", ["unjudged"], None, "x = 1", []],
        ["<b>Ana", ["unjudged"], None, "x = 1", []],
        ["bo", ["unjudged"], "bo/a.py", files["bo/a.py"], [["b.py", "import c"], ["c.py", ""]]],
        ["cy", ["unjudged"], None, None, []],
    ]
    words = reply["words"]["en"]
    assert words["columns"] == ["Pupil", "Result", "Shortest", "Reason"]
    assert "Press Run" in words["csv"] and "Press Run" in words["report"]
    assert "--" not in json.dumps(reply["words"]) and "<b>" not in words["report"]


def test_the_page_marks_from_the_teachers_file_which_gets_no_row():
    files = {"mine.py": EXERCISE, "ana.py": HALF}
    request = {
        "files": [[name, len(text)] for name, text in files.items()],
        "links": [{"author": "Bo", "source": RIGHT}],
        "title": "class",
        "exercise": {"file": EXERCISE, "title": "Numbers"},
    }
    body = json.dumps(request) + "\n" + "".join(files.values())
    words = json.loads(hosted(classes.checked(body.encode())))["words"]["fr"]
    assert [row[:4] for row in words["rows"]] == [
        ["ana.py", "juste", "faux", "1,5"],
        ["Bo", "juste", "juste", "3,5"],
    ]
    assert "<pre>square(3)</pre>" in words["report"]
