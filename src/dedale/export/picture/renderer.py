"""Draws the frames of one storyboard, in order."""

from typing import Generic, TypeVar

from dedale.drawing.frame import Frame
from dedale.drawing.graph.board import GraphPainter
from dedale.drawing.graph.labels import RunLabels
from dedale.drawing.graph.sizing import roomy_geometry
from dedale.drawing.grid.axes import draw_axes
from dedale.drawing.grid.board import GridPainter
from dedale.drawing.palette import Palette
from dedale.drawing.pen import Pen
from dedale.export.options import Look, Options
from dedale.export.picture.code.panel import CodePanel, natural_size
from dedale.export.picture.code.rows import files_of
from dedale.export.picture.dashboard import Dashboard
from dedale.export.picture.layout import Layout, graph_layout, lay_out, maze_layout, with_code
from dedale.export.storyboard import Storyboard
from dedale.export.timeline import Moment
from dedale.language import DedaleError
from dedale.page import themes
from dedale.worlds import NONE
from dedale.worlds.grid import Grid
from dedale.worlds.network import Network

AnyPen = TypeVar("AnyPen", bound=Pen)


class Renderer(Generic[AnyPen]):
    def __init__(
        self,
        kind_of_pen: type[AnyPen],
        storyboard: Storyboard,
        look: Look,
        options: Options,
        *,
        even: bool = False,
    ) -> None:
        """`even` rounds the size up to even numbers, for H.264."""
        self.storyboard, self.palette = storyboard, Palette(themes()[look.theme])
        self.board: GridPainter | GraphPainter
        world, trace = storyboard.trace.world, storyboard.trace
        self._files = files_of(storyboard.trace, look.language) if options.code else []
        if isinstance(world, Network):
            labels = RunLabels(world, storyboard.trace, look.language)
            geometry = roomy_geometry(world.graph, labels)
            bounds = geometry.bounds
            natural = graph_layout(bounds.width, bounds.height, options.board_only)
            layout = self._lay_out(natural, options, even)
            self._draw_panels(kind_of_pen, layout, look)
            area = layout.board_without_axes
            self.board = GraphPainter(self._lasting, geometry, labels, area, layout.scale)
        elif isinstance(world, Grid):
            says_more = world.goal == NONE or trace.observed is not None
            natural = maze_layout(world.maze, options.board_only, says_more)
            layout = self._lay_out(natural, options, even)
            self._draw_panels(kind_of_pen, layout, look)
            self.board = GridPainter(self._lasting, world, layout.board, look.language, trace)
            if self._dashboard:
                draw_axes(self._lasting, self.board, layout.scale)
        else:
            raise DedaleError("error.no_board")
        if self._dashboard:
            legend = self.board.legend() + storyboard.legend(self.board.max_numbers)
            self._dashboard.draw_legend(self._lasting, legend, self.board.swatch)
            self._dashboard.draw_tracks(self._lasting, storyboard.gauges())

    def _lay_out(self, natural: Layout, options: Options, even: bool) -> Layout:
        if self._files:
            natural = with_code(natural, *natural_size(self._files))
        return lay_out(natural, options, even)

    def _draw_panels(self, kind_of_pen: type[AnyPen], layout: Layout, look: Look) -> None:
        self.size = (layout.width, layout.height)
        background = self.palette["panel" if layout.board_only else "background"]
        self._lasting: AnyPen = kind_of_pen(self.palette, self.size, background)
        self._dashboard = None if layout.board_only else Dashboard(layout, look.language)
        if self._dashboard:
            self._dashboard.draw_fixed(self._lasting, self.storyboard, look)
        self._code = CodePanel(layout, self._files) if self._files else None
        if self._code and self._dashboard:
            self._code.panel.draw(self._lasting)

    def draw(self, frame: Frame) -> AnyPen:
        """It gives a pen that holds the picture of that frame."""
        self.board.update(frame)
        pen = self._lasting.copy()
        self.board.overlay(pen, frame)
        if self._dashboard:
            self._dashboard.draw(pen, frame)
        if self._code:
            self._code.draw(pen, frame.lights)
        return pen

    def render(self, moment: Moment) -> AnyPen:
        return self.draw(self.storyboard.frame(moment))

    def still(self, step: int | None) -> AnyPen:
        """It draws one step, which by default is the last."""
        return self.render(Moment(self.storyboard.last_step if step is None else step))
