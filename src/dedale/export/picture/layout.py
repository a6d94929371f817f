"""Chooses a picture's size, and where its panels go. The design is drawn for 650 × 480."""

from dataclasses import dataclass, replace
from math import ceil

from dedale.drawing.pen import Box
from dedale.export.options import MIN_SIDE, Options, checked_size
from dedale.worlds.maze import Maze

WIDTH, HEIGHT = 650, 480
BOARD = 312  # the side of the board in that picture, within the numbers of its axes
LONE_BOARD = 336  # a lone board names no cell, and has no axes
AROUND_BOARD = (WIDTH - BOARD, HEIGHT - BOARD)
AROUND_LONE_BOARD = (12, 12)
ROOMY_PITCH, ROOMY_LONE_PITCH, SMALL_PITCH = 31, 32, 10
FOOTER = 24  # more height for the sentence, where it may end on the order of the visits
AROUND_GRAPH = (WIDTH - 330, HEIGHT - 330 + FOOTER)  # a graph has no axes
MIN_GRAPH_SIZE = (400, 330)
GRAPH_HEIGHT_AT_SCALE_1 = 620  # the panels grow with a taller graph
MAX_GRAPH_SCALE = 2
AROUND_PANELS = 138  # the height that the title and the sentence take
MIN_SCALE_WITH_CODE = 0.75  # at their full size, the panels would crowd the board out
GAP = 8  # between two panels


@dataclass(frozen=True)
class Layout:
    width: int
    height: int
    scale: float  # pixels for one unit of the design
    board_only: bool
    footer: int = 0
    code: int = 0  # the width that the code takes on the board's right, in design units
    side: int = 292  # and that which lies to the right of the code

    def box(self, left: float, top: float, right: float, bottom: float) -> Box:
        """The edges are in design units. Negative ones count from the right or the bottom."""
        x, x2 = (round(edge * self.scale) % self.width for edge in (left, right))
        y, y2 = (round(edge * self.scale) % self.height for edge in (top, bottom))
        return Box(x, y, x2 - x, y2 - y)

    @property
    def board(self) -> Box:
        margin = round(6 * self.scale)
        if self.board_only:
            width = self.width - round(self.code * self.scale)
            return Box(margin, margin, width - 2 * margin, self.height - 2 * margin)
        return self.box(41, 86, -297 - self.code, -82 - self.footer)

    @property
    def board_without_axes(self) -> Box:
        if self.board_only:
            return self.board
        return self.box(22, 72, -298 - self.code, -78 - self.footer)

    @property
    def code_edges(self) -> tuple[int, int, int, int]:
        if self.board_only:
            return (GAP - self.code, 0, -1, -1)
        return (GAP - self.side - self.code, 66, -self.side, -72 - self.footer)


def with_code(natural: Layout, width: int, height: int) -> Layout:
    """The layout grows to hold a panel of code of that size, in design units."""
    code, scale = width + GAP, natural.scale
    around = 0 if natural.board_only else AROUND_PANELS + natural.footer
    return replace(
        natural,
        width=natural.width + round(code * scale),
        height=max(natural.height, ceil((height + around + 1) * scale)),
        code=code,
    )


def lay_out(natural: Layout, options: Options, even: bool) -> Layout:
    """The natural layout is brought to the size and the scale that are asked for."""
    width, height, scale, footer = natural.width, natural.height, natural.scale, natural.footer
    asked = checked_size((width, height), options)
    scale *= min(asked[0] / width, asked[1] / height)
    if not options.board_only:  # the words stay readable for as long as they fit
        fitting = min(asked[0] / (WIDTH + natural.code), asked[1] / (HEIGHT + footer))
        least = (options.scale or 1) * (MIN_SCALE_WITH_CODE if natural.code else 1)
        scale = min(max(scale, least), fitting)
    width, height = (side + side % 2 if even else side for side in asked)
    scale = max(scale, 0.1)
    # Only in a thumbnail: the code gives way, so that the board still has a place.
    spare = width / scale - (MIN_SIDE if options.board_only else WIDTH - BOARD + MIN_SIDE)
    code = min(natural.code, int(spare))
    return Layout(width, height, scale, options.board_only, footer, code)


def maze_layout(maze: Maze, board_only: bool, says_more: bool) -> Layout:
    """It takes up to 1280 × 720 while cells keep their marks, else up to 1920 × 1080."""
    across, down = AROUND_LONE_BOARD if board_only else AROUND_BOARD
    footer = FOOTER if says_more and not board_only else 0
    down += footer
    for scale in (1, 1.5):
        pitch = min((1280 - across) * scale / maze.cols, (720 - down) * scale / maze.rows)
        if pitch >= SMALL_PITCH:
            break
    side, roomy = (LONE_BOARD, ROOMY_LONE_PITCH) if board_only else (BOARD, ROOMY_PITCH)
    pitch = min(pitch, max(roomy, side / max(maze.rows, maze.cols)))
    pitch = int(pitch) if pitch >= 3 else pitch
    least = (MIN_SIDE if board_only else BOARD) * scale
    width = round(max(least, maze.cols * pitch) + across * scale)
    height = round(max(least, maze.rows * pitch) + down * scale)
    return Layout(width, height, scale, board_only, footer)


def graph_layout(width: float, height: float, board_only: bool) -> Layout:
    """The panels go round a graph that takes that many pixels."""
    if board_only:
        across, down = AROUND_LONE_BOARD
        return Layout(ceil(width) + across, ceil(height) + down, 1, board_only)
    scale = min(max(1, round(4 * height / GRAPH_HEIGHT_AT_SCALE_1) / 4), MAX_GRAPH_SCALE)
    width = max(width, MIN_GRAPH_SIZE[0] * scale) + AROUND_GRAPH[0] * scale
    height = max(height, MIN_GRAPH_SIZE[1] * scale) + AROUND_GRAPH[1] * scale
    return Layout(ceil(width), ceil(height), scale, board_only, FOOTER)
