"""Chooses a picture's size, and where its panels go. The design is drawn for 650 × 480."""

from dataclasses import dataclass

from dedale.export.options import SMALLEST_SIDE, Options, checked_size
from dedale.export.picture.pen import Box
from dedale.maze import Maze

WIDTH, HEIGHT = 650, 480
BOARD = 312  # the side of the board in that picture, within the numbers of its axes
LONE_BOARD = 336  # a lone board names no cell, and has no axes
AROUND_BOARD = (WIDTH - BOARD, HEIGHT - BOARD)
AROUND_LONE_BOARD = (12, 12)
ROOMY_PITCH, ROOMY_LONE_PITCH, SMALL_PITCH = 31, 32, 10


@dataclass(frozen=True)
class Layout:
    width: int
    height: int
    scale: float  # pixels for one unit of the design
    board_only: bool

    def box(self, left: float, top: float, right: float, bottom: float) -> Box:
        """From edges in design units. Negative ones count from the right or the bottom."""
        x, x2 = (round(edge * self.scale) % self.width for edge in (left, right))
        y, y2 = (round(edge * self.scale) % self.height for edge in (top, bottom))
        return Box(x, y, x2 - x, y2 - y)

    @property
    def board(self) -> Box:
        margin = round(6 * self.scale)
        if self.board_only:
            return Box(margin, margin, self.width - 2 * margin, self.height - 2 * margin)
        return self.box(41, 86, -297, -82)


def lay_out(maze: Maze, options: Options, even: bool) -> Layout:
    width, height, scale = natural(maze, options.board_only)
    asked = checked_size((width, height), options)
    scale *= min(asked[0] / width, asked[1] / height)
    if not options.board_only:  # the words stay readable for as long as they fit
        scale = min(max(scale, options.scale or 1), asked[0] / WIDTH, asked[1] / HEIGHT)
    width, height = (side + side % 2 if even else side for side in asked)
    return Layout(width, height, max(scale, 0.1), options.board_only)


def natural(maze: Maze, board_only: bool) -> tuple[int, int, float]:
    """Up to 1280 × 720 while cells keep their marks, else up to 1920 × 1080."""
    across, down = AROUND_LONE_BOARD if board_only else AROUND_BOARD
    for scale in (1, 1.5):
        pitch = min((1280 - across) * scale / maze.cols, (720 - down) * scale / maze.rows)
        if pitch >= SMALL_PITCH:
            break
    side, roomy = (LONE_BOARD, ROOMY_LONE_PITCH) if board_only else (BOARD, ROOMY_PITCH)
    pitch = min(pitch, max(roomy, side / max(maze.rows, maze.cols)))
    pitch = int(pitch) if pitch >= 3 else pitch
    least = (SMALLEST_SIDE if board_only else BOARD) * scale
    width = round(max(least, maze.cols * pitch) + across * scale)
    height = round(max(least, maze.rows * pitch) + down * scale)
    return width, height, scale
