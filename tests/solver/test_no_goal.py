"""On a maze with no goal, a search visits all that it can reach."""

import networkx as nx
import pytest
from hypothesis import given, settings

from dedale import Maze, solve
from dedale.language import LANGUAGES
from dedale.trace.recorder import record
from tests.mazes import graph_of, moving_mazes
from tests.traces import cells, steps, story

each_search = pytest.mark.parametrize("name", ["bfs", "dfs", "backtracking", "dijkstra"])


@each_search
@settings(max_examples=40)
@given(moving_mazes)
def test_the_result_is_the_visits_the_parents_and_the_distances(name, maze):
    maze, model = maze.without_goal(), graph_of(maze)
    result = solve(maze, name, diagonal=maze.moves.diagonal, order=maze.moves.order)
    weight = "weight" if name == "dijkstra" else None
    distances = nx.shortest_path_length(model, maze.start, weight=weight)
    assert (result.found, result.path, sorted(result.visits)) == (False, [], sorted(distances))
    assert all(model.has_edge(result.parents[cell], cell) for cell in result.visits[1:])
    if name in ("bfs", "dijkstra"):
        assert result.distances == pytest.approx(distances)
    assert cells(record(maze, name), "visited") == result.visits


@each_search
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_step_speaks_of_a_missing_path_or_names_a_goal(name, language):
    trace = record(Maze.from_text("S.#\n.5."), name, lines=True)
    told = " ".join(
        text for by_line in (False, True) for _, text in steps(trace, language, by_line)
    )
    for words in ("-1", "the goal", "l’arrivée", "No path", "Aucun chemin"):
        assert words not in told


def test_the_story_ends_with_the_order_and_its_convention():
    assert story(record(Maze.from_text("S.\n.#"), "bfs"))[-1] == (
        "Nothing is left to explore: 3 cells visited. Order of visits (neighbours right, down,"
        " left, up; marked on joining the queue): (0, 0), (0, 1), (1, 0)."
    )


def test_with_costs_the_default_needs_no_goal():
    assert solve(Maze.from_text("S5.")).distances == {(0, 0): 0, (0, 1): 5, (0, 2): 6}
    assert solve(Maze.from_text("S5."), goal=(0, 2)).algorithm == "astar"
