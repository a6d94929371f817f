"""A maze as plain JSON data, the form in which the page holds it."""

from typing import Any

from dedale.language import DedaleError
from dedale.worlds.maze.maze import Maze

TO_DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")
FROM_DIGITS = bytes.maketrans(b"0123456789", bytes(range(10)))


def to_plain(maze: Maze) -> dict[str, Any]:
    return {
        "rows": maze.rows,
        "cols": maze.cols,
        "costs": maze.costs.translate(TO_DIGITS).decode(),
        "thinWalls": maze.thin_walls and maze.thin_walls.translate(TO_DIGITS).decode(),
        "start": maze.start,
        "goal": maze.goal,
    }


def from_plain(plain: object) -> Maze:
    match plain:
        case {
            "rows": int(rows),
            "cols": int(cols),
            "costs": str(costs),
            "thinWalls": str() | None as thin,
            "start": start,
            "goal": goal,
        } if costs.isascii() and (thin or "").isascii():
            thin_walls = thin.encode().translate(FROM_DIGITS) if thin else None
            return Maze(rows, cols, costs.encode().translate(FROM_DIGITS), start, goal, thin_walls)
    raise DedaleError("error.request")
