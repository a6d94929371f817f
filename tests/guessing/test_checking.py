import pytest

from dedale import Graph, Maze
from dedale.language import LANGUAGES
from dedale.language.starters import starter
from dedale.marking.checks.wording import how_judged, reason_of
from dedale.marking.mazes import dressed, larger_mazes, tiny_mazes
from dedale.marking.problems import TASKS, Promises
from dedale.searches.bfs import bfs
from tests.guessing.corpus import FOLDER, RIGHT, WRONG, right, wrong
from tests.jobs import check, said

BFS = (FOLDER / "paths_in_queue.py").read_text(encoding="utf-8")
SIBLINGS = {"structures.py": (FOLDER / "structures.py").read_text(encoding="utf-8")}
QUICK = ("corners",)  # a promise that leaves far fewer mazes to try


def wrapping(body):
    """A solver whose body may use `path`, the right answer."""
    return f"{BFS}\ndef solve(grid, start, goal):\n    path = shortest(grid, start, goal)\n    {body}\n"


def keys(verdict):
    return [sentence.key for sentence in verdict.remarks]


def test_every_maze_of_up_to_six_cells_comes_once_and_smallest_first():
    mazes = list(tiny_mazes(Promises()))
    sizes = [len(maze.costs) for maze in mazes]
    assert (len(mazes), len(set(mazes)), sizes) == (3469, 3469, sorted(sizes))


def test_promises_narrow_the_mazes():
    promises = Promises(square=True, bordered=True, corners=True)
    mazes = [dressed(maze, promises) for maze in [*tiny_mazes(promises), *larger_mazes(promises)]]
    mazes = list(filter(None, mazes))
    assert len(mazes) > 150
    for maze in mazes:
        assert (maze.start, maze.goal) == ((1, 1), (maze.cols - 2, maze.rows - 2))
        assert not any(maze.costs[: maze.cols])


@pytest.mark.parametrize("name", RIGHT)
def test_no_right_solver_fails(name):
    verdict = check(right(name).source, files=SIBLINGS)
    assert (verdict.kind, verdict.shortest) == (
        "partial" if name == "every_path" else "right",
        RIGHT[name][0],
    )
    assert ("remark.recursion" in keys(verdict)) == (name in ("marking", "recursif", "every_path"))


@pytest.mark.parametrize("name", WRONG)
def test_every_planted_mistake_is_caught_and_explained(name):
    *_, fault, cause = WRONG[name]
    verdict = check(wrong(name).source, shortest=fault == "longer", files=SIBLINGS)
    assert (verdict.kind, verdict.reason.key) == ("wrong", f"fault.{fault}")
    assert (verdict.cause and verdict.cause.key) == (cause and f"cause.{cause}")


def test_a_longer_path_is_reported_but_fails_only_when_asked():
    verdict = check(wrong("largeur").source, *QUICK)
    assert (verdict.kind, verdict.shortest) == ("right", False)


def test_a_failure_on_a_larger_maze_is_shrunk_but_not_called_the_smallest():
    example = check(wrapping("return path if len(path) < 14 else None")).counterexample
    assert (example.is_smallest, len(bfs(example.board, *example.board.ends()))) == (False, 14)
    assert len(example.board.costs) <= 50


def test_a_promise_excuses_what_it_rules_out_and_is_suggested():
    for name, promise in [
        ("distances", "square"),
        ("every_path", "bordered"),
        ("flat_heap", "solvable"),
    ]:
        assert f"promise.{promise}" in keys(check(wrong(name).source))
        assert check(wrong(name).source, promise, *QUICK).passed


@pytest.mark.parametrize(
    ("body", "how"),
    [
        ("return len(path) or None", "a length that counts the start, which it returns."),
        ("return iter(path)", "a path, which it returns."),
        ("return float(len(path) - 1) if path else float('inf')", "a length, which it returns."),
        ("return 12, path", "a path, in part [1] of what it returns."),
        ("return {'route': path, 'found': bool(path)}", "in part .route of what it returns."),
        ("return path[:0:-1] if path else False", "back to the start. The path leaves out the start."),
        ("return dict(zip(path[1:], path))", "a table of parents, which it returns."),
        ("return [[int((r, c) in path) for c in range(len(grid[0]))] for r in range(len(grid))]", "marked in a grid, which it returns."),
        ("return path and ''.join('RDLU'[DIRECTIONS.index((b[0] - a[0], b[1] - a[1]))] for a, b in zip(path, path[1:]))", "moves, which it returns."),
        ("if not path: raise ValueError('none')\n    return path", "a path, which it returns."),
    ],
)  # fmt: skip
def test_any_steady_way_of_answering_is_read_and_said(body, how):
    verdict = check(wrapping(body), *QUICK)
    assert (verdict.kind, said(how_judged(verdict))[-len(how) :]) == ("right", how)


@pytest.mark.parametrize(
    "body",
    [
        "print(path)\n    return path[:1] + path[2:]",
        "return len(path), path[::2]",
        "return bool(path), sorted(path)",
        "print('Path:', path[::2])\n    return len(path) > 99",
        "return len(path) if len(path) > 1 else len(path) - 1",
        "return 0 if path else None",
        "return [[0] * len(grid[0]) for _ in grid]",
    ],
)
def test_nothing_weaker_hides_a_wrong_answer(body):
    assert not check(wrapping(body)).passed


GLOBAL_STYLE = """
laby = [[1, 1, 1], [0, 1, 0], [1, 1, 1]]
HAUTEUR = 3
LARGEUR = len(laby[0])
sortie = (2, 2)
def libre(x, y):
    return 0 <= y < HAUTEUR and 0 <= x < LARGEUR and laby[y][x] == 1
def explorer(x, y):
    if not libre(x, y): return False
    if (x, y) == sortie: return True
    laby[y][x] = 2
    return explorer(x + 1, y) or explorer(x, y + 1) or explorer(x - 1, y) or explorer(x, y - 1)
print(explorer(0, 0))
"""
FLOOD = """
def far(rows, start):
    steps, todo = {start: 0}, [start]
    for r, c in todo:
        for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= a < len(rows) and 0 <= b < len(rows[0]) and rows[a][b] != "*" and (a, b) not in steps:
                steps[a, b] = steps[r, c] + 1
                todo.append((a, b))
    return steps
"""
FROM_FILE = FLOOD + """
class Castle:
    def __init__(self, name):
        self.rows = open(name).read().splitlines()
    def find(self, letter):
        return next((r, row.index(letter)) for r, row in enumerate(self.rows) if letter in row)
    def escape(self):
        return far(self.rows, self.find("D")).get(self.find("F"), -1)
"""  # fmt: skip
TYPED = FLOOD + """
columns, count = map(int, input().split())
rows = [input() for _ in range(count)]
a, b, c, d = map(int, input().split())
print(far(rows, (a, b)).get((c, d), "NO"))
"""  # fmt: skip
OWN_SIZE = """
def main():
    plan = [[1, 1, 1, 1, 1, 1], [0, 0, 0, 1, 0, 1], [1, 0, 1, 0, 0, 1], [1, 0, 0, 0, 1, 1], [1, 1, 1, 0, 1, 1], [1, 1, 0, 0, 0, 0], [1, 1, 1, 1, 1, 1]]
    todo = [(1, 0)]
    while todo:
        r, c = todo.pop()
        if 0 <= c < 6 and plan[r][c] == 0:
            plan[r][c] = 5
            todo += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
    print("Libre !" if plan[5][5] == 5 else "Enfermé")
main()
"""


@pytest.mark.parametrize(
    ("source", "kind", "how"),
    [
        (GLOBAL_STYLE, "right", "“laby = grid; HAUTEUR = len(grid); sortie = goal; explorer(start[0], start[1])”. The grid is a list of lists, with 1 for floor and 0 for a wall. A cell is (x, y)"),
        (FROM_FILE, "right", "“Castle(grid).escape()”. The grid is in a file, whose name is given, with ' ' for floor, '*' for a wall, 'D' for the start and 'F' for the goal."),
        (TYPED, "right", "reads the numbers of columns and rows, the grid and the two ends."),
        (OWN_SIZE, "partial", "The whole file is run, with the maze in place of its own."),
    ],
    ids=["globals", "file", "typed", "own size"],
)  # fmt: skip
def test_the_convention_is_found_by_experiment(source, kind, how):
    verdict = check(source)
    assert verdict.kind == kind
    assert how in said(how_judged(verdict))


def test_a_limit_is_named_unless_it_was_promised():
    source = f"{BFS}\ndef solve(grid):\n    return shortest(grid, (0, 0), (len(grid) - 1, len(grid[0]) - 1))"
    limited, promised = check(source), check(source, "corners")
    assert (limited.kind, keys(limited), promised.kind) == ("partial", ["limit.corners"], "right")


def test_options_pin_the_convention():
    assert check(GLOBAL_STYLE, *QUICK, zero_is_wall=True, xy=True).kind == "right"
    assert not check(BFS, zero_is_wall=True).passed
    call = (
        "laby = grid; HAUTEUR = len(grid); LARGEUR = len(grid[0]); sortie = goal; explorer(*start)"
    )
    assert check(GLOBAL_STYLE, *QUICK, call=call, zero_is_wall=True, xy=True).kind == "right"


def test_a_call_leaves_the_learners_own_globals_alone():
    source = f"{BFS}\nstart, goal = 1, 'kept'\ndef solve(a, b, c):\n    return shortest(a, b, c)[start - len(goal) // 4 :]"
    assert check(source, *QUICK, call="solve(grid, start, goal)").kind == "right"


def test_a_printing_wrapper_gives_way_and_functions_that_disagree_are_named():
    verdict = check(
        BFS + "\ndef show(grid, start, goal):\n    print(shortest(grid, start, goal))\n", *QUICK
    )
    assert [one.call.function for one in verdict.conventions] == ["shortest"]
    both = BFS + BFS.replace("shortest", "deepest").replace("popleft", "pop")
    verdict = check(both, *QUICK, shortest=True)
    assert (verdict.kind, said([verdict.reason])[:62]) == (
        "unjudged",
        "Its functions disagree: shortest is right, and deepest is not.",
    )
    assert check(both, *QUICK, shortest=True, function="deepest").kind == "wrong"
    assert check(both, function="other").reason.key == "unjudged.no_such_function"


def test_a_yes_proves_neither_a_solvable_maze_nor_the_shortest():
    assert check("def solve(grid, start, goal):\n    return True", "solvable").kind == "unjudged"
    assert check(wrapping("return bool(path) or True"), "solvable").kind == "unjudged"
    assert (
        check(wrapping("return bool(path)"), *QUICK, shortest=True).reason.key
        == "unjudged.yes_or_no"
    )
    assert check(wrapping("return bool(path)"), *QUICK, "solvable").kind == "right"


def test_running_out_of_steps_with_no_loops_is_endless_at_any_size():
    verdict = check(wrapping("while len(path) > 25: pass\n    return path"), *QUICK)
    assert (verdict.kind, verdict.reason.key) == ("wrong", "fault.endless")


def test_after_a_slow_maze_the_large_ones_with_no_loops_are_still_tried():
    slow = right("every_path").source.replace("0 <= y < len(grid)", "0 <= y < min(15, len(grid))")
    assert check(slow).kind == "wrong"


def test_a_method_that_is_only_laborious_is_not_endless():
    assert check(wrapping("[0 for _ in range(6000)]\n    return path"), *QUICK, "square").passed


def test_marks_that_survive_a_call_are_a_remark():
    source = BFS.replace("start, goal):", "start, goal, seen=set()):").replace(
        "seen = {start}", "seen.add(start)"
    )
    verdict = check(source, *QUICK)
    assert (verdict.kind, keys(verdict)) == ("right", ["remark.marks"])


def test_set_up_runs_and_a_demo_does_no_harm():
    source = BFS.replace(
        "DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]",
        "DIRECTIONS = []\nfor line in open('moves.txt'): DIRECTIONS.append(eval(line))",
    )
    demo = "import absent_module\nsize = int(input())\nwhile True: pass\nexit()\n"
    assert (
        check(source + demo, *QUICK, files={"moves.txt": "0,1\n1,0\n0,-1\n-1,0\n"}).kind == "right"
    )


def test_what_cannot_run_is_unjudged_with_the_cause():
    verdict = check("import absent_module\ndef solve(a, b, d):\n    return absent_module.go()")
    assert verdict.kind == "unjudged" and "absent_module" in said(reason_of(verdict))
    verdict = check("def solve(grid, start, goal)\n    pass")
    assert (verdict.kind, said(verdict.remarks)) == (
        "unjudged",
        "Python says: SyntaxError: expected ':'",
    )


def test_a_classmates_queue_does_not_replace_pythons_but_ones_own_does():
    source = BFS.replace("from collections import deque", "from queue import Queue")
    source = source.replace(
        "queue = deque([(start, [start])])", "queue = Queue(); queue.put((start, [start]))"
    )
    source = (
        source.replace("while queue:", "while not queue.empty():")
        .replace("popleft", "get")
        .replace(".append(", ".put(")
    )
    assert (
        check(source, *QUICK, files={"queue.py": "def solve(): pass\nclass Queue: pass"}).kind
        == "right"
    )
    own = "class Queue(list):\n    put = list.append\n    def take(self): return self.pop(0)\n    def empty(self): return not self"
    assert (
        check(source.replace(".get()", ".take()"), *QUICK, files={"queue.py": own}).kind == "right"
    )


def test_future_annotations_apply_to_the_whole_file():
    assert check(
        f"from __future__ import annotations\nclass Node:\n    parent: Node\n{BFS}", *QUICK
    ).passed


DIJKSTRA = """
def dijkstra(graph, source):
    far, done = {source: 0}, set()
    while len(done) < len(far):
        here = min((v for v in far if v not in done), key=far.get)
        done.add(here)
        for near, weight in ARCS:
            far[near] = min(far.get(near, 1e18), far[here] + weight)
    return far
"""


@pytest.mark.parametrize(
    ("arcs", "form"),
    [
        ("graph[here].items()", "dictionary of dictionaries"),
        ("graph[here]", "lists of (neighbour, weight)"),
        ("[(v, w) for v, w in enumerate(graph[here]) if w]", "a matrix, with 0 for no edge"),
    ],
)
def test_cheapest_takes_a_table_of_distances_on_any_form_of_graph(arcs, form):
    source = DIJKSTRA.replace("ARCS", arcs)
    verdict = check(source, task="cheapest")
    assert verdict.kind == "right" and form in said(how_judged(verdict))
    verdict = check(source.replace("min(far.get(near, 1e18),", "far.get(near,"), task="cheapest")
    assert (verdict.kind, len(verdict.counterexample.board.vertices)) == ("wrong", 3)


def test_a_search_that_ignores_costs_fails_cheapest():
    verdict = check(
        BFS.replace("if grid[near[0]][near[1]] or", "if grid[near[0]][near[1]] == 1 or"),
        task="cheapest",
    )
    assert (verdict.kind, verdict.cause.key) == ("wrong", "cause.costs")
    assert isinstance(verdict.counterexample.board, Maze)


TRAVERSAL = """
import random
def visit(graph, start):
    order, todo = [], [start]
    while todo:
        here = todo.pop(END)
        if here not in order:
            order.append(here)
            todo += [v for v in random.sample(graph[here], len(graph[here])) if KEEP]
    return order
"""


@pytest.mark.parametrize(
    ("end", "keep", "task", "kind"),
    [
        ("0", "True", "bfs", "right"),
        ("", "True", "dfs", "right"),
        ("", "v not in todo", "dfs", "right"),
        ("0", "True", "dfs", "wrong"),
        ("", "True", "bfs", "wrong"),
        ("len(todo) // 2", "True", "bfs", "wrong"),
        ("0", "len(order) < 9", "bfs", "wrong"),
    ],
)
def test_every_order_that_such_a_search_could_give_is_right(end, keep, task, kind):
    verdict = check(TRAVERSAL.replace("END", end).replace("KEEP", keep), task=task)
    assert verdict.kind == kind
    assert ("remark.marks_on_push" in keys(verdict)) == (keep == "v not in todo")


def test_graphs_are_tried_smallest_first_and_directed_only_if_asked():
    source = TRAVERSAL.replace("END", "0").replace("KEEP", "here in graph[v]")
    assert check(source, task="bfs").kind == "right"
    example = check(source, "directed", task="bfs").counterexample
    assert example.is_smallest and isinstance(example.board, Graph)
    assert sorted(map(len, example.board.neighbours)) == [0, 1]


def test_a_file_may_hold_both_traversals():
    both = "".join(
        TRAVERSAL.replace("END", end).replace("KEEP", "True").replace("visit", name)
        for end, name in (("0", "wide"), ("", "deep"))
    )
    assert [check(both, task=task).conventions[0].call.function for task in ("bfs", "dfs")] == [
        "wide",
        "deep",
    ]


def test_an_order_of_cells_is_judged_too():
    source = FLOOD.replace("return steps", "return todo")
    assert [check(source, task=task).kind for task in ("bfs", "dfs")] == ["right", "wrong"]


@pytest.mark.parametrize("task", TASKS)
def test_a_starter_does_not_pass_and_is_told_what_it_returns(task):
    for language in LANGUAGES[: 1 + (task == "bfs")]:
        verdict = check(starter(language, task), task=task)
        assert verdict.kind == "unjudged"
        assert f"returns {'[]' if task in ('bfs', 'dfs') else 'None'}." in said(verdict.remarks)
