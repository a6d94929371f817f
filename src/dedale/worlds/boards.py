"""A board is what a user draws or opens. This is where its kinds are told apart.

Each kind has these members, so that other code need not ask which it has:

    kind, start, goal          its word for the page; the labels of its ends
    nodes, count_nodes         the numbers of the nodes that a search may stand on
    labels, short_names        those nodes as a program knows them; as a pupil writes them
    with_ends, without_goal    the same board with other ends,
    with_options               with other moves,
    without_costs              or with moves that all cost 1
    say, to_text               a sentence in its own words; its saved form
    check_drawn_size           refuses a board that is too big to show

A puzzle is not drawn by hand, and has only those that a search needs.
"""

from typing import Any

from dedale.worlds import World
from dedale.worlds.graph import Graph
from dedale.worlds.graph.layout import laid_out
from dedale.worlds.graph.plain import to_plain as plain_graph
from dedale.worlds.grid import Grid
from dedale.worlds.maze import Cell, Maze
from dedale.worlds.maze.plain import to_plain as plain_maze
from dedale.worlds.network import Network
from dedale.worlds.puzzles import StatePuzzle
from dedale.worlds.puzzles.states import States

Searchable = Maze | Graph | StatePuzzle


def as_world(board: Searchable, start: Cell | None = None, goal: Cell | None = None) -> World:
    """A maze may be given other ends than its own, which spares copying it."""
    if isinstance(board, StatePuzzle):
        return States(board)
    return Network(board) if isinstance(board, Graph) else Grid(board, start, goal)


def for_page(board: Maze | Graph) -> dict[str, Any]:
    """The page holds a board as plain data under the name of its kind, with every place known."""
    plain = plain_graph(laid_out(board)) if isinstance(board, Graph) else plain_maze(board)
    return {board.kind: plain}
