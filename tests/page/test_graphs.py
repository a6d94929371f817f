"""Graphs on the page: playing, the table, comparing, predicting, links, files and exports."""

from PIL import Image
from playwright.sync_api import expect

from dedale import animate, load, solve
from dedale.formats.examples import graph_demonstrations
from tests.mazes import NAMES
from tests.page.accessibility import faults_in_both_themes
from tests.page.test_exports import export

LIT = "#code [aria-current]"


def table(ui):
    return ui.page.eval_on_selector(
        "#turns", "(t) => [...t.rows].map((r) => [...r.cells].map((c) => c.textContent).join('|'))"
    )


def colour(ui, vertex):
    return ui.colour(ui.vertex(vertex), offset=(0.2, -0.1))


def edge_colour(ui, one, other):
    (row, col), (other_row, other_col) = ui.vertex(one), ui.vertex(other)
    return ui.colour((0.72 * row + 0.28 * other_row, 0.72 * col + 0.28 * other_col), offset=(0, 0))


def test_the_board_the_code_and_the_queue_follow_each_step(graph):
    ui = graph
    ui.scrub(4)
    assert [colour(ui, vertex) for vertex in "ABDG"] == ["visited", "visited", "waiting", "free"]
    assert [edge_colour(ui, *pair) for pair in ("AC", "CB", "BD")] == [
        "visited",
        "visited",
        "waiting",
    ]
    assert ui.texts("#frontier li") == ["B g = 6", "D g = 9", "D g = 10", "F g = 14", "E g = 15"]
    assert ui.texts("#frontier .outdated") == ["B g = 6", "D g = 10"]
    assert ui.texts("#code div")[0] == "def dijkstra(graph, start, goal):"
    ui.click("#back")
    assert (colour(ui, "B"), edge_colour(ui, "C", "D")) == ("waiting", "waiting")
    ui.page.emulate_media(reduced_motion="reduce")  # or else the path blinks
    ui.click("#last")
    assert (edge_colour(ui, "D", "E"), ui.text("#sentence")) == (
        "solution",
        "Path found: 5 steps, at a cost of 15.",
    )


def test_dijkstras_table_grows_and_a_row_leads_to_its_step(graph):
    ui = graph
    assert table(ui) == ["Choice (g)|A|B|C|D|E|F|G"]
    ui.scrub(4)
    assert table(ui)[1:] == [
        "Start|0|∞|∞|∞|∞|∞|∞",
        "A (0)||6 (A)|3 (A)|∞|∞|∞|∞",
        "C (3)||5 (C)||10 (C)|∞|14 (C)|∞",
        "B (5)||||9 (B)|15 (B)|14 (C)|∞",
    ]
    assert ui.texts("#turns b") == ["0", "3 (A)", "5 (C)", "9 (B)"]
    assert (
        ui.text("#visits")
        == "Order of visits (neighbours as listed; in a tie, the oldest entry): A, C, B."
    )
    ui.click("#turns tbody tr:nth-child(2) td:last-child")
    assert (ui.page.input_value("#scrubber"), len(table(ui))) == ("2", 3)


def test_the_tables_of_a_queue_a_stack_and_calls(graph):
    ui = graph
    ui.click("#search-bfs")
    ui.scrub(3)
    assert table(ui)[1:] == ["Start|A|A", "A|B, C|B, C", "B|D, E|C, D, E"]
    ui.click("#search-backtracking")
    ui.scrub(2)
    assert table(ui)[1:] == ["A|A", "B|A, B"]
    ui.click("#search-dfs")
    ui.scrub(3)
    assert table(ui)[2:] == ["A|C, B|C, B", "B|E, D, C|C, E, D, C"]
    ui.setting("#push", "listed")
    assert table(ui)[2:] == ["A|B, C|B, C", "C|B, D, F|B, B, D, F"]
    assert "for near in graph[vertex]:" in ui.texts("#code div")
    assert "pushed in that order" in ui.text("#visits")


def test_a_small_grid_has_the_table_and_needs_no_goal(ui, visit):
    ui.click("#tabs [value=turns]")
    assert ui.text("#visits") == "The table is for mazes of up to 200 free cells."
    ui.open_example("corridor")
    ui.setting("#all", True)
    ui.click("#last")
    assert ui.text("#sentence") == "Nothing is left to explore: 22 cells visited."
    assert table(ui)[2] == "(0, 0)|(0, 1), (1, 0)|(0, 1), (1, 0)"
    ui.drag((4, 3))
    assert visit(ui.link()).text("#sentence") == "Nothing is left to explore: 18 cells visited."
    ui.click("#search-astar")
    assert ui.text("#sentence").startswith("This search heads for a goal, and there is none")


def test_with_no_goal_every_search_visits_as_solve_says(graph):
    ui = graph
    ui.setting("#graph-goal", "-1")
    ui.click("#last")
    for name in NAMES[:4]:
        ui.click(f"#search-{name}")
        visits = ", ".join(solve(load("lettered").without_goal(), name).visits)
        assert ui.text("#visits").endswith(f": {visits}.")
        assert ui.text("#sentence").endswith(ui.text("#visits"))


def test_estimates_are_typed_beside_the_vertices_and_their_faults_are_named(graph):
    ui = graph
    ui.click("#search-astar")
    field = ui.page.get_by_label("estimate of C")
    field.fill("")
    ui.press("Enter")
    assert "some are missing" in ui.text("#sentence")
    field.press_sequentially("16,5")  # its digits are no shortcuts here
    ui.press("Enter")
    assert (
        ui.text("#remarks")
        == "The estimate of C (h = 16.5) is too high: from there, reaching the goal costs only 12."
    )
    ui.click("#last")
    assert "It costs 16, where the cheapest costs only 15." in ui.text("#sentence")
    assert "from C to B: there the estimate falls by 8.5" in ui.text("#sentence")


def test_a_maze_seen_as_a_graph_makes_the_same_run(ui):
    assert ui.page.is_hidden("#as-graph")
    ui.open_example("corridor")
    ui.scrub(8)
    counters = ui.counters()
    ui.click("#as-graph")
    ui.page.wait_for_selector("body.on-graph")
    assert (ui.settled().counters(), ui.page.input_value("#scrubber")) == (counters, "8")
    assert (ui.vertex("G"), ui.graph().goal, ui.texts("#frontier li")) == (
        (3, 0),
        "V",
        ["E", "K", "N"],
    )
    ui.click("#worlds [value=grid]")
    assert ui.colour((1, 1)) == "wall"


def test_numbers_that_would_cover_one_another_wait_for_a_zoom(ui):
    covered = """() => {
        const { edges, badges, estimates } = dedale.stage.geometry();
        const boxes = [...edges.map((edge) => edge.label), ...badges, ...estimates].filter(Boolean);
        const shared = (gap, a, b) => Math.max(0, Math.min(a, b, (a + b) / 2 - Math.abs(gap)));
        const overlap = (a, b) => shared(a.x - b.x, a.width, b.width) * shared(a.y - b.y, a.height, b.height);
        return Math.max(...boxes.flatMap((one, i) => boxes.slice(0, i).map((other) => overlap(one, other))));
    }"""
    ui.open_example("marsh")
    ui.click("#search-astar")
    ui.click("#as-graph")
    ui.page.wait_for_selector("body.on-graph")
    assert ui.settled().text("#pointed") == "Some numbers have no room: zoom in to see them."
    assert ui.page.evaluate(covered) < 75  # of the 600 square pixels that two digits are given
    ui.click("#zoom-in", times=3)
    assert ui.text("#pointed").startswith("Drag a vertex")


def test_comparing(graph):
    ui = graph
    ui.click("#compare")
    ui.click("#last")
    assert ui.texts("#table-rows tr") == ["Breadth-first ★ 3 19 7 3", "Dijkstra 5 ★ 15 7 5"]
    assert ui.text("#sentence").startswith("Fewest steps: Breadth-first (3, against 5).")


def test_predict_hides_the_table_and_explains_a_wrong_pick(graph):
    ui = graph
    ui.click("#predict")
    assert (ui.text("#question"), ui.page.is_hidden("#turns")) == (
        "Which vertex will be visited next?",
        True,
    )
    ui.drag(ui.vertex("B"))
    assert ui.text("#question") == "No: B has g = 6, while a vertex waits with g = 3. Pick C."
    ui.drag(ui.vertex("C"))
    ui.drag(ui.vertex("B"))
    assert (ui.text("#score"), ui.page.is_hidden("#vertex-dialog")) == ("Score: 1 / 2", True)


def test_each_lesson_shows_its_graphs_and_gives_the_drawing_back(graph):
    ui = graph
    ui.drag(ui.vertex("A"), (1, 0))
    mine = ui.graph()
    ui.click("#lessons")
    for name in graph_demonstrations():
        ui.choose("#lesson-choice", name)
        assert "cell" not in ui.page.text_content("#lesson")
        ui.click("#lesson-previous")
        ui.click("#lesson .shown button")
        expect(ui.page.locator("#play")).to_have_text("Pause")
    ui.click("#own-work")
    assert ui.graph() == mine


def test_a_link_and_a_reload_keep_the_graph_its_positions_and_the_step(visit, graph_server):
    ui = visit(graph_server.address)
    ui.drag(ui.vertex("D"), (4, 6))
    ui.setting("#graph-order", "alphabetical")
    ui.scrub(4)
    link = ui.link()
    other = visit(link)
    assert "#v2." in link
    assert (other.graph(), table(other)) == (ui.graph(), table(ui))
    assert "alphabetical" in other.text("#visits")
    mine = ui.graph()
    ui.click("#worlds [value=grid]")
    ui.reload()
    assert "#v1." in ui.settled().link()
    ui.click("#worlds [value=graph]")
    assert ui.graph() == mine != load("lettered")


def test_a_file_that_does_not_say_whether_it_is_directed_gets_two_buttons(ui):
    ui.hand_over(
        "drop", "de;vers;km\nÉvry;<b>x;0,1\n<b>x;Le Mans;0,2\nLe Mans;Évry;0,125\n", "routes.csv"
    )
    ui.page.wait_for_selector("#notice[data-kind=directed]")
    ui.click("#notice-directed")
    ui.page.wait_for_selector("#notice[data-kind=read]")
    ui.settled().click("#search-dijkstra")
    ui.click("#last")
    assert table(ui)[-2] == "<b>x (0.1)|||0.3 (<b>x)"
    assert (ui.graph().directed, "directed" in ui.text("#notice-text")) == (True, True)
    assert "Évry, <b>x, Le Mans" in ui.text("#sentence")


def test_generating_is_repeatable(graph):
    ui, graphs = graph, []
    for _ in range(2):
        ui.click("[data-opens=generate-dialog]")
        ui.page.fill("#generate-vertices", "11")
        ui.page.fill("#generate-seed", "3")
        ui.page.click("#generate-form [type=submit]")
        graphs.append(ui.settled().graph())
        ui.click("#undo")
    assert graphs[0] == graphs[1]
    assert len(graphs[0].vertices) == 11


def test_saving_and_exporting(graph, visit, tmp_path):
    ui = graph
    ui.drag(ui.vertex("D"), (4, 6))
    ui.scrub(4)
    with ui.page.expect_download() as saving:
        ui.click("#save-text")
    saved = load(saving.value.path())
    assert (saved, saving.value.suggested_filename) == (ui.graph(), "graph.txt")
    assert table(visit(export(ui, "html", tmp_path).as_uri(), offline=True)) == table(ui)


def test_pictures_are_those_of_the_command(graph, tmp_path):
    ui = graph
    ui.drag(ui.vertex("D"), (4, 6))
    ui.scrub(4)
    animate(ui.graph()).save(tmp_path / "same.png", step=4, scale=2)
    assert (
        Image.open(export(ui, "png", tmp_path)).tobytes()
        == Image.open(tmp_path / "same.png").tobytes()
    )
    assert Image.open(export(ui, "gif", tmp_path)).n_frames > 20


def test_axe_finds_nothing(graph):
    ui = graph
    ui.click("#search-astar")
    ui.scrub(4)
    for open_it in (
        ui.settled,
        lambda: ui.drag(ui.vertex("C")),
        lambda: ui.click("#text"),
        lambda: ui.click("#file-button"),
    ):
        open_it()
        assert faults_in_both_themes(ui.page) == []
        ui.press("Escape")
