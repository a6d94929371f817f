"""Programs that want objects: of their own classes, or a screen to draw on."""

import pytest

from dedale import load
from tests.jobs import check, watch

SEARCH = """
def route(start, goal, around, show=len):
    paths, seen = [[start]], {start}
    while paths:
        path = paths.pop(0)
        show(path)
        if path[-1] == goal:
            return path
        for near in around(path[-1]):
            if near not in seen:
                seen.add(near)
                paths.append([*path, near])

def beside(rows, r, c):
    cells = [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]
    return [(a, b) for a, b in cells if 0 <= a < len(rows) and 0 <= b < len(rows[0]) and not rows[a][b]]
"""
WRAPPED_MAZE = """
class Plan:
    def __init__(self, rows):
        self.rows = rows
    def around(self, cell):
        return beside(self.rows, *cell)

class Walker:
    def __init__(self, plan):
        self.plan = plan
    def walk(self, a, b):
        return route(a, b, self.plan.around)
"""
POINTS = """
from dataclasses import dataclass

@dataclass
class Spot:
    line: int
    place: int

def walk(rows, a, b):
    return route((a.line, a.place), (b.line, b.place), lambda cell: beside(rows, *cell))
"""
FILLED_MAZE = """
class Plan:
    def __init__(self, height, width):
        self.rows = [[0] * width for _ in range(height)]
    def build_wall(self, r, c):
        self.rows[r][c] = 1
    def walk(self, a, b):
        return route(a, b, lambda cell: beside(self.rows, *cell))
"""
GRAPH_CLASS = """
class Graphe:
    def __init__(self):
        self.adj = {}
    def relier(self, a, b):
        self.adj.setdefault(a, []).append(b)
        self.adj.setdefault(b, []).append(a)
    def voisins(self, a):
        return self.adj[a]

def largeur(g, depart):
    vus, file = [depart], [depart]
    while file:
        for voisin in g.voisins(file.pop(0)):
            if voisin not in vus:
                vus.append(voisin)
                file.append(voisin)
    return vus
"""
SCREEN_FIRST = """
def walk(screen, rows, a, b):
    return route(a, b, lambda cell: beside(rows, *cell), lambda path: screen.addstr(0, 0, str(path)))
"""
PAIR_OF_ENDS = """
def walk(rows, ends):
    return route(ends[0], ends[1], lambda cell: beside(rows, *cell))
"""
DEPTH_LIMIT = """
def walk(rows, a, b, limit):
    path = route(a, b, lambda cell: beside(rows, *cell))
    return path if path and len(path) < limit + 1 else None
"""
ALSO_GLOBAL = """
plan = [[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0]]

def walk(rows, a, b):
    assert not rows[a[0]][a[1]]
    return route(a, b, lambda cell: beside(plan, *cell))
"""
CALLS = {
    "built = Plan(len(grid), len(grid[0])); built.rows = grid; built.walk(start, goal)": FILLED_MAZE,
    "walk(grid, start, goal)": ALSO_GLOBAL,
}
DECLARED_CALLS = {
    "Walker(Plan(grid)).walk(start, goal)": WRAPPED_MAZE,
    "walk(grid, Spot(*start), Spot(*goal))": POINTS,
    "walk(..., grid, start, goal)": SCREEN_FIRST,
    "walk(grid, (start, goal))": PAIR_OF_ENDS,
    "walk(grid, start, goal, len(grid) * len(grid[0]))": DEPTH_LIMIT,
}


@pytest.mark.parametrize("code", DECLARED_CALLS)
def test_a_call_that_is_not_guessed_can_be_declared(code):
    source = SEARCH + DECLARED_CALLS[code]
    assert check(source, "corners", function="walk").kind == "unjudged"
    assert check(source, "corners", shortest=True, call=code).kind == "right"


@pytest.mark.parametrize("code", CALLS)
def test_the_call_is_found_and_tells_a_queue_from_a_stack(code):
    source = SEARCH + CALLS[code]
    verdict = check(source, "corners", shortest=True, function="walk")
    assert (verdict.kind, verdict.conventions[0].call.code) == ("right", code)
    with_stack = source.replace("pop(0)", "pop()")
    assert check(with_stack, "corners", shortest=True, function="walk").reason.key == "fault.longer"


@pytest.mark.parametrize(("taking", "kind"), [("pop(0)", "right"), ("pop()", "wrong")])
def test_a_graph_is_put_in_the_pupils_own_class(taking, kind):
    verdict = check(GRAPH_CLASS.replace("pop(0)", taking), task="bfs")
    code = "built = Graphe(); built.adj = graph; largeur(built, start)"
    assert (verdict.kind, verdict.conventions[0].call.code) == (kind, code)


def test_such_a_class_can_be_watched_on_another_graph():
    graph = load("friends")
    run = watch(GRAPH_CLASS, graph)
    assert sorted(run.visits) == sorted(graph.vertices)


def test_curses_opens_nothing_and_its_wrapper_runs_the_program():
    demo = "import curses\ncurses.wrapper(walk, [[0, 0, 0], [1, 1, 0], [0, 0, 0]], (0, 0), (2, 0))"
    run = watch(SEARCH + SCREEN_FIRST + demo)
    assert (len(run.visits), run.trace.failed) == (7, False)


@pytest.mark.parametrize(
    "redraw", ["window.update()", "[quit() for e in pygame.event.get() if e.type == pygame.QUIT]"]
)
def test_a_window_stays_open_for_as_long_as_a_search_takes(redraw):
    source = f"""import pygame, tkinter
window = tkinter.Tk()
{SEARCH}
def walk(rows, a, b):
    return route(a, b, lambda cell: beside(rows, *cell), lambda path: [{redraw} for _ in "123"])
"""
    assert check(source, "corners").kind == "right"


@pytest.mark.parametrize(("taking", "kind"), [("pop(0)", "right"), ("pop()", "wrong")])
@pytest.mark.parametrize("ending", ["print(*vus)", "print(*vus); return set(vus)"])
def test_an_order_of_visits_may_be_printed(taking, kind, ending):
    source = GRAPH_CLASS.replace("pop(0)", taking).replace("return vus", ending)
    assert check(source, task="bfs").kind == kind


def test_a_grid_with_methods_of_its_own_is_no_screen():
    walk = """
def walk(a, b, rows):
    assert rows.sum() >= rows[0, 0]
    return route(a, b, lambda cell: beside(rows, *cell))
"""
    verdict = check(SEARCH + walk, "corners", function="walk")
    assert (verdict.kind, verdict.conventions[0].form.rows) == ("right", "array")
