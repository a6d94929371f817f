import json
import runpy
from pathlib import Path

import pytest
from PIL import Image, ImageColor

from dedale import DedaleError, Graph, Maze, animate, load
from dedale.language import LANGUAGES
from dedale.language.starters import starter
from dedale.marking.problems import TASKS
from dedale.page import themes
from dedale.programs.running.sources import source_of
from dedale.programs.watching.choosing import Choice
from dedale.trace import Cursor
from dedale.trace.recorder import record
from dedale.trace.trace import LINE, REMOVE
from tests.guessing.corpus import FOLDER, RIGHT
from tests.jobs import said, watch
from tests.traces import cells, rows_of

RUNS = Path(__file__).with_name("runs")
CORRIDOR = load("corridor")
SIBLINGS = {"structures.py": (FOLDER / "structures.py").read_text(encoding="utf-8")}


def run_of(name):
    return (RUNS / f"{name}.py").read_text(encoding="utf-8")


def solver(name):
    return (FOLDER / f"{name}.py").read_text(encoding="utf-8")


def at_end(trace, role):
    cursor = Cursor(trace)
    cursor.advance(len(trace))
    return [trace.row(entry) for entry in cursor.entries[trace.roles[role]]]


BINARY_TREES = ["tree_calls", "tree_nodes"]
SEARCHES = sorted({path.stem for path in RUNS.glob("*.py") if "none_" not in path.stem})


@pytest.mark.parametrize("name", BINARY_TREES)
def test_a_binary_tree_is_drawn_as_one_and_not_as_a_graph(name):
    run = watch(run_of(name))
    printed = run.output.splitlines()
    assert list(map(str, run.visits)) == printed
    assert (sorted(run.trace.tree.walked.labels), run.trace.world.size) == (sorted(printed), 0)


@pytest.mark.parametrize("name", [name for name in SEARCHES if name not in BINARY_TREES])
def test_the_visits_are_those_that_the_program_itself_prints(name):
    run = watch(run_of(name))
    printed = list(dict.fromkeys(run.output.splitlines()))
    painted = [run.trace.world.name(row.node) for row in rows_of(run.trace, "visited")]
    assert (list(map(str, run.visits)), painted, run.searches) == (printed, printed, 1)
    assert run.trace.observed.own_data and len(printed) > 3


MATRIX_SEARCH = """
table = {table}
seen, waiting = {{0}}, [0]
while waiting:
    town = waiting.pop(0)
    for near in range(4):
        if 0 < table[town][near] < 999 and near not in seen:
            seen.add(near)
            waiting.append(near)
"""


@pytest.mark.parametrize(
    ("table", "from_second"),
    [
        ([[0, 40, 50, 70], [40, 0, 120, 30], [50, 120, 0, 60], [70, 30, 60, 0]], {0: 40, 2: 120, 3: 30}),
        ([[0, 1, 1, 10], [1, 0, 100, 1], [1, 100, 0, 1], [10, 1, 1, 0]], {0: 1, 2: 100, 3: 1}),
        ([[0, 100, 1, 100], [100, 0, 1, 1], [1, 1, 0, 1], [100, 1, 1, 0]], {0: 100, 2: 1, 3: 1}),
        ([[0, 4, 3, 999], [4, 0, 999, 2], [3, 999, 0, 8], [999, 2, 8, 0]], {0: 4, 3: 2}),
    ],
)  # fmt: skip
def test_a_large_number_in_a_matrix_is_no_edge_only_if_it_is_round_and_unused(table, from_second):
    assert watch(MATRIX_SEARCH.format(table=table)).trace.world[1] == from_second


@pytest.mark.parametrize("name", sorted(path.stem for path in RUNS.glob("none_*.py")))
def test_what_is_no_search_is_not_painted_but_can_be_followed(name):
    run = watch(run_of(name))
    assert (run.world, run.visits, run.trace.world.size) == (None, [], 0)
    beginning = "The tree has a node" if run.trees else "No search was recognised"
    assert said(run.trace.observed.inferred).startswith(beginning)
    assert len(rows_of(run.trace, op=LINE)) > 20


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("head_index", "S..#./.#.../.###./...#."),
        ("array", "S.#./#.../..##"),
        ("wall_list", "S.#../.##../...../....."),
        ("x_then_y", "#######/#S..#.#/#.#...#/#...#.#/#######"),
        ("blind_stack", "S..#./.#.../.###./...#."),
    ],
)
def test_its_own_grid_is_drawn_with_its_walls(name, drawn):
    assert watch(run_of(name)).trace.world.maze == Maze.from_text(drawn.replace("/", "\n"))


def test_walls_that_cells_tell_of_themselves_are_drawn_thin():
    maze = watch(run_of("room_walls")).trace.world.maze
    assert (maze.neighbours((1, 1)), maze.neighbours((2, 0))) == (
        [(1, 2), (1, 0), (0, 1)],
        [(1, 0)],
    )


def test_its_own_graph_keeps_its_weights():
    graph = watch(run_of("vertex_objects")).trace.world.graph
    assert (graph["Albi"], graph.directed, graph.start) == ({"Dax": 3, "Brest": 8}, False, "Brest")


def test_a_graph_is_shown_as_it_stood_when_the_search_began():
    run = watch(run_of("neighbour_list") + 'ROADS["A"].append("F")\nROADS["G"] = []\n')
    assert run.trace.world.graph.to_dict()["A"] == ["B", "C"] and run.trace.world.size == 6


def test_cells_show_the_grids_own_values_and_what_is_written_there():
    trace = watch(run_of("blind_stack")).trace
    assert trace.values[:5] == ["0", "0", "0", "1", "0"]
    assert [trace.text_of(row) for row in rows_of(trace, "written")][:2] == [
        "(0, 0)\t2",
        "(0, 1)\t2",
    ]


BACKTRACKER = """
def explore(grid, i, j, goal):
    if not (0 <= i < len(grid) and 0 <= j < len(grid[0])) or grid[i][j]:
        return False
    grid[i][j] = 2
    moves = ((0, 1), (1, 0), (0, -1), (-1, 0))
    return (i, j) == goal or any(explore(grid, i + a, j + b, goal) for a, b in moves)
"""


def test_a_backtracker_goes_where_ours_goes_and_its_dead_ends_are_red():
    ours, theirs = record(CORRIDOR, "backtracking"), watch(BACKTRACKER, CORRIDOR).trace
    assert cells(theirs, "visited") == cells(ours, "visited")
    assert cells(theirs, "dead_ends") == cells(ours, "dead_ends") != []


def test_a_heap_is_listed_in_the_order_it_is_taken():
    trace = watch(run_of("node_heap")).trace
    taken = [row for row in rows_of(trace, op=REMOVE) if row.container == trace.frontier]
    assert trace.containers[trace.frontier].name == "heap"
    assert {row.place for row in taken} == {0} and len(taken) == 13


def test_a_pair_of_lists_is_not_taken_for_a_path():
    source = run_of("generator").replace(
        "for vertex in deep",
        'def both():\n    order = list(deep("C", set()))\n    return order, order[1:]\nboth()\nfor vertex in deep',
    )
    assert watch(source).trace.path == []


def test_a_reversed_path_is_the_path_and_no_frontier():
    trace = watch(run_of("node_heap")).trace
    assert [trace.world.place(node) for node in trace.path][::3] == [(0, 0), (1, 2), (2, 4)]
    assert (trace.status, trace.containers[trace.roles["path"]].colour) == ("found", "solution")


@pytest.mark.parametrize("name", RIGHT)
def test_a_file_with_no_search_of_its_own_is_called_on_our_maze(name):
    run = watch(solver(name), CORRIDOR, files=SIBLINGS)
    assert run.trace.containers[run.trace.frontier].name == RIGHT[name][1]
    assert (run.trace.status in ("found", "exploring"), run.visits[0]) == (True, CORRIDOR.start)
    assert not run.trace.observed.own_data


def test_a_learners_bfs_takes_cells_in_the_order_that_ours_does():
    assert watch(solver("distances"), CORRIDOR).visits[:22] == cells(
        record(CORRIDOR, "bfs"), "visited"
    )


def test_a_helpers_list_is_new_at_each_call_and_loses_nothing():
    trace = watch(solver("largeur"), CORRIDOR).trace
    taken = [row for row in rows_of(trace, op=REMOVE) if row.container == trace.frontier]
    assert len(taken) == len(rows_of(trace, "visited")) == 22


TWO = (
    run_of("neighbour_list")
    + "file = ['F']\nfor s in file:\n    file += [v for v in ROADS[s] if v not in file]\n"
)


def test_with_several_searches_the_learner_picks_one():
    first, second = watch(TWO), watch(TWO, choice=Choice(search="2"))
    assert [said([one.label]) for one in first.trace.observed.options["search"]] == [
        "1. stack, from A",
        "2. file, from F",
    ]
    assert (first.visits[0], second.visits) == ("A", ["F", "D", "E", "B", "C", "A"])


def test_a_search_that_is_launched_from_each_new_node_is_shown_whole():
    source = """
SEA = [[1, 0, 1, 1], [0, 0, 0, 1], [1, 1, 0, 0]]
def sink(r, c):
    if 0 <= r < 3 and 0 <= c < 4 and SEA[r][c] == 1:
        SEA[r][c] = 0
        sink(r + 1, c), sink(r, c + 1), sink(r - 1, c), sink(r, c - 1)
for r in range(3):
    for c in range(4):
        sink(r, c)
"""
    run = watch(source)
    assert cells(run.trace, "visited") == [(0, 0), (0, 2), (0, 3), (1, 3), (2, 0), (2, 1)]
    assert (run.visits, run.trace.has_start) == (cells(run.trace, "visited"), False)


def test_the_world_and_the_frontier_can_be_corrected():
    source = run_of("none_brackets")
    forced = watch(source, choice=Choice(world="ROADS", frontier="pile frontier"))
    assert forced.visits == ["B", "A", "E", "C", "D"]
    assert "This is your choice" in said(forced.trace.observed.inferred)
    assert watch(run_of("thread"), choice=Choice(world="none")).visits == []


def test_a_call_may_give_the_data_and_judge_sites_names_are_supplied():
    source = """
class Solution:
    def spread(self, field: List[List[int]]) -> int:
        wave = deque([(0, 0)])
        while wave:
            r, c = wave.popleft()
            if c + 1 < len(field[0]) and field[r][c + 1] == 1:
                wave.append((r, c + 1))
        return c
"""
    run = watch(source, call="Solution().spread([[2, 1, 1, 0, 1]])")
    assert (run.visits, said(run.trace.outcome[:1])) == (
        [(0, 0), (0, 1), (0, 2)],
        "The call returns 2.",
    )
    assert "does not import deque and List" in said(run.trace.observed.inferred)


def test_data_files_siblings_and_input():
    files = {
        "roads.txt": "A B\nB C\nA D\n",
        "pile.py": "# é\ndef sortir(p):\n    return p.pop()\n".encode("cp1252"),
    }
    source = """
from pile import sortir
roads = [line.split() for line in open("roads.txt")]
todo = [input("From? ")]
while todo:
    here = sortir(todo)
    todo += [b for a, b in roads if a == here]
"""
    run = watch(source, files=files, typed="A\n")
    assert (run.visits, run.output) == (["A", "D", "B", "C"], "From? ")
    assert run.trace.files == {"pupil.py": 0, "pile.py": 7}
    assert run.trace.source.index("    return p.pop()") in {
        row.line for row in rows_of(run.trace, op=LINE)
    }
    assert said(watch(source, files=files).trace.outcome).startswith("On line 4 the program waits")


def test_a_notebooks_code_cells_count_as_a_file():
    sources = [["%matplotlib inline\n", "x = 1"], "Some words", ["print(x)"]]
    kinds = ["code", "markdown", "code"]
    book = {"cells": [{"cell_type": k, "source": s} for k, s in zip(kinds, sources, strict=True)]}
    assert watch(source_of("tp.ipynb", json.dumps(book).encode())).output == "1\n"
    with pytest.raises(DedaleError, match="notebook"):
        source_of("tp.ipynb", b"{")


@pytest.mark.parametrize(
    "source",
    [
        "import tkinter as tk\nclass App(tk.Tk):\n    def go(self): print('done')\napp = App()\napp.after(900, app.go)\napp.mainloop()",
        "from turtle import *\nforward(10)\nexitonclick()\nprint('done')",
        "import matplotlib.pyplot as plt, time\nfig, ax = plt.subplots()\nplt.show()\ntime.sleep(99)\nprint('done')",
        "import pygame\non = True\nwhile on:\n    for event in pygame.event.get():\n        on = event.type != pygame.QUIT\nprint('done')",
    ],
)
def test_windows_plots_and_sleeps_do_not_block(source):
    run = watch(source)
    assert (run.output, run.trace.failed) == ("done\n", False)
    assert "Nothing is opened or drawn with" in said(run.trace.observed.inferred)


def test_an_error_is_explained_on_its_line_with_pythons_words_beneath():
    trace = watch("rows = [[0, 1]]\ncell = 0\nprint(rows[cell][2])\n").trace
    assert (trace.failed, trace.blamed, trace.row(len(trace) - 1).line) == (True, [2], 2)
    assert said(trace.outcome).startswith("Line 3: There is no index 2 in “rows[cell]”")
    assert trace.observed.error == "IndexError: list index out of range"


def test_a_syntax_error_is_shown_on_its_line_even_in_a_sibling():
    own = watch("x = 1\nif x\n    pass\n", CORRIDOR).trace
    assert (own.blamed, own.observed.error) == ([1], "SyntaxError: expected ':'")
    other = watch("import tools\n", files={"tools.py": "x = 1\ny = (\n"}).trace
    assert (other.blamed, said(other.outcome)[:20]) == ([2], "In tools.py, line 2:")


ENDLESS = """
def near(cell):
    return [cell]
def solve(grid, start, goal):
    todo = [start]
    while todo:
        for cell in near(todo[0]):
            try: grid[0][0]
            except: pass
    return None
"""


def test_an_endless_loop_lights_its_loop():
    trace = watch(ENDLESS, CORRIDOR).trace
    assert (trace.outcome[0].key, trace.blamed) == ("program.budget", [5, 6, 7, 8])


def test_an_endless_recursion_lights_its_call():
    trace = watch("def go(n):\n    n += 1\n    return go(n)\ngo(0)\n").trace
    assert (trace.blamed, trace.observed.error[:14]) == ([2], "RecursionError")


def test_a_forgotten_return_lights_the_function_that_lacks_it():
    helper = watch(solver("largeur").replace("    return resultat\n", ""), CORRIDOR).trace
    assert (helper.blamed, helper.outcome[-1].values) == (
        list(range(6)),
        {"name": "voisines"},
    )
    source = (
        "def solve(grid, start, goal):\n    return walk(grid)\ndef walk(grid):\n    grid[0][0]\n"
    )
    assert watch(source, CORRIDOR).trace.blamed == [2, 3]


FORGETFUL = """
ROADS = {"A": ["B", "C"], "B": [], "C": ["D"], "D": []}
def reach(here, path):
    path.append(here)
    if here == "D":
        return path
    for near in ROADS[here]:
        if reach(near, path):
            return path
print(reach("A", []))
"""


def test_on_its_own_data_a_broken_path_is_drawn_as_it_is_and_no_goal_is_invented():
    trace = watch(FORGETFUL).trace
    names = [
        [trace.world.name(node) for node in nodes] for nodes in (trace.path, trace.faulty_step)
    ]
    assert (names, trace.world.goal, trace.status) == ([list("ABCD"), list("BC")], -1, "retreating")


def test_a_result_that_a_recursion_loses_is_no_path_and_lights_the_function():
    trace = watch(
        FORGETFUL.replace("if reach(near, path):\n            return path", "reach(near, path)")
    ).trace
    assert (trace.path, trace.blamed) == ([], [2, 3, 4, 5, 6, 7])


def test_a_search_that_never_marks_is_still_shown_and_soon_stopped():
    run = watch(run_of("peek_then_pop").replace("if v not in vus", ""))
    assert (run.visits, run.trace.outcome[0].key) == (list("FDEBCA"), "program.budget")
    assert run.trace.bars[-1].full < 150_000


def test_costs_are_not_taken_for_walls():
    source = (
        run_of("cost_first")
        .replace(" and LAND[a][b] == 0:", ":")
        .replace("cost + 1", "cost + 1 + LAND[a][b] * 8")
    )
    source = source.replace("0, 1, 1, 1, 1, 0", "0, 9, 9, 9, 9, 0").replace(
        "while heap:", "while len(done) < 9:"
    )
    assert 0 not in watch(source).trace.world.maze.costs


def test_a_wrong_path_is_drawn_with_its_faulty_step():
    source = "def solve(grid, start, goal):\n    return [start, (0, 1), (2, 1), goal]\n"
    trace = watch(source, CORRIDOR).trace
    assert [CORRIDOR.cell(node) for node in trace.faulty_step] == [(0, 1), (2, 1)]
    assert (len(trace.path), trace.containers[trace.roles["path"]].colour) == (4, "pink")


def test_a_path_that_is_too_long_does_not_end_in_gold():
    on_ours = watch(
        solver("largeur").replace("pop(0)", "pop()"), Maze.from_text("S.\n..\nE.")
    ).trace
    for trace in (on_ours, watch(run_of("x_then_y")).trace):
        assert (trace.containers[trace.roles["path"]].colour, trace.status) == (
            "orange",
            "exploring",
        )
        assert "the shortest takes" in said(trace.outcome)


BY_COST = """
def cheapest(graph, start):
    far, todo = {start: 0}, [start]
    while todo:
        here = min(todo, key=far.get)
        todo.remove(here)
        for near, weight in graph[here].items():
            if far[here] + weight < far.get(near, 1e9):
                far[near] = far[here] + weight
                todo += [near] * (near not in todo)
    return far
"""


@pytest.mark.parametrize("board", ["swamp", "lettered", "thin"])
def test_a_program_for_graphs_takes_mud_and_thin_walls_too(board):
    board = Maze(2, 2, b"\1\1\1\1", (0, 0), (1, 0), b"\2\0\0\0") if board == "thin" else load(board)
    run = watch(BY_COST, board)
    assert (run.trace.status, run.visits[0]) == ("found", board.start or board.vertices[0])


def test_a_board_that_its_convention_cannot_carry_is_refused():
    with pytest.raises(DedaleError, match="no mud"):
        watch(solver("rings"), load("swamp"))
    with pytest.raises(DedaleError, match="give this program a graph"):
        watch(solver("rings"), load("lettered"))


def test_reads_are_shown_and_xy_cells_land_on_the_right_squares():
    source = "def go(grid, start, goal):\n    row = grid[2]\n    row[1] = row[4]\n    return [start, (1, 0)]\n"
    trace = watch(source, CORRIDOR, xy=True).trace
    assert (cells(trace, "read"), cells(trace, "written")) == ([(2, 4)], [(2, 1)])
    assert [CORRIDOR.cell(node) for node in trace.path] == [(0, 0), (0, 1)]


def test_a_variable_is_coloured_only_if_it_holds_nodes():
    trace = watch(solver("paths_in_queue"), CORRIDOR).trace
    rows = [row for row in rows_of(trace, "variables") if row.op != REMOVE and row.node >= 0]
    assert {trace.text_of(row).split("\t")[1] for row in rows} == {"start", "near"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("task", TASKS)
def test_each_starter_shows_its_first_step(language, task):
    run = watch(starter(language, task), task=task)
    assert (len(run.visits), run.trace.status, run.trace.failed) == (1, "retreating", False)


def test_animate_takes_a_function(tmp_path):
    function = runpy.run_path(str(FOLDER / "heap_astar.py"))["astar"]
    animate(CORRIDOR, function).save(tmp_path / "end.png")
    colours = {colour for _, colour in Image.open(tmp_path / "end.png").convert("RGB").getcolors()}
    assert ImageColor.getrgb(themes()["dark"]["solution"]) in colours


def test_animate_takes_a_graph():
    def depth_first(graph, start, seen=()):
        seen = [*seen, start]
        for near in graph[start]:
            if near not in seen:
                seen = depth_first(graph, near, seen)
        return seen

    graph = Graph.from_dict({"A": ["C", "B"], "B": ["A"], "C": ["A", "D"], "D": ["C"]})
    trace = animate(graph, depth_first).trace
    assert [trace.world.name(row.node) for row in at_end(trace, "visited")] == ["A", "C", "D", "B"]
    assert said(trace.outcome).endswith("That is right for this graph.")


def test_moves_that_look_like_edges_do_not_hide_a_recursions_tree():
    source = """
def moves(n, a, b, c):
    if n == 1:
        return [(a, c)]
    before = moves(n - 1, a, c, b)
    return before + [(a, c)] + moves(n - 1, b, a, c)
moves(2, "A", "B", "C")
"""
    trace = watch(source).trace
    assert (trace.world.size, len(trace.tree)) == (0, 3)
