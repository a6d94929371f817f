import csv
import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.guessing.corpus import FOLDER, right, wrong
from tests.marking.classroom.classes import EXERCISE, HALF, RIGHT, laid_out, notebook, zipped
from tests.running import in_process, on_terminal


def test_a_class_gives_an_object_a_program_and_one_for_a_pupil_with_none(tmp_path):
    structures = "# é\n" + (FOLDER / "structures.py").read_text(encoding="utf-8")
    own = {
        "pile_chainee.py": right("pile_chainee").source,
        "structures.py": structures.encode("cp1252"),
        "__MACOSX/._pile_chainee.py": b"\0",
    }
    members = {
        "=1+1/<b>.py": wrong("flat_heap").source,
        "cy/broken.py": "def f(:",
        "Di Lo_12_assignsubmission_file/travail.zip": zipped(own),
        "ed/rapport.docx": b"PK",
    }
    (tmp_path / "class.zip").write_bytes(zipped(members))
    run = in_process("check", tmp_path / "class.zip", "--json", "--corners", "--trust")
    objects = json.loads(run.stdout)
    assert run.returncode == 1
    assert [(row["pupil"], os.path.basename(row["file"]), row["verdict"]) for row in objects] == [
        ("=1+1", "_b_.py", "wrong"),
        ("cy", "broken.py", "unjudged"),
        ("Di Lo", "pile_chainee.py", "right"),
        ("ed", "rapport.docx", "unjudged"),
    ]
    assert (objects[0]["maze"], objects[0].keys()) == ("S#E\n", objects[3].keys())
    assert [line.rpartition("/")[2] for line in run.stderr.split("\n")[2:-1]] == [
        "__MACOSX — a folder made by Python or by an editor",
        "rapport.docx — not a Python program",
        "structures.py — a module that pile_chainee.py imports",
    ]


def test_a_class_as_a_table_a_sheet_for_french_excel_and_a_report(tmp_path):
    files = {
        "=1+1/<b>.py": wrong("flat_heap").source,
        "_ana/laby.py.txt": right("largeur").source.replace("\n", "\r\n").encode("cp1252"),
        "bo/tp.ipynb": notebook("x = 1", "def largeur(grille, depart, arrivee):\n    # à faire"),
        "ed/rapport.docx": b"PK",
    }
    sheet, report = tmp_path / "notes.csv", tmp_path / "report.html"
    options = ["--corners", "--trust", "--csv", sheet, "--report", report, "--lang", "fr"]
    screen = on_terminal("check", laid_out(tmp_path / "class", files), *options)
    assert "Vérification" in screen and "Faux\xa0: 1. Non jugés\xa0: 2." in screen
    rows = list(csv.reader(sheet.read_bytes().decode().splitlines(), delimiter=";"))
    assert [(row[0], row[1], row[-1]) for row in rows] == [
        ("\ufeffÉlève", "Résultat", "Fichier"),
        ("'=1+1", "faux", "'=1+1/<b>.py"),
        ("_ana", "juste", "_ana/laby.py.txt"),
        ("bo", "non jugé", "bo/tp.ipynb"),
        ("ed", "non jugé", "ed/rapport.docx"),
    ]
    assert "expected an indented block" in rows[3][3]
    html = report.read_text(encoding="utf-8")
    assert (html.count("<section"), html.count("<svg"), "<b>" in html) == (5, 1, False)
    assert "faux\xa0: il peut n’y avoir aucun chemin (1)" in html
    assert not list(tmp_path.rglob("__pycache__"))


@pytest.mark.parametrize("path", ["", "ana.py"])
def test_the_exercises_file_gets_no_row_and_no_pupil_can_read_it(tmp_path, path):
    reader = "def double(n):\n    return 2 * n + len(open('key/exercise.py').read())\n"
    laid_out(tmp_path, {"key/exercise.py": EXERCISE, "ana.py": reader})
    options = ["--exercise", tmp_path / "key" / "exercise.py", "--trust", "--json"]
    objects = json.loads(in_process("check", tmp_path / path, *options).stdout)
    assert [row["pupil"] for row in objects] == ["ana.py"]
    assert objects[0]["functions"] == {"double": "right", "square": "wrong"}
    assert (repr(objects[0]["points"]), objects[0]["out_of"]) == ("1.5", 3.5)


def test_one_file_is_explained_function_by_function(tmp_path):
    laid_out(tmp_path, {"exercise.py": EXERCISE, "ana.py": HALF})
    run = in_process(
        "check", tmp_path / "ana.py", "--exercise", tmp_path / "exercise.py", "--trust"
    )
    lines = run.stdout.splitlines()
    assert (run.returncode, lines[-1]) == (1, "Points: 1.5 out of 3.5.")
    assert {"✓ double: right", "✗ square: wrong", "    square(3)"} <= set(lines)


def test_an_exercise_refuses_the_options_that_guess(tmp_path):
    laid_out(tmp_path, {"ana.py": RIGHT})
    run = in_process("check", tmp_path, "--exercise", "shortest", "--xy", "--corners")
    assert run.returncode == 2 and "does not go with --xy and --corners" in run.stderr


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_being_ended_leaves_no_child_and_no_scratch_folder(tmp_path, number):
    scratch, started = tmp_path / "scratch", tmp_path / "started"
    scratch.mkdir()
    program = tmp_path / "own" / "hang.py"  # what it writes in its own folder goes to a copy
    program.parent.mkdir()
    program.write_text(f"import threading\nopen({str(started)!r}, 'w')\nthreading.Event().wait()")
    command = [sys.executable, "-m", "dedale", "check", program, "--trust"]
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(scratch)}) as parent:
        while not started.exists():
            assert parent.poll() is None, "it ended without running the file"
            time.sleep(0.05)
        children = psutil.Process(parent.pid).children(recursive=True)
        assert children and list(scratch.iterdir())
        parent.send_signal(number)
    _, alive = psutil.wait_procs(children, timeout=2)
    assert (
        [one for one in alive if one.status() != psutil.STATUS_ZOMBIE],
        list(scratch.iterdir()),
    ) == ([], [])
