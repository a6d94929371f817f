import sys

import pytest
from hypothesis import given

from dedale import DedaleError, Maze, load, solve
from dedale.searches.bfs import bfs
from dedale.trace.recorder import record
from dedale.trace.trace import ADD, REMOVE
from dedale.worlds.maze import limits
from tests.mazes import NAMES, moving_mazes, open_grid
from tests.traces import cells, ended, rows_of


def test_backtracking_on_the_corridor_move_for_move():
    trace = record(load("corridor"), "backtracking")
    moves = [(row.op, trace.world.place(row.node)) for row in rows_of(trace, "trail")]
    runs = [
        (ADD, "00 01 02 03 04 05 15 25"),
        (REMOVE, "25 15 05 04 03 02 01"),
        (ADD, "10 20 21 22 23"),
        (REMOVE, "23 22"),
        (ADD, "31 41 42 43 44 45 55"),
    ]
    assert moves == [(op, (int(r), int(c))) for op, run in runs for r, c in run.split()]
    assert list(ended(trace).counters().values())[:4] == [20, 20, 9, 11]


def test_bfs_on_the_corridor():
    result = solve(load("corridor"), "bfs")
    assert (result.steps, result.visited, result.max_frontier) == (10, 22, 3)


@given(moving_mazes)
def test_dfs_visits_in_the_same_order_as_backtracking(maze):
    by_stack, by_calls = record(maze, "dfs"), record(maze, "backtracking")
    assert cells(by_stack, "visited") == cells(by_calls, "visited")
    assert by_stack.path == by_calls.path


def test_astar_is_not_fooled_by_a_cheap_looking_detour():
    maze = Maze.from_text("S2...E\n......")
    assert solve(maze, "astar").cost == solve(maze, "dijkstra").cost == 6


@pytest.mark.parametrize("name", ["dijkstra", "astar"])
def test_a_cheaper_route_to_a_waiting_cell_replaces_its_parent(name):
    # (1, 1) first waits at 5√2, by the diagonal; then at 1 + 5, by way of (0, 1).
    maze = Maze.from_text("S.\n.5\ngoal: 1,1")
    result = solve(maze, name, diagonal=True)
    assert (result.path, result.cost) == ([(0, 0), (0, 1), (1, 1)], 6)


def test_ties_go_to_the_oldest_entry():
    maze = open_grid(3, 3, (1, 1), (0, 0))
    assert cells(record(maze, "dijkstra"), "visited")[:5] == [
        (1, 1),
        (1, 2),
        (2, 1),
        (1, 0),
        (0, 1),
    ]


def test_astar_goes_straight_across_open_ground_with_diagonals():
    result = solve(open_grid(40, 90, (0, 0), (39, 89)), "astar", diagonal=True)
    assert result.visited == result.steps + 1


@pytest.mark.parametrize("name", NAMES)
def test_start_equal_to_goal_is_a_path_of_one_cell(name):
    result = solve(open_grid(2, 2, (1, 1), (1, 1)), name)
    assert (result.path, result.steps, result.cost, result.visited) == ([(1, 1)], 0, 0, 1)


def test_backtracking_crosses_an_open_300_by_300_grid():
    limit = sys.getrecursionlimit()
    maze = open_grid(300, 300, (0, 0), (1, 0))
    assert solve(maze, "backtracking", order="RDUL").max_frontier == 90_000
    assert sys.getrecursionlimit() == limit


def test_past_the_recursion_limit_the_refusal_points_to_dfs(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CALLS", 11)
    assert solve(load("corridor"), "backtracking").found
    monkeypatch.setattr(limits, "MAX_CALLS", 10)
    with pytest.raises(DedaleError, match=r"limit of 10 nested calls\. Choose dfs"):
        solve(load("corridor"), "backtracking")


def test_a_search_is_a_plain_function():
    assert bfs(Maze.from_text("..."), (0, 0), (0, 2)) == [(0, 0), (0, 1), (0, 2)]
