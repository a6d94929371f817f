"""The page of `dedale watch`."""

import pytest
from playwright.sync_api import expect

from dedale.export.animation import Animation
from dedale.export.options import Look
from tests.page import programs
from tests.page.accessibility import faults
from tests.running import serving

LIT = "#code [aria-current]"
OWN_ROWS = "dedale.state.drawn.value.maze.rows"
CHANGED = "#variables div.changed"


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    file = tmp_path_factory.mktemp("watched") / "mine.py"
    file.write_text(programs.NO_SEARCH)
    with serving(file, "--trust", command="watch") as server:
        server.file = file
        yield server


@pytest.fixture
def watch(visit, watched):
    def open_page(source, **options):
        watched.file.write_text(source)
        return visit(watched.address, **options)

    return open_page


@pytest.fixture
def exported(visit, tmp_path):
    def open_file(source):
        trace = programs.traced(tmp_path, source)
        Animation(trace, Look("en")).save(tmp_path / "run.html")
        return visit((tmp_path / "run.html").as_uri())

    return open_file


def variable(ui, name):
    return ui.text(f"#variables dl > div:has(dt:text-matches('^{name}( |$)')) dd")


def test_a_step_shows_its_variables_calls_and_prints(watch):
    ui = watch(programs.WITH_DATA)
    ui.scrub(2)
    assert ui.text("#sentence") == "(0, 0) is taken from queue. (0, 1) and (1, 0) join queue."
    assert (ui.colour((0, 0)), ui.colour((0, 1))) == ("visited", "waiting")
    assert ui.texts("#frontier li") == ["(0, 1)", "(1, 0)"]
    assert variable(ui, "queue") == "(0, 1) (1, 0) list · 2"
    assert ui.texts("#variables h3") == ["solve(…, (0, 0), (2, 2))", "mine.py"]
    ui.page.hover("#variables li[data-colour=waiting] >> nth=0")
    expect(ui.page.locator("#pointed")).to_contain_text(
        "(0, 1): waiting. Its value in the grid: 0. In: queue and parent."
    )
    ui.choose("#step-size", "line")
    ui.scrub(0)
    while ui.page.locator(f"{LIT}:has-text('r, c = cell')").count() == 0:
        ui.press("n")
    assert ui.text("#sentence") == "Now r = 0 and c = 0."
    assert ui.texts(CHANGED) == ["r (just changed) 0", "c (just changed) 0"]
    assert faults(ui.page) == []
    ui.click("#tabs [value=calls]")
    assert ui.texts("#calls li") == ["1 solve(…, (0, 0), (2, 2))"]
    ui.click("#tabs [value=prints]")
    assert ui.text("#prints") == "visiting (0, 0)"


def test_a_line_of_another_file_is_shown_in_that_file(exported, tmp_path):
    (tmp_path / "tools.py").write_text("def check(n):\n    if n:\n        return n\n")
    ui = exported("import tools\n\ntools.check(1)\n")
    while ui.text("#sentence") != "Line 2 runs.":
        assert ui.text("#play") != "Replay"
        ui.press("n")
    assert (ui.text("#code-title"), ui.text(LIT)) == ("tools.py", "if n:")
    assert ui.page.locator("#code div").count() == 3


def test_with_no_search_it_goes_by_line_with_no_board(exported):
    ui = exported(programs.NO_SEARCH)
    assert (ui.page.is_visible("#stage"), ui.page.input_value("#step-size")) == (False, "line")
    ui.click("#forward")
    assert ui.text("#sentence") == "Now total = 0."
    ui.click("#last")
    assert variable(ui, "squares") == "0 1 4 9 16 +20 625 676 729 784 841 list · 30"
    ui.click("#variables .more button")
    assert ui.page.locator("#variables li:not(.more, .about)").count() == 30
    ui.click("#tabs [value=prints]")
    assert (ui.text("#prints"), ui.page.locator("img").count()) == ("<img src=x> 27", 0)


def test_a_wrong_path_is_pink_and_its_fault_is_marked(visit, tmp_path):
    (tmp_path / "mine.py").write_text(programs.JUMPING)
    options = "--grid", "S../.#./..E", "--call", "solve(grid, start, goal)"
    with serving(tmp_path / "mine.py", *options, command="watch") as server:
        ui = visit(server.address, size=(390, 664))
        ui.click("#last")
        assert (ui.colour((1, 2)), ui.colour((0, 0), offset=(0, -0.5))) == ("pink", "fault")
        assert ui.texts("#legend li")[-2:] == ["Wrong path", "Where it goes wrong"]
        assert all(ui.in_sight(part) for part in ("#stage", "#frontier", "#sentence", "#play"))


def test_an_error_shows_on_saving_wherever_the_replay_stands(watch, watched):
    ui = watch(programs.WITH_DATA)
    ui.scrub(2)
    watched.file.write_text(programs.WITH_DATA.replace("path[::-1]", "path[99]"))
    expect(ui.page.locator("#error-python")).to_contain_text("IndexError")
    assert ui.page.input_value("#scrubber") == "2"
    ui.click("#go-to-error")
    assert (ui.text("#code.failed [aria-current]"), ui.in_sight(LIT)) == ("return path[99]", True)
    assert faults(ui.page) == []
    watched.file.write_text("def f(:\n    '<img src=x>'")
    expect(ui.page.locator("#error-python")).to_contain_text("SyntaxError")
    assert (ui.text(LIT), ui.page.locator("img").count()) == ("def f(:", 0)


def test_editing_its_own_data_makes_a_board_until_one_goes_back(watch):
    ui = watch(programs.WITH_DATA)
    ui.page.emulate_media(reduced_motion="reduce")  # or else the path blinks
    expect(ui.page.locator("#tools [value=wall]")).to_be_visible()
    assert not ui.page.is_visible("#own-data")
    assert (ui.page.evaluate(OWN_ROWS), ui.colour((1, 1))) == (13, "wall")  # their maze is kept
    ui.drag((0, 1))
    ui.reload()
    ui.settled().click("#last")
    assert ui.maze().to_text().split() == ["S#E", ".#.", "..."]  # the farthest cell is the goal
    assert ui.colour((2, 1)) == "solution"
    ui.click("#own-data")
    assert (ui.colour((0, 1)), ui.page.is_visible("#own-data")) == ("free", False)


def test_the_chosen_search_lasts_through_saves_reloads_and_exports(watch, watched, visit, tmp_path):
    ui = watch(programs.ON_A_GRAPH)
    expect(ui.page.locator("#pointed")).to_contain_text("can only be looked at")
    assert not ui.page.is_visible("#tools")
    ui.page.select_option("#choice-search", index=1)
    watched.file.write_text(programs.ON_A_GRAPH + "# saved\n")
    expect(ui.page.locator("#code")).to_contain_text("# saved")
    ui.reload()
    ui.settled().scrub(2)
    told = ui.text("#sentence")
    assert told == "A is taken from stack. B and C join stack."
    ui.click("#correct")
    assert ui.texts("#choice-frontier :checked") == ["automatic"]
    assert faults(ui.page) == []
    ui.click("[data-opens=export-dialog]")
    with ui.page.expect_download() as download:
        ui.page.click("#export-kinds [value=html]")
    download.value.save_as(tmp_path / "run.html")
    player = visit((tmp_path / "run.html").as_uri())
    assert (player.text("#sentence"), player.page.locator("#choices").count()) == (told, 0)
