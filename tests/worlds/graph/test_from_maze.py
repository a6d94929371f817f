import pytest
from hypothesis import given, settings

from dedale import DedaleError, Maze, solve
from dedale.worlds.graph.from_maze import SPACING, graph_of
from tests.mazes import NAMES, moving_mazes, open_grid


@settings(max_examples=150)
@given(moving_mazes)
def test_each_search_makes_the_same_run_as_on_the_maze(maze):
    graph = graph_of(maze)
    places = zip(graph, graph.positions, strict=True)
    cells = {name: (y / SPACING, x / SPACING) for name, (x, y) in places}
    for name in NAMES:
        on_maze = solve(maze, name, diagonal=maze.moves.diagonal, order=maze.moves.order)
        on_graph = solve(graph, name)
        assert [cells[vertex] for vertex in on_graph.visits] == on_maze.visits
        assert [cells[vertex] for vertex in on_graph.path] == on_maze.path
        assert (on_graph.cost or 0) == pytest.approx(on_maze.cost or 0, rel=1e-4)
        assert on_graph.max_frontier == on_maze.max_frontier


def test_cells_are_lettered_row_after_row():
    graph = graph_of(Maze.from_text("S.\n#."))
    assert graph.to_dict() == {"A": ["B"], "B": ["C", "A"], "C": ["B"]}
    assert (graph.start, graph.goal, graph.estimates) == ("A", None, None)
    assert graph_of(open_grid(4, 7, (0, 0), (0, 1))).vertices[-3:] == ("Z", "AA", "AB")


def test_a_big_maze_is_refused():
    with pytest.raises(DedaleError, match="200 vertices"):
        graph_of(open_grid(15, 15, (0, 0), (0, 1)))
