"""Draws one node: its label, its table, its answer and its prints."""

from bisect import bisect_right
from typing import NamedTuple

from dedale.drawing.tree.labels import Square, cut, fields_of, label_of, wrapped
from dedale.drawing.tree.shapes import (
    LINE_HEIGHT,
    LOOKS,
    Area,
    BoxShape,
    TextShape,
    TreeShape,
    framed,
    width_of,
)
from dedale.trace.growth import Growth
from dedale.trace.tree import CELL, MAX_COLUMNS, NO_POSITION, ROW
from dedale.worlds import NONE

RADIUS = 8
PADDING_ACROSS, PADDING_DOWN, BESIDE = 8, 5, 6
TILE, THUMBNAIL_SIDE, MAX_THUMBNAIL_ROWS = 17, 36, 12
MAX_PRINTS = 2
BLANKS = ("", "0", " ", ".", "_", "-", "False")
SIGNS = {"finished": "→", "undone": "×", "raised": "!", "cached": "cache →"}


class Thumbnail(NamedTuple):
    pitch: int
    rows: int
    cols: int
    cells: list[tuple[int, int, str, str]]  # a row, a column, a text and a colour


class CardLine(NamedTuple):
    text: str
    colour: str = ""  # with none, it takes that of its node
    since: int = 0
    until: int = NO_POSITION


class Card(NamedTuple):
    """It has room for all that it will ever show."""

    width: float
    height: float
    rows: list[list[CardLine]]
    thumbnail: Thumbnail | None


def card_of(growth: Growth, node: int) -> Card:
    square, lines = label_of(growth, node)
    rows = [
        *([CardLine(line, "text")] for line in lines),
        *([CardLine(line, "link")] for line in row_lines(growth, node)),
        *([line] for line in print_lines(growth, node)),
        *(end_lines(growth, node) if lines else []),
    ]
    thumbnail = tiles_of(square) if square else thumbnail_of(growth, node)
    across, down = (
        (thumbnail.cols * thumbnail.pitch, thumbnail.rows * thumbnail.pitch)
        if thumbnail
        else (0, 0)
    )
    words = max((width_of(line.text) for row in rows for line in row), default=0)
    width = across + words + (BESIDE if across and words else 0) + 2 * PADDING_ACROSS
    return Card(width, max(down, len(rows) * LINE_HEIGHT) + 2 * PADDING_DOWN, rows, thumbnail)


def row_lines(growth: Growth, node: int) -> list[str]:
    """These give a flat table, as it was on entry, unless it is among the arguments."""
    parameters = growth.tree.parameters.get(fields_of(growth, node)[0], [])
    if not growth.table or not growth.table.is_flat or growth.table.name in parameters:
        return []
    values = (growth.tree.texts[write.text] for write in growth.table.at(growth.opened[node]))
    return wrapped([f"[{', '.join(values)}]"])


def print_lines(growth: Growth, node: int) -> list[CardLine]:
    """Each bears its rank among all the prints."""
    places, lines = growth.prints_of.get(node, []), []
    for count, place in enumerate(places[:MAX_PRINTS], 1):
        position, _, words = growth.tree.prints[place]
        more = " …" if count == MAX_PRINTS < len(places) else ""
        lines.append(CardLine(cut(f"{place + 1}» {words}{more}"), "link", position))
    return lines


def end_lines(growth: Growth, node: int) -> list[list[CardLine]]:
    """These give a call's answer, or an entry's rank among those that were taken."""
    closed, fate = growth.closed[node], growth.fate(node)
    if not growth.tree.name:
        return []
    waiting = [CardLine("…", until=closed)] if growth.is_of_calls else []
    if closed == NO_POSITION:
        return [waiting]
    if growth.is_of_calls:
        answer = growth.tree.texts[growth.answers[node]].replace(ROW, " ").replace(CELL, " ")
        return [[*waiting, CardLine(cut(f"{SIGNS[fate]} {answer}"), since=closed)]]
    rank = "×" if fate == "dropped" else f"#{bisect_right(growth.counted, closed)}"
    return [[CardLine(rank, since=closed)]]


def tiles_of(square: Square) -> Thumbnail:
    cells = [
        (row, col, words, "track" if words in BLANKS else "panel")
        for row, texts in enumerate(square)
        for col, words in enumerate(texts)
    ]
    pitch = max(TILE, *(width_of(words) + 4 for _, _, words, _ in cells))
    return Thumbnail(pitch, len(square), len(square), cells)


def thumbnail_of(growth: Growth, node: int) -> Thumbnail | None:
    """This is the table as it was on entry: the choices that stood then are bright."""
    table, cells = growth.table, []
    if not table or table.is_flat or max(table.rows, table.cols) > MAX_THUMBNAIL_ROWS:
        return None
    for write in table.at(growth.opened[node]):
        given = "panel" if growth.tree.texts[write.text] in BLANKS else "edge"
        cells.append(
            (*divmod(write.cell, MAX_COLUMNS), "", given if write.owner == NONE else "text")
        )
    pitch = max(4, THUMBNAIL_SIDE // max(table.rows, table.cols))
    return Thumbnail(pitch, table.rows, table.cols, cells)


def card_shapes(card: Card, area: Area, look: str, position: int) -> list[TreeShape]:
    (fill, _, colour), shapes = LOOKS[look], framed(area, RADIUS, look)
    left = area.x + PADDING_ACROSS
    if card.thumbnail:
        pitch, rows, cols, cells = card.thumbnail
        top = area.y + (area.height - rows * pitch) / 2
        for row, col, words, tint in cells:
            cell = Area(left + col * pitch, top + row * pitch, pitch - 1, pitch - 1)
            shapes.append(BoxShape(cell, 0 if pitch < TILE else 3, tint, fill))
            if words:
                shapes.append(
                    TextShape(*cell.middle, words, "muted" if tint == "track" else "text", tint)
                )
        left += cols * pitch + BESIDE
    top = area.y + (area.height - (len(card.rows) - 1) * LINE_HEIGHT) / 2
    for place, lines in enumerate(card.rows):
        for line in (line for line in lines if line.since <= position < line.until):
            shapes.append(
                TextShape(
                    left, top + place * LINE_HEIGHT, line.text, line.colour or colour, fill, 0
                )
            )
    return shapes
