"""How long a learner and a teacher wait: python -m benchmarks.programs"""

import ast
import json
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.report import print_table
from dedale.hosts import runner
from dedale.programs.program import Program
from dedale.trace.packing import pack
from tests.exercises import FIRST_PROGRAM, MISTAKES, SOLUTIONS
from tests.guessing.corpus import FOLDER, RIGHT, right, wrong
from tests.mazes import open_grid
from tests.running import dedale

RUNS = 7
BREADTH_FIRST = ["largeur", "paths_in_queue", "distances", "classe_file", "nodes"]
HANOI = """
def move(count, source, spare, target):
    if count:
        move(count - 1, source, target, spare)
        print(source, "to", target)
        move(count - 1, spare, source, target)

move(3, "A", "B", "C")
"""


def watch_seconds(
    name: str, rows: int, cols: int, own_data: bool, children: runner.Children
) -> float:
    """From the request to the packed trace, as `dedale watch` serves it: a process is waiting."""
    program, maze = right(name), open_grid(rows, cols, (0, 0), (rows - 1, cols - 1))
    if own_data:
        tiny = runner.watch(program, open_grid(2, 2, (0, 0), (1, 1)), children=children)
        function = tiny.convention.call.function
        demo = f"{function}([[0] * {cols} for _ in range({rows})], (0, 0), {maze.goal})\n"
        kept = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
        statements = ast.parse(program.source).body
        last = max(place for place, node in enumerate(statements) if isinstance(node, kept))
        definitions = statements[: last + 1]
        program = replace(program, source=ast.unparse(ast.Module(definitions, [])) + "\n" + demo)
    time.sleep(0.5)  # between two saves
    start = time.perf_counter()
    watch = runner.watch(program, None if own_data else maze, children=children)
    pack([watch.trace])
    assert len(watch.visits) >= rows * cols - 3 and not watch.trace.failed, name
    return time.perf_counter() - start


def watch_figures(rows: int, cols: int, own_data: bool, trust: bool) -> str:
    with runner.Children(trust, keeps_spare=True) as children:
        times = [
            statistics.median(watch_seconds(name, rows, cols, own_data, children) for _ in range(3))
            for name in BREADTH_FIRST
            if rows < 100 or name != "classe_file"  # its marks are in a list: it takes seconds
        ]
    return f"{statistics.median(times):.2f} s ({min(times):.2f} to {max(times):.2f})"


def command_seconds(source: str, words: list[str], trust: bool) -> float:
    """From the start of the command to its exit: the median of several runs."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "mine.py").write_text(source, encoding="utf-8")
        times = []
        for _ in range(RUNS):
            start = time.perf_counter()
            dedale(*words, Path(folder, "mine.py"), "--json", *options_for(trust), check=True)
            times.append(time.perf_counter() - start)
    return statistics.median(times)


def class_seconds(trust: bool) -> float:
    """The test suite's 12 right solvers and 12 wrong ones, and 6 of the wrong ones again."""
    programs = [*map(right, RIGHT), *map(wrong, RIGHT), *map(wrong, list(RIGHT)[6:])]
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(FOLDER / "structures.py", folder)
        for number, program in enumerate(programs):
            Path(folder, f"{number}.py").write_text(program.source, encoding="utf-8")
        start = time.perf_counter()
        rows = json.loads(dedale("check", folder, "--json", *options_for(trust)).stdout)
        assert sum(row["verdict"] != "unjudged" for row in rows) == 30
        return time.perf_counter() - start


def exercise_seconds(trust: bool) -> float:
    """A third of the pupils are right, a third make the usual mistake, and a third crash."""
    solution = SOLUTIONS["dijkstra"]["en"]
    sources = [solution, MISTAKES["dijkstra"]["en"], solution.replace(".items()", ".item()")] * 10
    with tempfile.TemporaryDirectory() as folder:
        for number, source in enumerate(sources):
            Path(folder, f"{number}.py").write_text(source, encoding="utf-8")
        start = time.perf_counter()
        run = dedale("check", folder, "--exercise", "dijkstra", "--json", *options_for(trust))
        assert [row["verdict"] for row in json.loads(run.stdout)].count("wrong") == 20
        return time.perf_counter() - start


def options_for(trust: bool) -> list[str]:
    return ["--trust"] if trust else []


def in_seconds(measure: Callable[[bool], float]) -> list[str]:
    return [f"{measure(trust):.2f} s" for trust in (False, True)]


def command_rows() -> list[list[str]]:
    function = FIRST_PROGRAM
    script = f"{function}\nprint(solve([[0, 0, 1], [1, 0, 0], [1, 0, 0]], (0, 0), (2, 2)))\n"
    commands = [
        ("`watch --json`: a small file with its own grid", "1 s", script, "watch"),
        ("`watch --json`: a small file with only a function", "1 s", function, "watch"),
        ("`watch --json`: the first, importing NumPy", "", f"import numpy\n{script}", "watch"),
        ("`check`: one right program", "", function, "check"),
    ]
    rows = [
        [what, target, *in_seconds(partial(command_seconds, source, [command]))]
        for what, target, source, command in commands
    ]
    rows.append(["`check`: a folder of 30 programs", "20 s", *in_seconds(class_seconds)])
    return [*rows, ["`check --exercise`: 30 pupils", "12 s", *in_seconds(exercise_seconds)]]


def hanoi_seconds(trust: bool) -> float:
    """From the request to the packed trace. It paints no board, and so nothing is looked for."""
    program, times = Program("hanoi.py", HANOI), []
    with runner.Children(trust, keeps_spare=True) as children:
        for _ in range(RUNS):
            time.sleep(1)  # between two saves
            start = time.perf_counter()
            pack([runner.watch(program, None, children=children).trace])
            times.append(time.perf_counter() - start)
    return statistics.median(times)


def save_rows() -> list[list[str]]:
    rows = [["`watch`: Hanoi, with three discs", "0.3 s", *in_seconds(hanoi_seconds)]]
    for (height, width), target in (((30, 50), "0.6 s"), ((100, 100), "4 s")):
        for whose, own_data in (("its own", True), ("our", False)):
            figures = [watch_figures(height, width, own_data, trust) for trust in (False, True)]
            rows.append([f"`watch`: a BFS on {whose} open {width}×{height} grid", target, *figures])
    return rows


def main() -> None:
    print_table(["what", "target", "confined", "`--trust`"], command_rows() + save_rows())


if __name__ == "__main__":
    main()
