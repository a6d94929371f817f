"""Reads what the page sends, and writes mazes and graphs as it holds them."""

import json
from typing import Any

from dedale.language import DedaleError
from dedale.worlds.graph import Graph
from dedale.worlds.graph import plain as plain_graphs
from dedale.worlds.graph.layout import laid_out
from dedale.worlds.maze import Maze, Moves
from dedale.worlds.maze import plain as plain_mazes
from dedale.worlds.maze.limits import check_replay_size


def parse(body: bytes) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise DedaleError("error.request") from None


def content_of(request: object) -> Maze | Graph:
    match request:
        case {"graph": plain, "alphabetical": bool(alphabetical)}:
            graph = plain_graphs.from_plain(plain)
            return graph.with_order("alphabetical" if alphabetical else "listed")
        case {"maze": plain, "diagonal": bool(diagonal), "order": str(order)}:
            return plain_mazes.from_plain(plain).with_moves(Moves(diagonal, order))
    raise DedaleError("error.request")


def plain_content(content: Maze | Graph) -> dict[str, object]:
    """Refuses what the page could not show."""
    if isinstance(content, Graph):
        content.check_drawn_size()
        return {"graph": plain_graphs.to_plain(laid_out(content))}
    check_replay_size(content.rows, content.cols)
    return {"maze": plain_mazes.to_plain(content)}


def answer(content: Maze | Graph, **more: object) -> bytes:
    return json.dumps(plain_content(content) | more).encode()
