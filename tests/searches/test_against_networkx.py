import networkx as nx
import pytest
from hypothesis import example, given, settings

from dedale import Maze, solve
from tests.mazes import NAMES, graph_of, moving_mazes


def solved(maze, name):
    return solve(maze, name, diagonal=maze.moves.diagonal, order=maze.moves.order)


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=250)
@given(moving_mazes)
@example(Maze.from_text("SE"))
@example(Maze.from_text("S#E"))
@example(Maze.from_text("S.\ngoal: 0,0"))
def test_each_search_keeps_its_promise(name, maze):
    graph, result = graph_of(maze), solved(maze, name)
    assert result.found == nx.has_path(graph, maze.start, maze.goal)
    if not result.found:
        assert (result.path, result.steps, result.cost) == ([], None, None)
        assert result.visited == result.discovered == 1 + len(nx.descendants(graph, maze.start))
        return
    assert (result.path[0], result.path[-1]) == (maze.start, maze.goal)
    assert nx.is_simple_path(graph, result.path)
    assert result.steps == len(result.path) - 1
    assert result.cost == pytest.approx(nx.path_weight(graph, result.path, "weight"))
    if name == "bfs":
        assert result.steps == nx.shortest_path_length(graph, maze.start, maze.goal)
    if name in ("dijkstra", "astar"):
        assert result.cost == pytest.approx(nx.dijkstra_path_length(graph, maze.start, maze.goal))


@given(moving_mazes)
def test_astar_never_visits_more_than_dijkstra(maze):
    assert solved(maze, "astar").visited <= solved(maze, "dijkstra").visited


@pytest.mark.parametrize("name", NAMES)
@given(moving_mazes)
def test_a_second_search_gives_the_same_result(name, maze):
    assert solved(maze, name) == solved(maze, name)
