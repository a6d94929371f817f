"""Reads a workbook's sheets as the text that saving them as CSV would give, for graphs."""

import csv
import re
import warnings
from io import StringIO

from dedale.formats.errors import BadWorkbook
from dedale.formats.workbooks.cells import Book, Sheet
from dedale.language import DedaleError
from dedale.worlds.maze.limits import MAX_SIDE


def tables(data: bytes) -> list[tuple[str, str]]:
    """Each sheet gives its title and its text, beginning with the one on show."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that a graph does not use
            return [(sheet.title, text_of(sheet)) for sheet in Book(data).sheets()]
    except DedaleError:
        raise
    except Exception:  # a damaged archive or its XML fails in any number of ways
        raise BadWorkbook("error.workbook") from None


def text_of(sheet: Sheet) -> str:
    """Each row has the same number as its line. The empty rows round the table are blank lines."""
    rows = {
        number: [cell.text.replace("\n", " ").strip() for cell in cells]
        for number, cells in sheet.rows()
        if number <= MAX_SIDE + 1
    }
    filled = [number for number, row in rows.items() if any(row)]
    if not filled:
        return ""
    width, text = max(map(len, rows.values())), StringIO()
    table = (rows.get(number, []) for number in range(min(filled), max(filled) + 1))
    csv.writer(text, delimiter=";").writerows(row + [""] * (width - len(row)) for row in table)
    # A column that is headed # begins no comment.
    return "\n" * (min(filled) - 1) + re.sub("(?m)^#;", '"#";', text.getvalue())
