"""Makes mazes from a seed. The start is at the top left, the goal at the bottom right."""

from dedale.language import DedaleError
from dedale.worlds.maze.generators import carvers, terrain
from dedale.worlds.maze.generators.dice import Dice
from dedale.worlds.maze.generators.rooms import Rooms
from dedale.worlds.maze.limits import check_size
from dedale.worlds.maze.maze import Maze

CARVERS = {
    "backtracker": carvers.backtracker,
    "prim": carvers.prim,
    "kruskal": carvers.kruskal,
    "division": carvers.division,
}
TERRAINS = {"scatter": terrain.scatter, "mud": terrain.mud}
KINDS = (*CARVERS, *TERRAINS)
MIN_SIDE = 3
MAX_SEED = 2**32 - 1


def generate(
    rows: int,
    cols: int,
    kind: str = "backtracker",
    *,
    seed: int = 0,
    loops: bool = False,
    thin: bool = False,
) -> Maze:
    """It gives a maze whose ends are connected. The same arguments always give the same maze.

    With `thin`, every cell is a room and the walls stand between them.
    """
    check_recipe(rows, cols, kind)
    dice, ends = Dice(seed), ((0, 0), (rows - 1, cols - 1))
    if kind in TERRAINS and not (thin and kind == "scatter"):
        no_walls = bytes(rows * cols) if thin else None
        return Maze(rows, cols, TERRAINS[kind](rows, cols, dice), *ends, no_walls)
    rooms = Rooms(rows, cols) if thin else Rooms((rows + 1) // 2, (cols + 1) // 2)
    CARVERS.get(kind, carvers.scatter)(rooms, dice)
    if loops:
        carvers.open_loops(rooms, dice)
    if thin:
        return Maze(rows, cols, b"\1" * rooms.count, *ends, rooms.as_thin_walls())
    return Maze(rows, cols, rooms.as_blocks(rows, cols), *ends)


def check_recipe(rows: int, cols: int, kind: str) -> None:
    if kind not in KINDS:
        raise DedaleError("error.kind", kind=str(kind), kinds=list(KINDS))
    if min(rows, cols) < MIN_SIDE:
        raise DedaleError("error.too_small", side=MIN_SIDE)
    check_size(rows, cols)


def text_length(rows: int, cols: int, kind: str, thin: bool) -> int:
    """The length of the maze's text is known before it is made. Each row of mud is counted."""
    if not thin:
        return rows * (cols + 1)
    drawing = (2 * rows + 1) * (3 * cols + 2)
    if kind != "mud":
        return drawing
    return drawing + sum(len(f"costs {row}: ") + cols + 1 for row in range(rows))
