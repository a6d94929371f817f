import time

import psutil
import pytest

from dedale import Maze, runner
from dedale.learner.checking.mazes import Promises, larger_mazes, tiny_mazes
from dedale.learner.program import Program
from dedale.searches.bfs import bfs
from tests.learner.corpus import FOLDER, RIGHT, WRONG, right, wrong

BFS = (FOLDER / "paths_in_queue.py").read_text(encoding="utf-8")


def check(source, shortest=False, promises=None, **options):
    program = Program(str(FOLDER / "pupil.py"), source, **options)
    return runner.check(program, promises or Promises(), shortest)


def wrapping(body):
    """A solver whose body may use `path`, the right answer."""
    return f"{BFS}\ndef solve(grid, start, goal):\n    path = shortest(grid, start, goal)\n    {body}\n"


def test_every_maze_of_up_to_six_cells_comes_once_and_smallest_first():
    mazes = list(tiny_mazes(Promises()))
    sizes = [len(maze.costs) for maze in mazes]
    assert (len(mazes), len(set(mazes)), sizes) == (3469, 3469, sorted(sizes))


def test_promises_narrow_the_mazes():
    promises = Promises(solvable=True, square=True, bordered=True, corners=True, distinct=True)
    mazes = list(
        filter(None, map(promises.dressed, [*tiny_mazes(promises), *larger_mazes(promises)]))
    )
    assert len(mazes) > 150
    for maze in mazes:
        assert (maze.start, maze.goal) == ((1, 1), (maze.cols - 2, maze.rows - 2))
        assert bfs(maze, *maze.ends()) and not any(maze.costs[: maze.cols])


@pytest.mark.parametrize("name", RIGHT)
def test_no_right_solver_fails(name):
    verdict = runner.check(right(name), Promises(), shortest=False)
    assert (verdict.passed, verdict.shortest) == (True, RIGHT[name][0])
    remarks = {remark.key for remark in verdict.remarks}
    assert ("remark.recursion" in remarks) == (name in ("marking", "recursif"))
    assert "remark.slow" in remarks or name != "every_path"


@pytest.mark.parametrize("name", WRONG)
def test_every_planted_mistake_is_caught_and_explained(name):
    verdict, (*_, fault, cause) = (
        runner.check(wrong(name), Promises(), name == "largeur"),
        WRONG[name],
    )
    assert (verdict.passed, verdict.smallest, verdict.reason.key) == (False, True, f"fault.{fault}")
    assert (verdict.cause and verdict.cause.key) == (cause and f"cause.{cause}")


def test_a_longer_path_is_reported_but_fails_only_when_asked():
    verdict = runner.check(wrong("largeur"), Promises(), shortest=False)
    assert (verdict.passed, verdict.shortest) == (True, False)


def test_a_failure_on_a_larger_maze_is_shrunk_but_not_called_the_smallest():
    verdict = check(wrapping("return path if len(path) < 9 else None"))
    maze = Maze.from_text(verdict.maze)
    assert (verdict.smallest, len(bfs(maze, *maze.ends()))) == (False, 9)
    assert len(maze.costs) <= 25


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("return len(path) or None", None),
        ("return iter(path)", None),
        ("return float(len(path) - 1) if path else float('inf')", None),
        ("return len(path) if len(path) > 1 else len(path) - 1", "counted_steps"),
        ("return 0 if path else None", "impossible_length"),
        ("return path[1:] or path", "first"),
        ("return path[:-1] or path", "last"),
        ("return path, 12", "unreadable"),
        ("raise SystemExit", "exit"),
        ("return input()", "input"),
        ("while True: print('x' * 1000)", "output"),
        ("return bytearray(10**11)", "memory"),
        ("return __import__('ctypes').string_at(0)", "died"),
        ("return __import__('os')._exit(0)", "died"),
        ("return __import__('time').sleep(5) or path", None),
    ],
)
def test_answers_and_accidents(body, fault):
    verdict = check(wrapping(body))
    assert verdict.reason.key == (f"fault.{fault}" if fault else "check.passed")
    assert (verdict.maze is None) == verdict.passed


def test_a_memory_hog_is_stopped():
    assert check(wrapping("return [b'x' * 2**26 for _ in range(999)]")).reason.key == "fault.memory"


def test_a_bare_except_is_killed_from_outside_with_what_it_started(tmp_path):
    source = f"""
import subprocess, sys
def spin():
    while True:
        try:
            while True: sum(range(99))
        except: pass
def solve(grid, start, goal):
    helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    open({str(tmp_path / "pid")!r}, "w").write(str(helper.pid))
    open("litter.txt", "w")
    while True:
        try: spin()
        except: pass
"""
    verdict = check(source)
    assert (verdict.reason.key, verdict.maze) == ("fault.endless", "S\ngoal: 0,0\n")
    time.sleep(0.1)
    pid = int((tmp_path / "pid").read_text())
    assert not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    assert not list(FOLDER.glob("litter*"))


def test_a_demo_at_the_top_level_does_no_harm():
    demo = "import absent_module\ndef main():\n    while True: pass\nmain()\nwhile True: print(1)\nexit()\n"
    assert check(BFS + demo).passed


def test_a_missing_module_is_named_when_it_is_needed():
    verdict = check("import absent_module\ndef solve(a, b, d):\n    return absent_module.go()")
    assert "line 1: ModuleNotFoundError" in verdict.reason.text("en")


GLOBAL_STYLE = """
laby = [[1, 1], [0, 1]]
sortie = (1, 1)
def libre(x, y):
    return 0 <= y < len(laby) and 0 <= x < len(laby[0]) and laby[y][x] == 1
def explorer(x, y):
    if not libre(x, y): return False
    if (x, y) == sortie: return True
    laby[y][x] = 2
    return explorer(x + 1, y) or explorer(x, y + 1) or explorer(x - 1, y) or explorer(x, y - 1)
print(explorer(0, 0))
"""


def test_when_no_function_fits_the_call_that_is_suggested_works():
    reason = check(GLOBAL_STYLE).reason
    assert "There are libre(x, y) and explorer(x, y)" in reason.text("en")
    call = reason.values["call"].strip("'")
    assert sorted(call.split("; ")) == [
        "explorer(start[0], start[1])",
        "laby = grid",
        "sortie = goal",
    ]
    assert check(GLOBAL_STYLE, call=call, zero_is_wall=True, xy=True).passed


def test_several_functions_need_a_choice():
    source = BFS + "\ndef lazy(grid, start, goal):\n    return None\n"
    assert check(source).reason.key == "program.several"
    assert [check(source, function=name).passed for name in ("shortest", "lazy", "other")] == [
        True,
        False,
        False,
    ]


def test_a_promise_excuses_what_it_rules_out():
    assert runner.check(wrong("distances"), Promises(square=True), False).passed
    assert runner.check(wrong("every_path"), Promises(bordered=True), False).passed
    assert runner.check(wrong("flat_heap"), Promises(solvable=True), False).passed
    assert runner.check(wrong("paths_in_queue"), Promises(distinct=True), False).passed


def test_future_annotations_apply_to_the_whole_file():
    assert check(f"from __future__ import annotations\nclass Node:\n    parent: Node\n{BFS}").passed


def test_an_estimate_that_is_too_high_is_caught():
    squared = right("heap_astar").source.replace("abs(y - goal[0])", "(y - goal[0]) ** 2")
    squared = squared.replace("abs(x - goal[1])", "(x - goal[1]) ** 2")
    assert check(squared, shortest=True).reason.key == "fault.longer"


def test_ignoring_walls_is_not_blamed_on_the_lack_of_a_path():
    verdict = check(BFS.replace("grid[near[0]][near[1]] or ", ""))
    assert (verdict.reason.key, verdict.cause) == ("fault.wall", None)


@pytest.mark.parametrize(
    ("source", "call"),
    [
        ("def f(laby, xd, yd, xa, ya): pass", "f(grid, start[0], start[1], goal[0], goal[1])"),
        ("def f(depart, arrivee, laby): pass", "f(start, goal, grid)"),
        (
            "class L:\n def __init__(self, g): pass\n def go(self, a, b): pass",
            "L(grid).go(start, goal)",
        ),
        (
            "m = [[0]]\nH = len(m)\ndef f(i, j): return m[i][j] + H",
            "m = grid; H = len(m); f(start[0], start[1])",
        ),
    ],
)
def test_the_call_is_suggested_from_the_names(source, call):
    assert check(source).reason.values["call"] == f"'{call}'"
