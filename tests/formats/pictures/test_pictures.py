"""Each rule for reading a picture, with a picture that needs it."""

import subprocess
import sys
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageOps

from dedale import DedaleError, Maze, solve
from dedale.formats.hints import Hints
from dedale.formats.reading import read
from dedale.worlds.maze.generators import generate
from tests.formats.samples import BLOCKS, opened

THIN = generate(6, 9, "kruskal", seed=3, thin=True)
POSTS = Maze.from_text("""\
#S#########
#.....#...#
#.###.#.#.#
#.#...#.#.#
#.#.###.#.#
#.#.....#.#
#########E#""")
MARGIN = 40


def saved(picture, kind="PNG"):
    file = BytesIO()
    picture.save(file, kind)
    return file.getvalue()


def notice(picture, language="en", **hints):
    return read(saved(picture), Hints(**hints)).notice.text(language)


def refusal(picture):
    with pytest.raises(DedaleError) as error:
        opened(saved(picture))
    return error.value.sentence.key.removeprefix("error.")


def blocks(maze=BLOCKS, scale=1, margin=0):
    picture = Image.frombytes("L", (maze.cols, maze.rows), bytes(255 * c for c in maze.costs))
    size = round(maze.cols * scale), round(maze.rows * scale)
    picture = picture.resize(size, Image.Resampling.NEAREST)
    return ImageOps.expand(picture.convert("RGB"), margin, "white")


def lines(pitch=20, thickness=2, margin=MARGIN, outer="black", inner="black"):
    picture = Image.new("RGB", (9 * pitch + thickness, 6 * pitch + thickness), "white")
    draw = ImageDraw.Draw(picture)

    def line(top, left, bottom, right, colour):
        far = thickness - 1
        box = left * pitch, top * pitch, right * pitch + far, bottom * pitch + far
        draw.rectangle(box, colour)

    for index, walls in enumerate(THIN.thin_walls):
        row, col = THIN.cell(index)
        if walls & 1:
            line(row, col + 1, row + 1, col + 1, inner)
        if walls & 2:
            line(row + 1, col, row + 1, col + 1, inner)
    for wall in [(0, 1, 0, 9), (6, 0, 6, 8), (0, 0, 6, 0), (0, 9, 6, 9)]:
        line(*wall, outer)
    return ImageOps.expand(picture, margin, "white")


def middle(row, col):
    """Of a room in the default `lines()`."""
    return MARGIN + 20 * col + 11, MARGIN + 20 * row + 11


def dotted(picture, *dots):
    for centre, colour in dots:
        ImageDraw.Draw(picture).circle(centre, 5, colour)
    return picture


# Where the cells lie


@pytest.mark.parametrize("margin", [0, 3, MARGIN])
@pytest.mark.parametrize("scale", [1, 2, 10, 12.6])
@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP"])
def test_pixels_and_scaled_blocks(kind, scale, margin):
    assert opened(saved(blocks(BLOCKS, scale, margin), kind)) == BLOCKS


@pytest.mark.parametrize("margin", [0, 11])
@pytest.mark.parametrize(("pitch", "thickness"), [(4, 1), (10, 1), (16, 2), (25, 5)])
def test_thin_lines(pitch, thickness, margin):
    assert opened(saved(lines(pitch, thickness, margin))) == THIN


@pytest.mark.parametrize("size", [(250, 168), (300, 260)])
def test_resized_thin_lines_in_a_jpeg(size):
    picture = lines(20, 3, margin=0).resize(size, Image.Resampling.BILINEAR)
    assert opened(saved(picture, "JPEG")) == THIN


@pytest.mark.parametrize("size", [(42, 30), (210, 150), (131, 94), (400, 400)])
@pytest.mark.parametrize("how", [Image.Resampling.NEAREST, Image.Resampling.BICUBIC])
def test_resized_blocks(size, how):
    picture = ImageOps.expand(blocks(generate(13, 19, "prim")), 1, "black")
    resized = ImageOps.expand(picture.resize(size, how), MARGIN, "white")
    assert opened(saved(resized)) == opened(saved(picture))


@pytest.mark.parametrize("scale", [1, 10])
def test_a_hall_with_few_walls_is_not_rounded_to_larger_cells(scale):
    hall = Image.new("L", (24, 21), "white")
    ImageDraw.Draw(hall).rectangle((0, 0, 23, 20), outline="black")
    ImageDraw.Draw(hall).line((11, 0, 11, 10), "black")
    ImageDraw.Draw(hall).point((5, 5), "black")
    picture = hall.resize((24 * scale, 21 * scale), Image.Resampling.NEAREST)
    assert opened(saved(picture)).costs == bytes(map(bool, hall.tobytes()))


def test_lines_ruled_between_all_the_blocks_are_not_walls():
    picture = blocks(POSTS, 30)
    for row in range(POSTS.rows):
        for col in range(POSTS.cols):
            box = 30 * col, 30 * row, 30 * col + 29, 30 * row + 29
            ImageDraw.Draw(picture).rectangle(box, outline="black")
    assert opened(saved(picture)) == POSTS


def test_a_large_maze_of_a_pixel_a_cell():
    maze = generate(101, 101, "prim")
    assert opened(saved(blocks(maze))).costs == maze.costs


@pytest.mark.parametrize("walls", ["black", "blue"])
@pytest.mark.parametrize("scale", [1, 30])
@pytest.mark.parametrize("text", ["...\n.#.\n...", ".....\n.#...\n...#.\n....."])
def test_an_unbordered_picture_keeps_its_floor(text, scale, walls):
    field = Maze.from_text(text)
    picture = ImageOps.colorize(blocks(field, scale).convert("L"), walls, "white")
    assert opened(saved(picture)) == field
    assert "no outer wall" in notice(picture)


def test_a_box_among_obstacles_is_not_an_outer_wall():
    picture = Image.new("RGB", (60, 60), "white")
    draw = ImageDraw.Draw(picture)
    draw.rectangle((20, 20, 30, 30), outline="black")
    draw.point([(x, y) for x in range(2, 60, 4) for y in range(2, 18, 4)], "black")
    assert "60 × 60 picture, a pixel a cell" in notice(picture)


# What is drawn round the maze, or on it


@pytest.mark.parametrize(
    ("make", "maze"),
    [(lines, THIN), (lambda: blocks(POSTS, 12, MARGIN), POSTS)],
    ids=["lines", "blocks"],
)
@pytest.mark.parametrize(
    "add",
    [
        lambda draw: draw.text((30, 5), "Labyrinthe 3", "black", font_size=18),
        lambda draw: draw.point((3, 70), "black"),
        lambda draw: draw.rectangle((9, 9, *(side - 9 for side in draw.im.size)), outline="black"),
    ],
    ids=["title", "speck", "frame"],
)
def test_what_surrounds_the_maze_is_left_out(make, maze, add):
    picture = make()
    add(ImageDraw.Draw(picture))
    assert opened(saved(picture)) == maze
    assert "what is drawn round the maze left out" in notice(picture)


def test_the_ticks_of_axes_are_not_walls():
    picture = blocks(POSTS, 20, MARGIN)
    draw = ImageDraw.Draw(picture)
    draw.rectangle((MARGIN, MARGIN, MARGIN + 220, MARGIN + 140), outline="black")
    for row in range(0, 7, 2):
        y = MARGIN + 20 * row + 10
        draw.line((MARGIN - 5, y, MARGIN, y), "black")
        draw.text((MARGIN - 15, y), str(row), "black", anchor="mm")
    assert opened(saved(picture)) == POSTS


def test_letters_are_not_walls():
    picture = lines()
    for letter, room in [("S", THIN.start), ("E", THIN.goal)]:
        ImageDraw.Draw(picture).text(middle(*room), letter, "black", anchor="mm", font_size=15)
    assert opened(saved(picture)) == THIN
    assert "left unread" in notice(picture)


# Tones and colours


@pytest.mark.parametrize(
    ("wall", "floor"),
    [("#aaa", "white"), ("#333", "#777"), ("white", "black"), ("red", "white"), ("cyan", "black")],
)
@pytest.mark.parametrize(
    ("make", "maze"),
    [
        (lines, THIN),
        (lambda: blocks(POSTS, 10), POSTS),
        (lambda: blocks(POSTS, 10, MARGIN), POSTS),
    ],
    ids=["lines", "blocks", "blocks in a margin"],
)
def test_walls_of_any_tone(make, maze, wall, floor):
    assert opened(saved(ImageOps.colorize(make().convert("L"), wall, floor))) == maze


def test_the_notice_says_which_tone_is_the_walls():
    assert "dark taken for walls" in notice(lines())
    assert "light taken for walls" in notice(ImageOps.invert(lines()))


def test_a_transparent_background_is_floor():
    ink = ImageOps.invert(lines().convert("L"))
    assert opened(saved(Image.merge("LA", [Image.new("L", ink.size), ink]))) == THIN


@pytest.mark.parametrize(("colour", "width"), [("red", 3), ("blue", 17)])
def test_a_coloured_path_is_floor(colour, width):
    picture = lines()
    ImageDraw.Draw(picture).line([middle(*room) for room in solve(THIN, "bfs").path], colour, width)
    assert opened(saved(picture)) == THIN


# The ends


@pytest.mark.parametrize("walls", ["black", "blue"])
@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_green_and_a_red_dot_are_the_ends(kind, walls):
    picture = lines(outer=walls, inner=walls)
    dotted(picture, (middle(4, 2), "green"), (middle(1, 7), "red"))
    assert opened(saved(picture, kind)) == THIN.with_ends((4, 2), (1, 7))


def test_red_walls_are_not_a_dot():
    picture = ImageOps.expand(blocks(generate(9, 9, "prim"), 10), 10, "black")
    red = ImageOps.colorize(picture.convert("L"), "red", "white")
    assert opened(saved(red)) == opened(saved(picture))


def test_the_notice_names_a_dot_unless_the_end_was_given():
    picture = dotted(lines(), (middle(4, 2), "green"), (middle(1, 7), "red"))
    assert "start (4, 2) at the green dot, goal (1, 7) at the red dot" in notice(picture)
    assert "start (3, 3) from its coordinates" in notice(picture, start=(3, 3))


def test_dots_in_front_of_the_gaps_say_which_is_the_start():
    picture = dotted(lines(), (middle(6, 8), "green"), (middle(-1, 0), "red"))
    assert opened(saved(picture)) == THIN.with_ends(THIN.goal, THIN.start)


@pytest.mark.parametrize(
    "reds", [[], [(1, 7), (3, 4)], [(-1, 4)]], ids=["none", "two", "behind the outer wall"]
)
def test_a_green_dot_needs_one_red_dot_in_the_maze(reds):
    picture = dotted(lines(), (middle(4, 2), "green"), *((middle(*room), "red") for room in reds))
    assert opened(saved(picture)) == THIN


# Refusals, and their advice


@pytest.mark.parametrize(
    "add",
    [
        lambda draw: draw.line((50, 42, 50, 59), "black"),
        lambda draw: draw.rectangle((45, 45, 56, 56), "black"),
        lambda draw: [draw.circle(middle(*THIN.cell(at)), 4, "black") for at in range(0, 54, 3)],
        lambda draw: draw.rectangle((40, 40, 54, 41), "black"),
    ],
    ids=["a wall across a room", "a blot", "many obstacles", "most of a wall"],
)
def test_what_the_lattice_does_not_explain_is_refused(add):
    picture = lines()
    add(ImageDraw.Draw(picture))
    assert refusal(picture) == "no_lattice"


def test_a_grey_line_among_black_ones_may_be_a_wall():
    picture = lines()
    room = next(at for at in range(10, 17) if not THIN.thin_walls[at] & 1)
    x, y = middle(*THIN.cell(room))
    ImageDraw.Draw(picture).rectangle((x + 9, y - 9, x + 10, y + 8), "#999")
    assert refusal(picture) == "no_lattice"


def test_a_grey_block_among_black_ones_is_refused():
    picture = blocks(POSTS, 10)
    picture.paste("#999", (30, 10, 40, 20))
    assert refusal(picture) == "no_lattice"


def test_pale_walls_inside_black_ones_do_not_make_an_empty_maze():
    assert refusal(lines(inner="#ddd")) == "no_lattice"


def test_light_lines_are_not_cracks_between_dark_blocks():
    picture = ImageOps.invert(lines(40, 2, margin=0))
    picture.paste("white", (60, 42, 62, 80))  # a wall across a room
    picture.paste("white", (122, 122, 160, 160))
    assert refusal(picture) == "no_lattice"


def test_filled_rooms_are_not_taken_for_a_thick_outer_wall():
    picture = lines()
    picture.paste("black", (MARGIN + 140, MARGIN, MARGIN + 182, MARGIN + 102))
    assert refusal(picture) == "no_lattice"


def test_squared_paper_is_not_a_maze():
    picture = lines()
    for x in range(MARGIN, MARGIN + 181, 20):
        picture.paste("black", (x, MARGIN, x + 2, MARGIN + 122))
    for y in range(MARGIN, MARGIN + 121, 20):
        picture.paste("black", (MARGIN, y, MARGIN + 182, y + 2))
    assert refusal(picture) == "no_lattice"


def test_a_maze_with_a_side_missing_does_not_lose_its_last_column():
    picture = lines()
    picture.paste("black", (MARGIN + 160, MARGIN, MARGIN + 162, MARGIN + 100))
    picture.paste("white", (MARGIN + 175, 0, *picture.size))
    assert refusal(picture) == "no_outline"


@pytest.mark.parametrize("scale", [1, 20])
def test_with_no_outer_wall_a_title_is_not_read_as_obstacles(scale):
    picture = blocks(generate(31, 31, "prim"), scale, MARGIN)
    draw = ImageDraw.Draw(picture)
    draw.fontmode = "1"
    draw.text((45, 5), "n 3", "black", font_size=18)
    assert refusal(picture) == "no_outline"


def test_a_photograph_is_not_a_maze_of_pixels():
    assert refusal(Image.frombytes("L", (99, 99), Random(1).randbytes(99 * 99))) == "no_outline"


def test_light_blocks_with_no_pattern_are_in_doubt_until_inverted():
    picture = ImageOps.invert(blocks(BLOCKS, 10))
    assert refusal(picture) == "dark_or_light"
    assert opened(saved(ImageOps.invert(picture))) == BLOCKS


def test_a_round_maze_is_read_by_pixels_only_on_request():
    picture = Image.new("RGB", (200, 200), "white")
    draw = ImageDraw.Draw(picture)
    draw.circle((100, 100), 90, outline="black", width=2)
    draw.arc((50, 50, 150, 150), 20, 340, "black", 2)
    dotted(picture, ((30, 100), "green"), ((100, 100), "red"))
    assert refusal(picture) == "no_outline"
    maze = opened(saved(picture), format="pixels")
    assert maze.ends() == ((100, 30), (100, 100))
    assert max(col for _, col in solve(maze, "bfs").path) > 145  # through the opening, on the right


@pytest.mark.parametrize("walls", ["black", "blue"])
def test_pixels_on_request_leave_no_way_round_by_the_margin(walls):
    picture = lines(outer=walls, inner=walls)
    ImageDraw.Draw(picture).text((30, 5), "Labyrinthe", walls, font_size=18)
    assert "122 × 182 picture, a pixel a cell" in notice(picture, format="pixels")
    assert "start (0, 11) at a gap" in notice(picture, format="pixels")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: saved(Image.new("1", (20_000, 20_000))), "4096 × 4096 pixels"),
        (lambda: saved(Image.new("1", (4097, 2))), "4096 × 4096 pixels"),
        (lambda: saved(lines())[:90], "damaged"),
    ],
)
def test_what_is_damaged_or_past_a_limit_is_refused(make, message):
    with pytest.raises(DedaleError, match=message):
        opened(make())


def test_pillow_is_loaded_only_for_a_picture():
    code = "import sys, dedale; dedale.load('corridor'); sys.exit('PIL' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
