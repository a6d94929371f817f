"""Pieces of a page, which know their height. Lengths are in millimetres, as in sheet.css."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from dedale.drawing.paper import figure

WIDTH = figure.PAGE_WIDTH
TEXT, LINE = 3.3, 4.4  # the size of the text, and the height of one of its lines
ROW = 7  # the least that is left for a line of handwriting
GAP = 3  # between two blocks
HAND_LETTER, HAND_COMMA = 3.5, 4.5  # how wide they are, by hand


@dataclass(frozen=True)
class Block:
    markup: str
    height: float
    rows: int = 0  # of handwriting, which grow if the page has room to spare


def tag(name: str, content: str = "", kind: str = "", **attributes: object) -> str:
    """`content` is markup, and `kind` the class. `data_sheet` is written `data-sheet`."""
    if kind:
        attributes["class"] = kind
    written = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"' for key, value in attributes.items()
    )
    return f"<{name}{written}>{content}</{name}>"


def stacked(blocks: Sequence[Block], kind: str = "", **attributes: object) -> Block:
    markup = tag("div", "".join(block.markup for block in blocks), kind, **attributes)
    height = sum(block.height for block in blocks)
    return Block(markup, height, sum(block.rows for block in blocks))


def side_by_side(*blocks: Block, kind: str = "beside") -> Block:
    markup = tag("div", "".join(block.markup for block in blocks), kind)
    tallest = max(blocks, key=lambda block: block.height)
    return Block(markup, tallest.height, tallest.rows)


def paragraph(text: str, width: float = WIDTH, lead: str = "") -> Block:
    """`lead` comes first, in bold."""
    markup = tag("span", escape(text))
    if lead:
        markup = f"{tag('b', escape(lead))} {markup}"
    return Block(tag("p", markup), LINE * line_count(f"{lead} {text}", width))


def pictured(drawing: figure.Figure, label: str) -> Block:
    return Block(tag("figure", drawing.markup(label)), drawing.height)


def writing_lines(labels: Sequence[str], kind: str = "") -> Block:
    lines = "".join(tag("div", escape(label), "line") for label in labels)
    return Block(tag("div", lines, kind), ROW * len(labels), len(labels))


def width_of(text: str, size: float = TEXT, bold: bool = False) -> float:
    return figure.width_of(text, size, bold)


def line_count(text: str, width: float, size: float = TEXT) -> int:
    """A little room is kept for bold words, and for browsers that differ."""
    room, space = 0.98 * width, width_of(" ", size)
    count, used = 1, 0.0
    for word in text.strip().split(" "):
        length = width_of(word, size)
        if used and used + length > room:
            count, used = count + 1, 0
        used += length + space
    return count
