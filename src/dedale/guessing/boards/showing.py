"""Turns a program's own grid or graph into one of our worlds, so that it can be drawn."""

from collections import Counter
from dataclasses import replace

from dedale.guessing.boards.walls import Walls
from dedale.language import DedaleError, Sentence
from dedale.programs.following.boards import SIDES, Board, GraphBoard, GridBoard, Node
from dedale.programs.following.parts import as_cell
from dedale.programs.following.shown import ShownBoard, value_text
from dedale.worlds.graph import Graph
from dedale.worlds.graph.layout import laid_out
from dedale.worlds.graph.limits import MAX_DRAWN_VERTICES
from dedale.worlds.grid import Grid
from dedale.worlds.maze import Cell, Maze, Moves
from dedale.worlds.maze.limits import MAX_REPLAY_SIDE, check_replay_size
from dedale.worlds.maze.sides import DOWN_WALL, RIGHT_WALL
from dedale.worlds.network import Network

MAX_WALL_SYMBOLS = 4  # that a sentence lists


def shown_searched(board: Board, walls: Walls, start: Node) -> ShownBoard:
    """It has no goal, since none is known. A board that cannot be drawn says why instead."""
    try:
        if isinstance(board, GridBoard):
            return shown_grid(board, walls, start)
        return shown_cells(board, start) or shown_graph(board, start)
    except DedaleError as error:
        why = {"name": board.name, "why": error.sentence}
        return ShownBoard(said=[Sentence("inferred.undrawn", why)])


def shown_built(board: GraphBoard) -> ShownBoard:
    """No search ran on it, so its first vertex stands in for a start."""
    try:
        shown = shown_graph(board, 0)
    except DedaleError as error:
        why = {"name": board.name, "why": error.sentence}
        return ShownBoard(said=[Sentence("inferred.built_undrawn", why)])
    return replace(shown, said=[Sentence("inferred.built", {"name": board.name})])


def shown_grid(board: GridBoard, walls: Walls, start: Cell) -> ShownBoard:
    rows, cols = len(board.table), max(map(len, board.table))
    check_replay_size(rows, cols)
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    costs = bytes(board.holds(c) and (c not in walls.cells or c == start) for c in cells)
    maze = Maze(rows, cols, costs, start, None, walls.thin, Moves(diagonal=board.diagonal))
    symbols = sorted({walls.symbols[cell] or "∅" for cell in walls.cells})
    said = [
        Sentence("inferred.grid_xy" if board.xy else "inferred.grid", {"name": board.name}),
        on_walls(symbols, has_thin_walls=bool(walls.thin)),
    ]
    values = [value_text(walls.symbols.get(cell, "")) for cell in cells]
    floor = [symbol for cell, symbol in walls.symbols.items() if cell not in walls.cells]
    knows_costs = is_even(floor) and not board.diagonal and bool(walls.cells or walls.thin)
    return ShownBoard(
        Grid(maze), {cell: n for n, cell in enumerate(cells)}, values, said, knows_costs
    )


def on_walls(symbols: list[str], has_thin_walls: bool) -> Sentence:
    if not symbols:
        return Sentence("inferred.thin_walls" if has_thin_walls else "inferred.no_walls")
    quoted = [Sentence("inferred.symbol", {"text": symbol}) for symbol in symbols]
    return Sentence("inferred.walls", {"symbols": quoted[:MAX_WALL_SYMBOLS]})


def is_even(floor: list[str]) -> bool:
    """Whether all its cells have one symbol, but for two that may mark the ends."""
    commonest = max(Counter(floor).values(), default=0)
    return len(floor) - commonest <= 2


def shown_graph(board: GraphBoard, start: int) -> ShownBoard:
    shown = list(range(len(board.names)))
    if len(shown) > MAX_DRAWN_VERTICES:  # a table that is made large, to be safe, and barely used
        linked = {near for arcs in board.arcs for near in arcs}
        shown = [vertex for vertex in shown if board.arcs[vertex] or vertex in linked | {start}]
    weighted = all(weight is not None for arcs in board.arcs for weight in arcs.values())
    arcs = [
        (board.names[vertex], board.names[other], weight if weighted else None)
        for vertex in shown
        for other, weight in board.arcs[vertex].items()
    ]
    graph = Graph.from_arcs([board.names[vertex] for vertex in shown], arcs, None)
    graph.check_drawn_size()
    graph = graph.with_ends(board.names[start])
    said = [Sentence("inferred.graph", {"name": board.name})]
    numbers = {vertex: graph.index(board.names[vertex]) for vertex in shown}
    return ShownBoard(Network(laid_out(graph)), numbers, said=said)


def shown_cells(board: GraphBoard, start: int) -> ShownBoard | None:
    """A graph whose vertices are cells, each joined both ways to some beside it, is a maze."""
    cells = [cell for label in board.numbers if (cell := as_cell(label))]
    if len(cells) < len(board.names) or not all(0 <= n < MAX_REPLAY_SIDE for c in cells for n in c):
        return None
    moves = {
        (cells[vertex], cells[other]) for vertex, arcs in enumerate(board.arcs) for other in arcs
    }
    are_sides = all((b[0] - a[0], b[1] - a[1]) in SIDES and (b, a) in moves for a, b in moves)
    if not are_sides or any(weight not in (None, 1) for a in board.arcs for weight in a.values()):
        return None
    rows, cols = (max(axis) + 1 for axis in zip(*cells, strict=True))
    costs, thin, floor = bytearray(rows * cols), bytearray(rows * cols), set(cells)
    for row, col in cells:
        costs[row * cols + col] = 1
        for bit, near in ((RIGHT_WALL, (row, col + 1)), (DOWN_WALL, (row + 1, col))):
            if near in floor and ((row, col), near) not in moves:
                thin[row * cols + col] |= bit
    maze = Maze(rows, cols, bytes(costs), cells[start], None, bytes(thin) if any(thin) else None)
    numbers = {vertex: maze.index(cell) for vertex, cell in enumerate(cells)}
    return ShownBoard(Grid(maze), numbers, said=[Sentence("inferred.cells", {"name": board.name})])
