"""Status 1 says that there is no path, so no failure may give it."""

import os
import subprocess
import sys

import pytest

from tests.guessing.corpus import FOLDER
from tests.running import COMMAND

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")


@pytest.fixture(autouse=True)
def buffered(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        yield pipe


@pytest.fixture
def full_disk():
    with open("/dev/full", "wb") as file:
        yield file


def run(words, stdout=None, stderr=subprocess.PIPE):
    return subprocess.run(words, stdout=stdout, stderr=stderr, encoding="utf-8", timeout=120)


@pytest.mark.parametrize("words", ["solve corridor", "solve island --json", "--help"])
def test_a_full_disk_is_named(words, full_disk):
    failed = run([*COMMAND, *words.split()], full_disk)
    assert (failed.returncode, failed.stderr.count("\n")) == (3, 1)
    assert "No space left" in failed.stderr


@pytest.mark.parametrize("words", ["solve corridor", "generate 99x99 --seed 1", "--help"])
def test_a_closed_pipe_ends_quietly(words, closed_pipe):
    failed = run([*COMMAND, *words.split()], closed_pipe)
    assert (failed.returncode, failed.stderr) == (141, "")


def test_marks_are_saved_even_if_their_table_cannot_be_printed(tmp_path, closed_pipe):
    (tmp_path / "rings.py").write_bytes((FOLDER / "rings.py").read_bytes())
    words = ["check", tmp_path, "--trust", "--csv", tmp_path / "marks.csv"]
    failed = run([*COMMAND, *words], closed_pipe)
    assert (failed.returncode, failed.stderr) == (141, "")
    assert b"rings.py" in (tmp_path / "marks.csv").read_bytes()


def test_bad_input_keeps_its_status_when_nothing_can_be_said(full_disk):
    assert run([*COMMAND, "solve", "nowhere.txt"], stderr=full_disk).returncode == 2


@pytest.mark.parametrize(
    ("error", "message"),
    [("KeyError(7)", "KeyError: 7\ndedale: this is a fault in Dédale"), ("EOFError", "a fault"),
     ("SystemExit('why')", "a fault"), ("MemoryError", "not enough memory")],
)  # fmt: skip
def test_an_unforeseen_failure(error, message):
    script = f"""
import dedale.cli.solve
def fail(*_): raise {error}
dedale.cli.solve.explore = fail
dedale.cli.main()
"""
    failed = run([sys.executable, "-c", script, "solve", "corridor"])
    assert (failed.returncode, message in failed.stderr) == (3, True)
