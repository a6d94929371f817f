"""Takes the pictures of one show, in order."""

from PIL import Image

from dedale.export.options import Look, Options
from dedale.export.picture.axes import draw_axes
from dedale.export.picture.board import Board
from dedale.export.picture.dashboard import Dashboard
from dedale.export.picture.layout import lay_out
from dedale.export.picture.palette import Palette
from dedale.export.picture.pen import Pen
from dedale.export.show import Show
from dedale.export.timeline import Shot


class Camera:
    def __init__(self, show: Show, look: Look, options: Options, *, even: bool = False) -> None:
        """`even` rounds the size up to even numbers, as H.264 needs."""
        layout = lay_out(show.maze, options, even)
        self.size = (layout.width, layout.height)
        self.palette = Palette(look.theme)
        pen = Pen(self.palette)
        background = self.palette["panel" if options.board_only else "background"]
        self._lasting = Image.new("L", self.size, background)
        self._dashboard = None if options.board_only else Dashboard(pen, layout, look.language)
        if self._dashboard:
            self._dashboard.draw_fixed(self._lasting, show, look)
        self.board = Board(pen, show.maze, layout.board, look.language, self._lasting)
        if self._dashboard:
            self._dashboard.draw_legend(self._lasting, show.legend(self.board.tiles.max_numbers))
            draw_axes(self._lasting, self.board, layout.scale)
        self._still_at = show.replay()

    def shoot(self, shot: Shot) -> Image.Image:
        """A picture whose pixels are entries of the palette."""
        still = self._still_at(shot)
        self.board.update(still.faces)
        frame = self._lasting.copy()
        self.board.overlay(frame, still)
        if self._dashboard:
            self._dashboard.draw(frame, still)
        return frame

    def in_colour(self, frame: Image.Image) -> Image.Image:
        frame.putpalette(self.palette.to_bytes())
        return frame
