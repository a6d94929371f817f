"""Pictures and films that show the code, with its lit line."""

from html import unescape
from itertools import groupby
from re import findall

import pytest
from PIL import Image, ImageColor, ImageSequence

from dedale import DedaleError, Maze, animate, load
from dedale.drawing.svg.pen import SvgPen
from dedale.export.animation import Animation
from dedale.export.options import Look, Options
from dedale.export.picture.code.rows import SourceFile, rows_of
from dedale.export.picture.renderer import Renderer
from dedale.export.step_size import storyboard_for
from dedale.export.timeline import Moment, max_lines, plan
from dedale.page import themes
from dedale.trace.recorder import record
from dedale.worlds.maze.generators import generate
from tests.jobs import traced
from tests.mazes import BASIC
from tests.page import programs
from tests.running import dedale

TWO_CELLS = Maze.from_text("SE")
SMALL = Maze.from_text("S.E\n.#.\n...")
DARK = themes()["dark"]


def written_rows(svg):
    """For each height, the line's number, if it begins there, and its code."""
    texts = findall(r'<text[^>]* y="(\d+)"[^>]*JetBrainsMono[^>]*>([^<]*)<', svg)
    rows = groupby(texts, key=lambda text: int(text[0]))
    return {y: " ".join(unescape(words) for _, words in row) for y, row in rows}


def lit_rows(svg, colour="lit"):
    """Those that lie on a band of that colour."""
    bands = [tag for tag in findall(r"<rect[^>]*>", svg) if DARK[colour] in tag]
    tops = [float(findall(r' y="([\d.]+)"', tag)[0]) for tag in bands if 'height="19"' in tag]
    return [row for y, row in written_rows(svg).items() if any(0 < y - top < 19 for top in tops)]


def each_picture(trace, language="en", **options):
    options = Options(code=True, **options)
    storyboard = storyboard_for(trace, "gif", options)
    renderer = Renderer(SvgPen, storyboard, Look(language), options)
    for step in range(storyboard.last_step + 1):
        yield storyboard, renderer.render(Moment(step)).markup()


def letters(text):
    return "".join(text.split())


def test_a_gif_lights_each_line_in_the_order_that_python_runs_them(tmp_path):
    animate(TWO_CELLS, "bfs").save(tmp_path / "run.gif", code=True, board_only=True)
    lit, numbers = ImageColor.getrgb(DARK["lit"]), []
    with Image.open(tmp_path / "run.gif") as film:
        for frame in ImageSequence.Iterator(film):
            picture = frame.convert("RGB")
            column = [picture.getpixel((picture.width - 13, y)) for y in range(picture.height)]
            numbers.append((column.index(lit) - 12) // 19 + 1 if lit in column else None)
    wanted = [None, 2, 3, 4, 5, 6, 8, 9, 10, 11, 8, 4, 5, 6, 7]
    assert [number for number, _ in groupby(numbers)] == wanted


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("board", ["corridor", "towns"])
@pytest.mark.parametrize("search", BASIC)
def test_the_whole_listing_is_written_in_the_pictures_language(tmp_path, search, board, language):
    animation = animate(load(board), search, lang=language)
    animation.save(tmp_path / "run.svg", code=True)
    rows = written_rows((tmp_path / "run.svg").read_text(encoding="utf-8"))
    lines = enumerate(animation.trace.source_in(language), 1)
    assert letters("".join(rows.values())) == letters("".join(f"{n}{line}" for n, line in lines))


def test_a_long_program_scrolls_to_its_lit_line_and_keeps_its_names():
    source = "# far above\n" * 60 + programs.SOLVER + "# far below\n" * 60
    trace, seen = traced(source, SMALL), set()
    for storyboard, svg in each_picture(trace, "fr"):
        if (line := storyboard.lights().line) >= 0:
            assert letters("".join(lit_rows(svg))) == letters(f"{line + 1}{trace.source[line]}")
            seen.add(line)
        assert len(written_rows(svg)) == 24
    assert len(seen) > 5


def test_the_line_that_fails_ends_in_red(tmp_path):
    source = programs.SOLVER + "\n"
    call = "solve([[0, 0, 0], [0, 1, 0], [0, 0, 0]], (0, 0), (2, 2))\n1 / 0\n"
    trace = traced(source + call)
    Animation(trace, Look("en")).save(tmp_path / "run.svg", code=True)
    svg = (tmp_path / "run.svg").read_text(encoding="utf-8")
    assert (lit_rows(svg, "deadEnd"), lit_rows(svg)) == ([f"{len(trace.source)} 1 / 0"], [])


def test_a_long_line_is_folded_then_cut():
    rows = rows_of(SourceFile("", 0, ["if x: y = [" + "1, " * 50 + "]  # end"]), 20)
    assert [[(piece.column, piece.text) for piece in row.pieces] for row in rows] == [
        [(0, "if"), (3, "x: y = [1, 1, 1,")],
        [(6, "1, 1, 1, 1, 1,")],
        [(6, "1, 1, 1, 1, 1"), (19, "…")],
    ]


def test_a_film_goes_by_cell_only_if_it_has_no_time_for_its_lines():
    small, large = record(load("corridor"), "bfs"), record(generate(41, 41, seed=1), "bfs")
    assert storyboard_for(small, "gif", Options(code=True)).by_line
    assert not storyboard_for(small, "gif", Options(code=True, length=5)).by_line
    assert not storyboard_for(large, "gif", Options(code=True)).by_line
    assert not storyboard_for(small, "gif", Options()).by_line


@pytest.mark.parametrize(("speed", "length"), [(None, None), (10, None), (None, 7)])
def test_a_film_by_line_skips_none(speed, length):
    steps = max_lines(length)
    moments, milliseconds = plan(steps, False, speed, length, by_line=True)
    assert {moment.step for moment in moments} == set(range(steps + 1))
    assert len(moments) * milliseconds < 1100 * (length or 120)


@pytest.mark.parametrize("board_only", [False, True])
@pytest.mark.parametrize("size", [(48, 48), (48, 900), (900, 48), (300, 200), (1280, 720)])
@pytest.mark.parametrize("board", ["corridor", "lettered"])
def test_any_size_can_be_asked_for(tmp_path, board, size, board_only):
    animate(load(board)).save(tmp_path / "run.png", code=True, size=size, board_only=board_only)
    with Image.open(tmp_path / "run.png") as picture:
        assert picture.size == size


def test_the_command_counts_steps_by_line(tmp_path):
    file = tmp_path / "run.svg"
    dedale("export", "corridor", "-o", file, "--code", "--step", 4, "--lang", "fr", check=True)
    assert lit_rows(file.read_text(encoding="utf-8")) == ["5 case = file.popleft()"]


def test_html_has_its_code_already(tmp_path):
    with pytest.raises(DedaleError, match=r"code .* HTML"):
        animate(TWO_CELLS).save(tmp_path / "run.html", code=True)
