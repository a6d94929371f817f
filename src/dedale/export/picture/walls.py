"""Draws a maze's thin walls, once for the whole film."""

from PIL import Image, ImageDraw

from dedale.maze import Maze
from dedale.maze.sides import DOWN_WALL, RIGHT_WALL

SMALLEST_PITCH = 2  # below this the walls would hide the rooms


def thin_walls_mask(maze: Maze, pitch: float) -> Image.Image | None:
    """A mask that overhangs the board equally on every side."""
    if maze.thin_walls is None or pitch < SMALLEST_PITCH:
        return None
    thickness = max(1, round(pitch * 0.13))
    reach = (thickness + 1) // 2
    width, height = round(maze.cols * pitch), round(maze.rows * pitch)
    mask = Image.new("1", (width + 2 * reach, height + 2 * reach))
    draw = ImageDraw.Draw(mask)

    def line(top: int, left: int, bottom: int, right: int) -> None:
        far = thickness - 1
        corners = [left * pitch, top * pitch, right * pitch + far, bottom * pitch + far]
        draw.rectangle([round(at) for at in corners], 1)

    for edge in (0, 1):
        line(edge * maze.rows, 0, edge * maze.rows, maze.cols)
        line(0, edge * maze.cols, maze.rows, edge * maze.cols)
    for index, walls in enumerate(maze.thin_walls):
        row, col = maze.cell(index)
        if walls & RIGHT_WALL:
            line(row, col + 1, row + 1, col + 1)
        if walls & DOWN_WALL:
            line(row + 1, col, row + 1, col + 1)
    return mask
