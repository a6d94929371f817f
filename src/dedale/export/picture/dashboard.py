"""Draws what surrounds the board: the title, the legend, the counters and the sentence."""

from collections.abc import Callable

from dedale.drawing.frame import Appearance, Frame, Gauge, Legend
from dedale.drawing.pen import Pen
from dedale.export.options import Look
from dedale.export.picture.frontier import LEFT, RIGHT, draw_frontier
from dedale.export.picture.layout import Layout
from dedale.export.picture.panel import Panel, shortened, wrapped
from dedale.export.storyboard import Storyboard
from dedale.language import format_value

BAR_TOPS = (164, 196, 228)
STATUS_COLOURS = {
    "exploring": "visited",
    "retreating": "deadEnd",
    "finished": "finished",
    "found": "solution",
}
SENTENCE_SIZES = (13, 12, 11, 10)
SENTENCE_ROOM, LINE_HEIGHT = 42, 1.25
Swatch = Callable[[Appearance, int], Pen]  # a sample for the legend, of that side


class Dashboard:
    def __init__(self, layout: Layout, language: str) -> None:
        self.language, self.footer = language, layout.footer
        self.header = Panel(layout, (16, 12, -16, 56))
        self.board = Panel(layout, (16, 66, -292 - layout.code, -72 - self.footer))
        self.side = Panel(layout, (-284, 66, -16, -72 - self.footer))
        self.status = Panel(layout, (16, -62 - self.footer, -16, -16))

    def draw_fixed(self, pen: Pen, storyboard: Storyboard, look: Look) -> None:
        for panel in (self.board, self.side, self.status):
            panel.draw(pen)
        self.draw_title(pen, storyboard, look)

    def draw_title(self, pen: Pen, storyboard: Storyboard, look: Look) -> None:
        header, language = self.header, self.language
        trace, world = storyboard.trace, storyboard.trace.world
        header.draw(pen)
        title, own_title = (
            look.title or trace.title,
            world.say(f"{trace.search}.title").text(language),
        )
        subtitle = own_title if title else world.say(f"{trace.search}.subtitle").text(language)
        subtitle_size = 11.0
        if storyboard.shows_convention and trace.convention:
            convention = trace.convention.text(language)
            subtitle = convention[0].upper() + convention[1:]
            subtitle = f"{own_title} · {convention}" if title else subtitle
            while subtitle_size > 8 and header.measure(subtitle, subtitle_size) > header.width - 40:
                subtitle_size -= 0.5
        for text, y, size, colour in (
            (title or own_title, 15.0, 17, "text"),
            (subtitle, 33, subtitle_size, "muted"),
        ):
            header.text(pen, 20, y, shortened(header, text, size, header.width - 40), size, colour)

    def draw_legend(self, pen: Pen, legend: Legend, swatch: Swatch) -> None:
        side, language = self.side, self.language
        spacing = min(24, 126 / len(legend))
        for row, (words, appearance) in enumerate(legend):
            y = 14 + spacing * (row + 0.5)
            if appearance.colour == "halo":
                side.box(pen, LEFT, y - 8, 16, 16, 5, "halo", outline=2)
            elif appearance.colour == "cycle":
                for x in (0, 10):
                    side.box(pen, LEFT + x, y - 1, 6, 3, 1, "cycle")
            elif appearance.colour == "fault":
                side.box(pen, LEFT, y - 8, 16, 16, 8, "fault")
                side.text(pen, LEFT + 8, y, "!", 13, "mark", "fault", 0.5)
            else:
                pen.paste(swatch(appearance, max(4, side.pixels(17))), side.place(LEFT, y - 8))
            side.text(pen, LEFT + 24, y, shortened(side, words.text(language), 13, 200), 13)
        side.box(pen, LEFT, 146, RIGHT - LEFT, 1, 0, "track")

    def draw_tracks(self, pen: Pen, bars: list[Gauge]) -> None:
        for y, bar in zip(BAR_TOPS, bars, strict=False):
            self.side.text(pen, LEFT, y, bar.label.text(self.language), 11, "muted")
            self.side.box(pen, LEFT, y + 10, RIGHT - LEFT, 8, 4, "track")

    def draw(self, pen: Pen, frame: Frame) -> None:
        for row, bar in enumerate(frame.gauges):
            self.draw_bar(pen, BAR_TOPS[row], bar)
        if frame.frontier:
            draw_frontier(pen, self.side, frame.frontier, self.language)
        self.draw_status(pen, frame)

    def draw_status(self, pen: Pen, frame: Frame) -> None:
        status = self.status
        status.box(pen, 14, 12, 6, 22 + self.footer, 3, STATUS_COLOURS[frame.status])
        size, lines = self.sentence_lines(self.status_text(frame))
        for row, line in enumerate(lines):
            y = 23 + self.footer / 2 + (row - (len(lines) - 1) / 2) * size * LINE_HEIGHT
            status.text(pen, 32, y, line, size, f"{frame.status}Text")

    def draw_bar(self, pen: Pen, y: float, bar: Gauge) -> None:
        side, width = self.side, RIGHT - LEFT
        side.text(pen, RIGHT, y, format_value(bar.value, self.language), 13, align=1)
        if bar.value:
            side.box(
                pen, LEFT, y + 10, max(8, width * bar.value / bar.full), 8, 4, bar.colour, "track"
            )

    def status_text(self, frame: Frame) -> str:
        """The sentences come first, then as many remarks as fit whole."""
        text = " ".join(sentence.text(self.language) for sentence in frame.sentences)
        for remark in frame.remarks:
            longer = f"{text} {remark.text(self.language)}"
            if " ".join(self.sentence_lines(longer)[1]) != longer:
                break
            text = longer
        return text

    def sentence_lines(self, text: str) -> tuple[int, list[str]]:
        """It gives the largest size at which the text fits, and its lines."""
        room = self.status.width - 44
        for size in SENTENCE_SIZES:
            most = int((SENTENCE_ROOM + 0.8 * self.footer) / (size * LINE_HEIGHT))
            lines = wrapped(self.status, text, size, room)
            if len(lines) <= most:
                break
        lines[most - 1 :] = [" ".join(lines[most - 1 :])] if len(lines) >= most else []
        return size, [shortened(self.status, line, size, room) for line in lines]
