"""Draws a maze for paper, in millimetres: hatched walls, and cells with room to write in."""

from cmath import rect
from collections.abc import Mapping, Sequence
from enum import Enum
from math import pi

from dedale.drawing.paper.figure import BLACK, GREY, PAGE_WIDTH, PALE, Figure, width_of, words
from dedale.drawing.svg import shapes
from dedale.drawing.svg.markup import element
from dedale.language import say
from dedale.worlds.maze import Maze
from dedale.worlds.maze.sides import DOWN_WALL, RIGHT_WALL

MAX_CELL, MIN_LETTERED_CELL = 13, 9
MAX_HEIGHT = 150
MARGIN, LEGEND_HEIGHT, LEGEND_TEXT = 0.5, 6, 2.8
AXIS = 5  # the room for the numbers of the rows and the columns
HATCHES = 4  # along a side of a wall


class Symbol(Enum):
    """Each has the key of its words in the legend."""

    START = "board.start"
    GOAL = "board.goal"
    WALL = "worksheet.wall"


def cell_side(maze: Maze) -> float:
    return min(MAX_CELL, (PAGE_WIDTH - 2 * MARGIN) / maze.cols, MAX_HEIGHT / maze.rows)


def draw_grid(
    maze: Maze,
    language: str,
    names: Mapping[int, str],
    numbers: Mapping[int, str],
    path: Sequence[int] = (),
) -> Figure:
    """A cell may have a name in its corner, and a number in its middle."""
    side = cell_side(maze)
    corners = [complex(col, row) * side for row, col in maze.labels(range(len(maze.costs)))]
    middles = [corner + (1 + 1j) * side / 2 for corner in corners]
    cells = {Symbol.START: maze.start, Symbol.GOAL: maze.goal}
    ends = {end: maze.index(cell) for end, cell in cells.items() if cell}

    parts = [square(corners[node], side, fill=PALE) for node in ends.values()]
    parts.append(shapes.stroked([[middles[node] for node in path]], side / 6, GREY, "round"))
    walls = [corner for corner, cost in zip(corners, maze.costs, strict=True) if not cost]
    parts += [hatched(walls, side), lattice(maze, side), thin_walls(maze, corners, side)]
    for end, node in ends.items():
        lower = 0.55j if end is Symbol.GOAL and maze.goal == maze.start else 0
        parts.append(symbol(end, corners[node] + side * (0.79 + 0.22j + lower), side / 6))
    for node in maze.nodes():
        if node in names:
            at = corners[node] + side * (0.07 + 0.2j)
            parts.append(words(at, names[node], side * 0.26, bold=True, anchor="start"))
        if maze.costs[node] > 1:
            parts.append(cost_tag(corners[node], side, maze.costs[node]))
        if node in numbers:
            size = side * min(0.36, 1.1 / len(numbers[node]))
            parts.append(words(middles[node] + 0.05j * side, numbers[node], size))

    shown = [*ends, Symbol.WALL] if walls else list(ends)
    legend, legend_width = legend_of(shown, language, maze.rows * side + LEGEND_HEIGHT * 0.6)
    width = max(maze.cols * side, legend_width) + 2 * MARGIN
    view = (-MARGIN, -MARGIN, width, maze.rows * side + LEGEND_HEIGHT)
    return Figure("\n".join([*filter(None, parts), legend]), view, 1)


def with_axes(figure: Figure, maze: Maze) -> Figure:
    """The rows and the columns get their numbers, so that a cell named (3, 2) can be found."""
    side = cell_side(maze)
    size, outside = min(LEGEND_TEXT, side * 0.6), -AXIS / 2
    marks = [
        words(complex((col + 0.5) * side, outside), str(col), size) for col in range(maze.cols)
    ]
    marks += [
        words(complex(outside, (row + 0.5) * side), str(row), size) for row in range(maze.rows)
    ]
    left, top, width, height = figure.view
    view = (left - AXIS, top - AXIS, width + AXIS, height + AXIS)
    return Figure("\n".join([figure.content, *marks]), view, figure.scale)


def square(corner: complex, side: float, **style: str | float) -> str:
    return element("rect", "", x=corner.real, y=corner.imag, width=side, height=side, **style)


def hatched(corners: Sequence[complex], side: float) -> str:
    lines = []
    for corner in corners:
        far = corner + (1 + 1j) * side
        for length in (side * (number + 1) / HATCHES for number in range(HATCHES)):
            lines.append([corner + length, corner + 1j * length])
            if length < side:
                lines.append([far - length, far - 1j * length])
    return shapes.stroked(lines, 0.25, BLACK)


def lattice(maze: Maze, side: float) -> str:
    """Among thin walls it is grey, so that none of its lines is taken for one."""
    width, height = maze.cols * side, maze.rows * side * 1j
    lines = [[row * side * 1j, row * side * 1j + width] for row in range(1, maze.rows)]
    lines += [[col * side + 0j, col * side + height] for col in range(1, maze.cols)]
    rim = [0j, width + 0j, width + height, height, 0j]
    inside = shapes.stroked(lines, 0.2, GREY if maze.thin_walls else BLACK)
    return inside + shapes.stroked([rim], 0.7, BLACK, "square")


def thin_walls(maze: Maze, corners: Sequence[complex], side: float) -> str:
    lines = []
    for corner, walls in zip(corners, maze.thin_walls or b"", strict=False):
        far = corner + (1 + 1j) * side
        if walls & RIGHT_WALL:
            lines.append([corner + side, far])
        if walls & DOWN_WALL:
            lines.append([corner + 1j * side, far])
    return shapes.stroked(lines, 0.7, BLACK, "square")


def cost_tag(corner: complex, side: float, cost: int) -> str:
    """A cost is framed, so that it is not taken for a distance."""
    size = max(2.6, side * 0.3)
    inner = corner + (1 + 1j) * (side - size)
    frame = square(inner, size, stroke=BLACK, stroke_width=0.2)
    return frame + words(inner + (1 + 1j) * size / 2, str(cost), size * 0.8)


def symbol(kind: Symbol, middle: complex, radius: float) -> str:
    """The start is a triangle, the goal is a star, and a wall is hatched."""
    if kind is Symbol.START:
        spots = [rect(radius, number * 2 * pi / 3) for number in range(3)]
    elif kind is Symbol.GOAL:
        reaches = [1.15 * radius, 0.48 * radius] * 5
        spots = [rect(reach, number * pi / 5 - pi / 2) for number, reach in enumerate(reaches)]
    else:
        corner = middle - (1 + 1j) * radius
        frame = square(corner, 2 * radius, stroke=BLACK, stroke_width=0.2)
        return frame + hatched([corner], 2 * radius)
    return shapes.filled([[middle + spot for spot in spots]], BLACK)


def legend_of(kinds: Sequence[Symbol], language: str, y: float) -> tuple[str, float]:
    """It gives the legend's markup, and its width."""
    parts, x = [], 0.0
    for kind in kinds:
        text = say(language, kind.value)
        parts.append(symbol(kind, complex(x + 1.6, y), 1.5))
        parts.append(words(complex(x + 4.2, y), text, LEGEND_TEXT, anchor="start"))
        x += 7.5 + width_of(text, LEGEND_TEXT)
    return "".join(parts), x
