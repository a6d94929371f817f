import pytest
from playwright.sync_api import expect

from tests.running import serving


def walls(maze):
    return {maze.cell(index) for index, cost in enumerate(maze.costs) if not cost}


@pytest.mark.parametrize("locale", ["fr-FR", "en-GB"])
def test_it_opens_on_bfs_and_every_search_fits_the_window(ui, locale):
    ui.speak(locale)
    assert ui.text("#play") == {"fr-FR": "Lecture", "en-GB": "Play"}[locale]
    assert ui.page.get_attribute("#search-bfs", "aria-pressed") == "true"
    overflow = "(e) => Math.max(e.scrollHeight - e.clientHeight, e.scrollWidth - e.clientWidth)"
    for button in ui.page.locator("#searches .basic").all():
        button.click()
        ui.settled().scrub(12)
        assert [ui.page.eval_on_selector(s, overflow) for s in ("html", "#code")] == [0, 0]


@pytest.mark.parametrize("locale", ["fr-FR", "en-GB"])
def test_the_row_of_searches_stays_on_one_line(ui, locale):
    ui.speak(locale)
    for size in [(1180, 820), (1280, 720), (1366, 768), (1920, 1080)]:
        first, arrow = map(ui.resize(size).page.locator, ("#search-bfs", "#other-searches"))
        assert (size, arrow.bounding_box()["y"]) == (size, first.bounding_box()["y"])


def test_a_fast_drag_leaves_no_gap_and_the_search_runs_again(ui):
    ui.click("#last")
    assert ui.text("#sentence") == "Path found: 26 steps."
    ui.drag((0, 14), (12, 14))
    assert walls(ui.maze()) >= {(row, 14) for row in range(13)}
    assert ui.colour((5, 14)) == "wall"
    assert ui.text("#sentence").startswith("No path.")


def test_a_slanting_drag_is_a_line_of_touching_cells(ui):
    before = walls(ui.maze())
    ui.drag((10, 6), (12, 15))
    assert len(walls(ui.maze()) - before) == 2 + 9 + 1


def test_a_drag_that_begins_on_a_wall_erases_and_so_does_the_eraser(ui):
    before = walls(ui.maze())
    ui.drag((9, 2), (9, 3))
    ui.click("[value=eraser]")
    ui.drag((8, 4), (10, 4))
    assert before - walls(ui.maze()) == {(9, 2), (9, 3), (9, 4)}


def test_the_brush_does_not_stick_after_leaving_the_window(ui):
    mouse = ui.page.mouse
    mouse.move(*ui.point((0, 0)))
    mouse.down()
    mouse.move(-20, ui.point((0, 0))[1])
    mouse.up()
    drawn = ui.settled().maze()
    mouse.move(*ui.point((5, 3)), steps=5)
    assert ui.settled().maze() == drawn


def test_the_ends_move_but_never_onto_a_wall_and_are_never_painted_over(ui):
    ui.drag((6, 5), (6, 10), (6, 11))
    ui.drag((6, 21), (1, 1), (6, 10))
    ui.drag((0, 1), (2, 1))
    maze = ui.maze()
    assert (maze.start, maze.goal) == ((6, 10), (1, 1))
    assert {(0, 1), (2, 1)} <= walls(maze)


def test_a_bar_shows_while_a_file_is_being_read(ui):
    held = []
    ui.page.route("**/api/open", lambda route: held.append(route), times=1)
    file = {"name": "maze.txt", "mimeType": "text/plain", "buffer": b"S.#\n..E"}
    with ui.page.expect_request("**/api/open"):
        ui.page.set_input_files("#file", file)
    ui.page.wait_for_selector("#loading-progress")
    held[0].continue_()
    assert ui.settled().page.is_hidden("#loading-progress")


def test_a_late_answer_never_paints_over_a_newer_maze(ui):
    ui.click("#last")
    held = []
    ui.page.route("**/api/traces", lambda route: held.append(route))
    for cell in [(5, 21), (7, 21), (6, 20), (6, 22)]:
        ui.page.mouse.click(*ui.point(cell))
    ui.page.wait_for_selector("body.idle")
    ui.page.evaluate("""() => {
        window.told = [];
        new MutationObserver(() => told.push(sentence.textContent)).observe(sentence, {childList: true});
    }""")
    with ui.page.expect_request("**/api/traces"):
        ui.page.mouse.click(*ui.point((0, 0)))
        held[0].continue_()
    ui.page.unroute("**/api/traces")
    ui.settled()
    assert [text[:8] for text in ui.page.evaluate("told")] == ["No path."]


def test_if_the_server_goes_the_page_says_so_keeps_the_drawing_and_resumes(visit):
    with serving("corridor") as server:
        ui = visit(server.address)
        ui.click("#last")
    ui.drag((4, 0))
    assert "The server is not answering" in ui.text("#notice")
    assert [ui.colour((4, 0)), ui.colour((4, 1))] == ["wall", "free"]
    with serving(port=("--port", server.address.split(":")[2].strip("/"))):
        ui.page.wait_for_selector("#notice", state="hidden")
        assert ui.settled().text("#sentence") == "Path found: 10 steps."


@pytest.mark.parametrize("locale", ["fr-FR", "en-GB"])
def test_the_board_holds_still_under_a_stroke(ui, locale):
    ui.resize((1024, 640)).speak(locale)
    ui.click("#search-astar")
    ui.scrub(40)
    ui.click("[value=mud]")  # which lengthens the legend
    points = [ui.point((12, col)) for col in range(12)]
    ui.page.mouse.move(*points[0])
    ui.page.mouse.down()
    for col, point in enumerate(points):
        ui.page.mouse.move(*point)
        assert ui.settled().point((12, col)) == point
    ui.page.mouse.up()
    assert ui.maze().costs[12 * 25 :][:12] == bytes([5] * 12)


def test_the_notice_of_a_server_that_is_back_goes_by_itself(visit):
    with serving("corridor") as server:
        ui = visit(server.address)
    ui.click("#save-text")
    ui.page.wait_for_selector("#notice[data-kind=offline]")
    with serving(port=("--port", server.address.split(":")[2].strip("/"))):
        expect(ui.page.locator("#notice")).to_be_hidden()
