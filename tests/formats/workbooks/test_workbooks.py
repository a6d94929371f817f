import re
import zipfile
from io import BytesIO

import pytest
from openpyxl import Workbook
from openpyxl.styles import Color, PatternFill

from dedale import DedaleError, Maze
from dedale.formats.errors import BadWorkbook
from tests.formats.samples import BLOCKS, GRID, opened


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def workbook(value, fill=None, corner=(1, 1), labels=False, grid=GRID):
    book = Workbook()
    for row, line in enumerate(grid.split()):
        for col, symbol in enumerate(line):
            cell = book.active.cell(corner[0] + row, corner[1] + col, value.get(symbol))
            if fill and symbol in fill:
                cell.fill = PatternFill("solid", fgColor=fill[symbol])
            if labels:
                book.active.cell(corner[0] - 1, corner[1] + col, col)
                book.active.cell(corner[0] + row, corner[1] - 1, row)
    return book


ENDS = {"S": "S", "E": "E"}
HUGE_RANGE = '</sheetData><mergeCells><mergeCell ref="A7:XFD1048576"/></mergeCells>'


@pytest.mark.parametrize(
    ("corner", "labels"), [((1, 1), False), ((4, 3), False), ((2, 2), True), ((5, 3), True)]
)
@pytest.mark.parametrize(
    ("value", "fill"),
    [
        ({"#": 1, ".": 0, "S": 2.0, "E": "3"}, None),
        ({"#": "x", **ENDS}, None),
        ({"#": "x", ".": "o", **ENDS}, {".": "000000"}),
        (ENDS, {"#": "000000", ".": "FFFF00", "S": "008000"}),
        (ENDS, {"#": "A6A6A6"}),
        (ENDS, {"#": "D9D9D9", ".": "FFFFFF"}),
        (ENDS, {"#": Color(theme=0, tint=-0.25), ".": "FFFF00"}),
        (ENDS, {"#": Color(indexed=22)}),
        (ENDS, {"#": Color(theme=4)}),
        ({".": ".", **ENDS}, {"#": "000000"}),
        ({".": 0, "S": 2, "E": 3}, {"#": "808080"}),
        ({}, {"#": Color(theme=1, tint=0.25), ".": Color(theme=1, tint=0.85)}),
    ],
)
def test_workbooks(value, fill, corner, labels):
    assert opened(saved(workbook(value, fill, corner, labels))) == BLOCKS


def test_a_title_and_a_sheet_of_notes_are_passed_over():
    book = workbook({"#": "x", **ENDS}, corner=(3, 1))
    book.active["A1"] = "Mon labyrinthe"
    book.create_sheet("Lisez-moi", 0)["A1"] = "Consignes pour la classe"
    assert opened(saved(book)) == BLOCKS


def test_a_workbook_names_the_cell_at_fault():
    book = workbook({"#": "x", **ENDS}, corner=(2, 2))
    book.active["C3"] = "?"
    with pytest.raises(DedaleError, match="cell C3"):
        opened(saved(book))


def swollen():
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(65 * 2**20))
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: saved(workbook(ENDS))[:900], "not a readable"),
        (lambda: saved(workbook(ENDS, corner=(1, 9000))), "4096 × 4096"),
        (lambda: saved(workbook(ENDS, corner=(9000, 1))), "4096 × 4096"),
        (swollen, "limit of 64"),
    ],
)
def test_what_is_damaged_or_past_a_limit_is_refused(make, message):
    with pytest.raises(DedaleError, match=message):
        opened(make())


def test_merged_walls_and_a_coloured_path():
    book = workbook(ENDS, {"#": "000000", ".": "FF0000"})
    book.active.merge_cells("D2:D3")
    assert opened(saved(book)) == BLOCKS


def test_a_huge_merged_range_is_not_spread():
    data = rewritten(workbook({"#": "x", **ENDS}), "</sheetData>", HUGE_RANGE)
    assert opened(data) == BLOCKS


def test_fills_stay_walls_when_other_walls_are_named():
    book = workbook(ENDS, {"#": "000000"})
    book.active["D2"] = "?"
    assert opened(saved(book), wall="?") == BLOCKS


def test_pale_colours_alone_are_asked_about():
    with pytest.raises(DedaleError, match="make them black or grey"):
        opened(saved(workbook(ENDS, {"#": "9DC3E6"}, grid="S#E\n.#.")))


def rewritten(book, old, new):
    """The saved workbook, with a change to its sheet that openpyxl cannot make."""
    source, file = zipfile.ZipFile(BytesIO(saved(book))), BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name in source.namelist():
            text = source.read(name).decode()
            archive.writestr(name, re.sub(old, new, text) if "worksheets" in name else text)
    return file.getvalue()


def test_a_formula_counts_once_it_has_been_calculated():
    book = workbook({"#": "=1", ".": 0, **ENDS})
    with pytest.raises(DedaleError, match="cell A1: this formula has no stored value"):
        opened(saved(book))
    assert opened(rewritten(book, "<v ?/>|<v></v>", "<v>1</v>")) == BLOCKS


def test_a_formula_may_give_an_empty_text():
    book = workbook({"#": "x", ".": '=""', **ENDS})
    assert opened(rewritten(book, "><f>", ' t="str"><f>')) == BLOCKS


@pytest.mark.parametrize(
    ("grid", "corner", "with_floor"),
    [("S#E\n.#.", (2, 1), "...\nS#E\n.#."), ("S.\n##\nE.", (1, 2), ".S.\n.##\n.E.")],
)
def test_an_empty_first_row_or_column_that_changes_the_answer(grid, corner, with_floor):
    black = {"#": "000000"}
    with pytest.raises(DedaleError, match=r"begins in A1.*a dot in every free cell"):
        opened(saved(workbook(ENDS, black, corner, grid=grid)))
    assert opened(saved(workbook(ENDS, black, grid=grid))) == Maze.from_text(grid)
    dotted = workbook({".": ".", **ENDS}, black, grid=with_floor)
    assert opened(saved(dotted)) == Maze.from_text(with_floor)


def test_an_empty_first_row_that_changes_nothing_is_floor():
    book = workbook({"#": "x", **ENDS}, corner=(2, 1), grid="S.#\n#.E")
    assert opened(saved(book)) == Maze.from_text("...\nS.#\n#.E")


def test_rows_and_cells_need_no_names():
    book = workbook({"#": 1, ".": 0, **ENDS})
    assert opened(rewritten(book, r' r="\w+"', "")) == BLOCKS


def test_a_sheet_that_declares_entities_is_refused():
    book = workbook({"#": 1, ".": 0, **ENDS})
    with pytest.raises(BadWorkbook):
        opened(rewritten(book, "<worksheet", '<!DOCTYPE a [<!ENTITY b "c">]><worksheet'))
