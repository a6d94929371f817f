"""Draws the frontier at the foot of the side panel: chips in a row, or a call stack's blocks."""

from typing import NamedTuple

from dedale.drawing.frame import Frontier
from dedale.drawing.pen import Pen
from dedale.export.picture.panel import Panel, shortened
from dedale.language import format_value, say

LEFT, RIGHT = 22, 246  # the margins of the side panel
TOP = 282
MAX_BLOCKS = 11
BLOCK_PITCH = 19


def draw_frontier(pen: Pen, panel: Panel, frontier: Frontier, language: str) -> None:
    count = format_value(frontier.count, language)
    room = RIGHT - LEFT - panel.measure(count, 13) - 4
    panel.text(
        pen, LEFT, TOP - 12, shortened(panel, frontier.title.text(language), 11, room), 11, "muted"
    )
    panel.text(pen, RIGHT, TOP - 12, count, 13, align=1)
    (draw_blocks if frontier.slots else draw_chips)(pen, panel, frontier, language)


def draw_blocks(pen: Pen, panel: Panel, stack: Frontier, language: str) -> None:
    slots = min(stack.slots, MAX_BLOCKS)
    shown = min(stack.count, slots)
    for slot in range(slots):
        colour = "waiting" if slot < shown else "track"
        if slot == shown - 1:
            colour = "halo"
        panel.box(pen, LEFT + slot * BLOCK_PITCH, TOP, 15, 24, 4, colour)
    notes = [stack.top.text(language)] if stack.top else []
    if stack.count > shown:
        notes.append(say(language, stack.below, count=stack.count - shown))
    for row, note in enumerate(notes):
        y = TOP + 38 if len(notes) == 1 else TOP + 34 + 14 * row
        panel.text(pen, LEFT, y, shortened(panel, note, 11, RIGHT - LEFT), 11, "muted")


class Place(NamedTuple):
    x: float
    y: float
    width: float


def draw_chips(pen: Pen, panel: Panel, frontier: Frontier, language: str) -> None:
    texts = [[chip.text, *(n.text(language) for n in chip.numbers)] for chip in frontier.chips]
    places = places_of(panel, texts, frontier.count, language)
    shown = len(places) - 1
    more = f"+{format_value(frontier.count - shown, language)}" if frontier.count > shown else ""
    places[-1] = places[-1]._replace(width=panel.measure(more, 11))
    if frontier.is_stack:
        places = turned_round(places if more else places[:-1])
    for chip, lines, (x, y, width) in zip(frontier.chips, texts, places[:shown], strict=False):
        panel.box(pen, x, y, width, 6 + 14 * len(lines), 6, chip.colour)
        ink = "muted" if chip.colour == "track" else "ink"
        for row, line in enumerate(lines):
            panel.text(pen, x + width / 2, y + 10 + 14 * row, line, 11, ink, chip.colour, 0.5)
    if more:
        panel.text(pen, places[-1].x, places[-1].y + 10, more, 11, "muted")


def places_of(panel: Panel, texts: list[list[str]], count: int, language: str) -> list[Place]:
    """It places the chips that fit, then the count of the others.

    Numbered chips take one tall row; plain ones take two.
    """
    x: float = LEFT
    y, places = TOP, list[Place]()
    room_for_more = panel.measure(f"+{format_value(count, language)}", 11)
    for lines in texts:
        width = max(panel.measure(line, 11) for line in lines) + 10
        can_wrap = y == TOP and len(lines) == 1
        if x + width > RIGHT and can_wrap:
            x, y, can_wrap = LEFT, TOP + 24, False
        if x + width + (0 if can_wrap or len(places) + 1 == count else room_for_more) > RIGHT:
            break
        places.append(Place(x, y, width))
        x += width + 4
    return [*places, Place(x, y, 0)]


def turned_round(places: list[Place]) -> list[Place]:
    """A stack is read from its bottom, and ends with its top on the right."""
    right = max((x + width for x, _, width in places), default=LEFT)
    bottom = max((y for _, y, _ in places), default=TOP)
    return [Place(LEFT + right - x - width, TOP + bottom - y, width) for x, y, width in places]
