"""The compiled kernels give the textbook's answer, to the cell."""

import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings

from dedale import solve
from dedale.solver import kernels, textbook
from dedale.solver.kernels import workspace
from dedale.solver.listener import Listener
from dedale.solver.run import SearchRun
from dedale.worlds.maze import Moves
from dedale.worlds.maze.generators import KINDS, generate
from tests.mazes import BASIC, NAMES, moving_mazes, open_grid


def assert_same(name, maze, start, goal):
    run = SearchRun(BASIC[name], maze, start, goal)
    compiled = kernels.explore(run, maze, start, goal, Listener())
    plain = textbook.explore(run)
    assert compiled.result.to_dict() == plain.result.to_dict()
    assert compiled.shades() == plain.shades()


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=400)
@given(moving_mazes)
def test_on_small_mazes(name, maze):
    assert_same(name, maze, *maze.ends())


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("diagonal", [False, True])
def test_on_mazes_with_large_frontiers(name, diagonal):
    chance = random.Random(5)
    mazes = [
        generate(61, 90, kind, loops=True, thin=thin) for kind in KINDS for thin in (False, True)
    ]
    for maze in [*mazes, open_grid(80, 80, None, None)]:
        free = [maze.cell(index) for index, cost in enumerate(maze.costs) if cost]
        moves = Moves(diagonal, "".join(chance.sample("RDLU", 4)))
        assert_same(name, maze.with_moves(moves), *chance.sample(free, 2))


@pytest.mark.parametrize("name", ["dijkstra", "astar", "greedy"])
def test_the_largest_estimates_keep_their_order(name):
    maze = generate(12, 4096, "scatter").with_moves(Moves(diagonal=True))
    assert_same(name, maze, *maze.ends())


@pytest.mark.parametrize("diagonal", [False, True])
def test_a_bucket_that_overflows_is_made_larger(monkeypatch, diagonal):
    monkeypatch.setattr(workspace, "FIRST_ROOM", 2)
    maze = generate(40, 40, "mud").with_moves(Moves(diagonal))
    assert_same("astar", maze, *maze.ends())


def test_threads_do_not_share_their_work():
    maze = generate(200, 200, "mud")

    def query(number):
        ends = (0, number), (199, 199)
        run = SearchRun(BASIC[NAMES[number % 6]], maze, *ends)
        return kernels.explore(run, maze, *ends, Listener()).result

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(query, range(120))) == [query(number) for number in range(120)]


def test_a_big_maze_needs_no_recursion_and_builds_its_path_only_when_asked():
    result = solve(open_grid(1100, 1000, (0, 0), (1, 0)), "backtracking", order="RDUL")
    assert result.max_frontier > 1_000_000
    assert "path" not in vars(result)
    assert result.path[:2] == [(0, 0), (0, 1)]


def test_numba_is_imported_only_once_the_work_repays_it():
    script = """
import sys, dedale
small, middling = (dedale.Maze(n, n, bytes([1]) * n * n, (0, 0), (n - 1, n - 1)) for n in (50, 300))
for maze in [small] * 120 + [middling] * 4:
    print(int("numba" in sys.modules), end="")
    dedale.solve(maze)
print("numba" in sys.modules)
"""
    assert (
        subprocess.check_output([sys.executable, "-c", script], text=True) == "0" * 124 + "True\n"
    )
