"""Reads a workbook's sheets as rows of symbols."""

from collections.abc import Iterator

from openpyxl.worksheet.cell_range import CellRange

from dedale.formats.alphabet import FLOORS, WALLS
from dedale.formats.field_rows import Symbols
from dedale.formats.workbooks.cells import Book, Sheet
from dedale.formats.workbooks.fills import SHADES
from dedale.worlds.maze.limits import MAX_SIDE, check_side
from dedale.worlds.maze.sketch import Lines


def sheets(data: bytes, symbols: Symbols) -> Iterator[tuple[str, Lines]]:
    """Each sheet that is not empty gives its title and its rows, the one on show first."""
    for sheet in Book(data).sheets():
        rows = rows_of(sheet, symbols)
        for cells in sheet.merged:
            spread(rows, cells)
        if rows:
            width, numbers = max(map(len, rows.values())), range(1, max(rows) + 1)
            yield sheet.title, {number: rows.get(number, "").ljust(width) for number in numbers}


def rows_of(sheet: Sheet, symbols: Symbols) -> Lines:
    """It leaves out the empty rows. A cell's fill counts only if it has no text."""
    rows = {}
    for number, cells in sheet.rows():
        if row := symbols.row(text if text.strip() else shade for text, shade in cells).rstrip():
            check_side(number - 1)
            rows[number] = row
    return rows


def spread(rows: Lines, cells: CellRange) -> None:
    """Only the first cell of a merged range holds its value."""
    left, top, right, bottom = cells.bounds
    symbol = rows.get(top, "")[left - 1 : left]
    if symbol.upper() in {*WALLS, *FLOORS, *SHADES, "1"} and max(right, bottom) <= MAX_SIDE:
        for number in range(top, bottom + 1):
            row = rows.get(number, "").ljust(right)
            rows[number] = row[: left - 1] + symbol * (right - left + 1) + row[right:]
