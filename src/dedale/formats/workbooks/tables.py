"""Reads a workbook's sheets as rows of fields, for the readers of graphs."""

import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader

from dedale.formats.graphs.rows import Rows, table_of
from dedale.formats.workbooks.sheets import survey
from dedale.language import DedaleError
from dedale.maze.limits import MAX_SIDE, check_file_size


def tables(data: bytes) -> list[tuple[str, Rows]]:
    """The title and the rows of each sheet, beginning with the one on show."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that a graph does not use
            return list(sheets(data))
    except DedaleError:
        raise
    except Exception:  # a damaged archive or its XML fails in any number of ways
        raise DedaleError("error.workbook") from None


def sheets(data: bytes) -> Iterator[tuple[str, Rows]]:
    archive = ZipFile(BytesIO(data))
    check_file_size(sum(entry.file_size for entry in archive.infolist()))
    reader = ExcelReader(BytesIO(data), read_only=True, data_only=True)
    reader.read()
    paths = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    for sheet in sorted(reader.wb.worksheets, key=lambda sheet: sheet is not reader.wb.active):
        survey(archive.open(paths[sheet.title]))
        yield sheet.title, rows_of(sheet)


def rows_of(sheet: Any) -> Rows:
    sheet.reset_dimensions()  # the size that a sheet claims is often wrong
    rows = {}
    for number, values in zip(range(1, MAX_SIDE + 2), sheet.values, strict=False):
        rows[number] = tuple("" if value is None else str(value).strip() for value in values)
    filled = [number for number, row in rows.items() if any(row)]
    if not filled:
        return {}
    width = max(map(len, rows.values()))
    numbers = range(filled[0], filled[-1] + 1)
    return table_of((n, rows[n] + ("",) * (width - len(rows[n]))) for n in numbers)
