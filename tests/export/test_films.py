import re
import sys
from io import BytesIO
from itertools import groupby

import av
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageColor, ImageSequence

from dedale import DedaleError, Maze, animate, load
from dedale.drawing.pillow.pen import PillowPen
from dedale.export.options import Options
from dedale.export.picture.renderer import Renderer
from dedale.export.storyboard import Storyboard
from dedale.export.timeline import Moment, plan
from dedale.page import themes
from dedale.worlds.maze.generators import generate
from tests.mazes import NAMES, mazes, open_grid

LETTERS = {"free": ".", "wall": "#", "visited": "v", "deadEnd": "x", "solution": "G", "halo": "h"}
COLOURS = {ImageColor.getrgb(themes()["dark"][name]): letter for name, letter in LETTERS.items()}


def letter(frame, cell, offset=(10, 38)):
    """What is painted in a cell of the 650 × 480 film, whose cells are 52 pixels apart."""
    return COLOURS.get(
        frame.getpixel((41 + 52 * cell[1] + offset[0], 86 + 52 * cell[0] + offset[1]))
    )


def frames_of(path):
    with Image.open(path) as film:
        return [
            (frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(film)
        ]


def test_the_reference_film(tmp_path):
    animate(load("corridor"), "backtracking").save(tmp_path / "film.gif")
    frames, durations = zip(*frames_of(tmp_path / "film.gif"), strict=True)
    assert (frames[0].size, durations) == ((650, 480), (250,) * 43)
    cells = [(row, col) for row in range(6) for col in range(6)]
    halos = [
        "".join(
            f"{r}{c}"
            for r, c in cells
            if letter(f, (r, c), (0, 26)) == "h" == letter(f, (r, c), (51, 26))
        )
        for f in frames
    ]
    moves = (
        "00 01 02 03 04 05 15 25 25 15 05 04 03 02 01 10 20 21 22 23 23 22 31 41 42 43 44 45 55 55"
    )
    assert halos == [""] * 3 + moves.split() + [""] * 10
    boards = ["".join(letter(frame, cell) for cell in cells) for frame in frames]
    assert boards[2] == "...... .####. ....#. #.#### ...... .####.".replace(" ", "")
    found = "vxxxxx v####x vvxx#x #v#### .vvvvv .####v".replace(" ", "")
    assert boards[32:] == [found] + [found.replace("v", "G"), found] * 5
    marks = "".join(COLOURS[frame.getpixel((33, 441))] for frame in frames)
    assert marks == "v" * 11 + "x" * 7 + "v" * 5 + "x" * 2 + "v" * 6 + "G" * 12  # fmt: skip


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(("lang", "theme"), [("fr", "dark"), ("en", "light")])
def test_a_frame_of_the_gif_is_the_png_of_that_step(tmp_path, name, lang, theme):
    animation = animate(load("marsh"), name, diagonal=True, lang=lang, theme=theme)
    animation.save(tmp_path / "film.gif")
    animation.save(tmp_path / "step.png", step=7)
    frame, still = frames_of(tmp_path / "film.gif")[9][0], Image.open(tmp_path / "step.png")
    assert frame.getpixel((2, 2)) == ImageColor.getrgb(themes()[theme]["background"])
    # Only the blends on edges may differ, by the order in which they entered the palette.
    assert (
        max(high for _, high in ImageChops.difference(frame, still.convert("RGB")).getextrema())
        < 40
    )


def test_the_mp4_is_what_slide_software_plays(tmp_path):
    animate(load("corridor"), "backtracking").save(tmp_path / "film.mp4")
    with av.open(tmp_path / "film.mp4") as film:
        (stream,) = film.streams
        assert (stream.codec_context.name, stream.pix_fmt) == ("h264", "yuv420p")
        frames = list(film.decode(stream))
        assert film.duration == 10_750_000
    assert [frame.time for frame in frames] == [number / 4 for number in range(43)]
    gold = frames[33].to_image(src_colorspace="ITU709")
    assert gold.getpixel((51, 124)) == pytest.approx((0xF6, 0xD7, 0x43), abs=5)
    assert gold.getpixel((103, 124)) == pytest.approx((0xE8, 0x5B, 0x5B), abs=5)


def test_an_mp4_gets_even_sides(tmp_path):
    animate(Maze.from_text("SE")).save(tmp_path / "film.mp4", size=(651, 481))
    with av.open(tmp_path / "film.mp4") as film:
        assert (film.streams[0].width, film.streams[0].height) == (652, 482)


@pytest.mark.parametrize("options", [Options(), Options(size=(48, 48), speed=10, length=60)])
def test_an_mp4_in_memory_has_its_index_before_its_pictures(options):
    file, boxes, at = BytesIO(), [], 0
    animate(generate(60, 60, "mud") if options.length else load("corridor"), "bfs").write(
        file, "mp4", options
    )
    while head := file.getvalue()[at : at + 8]:
        boxes.append(head[4:])
        at += int.from_bytes(head[:4])
    assert [box for box in boxes if box != b"free"] == [b"ftyp", b"moov", b"mdat"]
    file.seek(0)
    with av.open(file) as film:
        assert sum(1 for _ in film.decode()) == film.streams[0].frames >= 43


def test_without_pyav_the_message_gives_the_command(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(DedaleError, match=f"{re.escape(sys.executable)}.* av$"):
        animate(load("corridor")).save(tmp_path / "film.mp4")
    assert list(tmp_path.iterdir()) == []


@given(st.integers(2, 400) | st.integers(400, 10**6), st.none() | st.floats(2, 200))
def test_a_film_lasts_as_asked_and_ends_on_the_result(steps, length):
    moments, milliseconds = plan(steps, False, None, length)
    wanted = length or min(30, (steps + 13) / 4)
    assert len(moments) * milliseconds / 1000 == pytest.approx(wanted, rel=0.12)
    assert (moments[0], moments[-1]) == (Moment(0), Moment(steps, green=False))
    assert sorted(moment.step for moment in moments) == [moment.step for moment in moments]
    assert len(list(groupby(moment.green for moment in moments))) == 11


def test_speed_changes_the_frames_duration():
    assert plan(30, False, 2.5, None)[1] == 100


def test_a_big_maze_gets_a_big_picture_and_half_a_minute(tmp_path):
    animate(generate(120, 160, "scatter"), "bfs").save(tmp_path / "film.gif")
    with Image.open(tmp_path / "film.gif") as film:
        assert film.width > 1280
        assert film.n_frames * film.info["duration"] == pytest.approx(30_000, rel=0.05)


@pytest.mark.parametrize(
    ("options", "size"),
    [({}, (650, 480)), ({"scale": 3}, (1950, 1440)), ({"scale": 0.1}, (65, 48)),
     ({"size": (1280, 720)}, (1280, 720)), ({"board_only": True}, (348, 348))],
)  # fmt: skip
def test_sizes(tmp_path, options, size):
    animate(load("corridor")).save(tmp_path / "still.png", **options)
    assert Image.open(tmp_path / "still.png").size == size


@settings(max_examples=60)
@given(
    mazes()
    | st.sampled_from([open_grid(1, 512, (0, 0), (0, 9)), open_grid(300, 2, (0, 0), (9, 1))]),
    st.sampled_from(NAMES),
    st.none() | st.tuples(st.integers(48, 900), st.integers(48, 900)),
    st.booleans(),
)
def test_any_maze_can_be_drawn_at_any_size(maze, name, size, board_only):
    animation = animate(maze, name, diagonal=board_only)
    storyboard = Storyboard(animation.trace)
    renderer = Renderer(
        PillowPen, storyboard, animation.look, Options(size=size, board_only=board_only)
    )
    for step in (0, 2, storyboard.last_step):
        width, height = renderer.render(Moment(step)).size
        if size:
            assert (width, height) == size
        else:  # a size of our choosing fits a screen, and holds the whole maze in visible cells
            x, y, across, down = renderer.board.area
            assert 0 <= x < x + across <= width <= 1920
            assert 0 <= y < y + down <= height <= 1080
            assert renderer.board.pitch >= (2 if max(maze.rows, maze.cols) > 100 else 40)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.jpg", {}, "among .gif, .mp4, .png, .svg and .html"),
        ("a.gif", {"step": 3}, "step does not apply to GIF"),
        ("a.png", {"step": 99}, "from 0 to 35"),
        ("a.gif", {"speed": float("nan")}, "speed takes a number"),
        ("a.png", {"size": (10**5, 500)}, "48 to 8192"),
        ("a.mp4", {"size": (4097, 500)}, "limit is 4096 × 2304"),
        ("a.mp4", {"scale": 5}, "3250x2400 would not play"),
        ("a.svg", {"speed": 2}, "speed does not apply to SVG"),
        ("a.png", {"size": "big"}, "48 to 8192"),
    ],
)
def test_a_bad_option_is_named_and_damages_nothing(tmp_path, name, options, message):
    (tmp_path / name).write_text("precious")
    with pytest.raises(DedaleError, match=message):
        animate(load("corridor")).save(tmp_path / name, **options)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]
