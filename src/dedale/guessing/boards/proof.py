"""The test that a program's own board must pass to be painted: it explains the whole search.

That every addition lies beside the node being visited is not enough, since a small table may
pass by chance. The search must also have gone everywhere that the board allowed.
"""

from dedale.guessing.boards.walls import Walls, explained
from dedale.programs.following.boards import GraphBoard, GridBoard, Node
from dedale.programs.following.candidates import TRAIL
from dedale.programs.following.history import History
from dedale.programs.following.lookups import count_near, lookups_in
from dedale.programs.following.roles import Roles

MAX_LEFT_OUT = 1  # a goal or a start need never join the frontier
MIN_EXPLAINED = 0.9


def explains_search(roles: Roles, walls: Walls, history: History) -> bool:
    board, fit = roles.board, roles.fit
    sources = 1 if roles.candidate.shape == TRAIL else len(fit.seeds) - fit.restarts
    if max(fit.stays, sources) > fit.hits + 1:
        return False  # most of what it added was no move
    if isinstance(board, GraphBoard):
        if roles.candidate.shape == TRAIL and is_complete(board):
            return False  # any list of its vertices would pass for a trail
        around = {near for vertex in fit.finished for near in board.arcs[vertex]}
    elif is_its_grid(roles, board, walls, history):
        around = set() if walls.thin else cells_around(roles, board) - walls.cells
    else:
        return False
    return len(around - fit.reached - fit.expanded - fit.seeds) <= MAX_LEFT_OUT


def is_complete(board: GraphBoard) -> bool:
    count = len(board.arcs)
    return all(len(arcs.keys() - {vertex}) == count - 1 for vertex, arcs in enumerate(board.arcs))


def is_its_grid(roles: Roles, board: GridBoard, walls: Walls, history: History) -> bool:
    """A search goes on from no cell that is off its grid, but for a slip at index -1. And
    pairs or a list of cells are its grid only if they have to do with where it went."""
    if not all(board.holds(cell) or min(cell) < 0 for cell in roles.fit.expanded):
        return False
    if not all(map(board.holds, roles.fit.seeds)):
        return False
    if board.lists_cells:
        return explained(board, roles.fit, walls.symbols) >= MIN_EXPLAINED
    has_plain_cells = all(isinstance(value, int | float | str) for value in board.table[0])
    if not (has_plain_cells or walls.cells or walls.thin):
        return False  # its cells may hold walls that we cannot read
    are_pairs = all(len(row) == 2 for row in board.table)
    return not are_pairs or count_near(roles, lookups_in(roles, history)) > 0


def cells_around(roles: Roles, board: GridBoard) -> set[Node]:
    """The cells beside its finished visits, in the directions that the search was seen to take."""
    shifts = {(near[0] - cell[0], near[1] - cell[1]) for cell, near in roles.fit.moves}
    cells = {(row + down, col + right) for row, col in roles.fit.finished for down, right in shifts}
    return set(filter(board.holds, cells))
