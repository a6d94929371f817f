"""Draws the frames of one storyboard, in order."""

from PIL import Image

from dedale.export.options import Look, Options
from dedale.export.picture.axes import draw_axes
from dedale.export.picture.board import Board
from dedale.export.picture.dashboard import Dashboard
from dedale.export.picture.layout import lay_out
from dedale.export.picture.palette import Palette
from dedale.export.picture.pen import Pen
from dedale.export.storyboard import Storyboard
from dedale.export.timeline import Moment
from dedale.world.grid import Grid


class Renderer:
    def __init__(
        self, storyboard: Storyboard, look: Look, options: Options, *, even: bool = False
    ) -> None:
        """`even` rounds the size up to even numbers, as H.264 needs."""
        self.storyboard, world = storyboard, storyboard.trace.world
        assert isinstance(world, Grid), "each kind of world needs its Board"
        layout = lay_out(world.maze, options, even)
        self.size = (layout.width, layout.height)
        self.palette = Palette(look.theme)
        pen = Pen(self.palette)
        background = self.palette["panel" if options.board_only else "background"]
        self._lasting = Image.new("L", self.size, background)
        self._dashboard = None if options.board_only else Dashboard(pen, layout, look.language)
        if self._dashboard:
            self._dashboard.draw_fixed(self._lasting, storyboard.trace, look)
        self.board = Board(pen, world, layout.board, look.language, self._lasting)
        if self._dashboard:
            legend = self.board.legend() + storyboard.legend(self.board.tiles.max_numbers)
            self._dashboard.draw_legend(self._lasting, legend)
            draw_axes(self._lasting, self.board, layout.scale)

    def render(self, moment: Moment) -> Image.Image:
        """A picture whose pixels are entries of the palette."""
        frame = self.storyboard.frame(moment)
        self.board.update(frame.appearances)
        picture = self._lasting.copy()
        self.board.overlay(picture, frame)
        if self._dashboard:
            self._dashboard.draw(picture, frame)
        return picture

    def in_colour(self, picture: Image.Image) -> Image.Image:
        picture.putpalette(self.palette.to_bytes())
        return picture
