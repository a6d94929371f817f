"""Turns a learner's board into one of our worlds, so that it can be drawn."""

from collections import Counter
from dataclasses import dataclass, field, replace

from dedale.graph import Graph
from dedale.graph.layout import laid_out
from dedale.graph.limits import MAX_DRAWN_VERTICES
from dedale.language import DedaleError, Sentence
from dedale.learner.inference.boards import SIDES, Board, GraphBoard, GridBoard, Node
from dedale.learner.inference.parts import as_cell
from dedale.learner.inference.searches import Search
from dedale.learner.inference.walls import thin_walls_of
from dedale.maze import Cell, Maze, Moves
from dedale.maze.limits import MAX_REPLAY_SIDE, check_replay_size
from dedale.maze.sides import DOWN_WALL, RIGHT_WALL
from dedale.programs.recording.log import printable
from dedale.world import NONE, World
from dedale.world.grid import Grid
from dedale.world.network import Network
from dedale.world.nowhere import Nowhere

MAX_VALUE = 4  # letters that a cell has room for
MAX_WALL_SYMBOLS = 4  # that a sentence lists


@dataclass
class Drawing:
    world: World = field(default_factory=Nowhere)
    numbers: dict[Node, int] = field(default_factory=dict)  # of the board's nodes, in the world
    values: list[str] = field(default_factory=list)
    said: list[Sentence] = field(default_factory=list)
    knows_costs: bool = True  # and so which path is the cheapest

    def number(self, node: Node | None) -> int:
        return self.numbers.get(node, NONE)


def drawing_of_given(board: Board) -> Drawing:
    if isinstance(board, GraphBoard):
        assert board.graph
        return Drawing(Network(laid_out(board.graph)), {n: n for n in range(len(board.names))})
    maze = board.maze
    assert maze
    table = board.table if board.is_theirs else []
    values = [value_text(str(value)) for row in table for value in row]
    return Drawing(Grid(maze), {maze.cell(n): n for n in range(len(maze.costs))}, values)


def drawing_of(search: Search) -> Drawing:
    """With no goal, since none is known. A board that cannot be drawn says why instead."""
    board, start = search.reading.board, next(iter(search.course.visits))
    try:
        if isinstance(board, GridBoard):
            return grid_drawing(search, board, start)
        return cells_drawing(board, start) or graph_drawing(board, start)
    except DedaleError as error:
        return Drawing(
            said=[Sentence("inferred.undrawn", {"name": board.name, "why": error.sentence})]
        )


def drawing_of_built(board: GraphBoard) -> Drawing:
    """No search ran on it, so its first vertex stands in for a start."""
    try:
        drawing = graph_drawing(board, 0)
    except DedaleError as error:
        why = {"name": board.name, "why": error.sentence}
        return Drawing(said=[Sentence("inferred.built_undrawn", why)])
    return replace(drawing, said=[Sentence("inferred.built", {"name": board.name})])


def value_text(symbol: str) -> str:
    symbol = {"True": "T", "False": "F"}.get(symbol, symbol)
    return printable(symbol).strip() if len(symbol) <= MAX_VALUE else "…"


def grid_drawing(search: Search, board: GridBoard, start: Cell) -> Drawing:
    reading, walls = search.reading, search.course.walls - search.reading.fit.expanded
    rows, cols = len(board.table), max(map(len, board.table))
    check_replay_size(rows, cols)
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    costs = bytes(board.holds(c) and (c not in walls or c == start) for c in cells)
    thin = None if walls else thin_walls_of(board, reading.fit, reading.trust)
    maze = Maze(rows, cols, costs, start, None, thin, Moves(diagonal=board.moves == "diagonals"))
    symbols = sorted({reading.symbols[cell] or "∅" for cell in walls})
    said = [
        Sentence("inferred.grid_xy" if board.xy else "inferred.grid", {"name": board.name}),
        on_walls(symbols, has_thin_walls=bool(thin)),
    ]
    values = [value_text(reading.symbols.get(cell, "")) for cell in cells]
    floor = [symbol for cell, symbol in reading.symbols.items() if cell not in walls]
    knows_costs = is_even(floor) and board.moves == "sides" and bool(walls or thin)
    return Drawing(Grid(maze), {cell: n for n, cell in enumerate(cells)}, values, said, knows_costs)


def on_walls(symbols: list[str], has_thin_walls: bool) -> Sentence:
    if not symbols:
        return Sentence("inferred.thin_walls" if has_thin_walls else "inferred.no_walls")
    quoted = [Sentence("inferred.symbol", {"text": symbol}) for symbol in symbols]
    return Sentence("inferred.walls", {"symbols": quoted[:MAX_WALL_SYMBOLS]})


def is_even(floor: list[str]) -> bool:
    """Whether all its cells have one symbol, but for two that may mark the ends."""
    commonest = max(Counter(floor).values(), default=0)
    return len(floor) - commonest <= 2


def graph_drawing(board: GraphBoard, start: int) -> Drawing:
    shown = list(range(len(board.names)))
    if len(shown) > MAX_DRAWN_VERTICES:  # a table that is made large, to be safe, and barely used
        linked = {near for arcs in board.arcs for near in arcs}
        shown = [vertex for vertex in shown if board.arcs[vertex] or vertex in linked | {start}]
    weighted = all(weight is not None for arcs in board.arcs for weight in arcs.values())
    arcs = [
        (board.names[one], board.names[other], weight if weighted else None)
        for one in shown
        for other, weight in board.arcs[one].items()
    ]
    graph = Graph.from_arcs([board.names[vertex] for vertex in shown], arcs, None)
    graph.check_drawn_size()
    graph = graph.with_ends(board.names[start])
    said = [Sentence("inferred.graph", {"name": board.name})]
    numbers = {vertex: graph.index(board.names[vertex]) for vertex in shown}
    return Drawing(Network(laid_out(graph)), numbers, said=said)


def cells_drawing(board: GraphBoard, start: int) -> Drawing | None:
    """A graph whose vertices are cells, each joined both ways to some beside it, is a maze."""
    cells = [cell for label in board.numbers if (cell := as_cell(label))]
    if len(cells) < len(board.names) or not all(0 <= n < MAX_REPLAY_SIDE for c in cells for n in c):
        return None
    moves = {(cells[one], cells[other]) for one, arcs in enumerate(board.arcs) for other in arcs}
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
    return Drawing(Grid(maze), numbers, said=[Sentence("inferred.cells", {"name": board.name})])
