"""Draws a counterexample for the report, in black and white.

A point is a complex number, x + yj, so that multiplying by 1j makes a quarter turn.
"""

from html import escape

from dedale.worlds.graph import Graph
from dedale.worlds.graph.layout import laid_out
from dedale.worlds.maze import Maze

CELL, UNIT, RADIUS = 32, 36, 15
MAX_WIDTH = 480
ARROW = (
    '<defs><marker id="tip" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7"'
    ' orient="auto"><path d="M0 0L8 4L0 8z"/></marker></defs>'
)


def figure(board: Maze | Graph, label: str) -> str:
    width, height, shapes = maze_shapes(board) if isinstance(board, Maze) else graph_shapes(board)
    return (
        f'<svg role="img" aria-label="{escape(label)}" width="{min(width, MAX_WIDTH):.0f}"'
        f' viewBox="0 0 {width:.0f} {height:.0f}">{"".join(shapes)}</svg>'
    )


def text_at(place: complex, text: object, style: str = "") -> str:
    position = f'x="{place.real:.1f}" y="{place.imag:.1f}"'
    return f'<text class="{style}" {position}>{escape(str(text))}</text>'


def maze_shapes(maze: Maze) -> tuple[float, float, list[str]]:
    """With the numbers of its rows and columns, by which the verdict names its cells."""
    shapes = [text_at(CELL * complex(col + 1.5, 0.6), col, "axis") for col in range(maze.cols)]
    shapes += [text_at(CELL * complex(0.6, row + 1.5), row, "axis") for row in range(maze.rows)]
    for index, cost in enumerate(maze.costs):
        row, col = cell = maze.cell(index)
        shapes.append(
            f'<rect class="{"floor" if cost else "wall"}" x="{CELL * (col + 1)}"'
            f' y="{CELL * (row + 1)}" width="{CELL}" height="{CELL}"/>'
        )
        ends = "".join(mark for mark, end in (("S", maze.start), ("E", maze.goal)) if cell == end)
        if ends or cost > 1:
            shapes.append(text_at(CELL * complex(col + 1.5, row + 1.5), ends or cost))
    return CELL * (maze.cols + 1) + 1, CELL * (maze.rows + 1) + 1, shapes


def graph_shapes(graph: Graph) -> tuple[float, float, list[str]]:
    points = [UNIT * complex(*point) for point in laid_out(graph).positions or () if point]
    corner = complex(min(p.real for p in points), min(p.imag for p in points)) - UNIT * (1 + 1j)
    points = [point - corner for point in points]
    shapes = [ARROW]
    for one, here in enumerate(points):
        for other, weight in graph.arcs(one):
            if graph.directed or one < other:
                shapes += arc_shapes(
                    here, points[other], weight if graph.weights else None, graph.directed
                )
    for name, point in zip(graph.vertices, points, strict=True):
        style = "end" if name in (graph.start, graph.goal) else "floor"
        shapes.append(
            f'<circle class="{style}" cx="{point.real:.1f}" cy="{point.imag:.1f}" r="{RADIUS}"/>'
        )
        shapes.append(text_at(point, name))
    return max(p.real for p in points) + UNIT, max(p.imag for p in points) + UNIT, shapes


def arc_shapes(here: complex, there: complex, weight: object, directed: bool) -> list[str]:
    """An arc keeps to its right, so that one the other way has room."""
    along = (there - here) / abs(there - here)
    aside = along * 5j if directed else 0
    start, end = here + along * RADIUS + aside, there - along * RADIUS + aside
    tip = ' marker-end="url(#tip)"' if directed else ""
    shapes = [
        f'<line x1="{start.real:.1f}" y1="{start.imag:.1f}"'
        f' x2="{end.real:.1f}" y2="{end.imag:.1f}"{tip}/>'
    ]
    if weight is not None:
        shapes.append(text_at((start + end) / 2 + along * 10j, weight, "weight"))
    return shapes
