"""A ruled table, whose cells are filled in or left to the pupil."""

from collections.abc import Sequence
from html import escape

from dedale.worksheet.blocks import ROW, TEXT, Block, line_count, tag, width_of

Row = Sequence[str]

PADDING = 1.4  # across a cell, with its rule
LEADING = 1.2  # a line's height, in sizes of its text
ABOVE, AROUND_TEXT = 1.5, 0.8


def ruled(
    widths: Sequence[float],
    heading: Row,
    filled: Sequence[Row] = (),
    blank: Sequence[Row] = (),
    size: float = TEXT,
    kind: str = "",
) -> Block:
    """The blank rows come last, with room to write in; each gives only its first cells."""
    columns = "".join(f'<col style="width:{width:.1f}mm">' for width in widths)
    head = tag("tr", "".join(tag("th", escape(text), scope="col") for text in heading))
    body = [row_markup(row, len(widths)) for row in filled]
    body += [row_markup(row, len(widths), "blank") for row in blank]
    content = columns + tag("thead", head) + tag("tbody", "\n".join(body))
    style = f"width:{sum(widths):.1f}mm;font-size:{size:.2f}mm"
    printed = sum(row_height(row, widths, size) for row in (heading, *filled))
    height = ABOVE + printed + ROW * len(blank)
    return Block(tag("table", content, kind, style=style), height, len(blank))


def row_markup(row: Row, length: int, kind: str = "") -> str:
    first, *others = [*row, *[""] * (length - len(row))]
    cells = "".join(tag("td", escape(text)) for text in others)
    return tag("tr", tag("th", escape(first), scope="row") + cells, kind)


def row_height(row: Row, widths: Sequence[float], size: float) -> float:
    cells = zip(row, widths, strict=True)
    lines = max(line_count(text, width - PADDING, size) for text, width in cells)
    return lines * size * LEADING + AROUND_TEXT


def size_to_fit(words: Sequence[str], width: float) -> float:
    """It gives the size of text at which each of the words fits in a cell that wide."""
    widest = max(width_of(word, 1, bold=True) for word in words)
    return min(TEXT, 0.98 * (width - PADDING) / widest)
