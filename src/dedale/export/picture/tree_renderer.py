"""Draws the frames of a run whose tree is shown: alone, or beside its board."""

from math import ceil
from typing import Generic

from dedale.drawing.graph.board import GraphPainter
from dedale.drawing.graph.labels import RunLabels
from dedale.drawing.graph.sizing import roomy_geometry
from dedale.drawing.grid.board import GridPainter
from dedale.drawing.palette import Palette
from dedale.drawing.pen import Box
from dedale.drawing.tree.boards import board_scene
from dedale.drawing.tree.scene import MIN_SHARE, tree_scene, whole_layout
from dedale.drawing.tree.shapes import LOOKS, draw_scene
from dedale.export.options import BOARD, TREE, Look, Options, checked_size
from dedale.export.picture.code.panel import CodePanel, natural_size
from dedale.export.picture.code.rows import files_of
from dedale.export.picture.dashboard import Dashboard
from dedale.export.picture.layout import GAP, Layout
from dedale.export.picture.panel import Panel
from dedale.export.picture.renderer import AnyPen
from dedale.export.storyboard import Storyboard
from dedale.export.timeline import Moment
from dedale.language import say
from dedale.page import themes
from dedale.trace.growth import Growth, Step
from dedale.trace.tree import NO_POSITION, Fate
from dedale.worlds import NONE
from dedale.worlds.grid import Grid
from dedale.worlds.network import Network

# These lengths are in the design's units.
MIN_TREE, MAX_TREE, FOLDED_TREE = (480, 240), (1500, 760), (760, 440)
WORLD_SIDE, MIN_WIDTH = 340, 700
PADDING, LEGEND = 14, 28
ABOVE, BELOW, BESIDE = 66, 72, 16  # the panel, for the title and the sentence


class TreeRenderer(Generic[AnyPen]):
    def __init__(
        self,
        kind_of_pen: type[AnyPen],
        storyboard: Storyboard,
        look: Look,
        options: Options,
        *,
        even: bool = False,
    ) -> None:
        trace = storyboard.trace
        assert trace.growth
        self.storyboard, self.growth, self.language = storyboard, trace.growth, look.language
        self.palette = Palette(themes()[look.theme])
        files = files_of(trace, look.language) if options.code else []
        board = (0, 0) if options.picture == TREE else self.board_size()
        tree = (0, 0) if options.picture == BOARD and board[0] else tree_size(self.growth)
        layout = self.layout = tree_layout(
            board, tree, natural_size(files) if files else (0, 0), options, even
        )
        self.size = layout.width, layout.height

        background = self.palette["panel" if layout.board_only else "background"]
        self.lasting: AnyPen = kind_of_pen(self.palette, self.size, background)
        edges = (BESIDE, ABOVE, -BESIDE - layout.code, -BELOW)
        self.panel = Panel(layout, (0, 0, -1 - layout.code, -1) if layout.board_only else edges)
        self.dashboard = None if layout.board_only else Dashboard(layout, look.language)
        self.code = CodePanel(layout, files) if files else None
        if self.dashboard:
            self.dashboard.draw_title(self.lasting, storyboard, look)
            for panel in (
                self.panel,
                self.dashboard.status,
                *([self.code.panel] if self.code else []),
            ):
                panel.draw(self.lasting)
            if tree[0]:
                self.draw_legend()
        self.board_room, self.tree_room = self.rooms(board[0] / (board[0] + tree[0]))
        self.world = self.world_painter(self.board_room) if self.board_room else None

    def board_size(self) -> tuple[int, int]:
        if isinstance(self.storyboard.trace.world, Grid | Network):
            return WORLD_SIDE, WORLD_SIDE
        scene = board_scene(self.growth, Step(0, 0, False))
        return (ceil(scene.width), ceil(scene.height)) if scene else (0, 0)

    def rooms(self, boards_share: float) -> tuple[Box | None, Box | None]:
        x, y, width, height = self.panel.area
        padding = self.panel.pixels(PADDING)
        height = max(1, height - 2 * padding - (self.panel.pixels(LEGEND) if self.dashboard else 0))
        width = max(2, width - padding * (2 if boards_share in (0, 1) else 3))
        left = round(width * boards_share)
        board = Box(x + padding, y + padding, left, height)
        tree = Box(x + padding * (2 if left else 1) + left, y + padding, width - left, height)
        return board if board.width else None, tree if tree.width else None

    def world_painter(self, room: Box) -> GridPainter | GraphPainter | None:
        trace, world = self.storyboard.trace, self.storyboard.trace.world
        if isinstance(world, Network):
            labels = RunLabels(world, trace, self.language)
            geometry = roomy_geometry(world.graph, labels)
            return GraphPainter(self.lasting, geometry, labels, room, self.layout.scale)
        if isinstance(world, Grid):
            return GridPainter(self.lasting, world, room, self.language, trace)
        return None

    def draw_legend(self) -> None:
        panel, x, y = (
            self.panel,
            float(PADDING),
            self.panel.area.height / self.layout.scale - LEGEND / 2 - 4,
        )
        for look in looks_in(self.growth):
            (fill, rim, _), words = (
                LOOKS[look],
                say(self.language, f"tree_{self.growth.tree.kind}.{look}"),
            )
            panel.box(self.lasting, x, y - 6, 16, 12, 3, rim)
            panel.box(self.lasting, x + 2, y - 4, 12, 8, 2, fill, rim)
            panel.text(self.lasting, x + 21, y, words, 12)
            x += 33 + panel.measure(words, 12)

    def render(self, moment: Moment) -> AnyPen:
        frame, step, scale = (
            self.storyboard.frame(moment),
            self.storyboard.step_at(moment),
            self.layout.scale,
        )
        if self.world:
            self.world.update(frame)
        pen = self.lasting.copy()
        if self.world:
            self.world.overlay(pen, frame)
        elif self.board_room and (scene := board_scene(self.growth, step)):
            draw_scene(pen, scene, self.board_room, 2 * scale)
        if room := self.tree_room:
            draw_scene(
                pen,
                tree_scene(self.growth, step, (room.width / scale, room.height / scale)),
                room,
                scale,
            )
        if self.dashboard:
            header, counters = self.dashboard.header, self.growth.counters(step.position)
            words = say(self.language, counters_key(self.growth), **counters)
            header.text(pen, header.width - 20, 15, words, 13, "muted", align=1)
            self.dashboard.draw_status(pen, frame)
        if self.code:
            self.code.draw(pen, frame.lights)
        return pen

    def still(self, step: int | None) -> AnyPen:
        return self.render(Moment(self.storyboard.last_step if step is None else step))


def tree_size(growth: Growth) -> tuple[int, int]:
    whole = whole_layout(growth)
    if not whole or min(MAX_TREE[0] / whole[1], MAX_TREE[1] / whole[2]) < MIN_SHARE + 0.1:
        return FOLDED_TREE
    sides = zip(whole[1:], MIN_TREE, MAX_TREE, strict=True)
    width, height = (min(max(ceil(side) + 2, least), most) for side, least, most in sides)
    return width, height


def tree_layout(
    board: tuple[int, int],
    tree: tuple[int, int],
    code: tuple[int, int],
    options: Options,
    even: bool,
) -> Layout:
    """Those are the sizes that the board, the tree and the code would like."""
    code_width = code[0] and code[0] + GAP
    width, height = board[0] + tree[0] + 3 * PADDING, max(board[1], tree[1]) + 2 * PADDING + 1
    if options.board_only:
        natural = width + code_width + 1, max(height, code[1] + 1)
    else:
        natural = (
            max(width, MIN_WIDTH) + 2 * BESIDE + code_width,
            max(height + LEGEND, code[1] + 1) + ABOVE + BELOW,
        )
    asked = checked_size(natural, options)
    width, height = (side + side % 2 if even else side for side in asked)
    scale = min(asked[0] / natural[0], asked[1] / natural[1])
    return Layout(width, height, scale, options.board_only, code=code_width, side=BESIDE)


def looks_in(growth: Growth) -> list[str]:
    """A legend lists only the looks that this tree has."""
    waits = not growth.is_of_calls or any(text.startswith("yield ") for text in growth.tree.texts)
    ends = zip(growth.fates, growth.closed, strict=True)
    met = {fate for fate, position in ends if position != NO_POSITION}
    fates = [fate.name.lower() for fate in Fate if fate in met]
    return [
        "path",
        *(["waiting"] if waits else []),
        *fates,
        *([] if growth.tree.found == NONE else ["found"]),
    ]


def counters_key(growth: Growth) -> str:
    if not growth.is_of_calls:
        return "tree.of_entries"
    return "tree.with_undone" if growth.counted else "tree.of_nodes"
