"""Numbers the rows and the columns, so that a cell named (3, 2) can be found."""

from dedale.drawing.fonts import text_width
from dedale.drawing.grid.board import GridPainter
from dedale.drawing.pen import Pen

SIZE, GAP = 10, 5  # in units of the design
INTERVALS = (1, 2, 5, 10, 20, 50, 100, 200, 500)


def draw_axes(pen: Pen, board: GridPainter, scale: float) -> None:
    maze, area = board.maze, board.area
    size, gap = SIZE * scale, GAP * scale
    colours = pen.palette["muted"], pen.palette["panel"]
    widest = text_width("0" * len(str(maze.cols - 1)), size)
    for col in numbered(maze.cols, board.pitch, widest + gap):
        x = area.x + (col + 0.5) * board.pitch
        pen.text((x, area.y - gap - size / 2), str(col), size, *colours, align=0.5)
    for row in numbered(maze.rows, board.pitch, size + gap):
        y = area.y + (row + 0.5) * board.pitch
        pen.text((area.x - gap, y), str(row), size, *colours, align=1)


def numbered(count: int, pitch: float, room: float) -> range:
    """All are numbered if there is room; else one in 2, in 5, in 10…"""
    interval = next((cells for cells in INTERVALS if cells * pitch >= room), count)
    return range(0, count, interval)
