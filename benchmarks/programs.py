"""How long a learner and a teacher wait: python -m benchmarks.programs"""

import json
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.report import print_table
from dedale import runner
from dedale.trace.packing import pack
from tests.learner.corpus import FOLDER, RIGHT, right, wrong
from tests.mazes import open_grid
from tests.running import dedale

BREADTH_FIRST = ["largeur", "paths_in_queue", "distances", "classe_file", "nodes"]


def watch_seconds(name: str) -> float:
    start = time.perf_counter()
    trace = runner.watch(right(name), open_grid(30, 50, (0, 0), (29, 49)))
    pack([trace])
    assert trace.status == "found"
    return time.perf_counter() - start


def class_seconds() -> float:
    """The test suite's 12 right solvers and 12 wrong ones, and 6 of the wrong ones again."""
    programs = [*map(right, RIGHT), *map(wrong, RIGHT), *map(wrong, list(RIGHT)[6:])]
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(FOLDER / "structures.py", folder)
        for number, program in enumerate(programs):
            Path(folder, f"{number}.py").write_text(program.source, encoding="utf-8")
        start = time.perf_counter()
        assert len(json.loads(dedale("check", folder, "--json").stdout)) == 30
        return time.perf_counter() - start


def main() -> None:
    watches = [statistics.median(watch_seconds(name) for _ in range(3)) for name in BREADTH_FIRST]
    rows = [
        [
            "`watch`: a BFS on an open 50×30 grid",
            "1 s",
            f"{min(watches):.2f} to {max(watches):.2f} s",
        ],
        ["`check`: a folder of 30 programs", "30 s", f"{class_seconds():.1f} s"],
    ]
    print_table(["what", "target", "measured"], rows)


if __name__ == "__main__":
    main()
