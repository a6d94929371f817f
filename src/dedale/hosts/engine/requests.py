"""Reads what the page sends, and writes mazes and graphs as it holds them."""

import json
from typing import Any

from dedale.formats.errors import DirectionUnknown
from dedale.language import DedaleError, Sentence
from dedale.worlds.boards import for_page
from dedale.worlds.graph import Graph
from dedale.worlds.graph import plain as plain_graphs
from dedale.worlds.maze import Maze, Moves
from dedale.worlds.maze import plain as plain_mazes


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
        case {"puzzle": str(text)}:
            raise DedaleError("error.takes_no_puzzle", name=text.partition(":")[0])
    raise DedaleError("error.request")


def plain_content(content: Maze | Graph) -> dict[str, object]:
    """Refuses what the page could not show."""
    content.check_drawn_size()
    return for_page(content)


def answer(content: Maze | Graph, **more: object) -> bytes:
    return json.dumps(plain_content(content) | more).encode()


def plain_refusal(error: DedaleError, sentence: Sentence) -> dict[str, object]:
    """Where the direction is all that is lacking, the page offers a button for each answer."""
    return {"error": sentence.translations(), "asksDirection": isinstance(error, DirectionUnknown)}
