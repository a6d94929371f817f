"""Reads the cells of a workbook's sheets, in one pass over each.

openpyxl reads all but the sheets. Its ordinary mode builds an object for every cell, merged ones
included, so a small file can fill the memory. Its read-only mode is slow, and tells neither which
cells are merged nor which formulas lack a value.
"""

from collections.abc import Iterator
from io import BytesIO
from string import digits
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils import column_index_from_string
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml import functions as guarded
from openpyxl.xml.constants import ARC_STYLE, SHEET_MAIN_NS

from dedale.formats.errors import BadWorkbook
from dedale.formats.workbooks.fills import shade_of, theme_colours
from dedale.language import Sentence
from dedale.worlds.maze.limits import check_file_size, check_side

ROW, VALUE, FORMULA, MERGED = (
    f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("row", "v", "f", "mergeCell")
)


class SheetCell(NamedTuple):
    text: str
    shade: str


EMPTY = SheetCell("", "")


class Book:
    """It holds what the sheets share: their texts, their styles and their colours."""

    def __init__(self, data: bytes) -> None:
        self.reader = reader = ExcelReader(BytesIO(data), read_only=True)
        check_file_size(sum(entry.file_size for entry in reader.archive.infolist()))
        reader.read_manifest()
        reader.read_strings()
        reader.read_workbook()
        reader.read_theme()
        self.palette = theme_colours(reader.wb.loaded_theme)
        self.styles = stylesheet_of(reader)
        self.parser = WorkSheetParser(
            BytesIO(),  # it is only handed cells
            reader.shared_strings,
            data_only=True,
            epoch=reader.wb.epoch,
            date_formats=self.styles.date_formats,
            timedelta_formats=self.styles.timedelta_formats,
        )
        self.known: dict[object, SheetCell] = {}

    def sheets(self) -> Iterator["Sheet"]:
        """The one on show comes first."""
        views = self.reader.wb.views
        on_show = views[0].activeTab if views else 0
        tabs = enumerate(self.reader.parser.find_sheets())
        for _, (tab, link) in sorted(tabs, key=lambda numbered: numbered[0] != on_show):
            if link.target in self.reader.valid_files and "chartsheet" not in link.Type:
                yield Sheet(self, tab.name, link.target)

    def cell(self, element: Element) -> SheetCell:
        """A maze repeats a few cells many times, so each is decoded only once."""
        stored = element.findtext(VALUE)
        if not stored:
            check_no_formula(element)
        key = element.get("t"), element.get("s"), stored or tuple(element.itertext())
        if key not in self.known:
            parsed = self.parser.parse_cell(element)
            text = "" if parsed["value"] is None else str(parsed["value"])
            self.known[key] = SheetCell(text, self.shade(parsed["style_id"] or 0))
        return self.known[key]

    def shade(self, style: int) -> str:
        if style >= len(self.styles.cell_styles) or not self.styles.fills:
            return ""
        fill = self.styles.fills[self.styles.cell_styles[style].fillId]
        is_solid = getattr(fill, "patternType", None) == "solid"
        return shade_of(fill.fgColor, self.palette) if is_solid else ""


class Sheet:
    def __init__(self, book: Book, title: str, path: str) -> None:
        self.book, self.title, self.path = book, title, path
        self.merged: list[CellRange] = []  # it is whole once the rows have been read

    def rows(self) -> Iterator[tuple[int, list[SheetCell]]]:
        """It gives each row that the file lists, with its number."""
        archive, number = self.book.reader.archive, 0
        # The parser that refuses XML bombs is slow, but they are declared before the first tag.
        next(guarded.iterparse(archive.open(self.path), ["start"]))
        for _, element in iterparse(archive.open(self.path)):
            if element.tag == ROW:
                number = int(element.get("r", number + 1))
                if element.find(f"*/{VALUE}") is not None:
                    check_side(number - 1)
                yield number, self.cells_in(element)
                element.clear()
            elif element.tag == MERGED:
                self.merged.append(CellRange(element.attrib["ref"]))

    def cells_in(self, row: Element) -> list[SheetCell]:
        """A file leaves out its empty cells, and may leave out the names of the others."""
        cells, column = {}, 0
        for element in row:
            name = element.get("r")
            column = column_index_from_string(name.rstrip(digits)) if name else column + 1
            cells[column] = self.book.cell(element)
        return [cells.get(place, EMPTY) for place in range(1, column + 1)]


def stylesheet_of(reader: ExcelReader) -> Any:
    if ARC_STYLE not in reader.valid_files:
        return Stylesheet()
    root: Any = guarded.fromstring(reader.archive.read(ARC_STYLE))
    return Stylesheet.from_tree(root)


def check_no_formula(element: Element) -> None:
    """It refuses a formula in a cell with no stored value. One that gives "" has its value."""
    if element.find(FORMULA) is not None and element.get("t") != "str":
        place = Sentence("place.sheet", {"name": element.get("r", "?")})
        raise BadWorkbook("error.formula", place=place)
