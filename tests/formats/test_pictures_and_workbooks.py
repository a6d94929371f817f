import zipfile
from io import BytesIO

import pytest
from openpyxl import Workbook
from openpyxl.styles import Color, PatternFill
from PIL import Image, ImageDraw, ImageOps

from dedale import DedaleError, Maze
from dedale.formats.hints import Hints
from dedale.formats.reading import read
from dedale.maze.generators import generate
from tests.formats.samples import BLOCKS, GRID, opened

THIN = generate(6, 9, "kruskal", seed=3, thin=True)


def saved(thing, *kind):
    file = BytesIO()
    thing.save(file, *kind)
    return file.getvalue()


def pixels():
    return Image.frombytes("L", (7, 5), bytes(255 * cost for cost in BLOCKS.costs))


def lines(pitch, thickness):
    picture = Image.new("L", (9 * pitch + thickness, 6 * pitch + thickness), 255)
    draw = ImageDraw.Draw(picture)

    def line(top, left, bottom, right):
        far = thickness - 1
        draw.rectangle([left * pitch, top * pitch, right * pitch + far, bottom * pitch + far], 0)

    for wall in [(0, 1, 0, 9), (6, 0, 6, 8), (0, 0, 6, 0), (0, 9, 6, 9)]:
        line(*wall)
    for index, walls in enumerate(THIN.thin_walls):
        row, col = THIN.cell(index)
        if walls & 1:
            line(row, col + 1, row + 1, col + 1)
        if walls & 2:
            line(row + 1, col, row + 1, col + 1)
    return picture


@pytest.mark.parametrize("margin", [0, 3])
@pytest.mark.parametrize("scale", [1, 2, 10, 12.6])
@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP"])
def test_pixels_and_scaled_blocks(kind, scale, margin):
    picture = pixels().resize((round(7 * scale), round(5 * scale)), Image.Resampling.NEAREST)
    assert opened(saved(ImageOps.expand(picture, margin, 255), kind)) == BLOCKS


@pytest.mark.parametrize("margin", [0, 11])
@pytest.mark.parametrize(("pitch", "thickness"), [(4, 1), (10, 1), (16, 2), (25, 5)])
def test_thin_lines(pitch, thickness, margin):
    assert opened(saved(ImageOps.expand(lines(pitch, thickness), margin, 255), "PNG")) == THIN


def test_a_resized_jpeg_and_a_transparent_background():
    picture = lines(20, 3)
    assert opened(saved(picture.resize((250, 168), Image.Resampling.BILINEAR), "JPEG")) == THIN
    clear = Image.merge("LA", [Image.new("L", picture.size), ImageOps.invert(picture)])
    assert opened(saved(clear, "PNG")) == THIN


def test_a_red_mark_is_not_a_wall():
    picture = pixels().convert("RGB")
    picture.putpixel((0, 1), (255, 0, 0))
    assert opened(saved(picture, "PNG")) == BLOCKS


def test_an_irregular_picture_is_a_pixel_a_cell_and_says_so():
    picture = lines(16, 2)
    ImageDraw.Draw(picture).ellipse([20, 20, 31, 31], 0)
    reading = read(saved(picture, "PNG"), Hints())
    assert "98 × 146 picture, a pixel a cell, start (0, 9) at a gap" in reading.notice.text("en")


def workbook(value, fill=None, corner=(1, 1), labels=False):
    book = Workbook()
    for row, line in enumerate(GRID.split()):
        for col, symbol in enumerate(line):
            cell = book.active.cell(corner[0] + row, corner[1] + col, value.get(symbol))
            if fill and symbol in fill:
                cell.fill = PatternFill("solid", fgColor=fill[symbol])
            if labels:
                book.active.cell(corner[0] - 1, corner[1] + col, col)
                book.active.cell(corner[0] + row, corner[1] - 1, row)
    return book


ENDS = {"S": "S", "E": "E"}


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
        (lambda: saved(Image.new("1", (20_000, 20_000)), "PNG"), "4096 × 4096 pixels"),
        (lambda: saved(Image.new("1", (4097, 2)), "PNG"), "4096 × 4096 pixels"),
        (lambda: saved(lines(16, 2), "PNG")[:90], "damaged"),
        (lambda: saved(workbook(ENDS))[:900], "not a readable"),
        (lambda: saved(workbook(ENDS, corner=(1, 9000))), "4096 × 4096"),
        (lambda: saved(workbook(ENDS, corner=(9000, 1))), "4096 × 4096"),
        (swollen, "limit of 64"),
    ],
)
def test_what_is_damaged_or_past_a_limit_is_refused(make, message):
    with pytest.raises(DedaleError, match=message):
        opened(make())


def test_an_unbordered_picture_keeps_its_floor():
    picture = Image.frombytes("L", (3, 3), bytes([255, 255, 255, 255, 0, 255, 255, 255, 255]))
    assert opened(saved(picture, "PNG")) == Maze.from_text("...\n.#.\n...")


@pytest.mark.parametrize("size", [(210, 150), (131, 94), (400, 400)])
@pytest.mark.parametrize("how", [Image.Resampling.NEAREST, Image.Resampling.BICUBIC])
def test_a_resized_maze_of_blocks(size, how):
    inside = generate(13, 19, "prim")
    picture = Image.frombytes("L", (19, 13), bytes(255 * cost for cost in inside.costs))
    picture = ImageOps.expand(picture, 1, 0)
    assert opened(saved(picture.resize(size, how), "PNG")) == opened(saved(picture, "PNG"))


def test_thin_lines_round_oblong_rooms():
    assert opened(saved(lines(20, 2).resize((300, 260), Image.Resampling.BILINEAR), "PNG")) == THIN


def test_merged_walls_and_a_coloured_path():
    book = workbook(ENDS, {"#": "000000", ".": "FF0000"})
    book.active.merge_cells("D2:D3")
    assert opened(saved(book)) == BLOCKS
