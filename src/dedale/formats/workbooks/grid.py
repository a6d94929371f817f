"""Finds the sheet that holds a grid, and makes a sketch of it."""

import warnings
from dataclasses import replace

from dedale.formats.alphabet import BLANKS, END_LETTERS, FILL
from dedale.formats.errors import BadWorkbook
from dedale.formats.field_rows import Symbols, table_sketch
from dedale.formats.prose import has_words
from dedale.formats.workbooks.fills import with_walls
from dedale.formats.workbooks.sheets import sheets
from dedale.language import DedaleError, Sentence
from dedale.worlds.letters import lettered
from dedale.worlds.maze.sketch import Lines, Sketch

MAX_TITLE_CELLS = 200


def workbook_sketch(data: bytes) -> Sketch:
    """It gives the sheet that was on show or, if that holds no grid, the first that does."""
    symbols = Symbols()
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that a maze does not use
            for title, rows in sheets(data, symbols):
                if sketch := sheet_sketch(title, rows, symbols):
                    return sketch
    except DedaleError:
        raise
    except Exception:  # a damaged archive or its XML fails in any number of ways
        raise BadWorkbook("error.workbook") from None
    raise DedaleError("error.no_sheet")


def sheet_sketch(title: str, shaded: Lines, symbols: Symbols) -> Sketch | None:
    rows, fill_remarks = with_walls(shaded)
    texts = {number: text_of(row, symbols) for number, row in rows.items()}
    prose = {number for number, text in texts.items() if has_words(text)}
    plain = (text for number, text in texts.items() if number not in prose)
    if not any(len(text.split()) > 1 or FILL in text for text in plain):
        return None
    sketch = table_sketch(rows, texts, prose, symbols, at_cell)
    if fill_remarks and set(sketch.symbols.upper()) <= END_LETTERS | BLANKS | set("23"):
        raise DedaleError("error.pale_fills")  # which are then all that could be walls
    remarks = (Sentence("read.sheet", {"title": title}), *sketch.remarks, *fill_remarks)
    return replace(sketch, remarks=remarks)


def text_of(row: str, symbols: Symbols) -> str:
    return " ".join(symbols.words.get(symbol, symbol) for symbol in row[:MAX_TITLE_CELLS])


def at_cell(row: int, col: int) -> Sentence:
    return Sentence("place.sheet", {"name": f"{lettered(col)}{row}"})
