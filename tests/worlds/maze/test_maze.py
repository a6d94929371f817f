from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given

from dedale import DedaleError, Maze
from dedale.worlds.maze import Moves
from dedale.worlds.maze.moves import DIAGONAL, STRAIGHT
from dedale.worlds.maze.plain import from_plain, to_plain
from tests.mazes import graph_of, mazes, moving_mazes, open_grid


def test_a_maze_cannot_be_changed():
    costs = bytearray([1, 1])
    maze = Maze(1, 2, costs)
    costs[0] = 0
    assert maze.costs == b"\1\1"
    with pytest.raises(FrozenInstanceError):
        maze.start = (0, 0)


def test_neighbours_come_right_down_left_up_then_the_diagonals():
    maze = open_grid(3, 3, None, None).with_moves(Moves(diagonal=True))
    assert maze.neighbours((1, 1)) == [
        (1, 2), (2, 1), (1, 0), (0, 1), (2, 2), (2, 0), (0, 0), (0, 2),
    ]  # fmt: skip


@pytest.mark.parametrize("order", ["ULDR", "hgbd"])
def test_another_order_may_be_given_in_either_language(order):
    maze = open_grid(3, 3, None, None).with_moves(Moves(order=order))
    assert maze.neighbours((1, 1)) == [(0, 1), (1, 0), (2, 1), (1, 2)]


@given(moving_mazes)
def test_neighbours_never_wrap_or_cut_a_corner(maze):
    graph = graph_of(maze)
    assert all(sorted(maze.neighbours(cell)) == sorted(graph[cell]) for cell in graph)


def test_the_fixed_point_root_of_two_orders_every_possible_cost_exactly():
    assert abs(DIAGONAL**2 - 2 * STRAIGHT**2) == 1  # which makes it a convergent
    most = 9 * 4096 * 4096
    assert most < STRAIGHT
    assert 2 * most * DIAGONAL < 2**63


def test_rows_of_numbers_have_1_for_a_wall():
    maze = Maze.from_rows([[0, 1], [5, 0]], start=[0, 0], goal=(1, 1))
    assert maze == Maze.from_text("S#\n5E")


@pytest.mark.parametrize(
    ("rows", "start", "message"),
    [
        ([[0, 0], [0]], None, "row 1 has 1 cell, where row 0 has 2"),
        ([[0, "x"]], None, r"cell \(0, 1\) is 'x'"),
        ([0, 1], None, "list of lists"),
        ([], None, "empty"),
        ([[0] * 4097], None, "4096 × 4096"),
        ([[0, 1]], (0, 1), r"the start \(0, 1\) is on a wall"),
        ([[0, 1]], (-1, 0), r"off the grid, which runs from \(0, 0\) to \(0, 1\)"),
        ([[0, 1]], "ab", "pair of whole numbers"),
    ],
)
def test_bad_rows_and_ends_are_named(rows, start, message):
    with pytest.raises(DedaleError, match=message):
        Maze.from_rows(rows, start)


@given(mazes())
def test_the_pages_form_reads_back(maze):
    assert from_plain(to_plain(maze)) == maze
