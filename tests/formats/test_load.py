import subprocess
import sys

import pytest

from dedale import DedaleError, Maze, load


def test_a_file_comes_before_the_example_of_the_same_name(tmp_path, monkeypatch):
    assert load("corridor").rows == 6
    monkeypatch.chdir(tmp_path)
    (tmp_path / "corridor").write_text("S.E")
    assert load("corridor") == Maze.from_text("S.E")


def test_a_missing_file_gets_the_list_of_examples():
    with pytest.raises(DedaleError, match=r"neither a file nor an example.*corridor"):
        load("coridor")


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(DedaleError, match="is a folder"):
        load(tmp_path)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with open(tmp_path / "huge.txt", "wb") as file:
        file.truncate(64 * 2**20 + 1)
    with pytest.raises(DedaleError, match="limit of 64"):
        load(tmp_path / "huge.txt")


def test_libraries_wait_until_a_file_needs_them():
    code = "import sys, dedale; dedale.load('corridor'); print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "dedale.formats" in imported
    assert not {"openpyxl", "charset_normalizer"} & set(imported)
