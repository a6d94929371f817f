"""Draws the code with its lit line. A long file scrolls to keep that line in view."""

from dedale.drawing.fonts import MONO_WIDTH
from dedale.drawing.frame import Lights
from dedale.drawing.pen import Box, Pen
from dedale.export.picture.code.rows import CodeRow, SourceFile, rows_of
from dedale.export.picture.layout import Layout
from dedale.export.picture.panel import Panel, shortened

# In design units.
LETTER_WIDTH, ROW_HEIGHT = 8, 19
MARGIN, TITLE_HEIGHT = 12, 22

MIN_COLUMNS, MAX_COLUMNS = 32, 72
MAX_ROWS = 24  # that the picture grows to hold
CONTEXT = 2  # rows that stay in view on each side of the lit line
FAULT_TINT = 0.2


def natural_size(files: list[SourceFile]) -> tuple[int, int]:
    """It gives the size of a panel that holds those files, in design units."""
    longest = max((len(line) for file in files for line in file.lines), default=0)
    columns = min(max(longest, MIN_COLUMNS), MAX_COLUMNS)
    rows = min(max(len(rows_of(file, columns)) for file in files), MAX_ROWS)
    width = (gutter_of(files) + columns) * LETTER_WIDTH + 2 * MARGIN + 2
    return width, title_height(files) + rows * ROW_HEIGHT + 2 * MARGIN


def gutter_of(files: list[SourceFile]) -> int:
    """It gives the columns that the lines' numbers take, with the space after them."""
    return len(str(max(len(file.lines) for file in files))) + 2


def title_height(files: list[SourceFile]) -> int:
    """Files are named only if there are several."""
    return TITLE_HEIGHT if len(files) > 1 else 0


class CodePanel:
    """It remembers how far each file has scrolled, so its frames must come in order."""

    def __init__(self, layout: Layout, files: list[SourceFile]) -> None:
        self.panel, self.files = Panel(layout, layout.code_edges), files
        area, scale = self.panel.area, layout.scale
        # Whole pixels, so that letters keep to their columns and all rows are alike.
        self.pitch = max(1, int(LETTER_WIDTH * scale))
        self.row_height = max(1, int(ROW_HEIGHT * scale))
        self.size = self.pitch / MONO_WIDTH
        self.gutter = gutter_of(files)
        self.left, self.top = self.panel.place(MARGIN, MARGIN + title_height(files))
        margin = int(MARGIN * scale)
        columns = max(2, (area.width - 2 * margin) // self.pitch - self.gutter)
        self.rows = [rows_of(file, columns) for file in files]
        self.room = max(1, (area.y + area.height - margin // 2 - self.top) // self.row_height)
        self.firsts = [0] * len(files)  # of the rows in view

    def draw(self, pen: Pen, lights: Lights) -> None:
        """Of a program's files, it shows the lit line's."""
        shown = max(
            (n for n, file in enumerate(self.files) if file.start <= lights.line), default=0
        )
        file, rows, panel = self.files[shown], self.rows[shown], self.panel
        lit = [place for place, row in enumerate(rows) if row.line == lights.line]
        first = self.firsts[shown] = scrolled(self.firsts[shown], lit, len(rows), self.room)
        if len(self.files) > 1:
            name = shortened(panel, file.name, 13, panel.width - 2 * MARGIN)
            panel.text(pen, MARGIN, MARGIN + 7, name, 13, "muted")
        for place, row in enumerate(rows[first : first + self.room]):
            top = self.top + place * self.row_height
            under = self.draw_light(pen, top, row.line, lights)
            self.draw_row(pen, top, row, row.line - file.start + 1, under)
        if len(rows) > self.room:
            self.draw_scrollbar(pen, first, len(rows))

    def draw_light(self, pen: Pen, top: int, line: int, lights: Lights) -> int:
        """Returns the colour that the row is then written on."""
        palette, panel = pen.palette, self.panel
        ground = palette["panel"]
        if line in lights.faulty:
            edge = palette["deadEnd"]
            fill = palette.blend(ground, edge, FAULT_TINT)
        elif line == lights.line:
            edge, fill = palette["halo"], palette["lit"]
        else:
            return ground
        left, width = panel.area.x + panel.pixels(4), panel.area.width - panel.pixels(14)
        pen.box(Box(left, top, width, self.row_height), 0, fill, ground)
        pen.box(Box(left, top, panel.pixels(3), self.row_height), 0, edge, fill)
        return fill

    def draw_row(self, pen: Pen, top: int, row: CodeRow, number: int, under: int) -> None:
        y, palette = top + self.row_height // 2, pen.palette
        if row.is_first:
            at = (self.left + (self.gutter - 2) * self.pitch, y)
            pen.text(at, str(number), self.size, palette["edge"], under, mono=True, align=1)
        for column, text, colour in row.pieces:
            at = (self.left + (self.gutter + column) * self.pitch, y)
            pen.text(at, text, self.size, palette[colour], under, mono=True)

    def draw_scrollbar(self, pen: Pen, first: int, count: int) -> None:
        panel, palette = self.panel, pen.palette
        whole = self.room * self.row_height
        height = max(panel.pixels(12), whole * self.room // count)
        top = self.top + (whole - height) * first // (count - self.room)
        left = panel.area.x + panel.area.width - panel.pixels(8)
        thumb = Box(left, top, panel.pixels(4), height)
        pen.box(thumb, 2 * panel.scale, palette["edge"], palette["panel"])


def scrolled(first: int, lit: list[int], count: int, room: int) -> int:
    """The first row in view moves as little as it can, but a far line comes to the middle."""
    if not lit:
        return first
    spare = max(0, room - len(lit))
    if lit[-1] < first - CONTEXT or lit[0] >= first + room + CONTEXT:
        first = lit[0] - spare // 2
    context = min(CONTEXT, spare // 2)
    first = min(lit[0] - context, max(first, lit[-1] + 1 + context - room))
    return max(0, min(first, count - room))
