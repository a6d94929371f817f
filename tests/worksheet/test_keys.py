"""Each key, read back from the HTML, against a search that is written in the tests."""

import ast
import re
from itertools import pairwise

import networkx as nx
import pytest

from dedale import Graph, Maze, load
from dedale.worksheet import Recipe, document, generated_problems, problem_on
from tests.mazes import BASIC
from tests.worksheet import pupil
from tests.worksheet.reading import answer_lines, answer_rows, pages, parts, text, words_in_cells

SHIFTS = {"right": (0, 1), "down": (1, 0), "left": (0, -1), "up": (-1, 0)}
VARIANTS = [*((search, "reversed") for search in BASIC), ("dfs", "listed")]


def questions_for(search, has_goal=True):
    distances = ["distances"] if search in ("bfs", "dijkstra") else []
    return ["table", "order", "frontier", *distances, *(["path"] if has_goal else [])]


def graph_as_given(graph):
    arcs = {name: graph[name] for name in graph}
    h = dict(zip(graph.vertices, graph.estimates or (), strict=False))
    return arcs, graph.start or graph.vertices[0], graph.goal, h


def maze_as_printed(page, maze):
    """Its letters, its costs and its order of neighbours are read from the pupil's page."""
    cells = words_in_cells(page.find(".//figure"))
    order = re.search(r"in this order: (.*?)\.", text(page))[1].split(", ")
    graph = {}
    for (row, col), words in cells.items():
        around = [cells.get((row + SHIFTS[side][0], col + SHIFTS[side][1])) for side in order]
        graph[words["letter"]] = {n["letter"]: int(n.get("cost", 1)) for n in around if n}
    if not maze.goal:
        return graph, cells[maze.start]["letter"], None, {}
    h = {
        words["letter"]: abs(row - maze.goal[0]) + abs(col - maze.goal[1])
        for (row, col), words in cells.items()
    }
    return graph, cells[maze.start]["letter"], cells[maze.goal]["letter"], h


def check_key(html, sheet, where, search, push="reversed"):
    page = next(page for page in pages(html, "pupil") if page.get("data-sheet") == str(sheet))
    is_maze = isinstance(where, Maze)
    graph, start, goal, h = maze_as_printed(page, where) if is_maze else graph_as_given(where)
    table, visits, parents, frontiers = pupil.solve(graph, start, goal, search, h, push)

    rows = answer_rows(html, "table", sheet)
    assert [row[1:] for row in rows] == table
    blanks = [row for part in parts(html, "pupil", "table", sheet) for row in part.iter("tr")]
    assert rows[-1][0] in [row[0].text for row in blanks]
    assert answer_lines(html, "order", sheet) == [", ".join(visits)]

    for question in parts(html, "pupil", "frontier", sheet):
        unit, number = re.search(r"after (step|visit) (\d+)", text(question)).groups()
        # With a queue or a stack, step 1 only puts the start there.
        turns = int(number) - (search in ("bfs", "dfs"))
        assert unit == ("step" if search in ("bfs", "dfs", "backtracking") else "visit")
        assert answer_lines(html, "frontier", sheet) == [
            f"After {unit} {number}: {frontiers[turns - 1]}"
        ]

    if goal in visits:
        path = pupil.path_to(goal, parents)
        names, moves, *cost = answer_lines(html, "path", sheet)
        assert (names, moves.split()[-1]) == (", ".join(path), str(len(path) - 1))
        total = sum(graph[one][other] for one, other in pairwise(path))
        assert cost == [f"Cost: {total}"] or (not cost and total == len(path) - 1)
    elif goal:
        assert answer_lines(html, "path", sheet) == ["There is no path."]

    if search in ("bfs", "dijkstra"):
        peer = nx.DiGraph({name: list(graph[name]) for name in graph})
        lengths = nx.shortest_path_length(
            peer, start, weight=(lambda a, b, _: graph[a][b]) if search == "dijkstra" else None
        )
        expected = {name: str(lengths.get(name, "∞")) for name in graph}
        assert distances_in(html, sheet, is_maze) == expected


def distances_in(html, sheet, is_maze):
    if not is_maze:
        (line,) = answer_lines(html, "distances", sheet)
        return dict(re.findall(r"([^ ,]+) \((.*?)\)", line))
    figures = (page.find(f"*[@data-sheet='{sheet}']//figure") for page in pages(html, "key"))
    cells = words_in_cells(next(figure for figure in figures if figure is not None))
    return {words["letter"]: words["distance"] for words in cells.values()}


@pytest.mark.parametrize("on_graph", [True, False])
@pytest.mark.parametrize(("search", "push"), VARIANTS)
def test_each_copy_has_its_own_right_key(search, push, on_graph):
    recipe = Recipe(search, on_graph, order="ULDR", push=push)
    problems = generated_problems(recipe, 5, seed=3, language="en")
    html = document(problems, questions_for(search))
    for sheet, problem in enumerate(problems, 1):
        assert parts(html, "pupil", "frontier", sheet)
        check_key(html, sheet, problem.where, search, push)


@pytest.mark.parametrize("search", BASIC)
@pytest.mark.parametrize("name", ["lettered", "towns", "archipelago", "inconsistent"])
def test_the_key_is_right_on_the_examples(name, search):
    graph = load(name)
    html = document([problem_on(graph, search, "en")])
    check_key(html, 0, graph, search)


@pytest.mark.parametrize("search", ["bfs", "dfs", "backtracking", "dijkstra"])
@pytest.mark.parametrize(
    "where",
    [
        Maze.from_text("S.3#\n..#.\n2.#E"),
        Maze.from_text("S.3.\n..#.\n2..E").without_goal(),
        Graph.from_dict({"A": ["D", "B"], "B": ["B", "C", "A"], "C": ["D"], "D": ["C"], "E": []}),
    ],
    ids=["no path", "no goal", "arcs, a loop and lists"],
)
def test_the_key_is_right_when_no_goal_is_reached(where, search):
    html = document([problem_on(where, search, "en")], questions_for(search, bool(where.goal)))
    check_key(html, 0, where, search)


@pytest.mark.parametrize(
    ("adjacency", "matrix"),
    [
        ({"B": ["C", "A"], "A": ["B"], "C": []}, ["A 0 1 0", "B 1 0 1", "C 0 0 0"]),
        ({"A": {"B": -2.5}, "B": {"A": -2.5}}, ["A 0 -2.5", "B -2.5 0"]),
        ({"A": {"B": 0}, "B": {}}, ["A ∞ 0", "B ∞ ∞"]),
    ],
)
def test_the_dictionary_is_python_and_the_matrix_tells_no_edge_from_a_free_one(adjacency, matrix):
    html = document([problem_on(Graph.from_dict(adjacency), None, "en")], ["dictionary", "matrix"])
    written = ast.literal_eval("\n".join(answer_lines(html, "dictionary")))
    assert written == {
        name: sorted(near) if isinstance(near, list) else near for name, near in adjacency.items()
    }
    assert [" ".join(row) for row in answer_rows(html, "matrix")] == matrix
