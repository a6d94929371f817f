import subprocess
import sys

import pytest

from dedale.programs.running.notebooks import python_of, with_a_cell_restored


@pytest.mark.parametrize(
    ("cells", "x"),
    [
        (["x = 1", "%%writefile draft.py\nx = 2"], 1),
        (["x = 1", "\n%%bash\nx=2\necho it's"], 1),
        (["x = 1", "%%timeit\nx = 2"], 1),
        (["%%time\n%matplotlib inline\nx = 2"], 2),
        (["%%capture out\nx = 2"], 2),
        (["%time x = 2"], 2),
        (["x = %time 1 + 1"], 2),
        (["x = !ls"], []),
        (["x = 1\nif x:\n    !echo it's ( \\\n  more\n    x = 2"], 2),
        (["pip install numpy", "ls", "list.pop?", "??len", "x = 2"], 2),
        (["ls = 2", "x = ls"], 2),
        (["!ls\nx = '''\n%d\n!a\nb?\n'''"], "\n%d\n!a\nb?\n"),
        (["!ls\nn = 5\nx = (7\n%n\n!= 0)"], True),
        (["  x = 1\n  x += 1"], 2),
        ([">>> for x in range(3):\n...     pass"], 2),
        (["x = 1", "x = 3\ndef f():\n    # to do", "x += 1"], 2),
        (["x = 1", "return 3", "x = '''", "x += 1"], 2),
        (["x = 1", "from __future__ import annotations\nglobal x\nx += 1"], 2),
        (["async def f():\n    return 1", "y = 1\nx = y + await f()"], 2),
    ],
)
def test_cells_do_what_they_do_in_jupyter(cells, x):
    names = {}
    exec(python_of(cells), names)
    assert names["x"] == x


def test_a_file_that_a_cell_writes_can_be_imported_by_a_later_one(tmp_path):
    cells = ["%%writefile m.py\nx = 1", "%%writefile -a m.py\nx += 1", "import m\nprint(m.x)"]
    command = [sys.executable, "-S", "-c", python_of(cells)]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == "2\n"


def test_a_cell_that_was_set_aside_comes_back_on_its_own_lines():
    source = python_of(["x = 1", "!ls\ndef f(:\n\n    pass", "y = ("])
    first, second = with_a_cell_restored(source)
    assert first == "x = 1\n\npass  # !ls\ndef f(:\n\n    pass\n\n#? y = (\n"
    assert second.splitlines()[7] == "y = ("
