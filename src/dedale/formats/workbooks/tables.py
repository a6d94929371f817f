"""Reads a workbook's sheets as the text that saving them as CSV would give, for graphs."""

import csv
import re
import warnings
from collections.abc import Iterator
from io import BytesIO, StringIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader

from dedale.formats.errors import BadWorkbook
from dedale.formats.workbooks.sheets import survey
from dedale.language import DedaleError
from dedale.worlds.maze.limits import MAX_SIDE, check_file_size


def tables(data: bytes) -> list[tuple[str, str]]:
    """Each sheet gives its title and its text, beginning with the one on show."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that a graph does not use
            return list(sheets(data))
    except DedaleError:
        raise
    except Exception:  # a damaged archive or its XML fails in any number of ways
        raise BadWorkbook("error.workbook") from None


def sheets(data: bytes) -> Iterator[tuple[str, str]]:
    archive = ZipFile(BytesIO(data))
    check_file_size(sum(entry.file_size for entry in archive.infolist()))
    reader = ExcelReader(BytesIO(data), read_only=True, data_only=True)
    reader.read()
    paths = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    for sheet in sorted(reader.wb.worksheets, key=lambda sheet: sheet is not reader.wb.active):
        survey(archive.open(paths[sheet.title]))
        yield sheet.title, text_of(sheet)


def text_of(sheet: Any) -> str:
    """Each row has the same number as its line. The empty rows round the table are blank lines."""
    sheet.reset_dimensions()  # the size that a sheet claims is often wrong
    values = islice(sheet.values, MAX_SIDE + 1)
    rows = [
        ["" if cell is None else str(cell).replace("\n", " ").strip() for cell in row]
        for row in values
    ]
    filled = [place for place, row in enumerate(rows) if any(row)]
    if not filled:
        return ""
    width, text = max(map(len, rows)), StringIO()
    padded = (row + [""] * (width - len(row)) for row in rows[filled[0] : filled[-1] + 1])
    csv.writer(text, delimiter=";").writerows(padded)
    # A column that is headed # begins no comment.
    return "\n" * filled[0] + re.sub("(?m)^#;", '"#";', text.getvalue())
