"""Writes a maze or a graph into an exercise's file, as the arguments of `mazes` or `graphs`."""

import ast
from textwrap import indent

from dedale.language import DedaleError
from dedale.worlds.graph import Graph
from dedale.worlds.graph.text import literal
from dedale.worlds.maze import Maze

CASES_ON = {"maze": "mazes", "graph": "graphs"}
OF_THE_BOARD = ("board", "ends", "positions")


def cases_code(board: Maze | Graph | None, options: list[str], as_graph: bool) -> str:
    """`options` are its other arguments, such as `solvable=True`."""
    name = "graphs" if as_graph else "mazes"
    arguments = [*board_arguments(board), *options]
    if not board:
        return f"{name}({', '.join(arguments)})"
    return f"{name}(\n" + indent("".join(f"{argument},\n" for argument in arguments), "    ") + ")"


def board_arguments(board: Maze | Graph | None) -> list[str]:
    if board is None:
        return []
    if isinstance(board, Maze):
        return [f'"""\n{board.to_text()}"""']
    rows = (
        f"    {literal(vertex)}: {literal(near)},\n" for vertex, near in board.to_dict().items()
    )
    ends = [end for end in (board.start, board.goal) if end is not None]
    placed = zip(board.vertices, board.positions or (), strict=False)
    positions = {vertex: [round(x, 1) for x in place] for vertex, place in placed if place}
    return ["{\n" + "".join(rows) + "}", f"ends={literal(ends)}", f"positions={literal(positions)}"]


def with_board(source: str, board: Maze | Graph) -> str:
    """It gives the file, where the first of its ready-made cases of that kind has that board."""
    name = CASES_ON[board.kind]
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == name:
            options = [
                ast.unparse(keyword) for keyword in node.keywords if keyword.arg not in OF_THE_BOARD
            ]
            old = ast.get_source_segment(source, node) or ""
            return source.replace(old, cases_code(board, options, name == "graphs"), 1)
    raise DedaleError(f"play.no_{name}")
