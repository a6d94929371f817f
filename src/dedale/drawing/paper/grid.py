"""Draws a maze for paper, in millimetres: hatched walls, and cells with room to write in."""

from cmath import rect
from collections.abc import Mapping, Sequence
from math import pi

from dedale.drawing.paper.figure import BLACK, GREY, PALE, Figure, words
from dedale.drawing.svg import shapes
from dedale.drawing.svg.markup import element
from dedale.worksheet.blocks import WIDTH, width_of
from dedale.worksheet.problem import SheetProblem
from dedale.worlds.maze import Maze
from dedale.worlds.maze.sides import DOWN_WALL, RIGHT_WALL

LARGEST_CELL, SMALLEST_LETTERED_CELL = 13, 9
MAX_HEIGHT = 150
MARGIN, LEGEND_HEIGHT, LEGEND_TEXT = 0.5, 6, 2.8
HATCHES = 4  # along a side of a wall


def cell_side(maze: Maze) -> float:
    return min(LARGEST_CELL, (WIDTH - 2 * MARGIN) / maze.cols, MAX_HEIGHT / maze.rows)


def draw_grid(
    problem: SheetProblem,
    maze: Maze,
    lettered: bool,
    path: Sequence[int],
    numbers: Mapping[int, str],
) -> Figure:
    """The path and the numbers are a key's."""
    side, world = cell_side(maze), problem.world
    corners = [complex(*maze.cell(node)[::-1]) * side for node in range(world.size)]
    middles = [corner + (1 + 1j) * side / 2 for corner in corners]
    ends = [(world.start, "board.start")]
    if problem.has_goal:
        ends.append((world.goal, "board.goal"))

    parts = [square(corners[node], side, fill=PALE) for node, _ in ends]
    parts.append(shapes.stroked([[middles[node] for node in path]], side / 6, GREY, "round"))
    walls = [corner for corner, cost in zip(corners, maze.costs, strict=True) if not cost]
    parts += [hatched(walls, side), lattice(maze, side), thin_walls(maze, corners, side)]
    for node, key in ends:
        lower = 0.55j if key == "board.goal" and node == world.start else 0
        parts.append(symbol(key, corners[node] + side * (0.79 + 0.22j + lower), side / 6))
    for node, name in problem.names.items():
        if lettered:
            at = corners[node] + side * (0.07 + 0.2j)
            parts.append(words(at, name, side * 0.26, bold=True, anchor="start"))
        if maze.costs[node] > 1:
            parts.append(cost_tag(corners[node], side, maze.costs[node]))
        if node in numbers:
            size = side * min(0.36, 1.1 / len(numbers[node]))
            parts.append(words(middles[node] + 0.05j * side, numbers[node], size))

    keys = [key for _, key in ends] + (["worksheet.wall"] if walls else [])
    legend, legend_width = legend_of(problem, keys, maze.rows * side + LEGEND_HEIGHT * 0.6)
    width = max(maze.cols * side, legend_width) + 2 * MARGIN
    view = (-MARGIN, -MARGIN, width, maze.rows * side + LEGEND_HEIGHT)
    return Figure("\n".join([*filter(None, parts), legend]), view, 1)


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
    """Framed, so that it is not taken for a distance."""
    size = max(2.6, side * 0.3)
    inner = corner + (1 + 1j) * (side - size)
    frame = square(inner, size, stroke=BLACK, stroke_width=0.2)
    return frame + words(inner + (1 + 1j) * size / 2, str(cost), size * 0.8)


def symbol(key: str, middle: complex, radius: float) -> str:
    """A triangle for the start, a star for the goal, hatches for a wall."""
    if key == "board.start":
        spots = [rect(radius, number * 2 * pi / 3) for number in range(3)]
    elif key == "board.goal":
        reaches = [1.15 * radius, 0.48 * radius] * 5
        spots = [rect(reach, number * pi / 5 - pi / 2) for number, reach in enumerate(reaches)]
    else:
        corner = middle - (1 + 1j) * radius
        frame = square(corner, 2 * radius, stroke=BLACK, stroke_width=0.2)
        return frame + hatched([corner], 2 * radius)
    return shapes.filled([[middle + spot for spot in spots]], BLACK)


def legend_of(problem: SheetProblem, keys: Sequence[str], y: float) -> tuple[str, float]:
    """Its markup, and its width."""
    parts, x = [], 0.0
    for key in keys:
        text = problem.say(key)
        parts.append(symbol(key, complex(x + 1.6, y), 1.5))
        parts.append(words(complex(x + 4.2, y), text, LEGEND_TEXT, anchor="start"))
        x += 7.5 + width_of(text, LEGEND_TEXT)
    return "".join(parts), x
