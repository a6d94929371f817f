"""Reads a workbook's sheets as rows of symbols.

openpyxl's ordinary mode builds an object for every cell, merged ones included, so a small file can
fill the memory. Its read-only mode does not, but tells neither which cells are merged nor which
formulas lack a value: `survey` finds those.
"""

from collections.abc import Iterator
from io import BytesIO
from typing import IO, Any
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet.cell_range import CellRange

from dedale.formats.alphabet import FLOORS, WALLS
from dedale.formats.errors import BadWorkbook
from dedale.formats.field_rows import Symbols
from dedale.formats.workbooks.fills import SHADES, shade_of, theme_colours
from dedale.language import Sentence
from dedale.worlds.maze.limits import MAX_SIDE, check_file_size, check_side
from dedale.worlds.maze.sketch import Lines

XML = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"


def sheets(data: bytes, symbols: Symbols) -> Iterator[tuple[str, Lines]]:
    """Each sheet that is not empty gives its title and its rows, the one on show first."""
    archive = ZipFile(BytesIO(data))
    check_file_size(sum(entry.file_size for entry in archive.infolist()))
    reader = ExcelReader(BytesIO(data), read_only=True, data_only=True)
    reader.read()
    book = reader.wb
    paths = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    palette = theme_colours(book.loaded_theme)
    for sheet in sorted(book.worksheets, key=lambda sheet: sheet is not book.active):
        merged = survey(archive.open(paths[sheet.title]))
        rows = rows_of(sheet, symbols, palette)
        for cells in merged:
            spread(rows, cells)
        if width := max(map(len, rows.values()), default=0):
            last = max(number for number, row in rows.items() if row)
            yield sheet.title, {n: row.ljust(width) for n, row in rows.items() if n <= last}


def survey(xml: IO[bytes]) -> list[CellRange]:
    """It lists the merged ranges, and refuses too many rows or a formula with no stored value."""
    merged = []
    for _, element in iterparse(xml):
        if element.tag == f"{XML}mergeCell":
            merged.append(CellRange(element.attrib["ref"]))
        elif element.tag == f"{XML}row":
            if element.find(f"*/{XML}v") is not None:
                check_side(int(element.get("r", 1)) - 1)
            for cell in element.iterfind(f"*[{XML}f]"):
                if not cell.findtext(f"{XML}v") and cell.get("t") != "str":  # "" is a value
                    place = Sentence("place.sheet", {"name": cell.get("r", "?")})
                    raise BadWorkbook("error.formula", place=place)
            element.clear()
    return merged


def rows_of(sheet: Any, symbols: Symbols, palette: list[str]) -> Lines:
    sheet.reset_dimensions()  # the size that a sheet claims is often wrong
    rows = {}
    for number, cells in enumerate(sheet.iter_rows(), 1):
        row = symbols.row(field_of(cell, palette) for cell in cells).rstrip()
        if row:
            check_side(number - 1)
        if number <= MAX_SIDE + 1:
            rows[number] = row
    return rows


def field_of(cell: Any, palette: list[str]) -> str:
    if cell.value is not None and str(cell.value).strip():
        return str(cell.value)
    solid = getattr(cell.fill, "patternType", None) == "solid"
    return shade_of(cell.fill.fgColor, palette) if solid else ""


def spread(rows: Lines, cells: CellRange) -> None:
    """Only the first cell of a merged range holds its value."""
    left, top, right, bottom = cells.bounds
    symbol = rows.get(top, "")[left - 1 : left]
    if symbol.upper() in {*WALLS, *FLOORS, *SHADES, "1"} and max(right, bottom) <= MAX_SIDE:
        for number in range(top, bottom + 1):
            row = rows.get(number, "").ljust(right)
            rows[number] = row[: left - 1] + symbol * (right - left + 1) + row[right:]
