import pytest
from PIL import Image, ImageColor

from dedale import Maze, animate
from dedale.page import themes
from tests.formats.samples import BLOCKS, DRAWING, ROOMS, written


def paste(ui, text):
    ui.hand_over("paste", text)
    ui.page.wait_for_selector("#notice[data-kind$=read]")
    return ui.settled()


def test_the_notice_says_what_was_read_and_swaps_the_ends(ui):
    paste(ui, written("X", " ", "E", "S"))
    assert "walls “X”, start (3, 6) at “S”, goal (1, 0) at “E”" in ui.text("#notice")
    ui.click("#notice .swap")
    assert ui.maze() == BLOCKS


@pytest.mark.parametrize("text", ["0 1 0\n0 0 0", "S#S\n..."])
def test_a_maze_without_clear_ends_opens_and_asks_for_them(ui, text):
    paste(ui, text)
    assert "has no start" in ui.text("#sentence")
    ui.drag((0, 1))
    ui.drag((0, 0))
    assert "has no goal" in ui.text("#sentence")
    ui.drag((0, 2))
    ui.click("#last")
    assert (ui.maze(), ui.text("#sentence")) == (Maze.from_text("S#E\n..."), "Path found: 4 steps.")


def test_a_doubt_is_settled_on_the_page(ui):
    paste(ui, written("M", ".", "S", "E"))
    ui.click("#notice-settle")
    ui.page.fill("#settle-wall", "M")
    ui.page.click("#settle-form [type=submit]")
    ui.page.wait_for_selector("#notice[data-kind=read]")
    assert ui.maze() == BLOCKS


def test_thin_walls_are_drawn_edited_and_kept_in_the_link(ui, visit):
    paste(ui, DRAWING)
    assert ui.colour((0, 1), (0, 0.49)) in ("thinWall", "panel")
    assert ui.colour((1, 1), (0.2, 0.47)) == "free"
    ui.drag((0, 1.5))  # a click on a wall removes it
    ui.drag((0.5, 0.5), (0.5, 2.5))  # along the line
    assert ui.maze().thin_walls == bytes([2, 2, 2, 0, 0, 0])
    ui.drag((1, 1), (0, 1))  # across it
    ui.click("#last")
    assert ui.text("#sentence") == "Path found: 3 steps."
    ui.click("#share")
    assert visit(ui.page.input_value("#share-link")).maze().thin_walls == bytes([2, 0, 2, 0, 0, 0])


def test_the_keyboard_builds_thin_walls(ui):
    paste(ui, DRAWING)
    ui.press("g", "ArrowRight", "Shift+ArrowDown")
    assert ui.maze().thin_walls == bytes([2, 3, 0, 0, 0, 0])
    assert ui.text("#pointed") == "(1, 1): free. Wall: up."


def test_exports_keep_thin_walls(visit, tmp_path):
    animate(ROOMS).save(tmp_path / "run.png", board_only=True, step=0)
    picture = Image.open(tmp_path / "run.png").convert("RGB")
    at_lines = [
        picture.getpixel((6 + 112 * col, 6 + 112 * row + 56)) for row, col in [(0, 2), (1, 2)]
    ]
    assert [colour == ImageColor.getrgb(themes()["dark"]["thinWall"]) for colour in at_lines] == [
        True,
        False,
    ]
    animate(ROOMS).save(tmp_path / "run.html")
    ui = visit((tmp_path / "run.html").as_uri())
    ui.press("Tab", "Tab", "Tab", "Tab")  # past Present, the theme and the language
    assert "Wall: down." in ui.text("#pointed")


def test_the_lines_round_an_end_take_a_press_and_its_badge_still_moves(ui):
    paste(ui, DRAWING)
    ui.drag((0, 0.45))
    ui.drag((0.55, 2))
    assert (ui.maze().thin_walls, ui.maze().ends()) == (bytes([3, 1, 2, 0, 0, 0]), ROOMS.ends())
    ui.drag((0, 0), (1, 0))
    assert ui.maze().start == (1, 0)


@pytest.mark.parametrize("text", ["42", "2024", "12\n34", "4\n2"])
def test_a_stray_paste_keeps_the_drawing_unless_it_is_confirmed(ui, text):
    drawing = ui.maze()
    ui.hand_over("paste", text)
    ui.page.wait_for_selector("#notice[data-kind=doubtful], #notice[data-kind=unread]")
    assert ui.settled().maze() == drawing


def test_a_doubtful_paste_can_be_opened_anyway(ui):
    ui.hand_over("paste", "S.E")
    ui.page.click("#notice-anyway")
    ui.page.wait_for_selector("#notice[data-kind=read]")
    assert ui.maze() == Maze.from_text("S.E")


def test_an_export_refused_for_lack_of_ends_is_forgotten_once_they_are_placed(ui):
    paste(ui, "0 1 0\n0 0 0")
    ui.click("[data-opens=export-dialog]")
    ui.page.click("#export-kinds [value=png]")
    ui.page.wait_for_selector("#notice[data-kind=error]")
    ui.drag((0, 0))
    assert not ui.page.is_visible("#notice")
