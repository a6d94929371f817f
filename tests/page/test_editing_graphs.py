"""Editing a graph by mouse, by touch, by keyboard and as text."""

import pytest
from playwright.sync_api import expect

from dedale import load

LETTERED = load("lettered")


def test_drawing_a_graph_from_nothing_and_undoing_it(graph):
    ui = graph
    ui.click("#clear")
    assert ui.text("#sentence").startswith("This graph has no vertex")
    assert ui.texts("#tools [aria-pressed=true]") == ["Add"]
    places = [(-2, -3), (-2, 3), (2, 0)]
    before = ui.point(places[0])
    for place in places:
        ui.drag(place)
    assert ui.point(ui.vertex("A")) == pytest.approx(before, abs=2)  # the board held still
    ui.click("#tools [value=join]")
    ui.drag(places[0], places[1])
    ui.page.keyboard.type("0,1\n")
    ui.settled().drag(places[1])
    ui.drag(places[2])
    ui.page.keyboard.type("0.2\n")
    assert ui.settled().graph().to_dict() == {
        "A": {"B": 0.1},
        "B": {"A": 0.1, "C": 0.2},
        "C": {"B": 0.2},
    }
    ui.setting("#graph-goal", "2")
    ui.click("#last")
    assert ui.text("#sentence") == "Path found: 2 steps, at a cost of 0.3."
    ui.click("#undo", times=7)
    assert ui.graph() == LETTERED


def test_joining_asks_for_one_number_in_place_and_is_one_undo(graph):
    ui = graph
    ui.click("#tools [value=join]")
    ui.drag(ui.vertex("A"), ui.vertex("D"))
    assert (ui.in_sight("#weight"), ui.page.locator("dialog[open]").count()) == (True, 0)
    ui.press("4", "Escape")
    assert ui.graph() == LETTERED
    ui.drag(ui.vertex("A"), ui.vertex("D"))
    ui.press("x", "Enter", "Backspace", "4", "Enter", "ArrowRight", "ArrowRight")
    assert (ui.graph()["A"]["D"], ui.page.input_value("#scrubber")) == (4, "2")
    ui.click("#undo")
    assert ui.graph() == LETTERED


def test_closing_a_vertex_keeps_what_was_typed_and_the_arrows_step_again(graph):
    ui = graph
    ui.drag(ui.vertex("A"))
    ui.press("Tab")
    ui.page.get_by_label("Weight to B").fill("1,500")
    ui.click("#vertex-dialog .close")
    ui.drag(ui.vertex("A"))
    ui.press("Enter", "ArrowRight")
    assert (ui.graph()["A"]["B"], ui.page.input_value("#scrubber")) == (1500, "1")


def test_the_second_click_of_a_double_one_does_nothing_in_the_dialog(graph):
    ui = graph
    for name in LETTERED.vertices:
        ui.page.mouse.dblclick(*ui.point(ui.vertex(name)))
        focus = ui.settled().page.evaluate("document.activeElement.id")
        assert (ui.text("#vertex-title")[-1], focus) == (name, "vertex-name")
        ui.press("Enter")
    assert ui.graph() == LETTERED


def test_an_emptied_graph_has_no_table_to_copy(graph):
    graph.scrub(4)
    graph.click("#clear")
    assert (graph.page.is_visible("#copy-turns"), graph.texts("#turns tbody tr")) == (False, [])


def test_moving_keeps_the_step_and_asks_for_no_new_run(graph):
    ui, requests = graph, []
    ui.scrub(4)
    ui.page.on("request", lambda request: "/api/" in request.url and requests.append(request))
    ui.drag(ui.vertex("D"), (4, 5), (4.5, 6))
    assert ui.vertex("D") == pytest.approx((4.5, 6), abs=0.05)
    assert (requests, ui.page.input_value("#scrubber")) == ([], "4")


def test_renaming_and_weights_refuse_what_is_wrong_and_lose_nothing(graph):
    ui = graph
    ui.drag(ui.vertex("A"))
    for name, weight in [("B", "1"), ("Île <i>", "lourd"), ("Île <i>", "2,5")]:
        assert ui.page.is_visible("#vertex-dialog")
        assert ui.graph() == LETTERED
        ui.page.fill("#vertex-name", name)
        ui.page.get_by_label("Weight to B").fill(weight)
        ui.press("Enter")
    assert ui.graph()["B"] == {"Île <i>": 2.5, "C": 2, "D": 4, "E": 10}
    ui.scrub(1)
    assert (ui.texts("#sentence b"), ui.page.locator("i").count()) == (["Île <i>"], 0)


def test_a_negative_weight_is_refused_by_name_where_it_must_be(graph):
    ui = graph
    ui.drag((1.7, 1.5))  # the middle of the edge from A to B
    ui.page.keyboard.type("-1\n")
    expect(ui.page.locator("#notice")).to_contain_text("the one from “A” to “B” is -1")
    ui.click("#search-bfs")
    ui.click("#last")
    assert ui.text("#sentence") == "Path found: 3 steps, at a cost of 12."


def test_the_eraser_and_the_direction(graph):
    ui = graph
    ui.setting("#directed", True)
    ui.click("#tools [value=eraser]")
    ui.drag(ui.vertex("A"))
    ui.drag(ui.vertex("G"))
    assert (ui.graph().start, ui.graph().goal, ui.graph()["E"]) == ("B", None, {"B": 10, "D": 3})
    ui.click("#tools [value=move]")
    ui.drag(ui.vertex("E"))
    ui.page.get_by_label("Remove the edge to B").click()
    ui.click("#vertex-form [type=submit]")
    assert ("B" in ui.graph()["E"], "E" in ui.graph()["B"]) == (False, True)
    ui.setting("#directed", False)
    assert ui.graph()["E"] == {"D": 3, "B": 10}


def test_by_keyboard_alone(graph):
    ui = graph
    ui.press("g", "ArrowRight", "ArrowUp")
    assert ui.text("#pointed").startswith("E: unknown. Neighbours: B (10), D (3) and G (3).")
    ui.press("Shift+ArrowDown", "e")
    assert (ui.vertex("E"), ui.graph().goal) == ((0.7, 8.4), "E")
    ui.press("a", "m", "Enter", "Control+ArrowRight", "Enter")
    ui.page.keyboard.type("7\n")
    assert ui.settled().graph()["H"] == {"A": 7}
    ui.press("w", "Enter")
    ui.page.keyboard.type("Z\n")
    assert ui.settled().graph()["H"] == {"Z": 7}
    ui.press("Delete")
    assert ui.graph()["H"] == {}
    ui.press(*["Control+z"] * 6)
    assert ui.graph() == LETTERED


def test_by_touch_on_a_phone(visit, graph_server):
    ui = visit(graph_server.address, size=(390, 664), has_touch=True, is_mobile=True)
    assert [
        part
        for part in ("#stage canvas", "#tools [value=eraser]", "#undo", "#frontier", "#scrubber")
        if not ui.in_sight(part)
    ] == []

    def tap(vertex):
        ui.page.touchscreen.tap(*ui.point(ui.vertex(vertex)))
        ui.settled()

    ui.page.tap("#tools [value=join]")
    tap("A")
    tap("D")
    ui.page.fill("#weight", "1")
    ui.page.tap("#tools [value=eraser]")
    tap("B")
    assert ui.graph()["A"] == {"C": 3, "D": 1}


def test_the_text_shows_the_graph_and_takes_edits_and_pastes(visit, graph_server):
    ui = visit(graph_server.address)
    ui.click("#text")
    text, names = ui.page.input_value("#text-dictionary"), {}
    exec(text + ui.page.input_value("#text-matrix"), names)
    assert (names["graph"], names["goal"]) == (LETTERED.to_dict(), "G")
    assert names["matrix"][0] == [names["inf"], 6, 3, *[names["inf"]] * 4]

    ui.page.fill("#text-dictionary", text.replace('"F": 5},\n}', '"F": 5, "H": 1},\n}'))
    ui.page.click("#text-apply")
    ui.page.wait_for_selector("#text-dialog", state="hidden")
    assert (ui.graph()["H"], ui.graph().positions[:7]) == ({"G": 1}, LETTERED.positions)

    ui.click("#text")
    ui.page.fill("#text-dictionary", "G = {'y': [], 'x': ['y'")
    ui.page.click("#text-apply")
    expect(ui.page.locator("#text-fault")).to_contain_text("line 1", ignore_case=True)
    ui.reload()
    ui.settled().click("#text")
    ui.page.press("#text-dictionary", "Control+End")
    ui.page.keyboard.type("]}")
    ui.page.click("#text-apply")
    ui.page.click("#text-undirected")
    ui.page.wait_for_selector("#text-dialog", state="hidden")
    assert ui.graph().to_dict() == {"x": ["y"], "y": ["x"]}


def test_a_change_of_mind_costs_nothing(graph):
    ui = graph
    ui.setting("#weighted", False)
    assert ui.graph().weights is None
    ui.setting("#weighted", True)
    assert ui.graph() == LETTERED
    ui.drag(ui.vertex("A"))
    ui.page.keyboard.type("Z")
    ui.page.mouse.click(5, 5)
    assert ui.settled().graph().start == "Z"
    ui.click("#worlds [value=grid]")
    maze = ui.maze()
    for ticked in (True, False):
        ui.setting("#all", ticked)
    assert ui.maze() == maze


def test_the_grid_and_the_graph_each_keep_their_work(graph):
    ui = graph
    ui.click("#lessons")
    ui.click("#lesson-previous")
    ui.click("#lesson .shown button")
    ui.drag(ui.vertex(ui.graph().start), (2, 2))
    edited = ui.graph()
    ui.open_example("corridor")
    assert ui.page.is_hidden("#own-work")
    ui.click("#worlds [value=graph]")
    assert ui.graph() == edited
    ui.click("#own-work")
    assert (ui.graph(), ui.maze()) == (LETTERED, load("corridor"))

    ui.drag(ui.vertex("A"), (1, 0))
    mine = ui.graph()
    ui.click("#worlds [value=grid]")
    ui.click("#as-graph")
    expect(ui.page.locator("#own-work")).to_have_text("Back to my graph")
    ui.click("#own-work")
    assert ui.graph() == mine
