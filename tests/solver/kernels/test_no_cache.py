"""A big maze is solved even where numba can keep nothing."""

import json
import shutil
from pathlib import Path

import dedale as package
from dedale.solver import kernels
from dedale.solver.solve import WorkDone
from tests.mazes import open_grid
from tests.running import dedale

BIG = open_grid(600, 1000, (300, 100), (300, 130))


def test_with_a_read_only_install_and_home(tmp_path, monkeypatch):
    """Files stand where the folders would go, since permissions do not stop an administrator."""
    no_cache = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(package.__file__).parent, tmp_path / "dedale", ignore=no_cache)
    (tmp_path / "dedale/solver/kernels/__pycache__").touch()
    (tmp_path / "home").touch()
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    for name in ("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    run = dedale("solve", "-", "--json", input=BIG.to_text())
    assert (run.returncode, json.loads(run.stdout)["steps"]) == (0, 30)
    assert "at each run" in run.stderr


def test_with_a_cache_that_fails_on_a_full_disk(monkeypatch):
    def fail(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr(kernels, "explore", fail)
    monkeypatch.setattr(WorkDone, "visits", 0)
    assert package.solve(BIG).steps == 30
