"""Excel workbooks: the values of one sheet, and dark fills where it has none."""

import re
import warnings
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from typing import Any

from dedale.formats.alphabet import CAPITALS, WALLS
from dedale.formats.block import grid_rows_with_margins, has_words
from dedale.formats.source import Source
from dedale.formats.table import Symbols, column_name, table_sketch, without_labels
from dedale.language import DedaleError, Sentence
from dedale.maze.limits import MAX_SIDE, check_file_size, check_side
from dedale.maze.sketch import Lines, Sketch

BLACK, COLOURED, LIGHT = "█▒░"  # stand for the fill of an empty cell
LABELS = 4  # at most this many 0s or 1s can come from numbering the rows and columns
THEME_ORDER = ["lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7))]


def recognises(source: Source) -> bool:
    return source.data.startswith(b"PK\3\4")


def read(source: Source) -> Sketch:
    """The sheet that was on show or, if that holds no grid, the first that does."""
    symbols = Symbols()
    try:
        for title, rows in sheets(source.data, symbols):
            written = (
                " ".join(symbols.words.get(s, s) for s in row[:200]) for row in rows.values()
            )
            texts = dict(zip(rows, written, strict=True))
            prose = {number for number, text in texts.items() if has_words(text)}
            if any(
                len(text.replace(LIGHT, "").split()) > 1 or BLACK in text
                for n, text in texts.items()
                if n not in prose
            ):
                return sheet_sketch(title, rows, symbols, texts, prose)
    except DedaleError:
        raise
    except Exception:  # a damaged archive or its XML fails in any number of ways
        raise DedaleError("error.workbook") from None
    raise DedaleError("error.no_sheet")


def sheet_sketch(
    title: str, rows: Lines, symbols: Symbols, texts: Lines, prose: set[int]
) -> Sketch:
    values = Counter("".join(rows.values()).translate(CAPITALS))
    written = (wall for wall in sorted(WALLS - {BLACK}) if values[wall])
    wall = next(written, "1" if values["1"] > LABELS else BLACK)
    if sum(values[floor] for floor in "0O.-") > LABELS:  # then fills are decoration
        wall = " "
    # Beside black walls, a strong colour such as red is a mark or a path.
    fills = {BLACK: wall, COLOURED: " " if values[BLACK] > values[COLOURED] else wall, LIGHT: " "}
    rows = {number: row.translate(str.maketrans(fills)) for number, row in rows.items()}
    rows, skipped = without_labels(grid_rows_with_margins(rows, prose, texts), symbols)

    def locate(row: int, col: int) -> Sentence:
        return Sentence("place.sheet", {"name": f"{column_name(skipped + col)}{row}"})

    return replace(
        table_sketch(rows, symbols, locate), remarks=(Sentence("read.sheet", {"title": title}),)
    )


def sheets(data: bytes, symbols: Symbols) -> Iterator[tuple[str, Lines]]:
    from zipfile import ZipFile

    import openpyxl

    archive = ZipFile(BytesIO(data))
    check_file_size(sum(entry.file_size for entry in archive.infolist()))
    names = (name for name in archive.namelist() if re.fullmatch(r"xl/worksheets/\w+\.xml", name))
    check_side(min((last_row(archive.read(name)) for name in names), default=0) - 1)
    with warnings.catch_warnings(action="ignore"):  # about features that a maze does not use
        book = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=True)
        palette = theme_colours(book.loaded_theme or b"")
        for sheet in sorted(book.worksheets, key=lambda sheet: sheet is not book.active):
            sheet.reset_dimensions()  # the size that a sheet claims is often wrong
            xml = archive.read(sheet._worksheet_path)  # type: ignore[attr-defined]
            rows = {}
            for number, cells in enumerate(sheet.iter_rows(), 1):
                row = (
                    symbols.row(field_of(cell, palette) for cell in cells).rstrip() if cells else ""
                )
                if row:
                    check_side(number - 1)
                if number <= MAX_SIDE + 1:
                    rows[number] = row
            fill_merged(rows, xml)
            if width := max(map(len, rows.values()), default=0):
                last = max(number for number, row in rows.items() if row)
                yield sheet.title, {n: row.ljust(width) for n, row in rows.items() if n <= last}


def last_row(xml: bytes) -> int:
    """The row of a sheet's last value, found without the seconds that parsing it takes."""
    last_value = xml.rfind(b"<c ", 0, max(0, xml.rfind(b"</c>")))
    row = re.match(rb'<c r="[A-Z]+(\d{1,9})"', xml[last_value : last_value + 30])
    return int(row[1]) if row else 0


def fill_merged(rows: Lines, xml: bytes) -> None:
    """Only the first cell of a merged range holds its value."""
    from openpyxl.utils import range_boundaries

    for found in re.finditer(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"', xml):
        left, top, right, bottom = (bound or 1 for bound in range_boundaries(found[1].decode()))
        symbol = rows.get(top, "")[left - 1 : left]
        if symbol.upper() in WALLS | {"1", COLOURED} and max(right, bottom) <= MAX_SIDE:
            for number in range(top, bottom + 1):
                row = rows.get(number, "").ljust(right)
                rows[number] = row[: left - 1] + symbol * (right - left + 1) + row[right:]


def field_of(cell: Any, palette: list[str]) -> str:
    if cell.value is not None and str(cell.value).strip():
        return str(cell.value)
    solid = getattr(cell.fill, "patternType", None) == "solid"
    return shade_of(cell.fill.fgColor, palette) if solid else ""


def theme_colours(theme: bytes) -> list[str]:
    pattern = r'<\w+:(\w+)>\s*<\w+:(?:srgbClr val|sysClr [^>]*lastClr)="(\w{6})"'
    named = dict(reversed(re.findall(pattern, theme[:5000].decode(errors="replace"))))
    return [
        named.get(name, "000000" if name.startswith("dk") else "FFFFFF") for name in THEME_ORDER
    ]


def shade_of(colour: Any, palette: list[str]) -> str:
    from openpyxl.styles.colors import COLOR_INDEX

    if colour.type == "rgb":
        code = colour.rgb
    else:
        table = palette if colour.type == "theme" else COLOR_INDEX
        code = table[colour.value] if colour.value < len(table) else "000000"
    red, green, blue = bytes.fromhex(code[-6:])
    light = (0.299 * red + 0.587 * green + 0.114 * blue) / 255
    light += colour.tint * (1 - light if colour.tint > 0 else light)
    if light > 0.51:  # the middle grey of Excel's palette is dark
        return LIGHT
    return COLOURED if max(red, green, blue) - min(red, green, blue) > 100 else BLACK
