"""A learner's board as one of our worlds, so that it can be drawn."""

from dataclasses import dataclass, field
from typing import Any

from dedale.language import Sentence
from dedale.programs.following.boards import Board, GraphBoard, Node
from dedale.programs.recording.texts import describe, printable
from dedale.worlds import NONE, World
from dedale.worlds.graph.layout import laid_out
from dedale.worlds.grid import Grid
from dedale.worlds.network import Network
from dedale.worlds.nowhere import Nowhere

MAX_VALUE = 4  # letters that a cell has room for


@dataclass
class ShownBoard:
    world: World = field(default_factory=Nowhere)
    numbers: dict[Node, int] = field(default_factory=dict)  # of the board's nodes, in the world
    values: list[str] = field(default_factory=list)
    said: list[Sentence] = field(default_factory=list)
    knows_costs: bool = True  # and so which path is the cheapest

    def number(self, node: Node | None) -> int:
        return self.numbers.get(node, NONE)


def shown_as_given(board: Board) -> ShownBoard:
    if isinstance(board, GraphBoard):
        assert board.graph
        return ShownBoard(Network(laid_out(board.graph)), {n: n for n in range(len(board.names))})
    maze = board.maze
    assert maze
    table = board.table if board.is_theirs else []
    values = [value_text(str(value)) for row in table for value in row]
    return ShownBoard(Grid(maze), {maze.cell(n): n for n in range(len(maze.costs))}, values)


def value_text(symbol: str) -> str:
    symbol = {"True": "T", "False": "F"}.get(symbol, symbol)
    return printable(symbol).strip() if len(symbol) <= MAX_VALUE else "…"


def symbol_of(value: Any) -> str:
    return value if type(value) is str else describe(value, [], 1).removesuffix(".0")
