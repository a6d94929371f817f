"""Generating, reshaping, undoing, links and files."""

import base64
import json
import zlib

import pytest
from playwright.sync_api import expect

from dedale import Maze, load
from dedale.worlds.maze.generators import generate
from dedale.worlds.maze.plain import to_plain
from tests.mazes import open_grid

# A link of the first format, which must open in every release.
LINK_V1 = "#v1.eJxFjrEKwkAQRP9l6ityEZvUllaCWIQUS25NTte7cHsiGPLvbiq7N8zAmxUv-jK6FSV_FF3rMGYxOOyg1Qj-2Hjv4VDnmG4ke53eIg5aqVR0feOawWHKJBa8a4fNOqYyzmzbHiE-nloLwVYh0pTTvryTKDvkEriY5nI6X00yFYrJ4sgiFnVhDui8g7BqTn81L_Zy-wHMoDzV"


def fragment(maze, **changes):
    usual = {"searches": ["bfs"], "diagonal": False, "order": "RDLU", "grain": "cell", "speed": 1}
    link = {"maze": to_plain(maze), **usual, "lesson": None, **changes}
    return "#v1." + base64.urlsafe_b64encode(
        zlib.compress(json.dumps(link).encode())
    ).decode().strip("=")


def in_address(ui):
    packed = base64.urlsafe_b64decode(ui.page.url.partition("#v1.")[2] + "==")
    return json.loads(zlib.decompress(packed))


def test_the_page_generates_what_the_command_does(ui):
    ui.click("[data-opens=generate-dialog]")
    ui.page.select_option("#generate-kind", "kruskal")
    for field, value in {"rows": "9", "cols": "12", "seed": "42"}.items():
        ui.page.fill(f"#generate-{field}", value)
    ui.page.check("#generate-loops")
    ui.page.click("#generate-form [type=submit]")
    ui.page.wait_for_selector("#notice[data-kind=news]")
    assert ui.maze() == generate(9, 12, "kruskal", seed=42, loops=True)


def test_resize_clear_undo_and_redo(ui):
    seen = [ui.maze()]
    ui.drag((0, 0), (0, 3))
    seen.append(ui.maze())
    ui.click("#edits [data-opens=settings-dialog]")
    ui.page.fill("#resize-rows", "2")
    ui.page.fill("#resize-cols", "5")
    ui.click("#resize-form [type=submit]")
    seen.append(ui.maze())
    assert seen[-1] == Maze.from_text("####.\n...SE")
    ui.click("#clear")
    assert ui.maze() == Maze.from_text(".....\n...SE")
    for maze in reversed(seen):
        ui.click("#undo")
        assert ui.maze() == maze
    ui.press("Control+y", "Control+Shift+z")
    assert ui.maze() == seen[2]


def test_diagonals_and_neighbour_order(ui):
    ui.click("#edits [data-opens=settings-dialog]")
    ui.click("#diagonal")
    ui.choose("#order", "ULDR")
    ui.press("Escape")
    ui.scrub(2)
    assert ui.texts("#frontier li")[:5] == ["(5, 5)", "(6, 4)", "(7, 5)", "(6, 6)", "(7, 6)"]


def test_the_address_follows_the_page(ui, visit):
    ui.drag((0, 0), (3, 0))
    ui.click("#search-greedy")
    ui.choose("#speed", "4")
    assert in_address(ui)["speed"] == 4
    other = visit(ui.page.url)
    assert (other.maze(), other.page.input_value("#speed")) == (ui.maze(), "4")
    assert other.texts("#searches [aria-pressed=true]") == ["Greedy"]


def test_reloading_keeps_the_last_edit_the_step_and_the_undos(cold):
    ui = cold
    first = ui.maze()
    ui.scrub(20)
    ui.drag((0, 0), (3, 0))
    drawn = ui.maze()
    ui.reload()
    assert (ui.settled().maze(), ui.page.input_value("#scrubber")) == (drawn, "20")
    ui.click("#undo")
    assert ui.maze() == first


def test_a_reload_keeps_an_edit_that_the_address_has_not_caught_up_with(cold):
    ui = cold
    first = ui.maze()
    ui.reload_before_the_address_follows(ui.point((0, 0)))
    assert ui.settled().maze() != first
    ui.click("#undo")
    assert ui.maze() == first


@pytest.mark.parametrize("size", ["cell", "line"])
def test_share_adds_the_step(ui, visit, size):
    ui.choose("#step-size", size)
    ui.scrub(37)
    ui.click("#share")
    other = visit(ui.page.input_value("#share-link"))
    assert (other.page.input_value("#scrubber"), other.text("#sentence")) == (
        "37",
        ui.text("#sentence"),
    )


def test_a_link_of_the_first_format_opens(visit, server):
    ui = visit(server.address + LINK_V1)
    assert ui.maze() == Maze.from_text("S5#\n..E")
    assert ui.text("#sentence").startswith("(1, 0) leaves the queue")


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (LINK_V1[:-9], "damaged"),
        ("#hello", "damaged"),
        (fragment(load("corridor"), searches=["<b>"]), "damaged"),
        (fragment(load("corridor"), order="RRRR"), "damaged"),
        (fragment(open_grid(513, 2, (0, 0), (0, 1))), "too big"),
        (fragment(load("corridor"), padding=" " * 20_000_000), "too big"),
        ("#v9.abc", "newer version"),
    ],
    ids=range(7),
)
def test_a_bad_link_gets_a_message(visit, server, link, message):
    ui = visit(server.address + link)
    assert message in ui.text("#notice")
    assert (ui.maze(), ui.page.url) == (load("welcome"), server.address + link)


def test_save_then_open_by_button(ui):
    ui.open_example("marsh")
    with ui.page.expect_download() as saving:
        ui.click("#save-text")
    assert load(saving.value.path()) == load("marsh")
    ui.click("#clear")
    ui.click("[data-opens=open-dialog]")
    with ui.page.expect_file_chooser() as choosing:
        ui.page.click("#choose-file")
    choosing.value.set_files(saving.value.path())
    assert ui.settled().maze() == load("marsh")


@pytest.mark.parametrize("how", ["drop", "paste"])
def test_open_by_drop_or_paste(ui, how):
    ui.hand_over(how, "S#\n.E")
    assert ui.maze() == Maze.from_text("S#\n.E")


def test_a_bad_file_loses_nothing_and_its_name_stays_text(ui):
    ui.hand_over("drop", "S.?\n.#E", name="<img src=x>.txt")
    ui.page.wait_for_selector("#notice[data-kind=unread]")
    assert ui.text("#notice").startswith("<img src=x>.txt — line 1, column 3: the meaning of “?”")
    assert (ui.maze(), ui.page.locator("img").count()) == (load("welcome"), 0)


def test_the_address_keeps_the_step(visit, server):
    ui = visit(server.address + fragment(load("corridor"), step=23))
    assert visit(ui.page.url).page.input_value("#scrubber") == "23"
    ui.click("#back")
    assert in_address(ui)["step"] == 22
    assert visit(ui.page.url).page.input_value("#scrubber") == "22"


def test_the_notice_of_a_damaged_link_goes_with_the_link(visit, server):
    ui = visit(server.address + "#hello")
    with ui.page.expect_navigation():
        ui.click("#forward")
    expect(ui.page.locator("#notice")).to_be_hidden()


def test_a_size_being_typed_outlasts_other_settings(ui):
    ui.click("#edits [data-opens=settings-dialog]")
    ui.page.fill("#resize-rows", "9")
    ui.click("#diagonal")
    ui.click("#resize-form [type=submit]")
    assert (ui.maze().rows, ui.text("#reminders")) == (9, "Diagonal moves are on")


def test_share_copies_the_link(ui):
    ui.click("#share")
    expect(ui.page.locator("#share-status")).to_contain_text("Link copied.")
    assert ui.page.evaluate("navigator.clipboard.readText()") == ui.page.input_value("#share-link")


def test_share_gives_the_address_that_the_class_can_open(cold):
    ui = cold
    ui.page.evaluate("dedale.boot.address = 'http://school.test:8642/'")
    ui.click("#share")
    assert ui.page.input_value("#share-link").startswith("http://school.test:8642/#v1.")
