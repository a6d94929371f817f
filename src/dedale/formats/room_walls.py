"""Makes a sketch of rooms from a table that gives each room's four walls."""

from collections.abc import Callable

from dedale.language import DedaleError, Sentence
from dedale.worlds.maze.sides import DOWN_WALL, RIGHT_WALL
from dedale.worlds.maze.sketch import Sketch

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
THIN_WALLS = bytes(
    (RIGHT_WALL if walls & EAST else 0) | (DOWN_WALL if walls & SOUTH else 0)
    for walls in range(256)
)


def side(walls: bytes, bit: int) -> bytes:
    """Each room gets 1 if it has that wall, else 0."""
    return walls.translate(bytes(bool(value & bit) for value in range(256)))


def open_rim(walls: bytes, cols: int) -> list[int]:
    """It gives a room for each outer wall that is missing."""
    count = len(walls)
    edges = {
        NORTH: range(cols),
        SOUTH: range(count - cols, count),
        WEST: range(0, count, cols),
        EAST: range(cols - 1, count, cols),
    }
    return [room for bit, rooms in edges.items() for room in rooms if not walls[room] & bit]


def rooms_sketch(walls: bytes, cols: int, locate: Callable[[int, int], Sentence]) -> Sketch:
    """Two rooms must agree on the wall between them."""
    east, west, south, north = (side(walls, bit) for bit in (EAST, WEST, SOUTH, NORTH))
    for at in range(0, len(walls), cols):
        across = east[at : at + cols - 1], west[at + 1 : at + cols], 1
        down = south[at : min(at + cols, len(walls) - cols)], north[at + cols : at + 2 * cols], cols
        for mine, theirs, shift in (across, down):
            if mine != theirs:
                room = at + next(col for col in range(cols) if mine[col] != theirs[col])
                cells = {"one": divmod(room, cols), "other": divmod(room + shift, cols)}
                raise DedaleError("error.one_sided", place=locate(*divmod(room, cols)), **cells)
    gaps = sorted(set(open_rim(walls, cols)))
    return Sketch(
        len(walls) // cols, cols, " " * len(walls), locate, walls.translate(THIN_WALLS), gaps
    )
