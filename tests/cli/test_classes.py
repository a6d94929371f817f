import csv
import io
import json
import os
import signal
import subprocess
import sys
import time
from zipfile import ZipFile

import psutil
import pytest

from dedale import DedaleError
from dedale.learner.classroom import archives
from dedale.learner.classroom.gathering import gather
from tests.learner.corpus import FOLDER, right, wrong
from tests.running import dedale, on_terminal


def zipped(members):
    with ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture(scope="module")
def handed_in(tmp_path_factory):
    """As Moodle packs a class's work."""
    solver = right("rings").source
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": solver}]})
    members = {
        "=1+1/<b>.py": wrong("flat_heap").source,
        "_ana/laby.py.txt": right("largeur").source.replace("\n", "\r\n").encode("cp1252"),
        "bo/tp.ipynb": notebook,
        "cy/broken.py": "def f(:",
        "di/travail.zip": zipped(
            {
                "pile_chainee.py": right("pile_chainee").source,
                "structures.py": ("# é\n" + (FOLDER / "structures.py").read_text()).encode(
                    "cp1252"
                ),
                "__MACOSX/._pile_chainee.py": b"\0",
            }
        ),
        "ed/rapport.docx": b"PK",
        "fa/slow.py": right("every_path").source,
    }
    path = tmp_path_factory.mktemp("class") / "class.zip"
    path.write_bytes(zipped(members))
    return path


def test_in_a_class_nobody_vanishes(handed_in):
    run = dedale("check", handed_in, "--json", "--corners")
    rows = [
        (row["file"].partition("class.zip/")[2], row["verdict"], row["passed"])
        for row in json.loads(run.stdout)
    ]
    assert run.returncode == 1
    assert rows == [
        ("=1+1/_b_.py", "wrong", False),
        ("_ana/laby.py.txt", "right", True),
        ("bo/tp.ipynb", "right", True),
        ("cy/broken.py", "unjudged", False),
        ("di/travail.zip/pile_chainee.py", "right", True),
        ("fa/slow.py", "partial", True),
    ]
    assert json.loads(run.stdout)[0]["maze"] == "S#E\n"
    assert run.stderr.split("\n")[2:-1] == [
        "  di/travail.zip/__MACOSX — a folder made by Python or by an editor",
        "  ed/rapport.docx — not a Python program",
        "  di/travail.zip/structures.py — a module that pile_chainee.py imports",
    ]


def test_a_class_as_a_table_a_sheet_for_french_excel_and_a_report(handed_in, tmp_path):
    with ZipFile(handed_in) as archive:
        archive.extractall(tmp_path / "class")
    sheet, report = tmp_path / "notes.csv", tmp_path / "report.html"
    options = ["--corners", "--trust", "--csv", sheet, "--report", report, "--lang", "fr"]
    screen = on_terminal("check", tmp_path / "class", *options)
    assert "Vérification" in screen and "Faux\xa0: 1. Non jugés\xa0: 1." in screen
    rows = list(csv.reader(sheet.read_bytes().decode().splitlines(), delimiter=";"))
    assert [row[:2] for row in rows[:2]] == [
        ["\ufeffFichier", "Résultat"],
        ["'=1+1/<b>.py", "faux"],
    ]
    assert [row[1] for row in rows[2:]] == [
        "juste",
        "juste",
        "non jugé",
        "juste",
        "partiel",
        "écarté",
    ]
    html = report.read_text(encoding="utf-8")
    assert (html.count("<section"), html.count("<svg"), "<b>" in html) == (7, 1, False)
    assert "faux\xa0: il peut n’y avoir aucun chemin (1)" in html
    assert not list(tmp_path.rglob("__pycache__"))


def test_an_archive_is_never_unpacked_outside_its_scratch_folder(tmp_path):
    names = ["../../out.py", "/abs.py", "a\\..\\..\\back.py", "C:/drive.py", "same.py", "./same.py"]
    (tmp_path / "class.zip").write_bytes(zipped(dict.fromkeys(names, "")))
    work = gather(tmp_path / "class.zip", scratch := tmp_path / "deep" / "scratch")
    assert len(work.programs) == len(names)
    assert {path.is_relative_to(scratch) for path in tmp_path.rglob("*.py")} == {True}


def test_an_archive_past_a_limit_is_left_out_or_refused(tmp_path):
    deep = zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({"lost.py": ""})})})})
    members = {"deep.zip": deep, "bad.zip": b"no", "old.rar": b""}
    for name, content in members.items():
        (tmp_path / "class" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "class" / name).write_bytes(content)
    left_out = gather(tmp_path / "class", tmp_path / "scratch").left_out
    assert [why.key.partition(".")[2] for why in left_out.values()] == [
        "damaged",
        "too_deep",
        "other_archive",
    ]
    (tmp_path / "big.zip").write_bytes(zipped({"big.py": "#" * 2000}))
    with pytest.raises(DedaleError, match="goes past"):
        archives.unpack(tmp_path / "big.zip", tmp_path / "big", archives.Allowance(size=1000))
    assert not (tmp_path / "big").exists()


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
