"""Comparing, costs, lessons and predicting."""

import pytest
from playwright.sync_api import expect

from dedale import load
from dedale.formats.examples import demonstrations
from tests.mazes import NAMES
from tests.running import dedale


def test_the_table_is_the_one_that_the_command_prints(ui):
    ui.open_example("swamp")
    ui.click("#compare")
    for search in NAMES[1:5]:
        ui.click(f"#search-{search}")
    printed = [" ".join(line.split()) for line in dedale("compare", "swamp").stdout.splitlines()]
    assert ui.texts("#table tr") == printed[:7]
    assert ui.page.locator("#stage canvas").count() == 6


def test_a_path_is_marked_only_if_no_path_at_all_is_better(ui):
    ui.open_example("field")
    ui.click("#search-dfs")
    for button in ["#compare", "#search-backtracking", "#search-bfs"]:
        ui.click(button)
    assert ui.texts("#table .best") == []
    assert "The shortest path takes 2 steps" in ui.text("#table-best")


def test_compared_searches_share_a_clock_and_can_be_edited_as_they_run(ui):
    ui.click("#compare")
    ui.scrub(11)
    assert ui.texts("figcaption") == ["Breadth-first · 10 visited", "A* · 10 visited"]
    ui.click("#play")
    ui.drag((0, 14), (12, 14), board=1)
    assert (ui.colour((3, 14), offset=(0, 0)), ui.text("#table-best"), ui.text("#play")) == (
        "wall",
        "No path.",
        "Pause",
    )


def test_mud_is_painted_and_a_dear_path_is_called_so(ui):
    ui.click("#clear")
    ui.click("[value=mud]")
    ui.choose("#mud-cost", "9")
    ui.drag((6, 10), (6, 12))
    assert ui.colour((6, 11)) == "mud"
    ui.click("#last")
    assert ui.text("#sentence").endswith("It costs 40, where the cheapest costs only 18.")
    ui.click("#search-astar")
    ui.page.mouse.move(*ui.point((6, 10)))
    assert ui.settled().text("#pointed").endswith("g = 13, h = 11, f = 24.")


@pytest.mark.parametrize("search", demonstrations())
def test_each_claim_loads_its_maze_and_plays(ui, search):
    drawing = ui.maze()
    ui.click("#lessons")
    ui.choose("#lesson-choice", search)
    claims = demonstrations()[search]
    for claim, shown in claims.items():
        ui.show_claim(claim)
        assert ui.maze() == load(shown["maze"])
        assert ui.page.locator("#stage canvas").count() == 1 + ("versus" in shown)
        assert ui.page.input_value("#lesson-choice") == search
        expect(ui.page.locator("#scrubber")).not_to_have_value("0")
    ui.click("#undo")
    assert ui.maze() == drawing


@pytest.mark.parametrize("way_back", ["#own-work", "#undo", "reload"])
def test_one_action_brings_back_the_maze_and_the_settings(request, way_back):
    ui = request.getfixturevalue("cold" if way_back == "reload" else "ui")
    ui.drag((0, 0), (3, 0))
    ui.click("#search-dijkstra")
    ui.choose("#speed", "16")
    ui.choose("#step-size", "line")
    ui.scrub(41)
    before = ui.maze(), ui.text("#sentence")
    ui.click("#lessons")
    for claim in ("blind", "memory"):
        ui.show_claim(claim)
    assert ui.text("#diagonal-reminder") == "Diagonal moves are on"
    if way_back == "reload":
        ui.reload()
    ui.settled().click("#own-work" if way_back == "reload" else way_back)
    assert (ui.maze(), ui.text("#sentence")) == before
    assert [ui.page.input_value(name) for name in ("#speed", "#scrubber")] == ["16", "41"]
    assert ui.text("#reminders") == ""


def test_a_lessons_diagonals_do_not_stay_for_the_next_maze(ui):
    ui.click("#search-dijkstra")
    ui.click("#lessons")
    ui.show_claim("memory")
    ui.open_example("diamond")
    ui.scrub(2)
    assert (ui.text("#frontier-count"), ui.text("#reminders")) == ("4", "")


def test_a_lesson_on_frontiers_shows_them_and_ends_on_them(ui):
    ui.click("#lessons")
    ui.show_claim("large_frontier")
    ui.scrub(60)
    assert ui.texts(".footer") == [
        "Queue: 10 (at most 10) (2, 26) (2, 18) +7 (9, 18)",
        "Stack: 3 (at most 6) (6, 13) (2, 21) (1, 26)",
    ]
    ui.click("#last")
    assert ui.text("#sentence").endswith("Smallest frontier: Depth-first (6 at most, against 32).")


def test_predicting_keeps_score_and_explains_from_the_queue(ui):
    ui.click("#predict")
    drawing = ui.maze()
    assert (ui.counters()[0], ui.text("#score")) == (1, "Score: 0 / 0")  # the start is no question
    ui.drag((6, 6))
    assert (ui.text("#question")[:6], ui.text("#score")) == ("Right!", "Score: 1 / 1")
    for cell, why in [
        (
            (5, 5),
            "No: (5, 5) waits behind 2 cells that joined before it. Pick (7, 5), at the front",
        ),
        ((0, 0), "No: (0, 0) is not discovered yet"),
        ((6, 5), "No: (6, 5) is already visited"),
        ((2, 6), "No: (2, 6) is a wall"),
    ]:
        ui.drag(cell)
        assert ui.text("#question").startswith(why)
    ui.drag((7, 5))
    assert (ui.text("#score"), ui.counters()[0], ui.maze()) == ("Score: 1 / 2", 3, drawing)


def test_an_answer_that_has_been_shown_does_not_score(ui):
    ui.click("#predict")
    assert (ui.page.is_visible("#forward"), ui.text("#predict-show")) == (False, "Show the answer")
    ui.click("#predict-show")
    ui.click("#back", times=3)  # it stops at the first question
    assert ui.text("#question").endswith("This answer has been shown, so it does not score.")
    ui.drag((6, 6))
    ui.press("ArrowRight", "ArrowLeft")
    ui.drag((7, 5))
    ui.drag((6, 4))
    assert ui.text("#score") == "Score: 1 / 1, and 2 answers shown"


def test_a_new_game_opens_at_its_first_question(ui):
    ui.scrub(30)
    ui.click("#predict")
    assert ui.counters()[0] == 1
    ui.drag((6, 6))
    ui.setting("#order", "ULDR")
    assert (ui.counters()[0], ui.text("#score")) == (1, "Score: 0 / 0")


@pytest.mark.parametrize("size", [(1366, 768), (390, 664)])
def test_compared_frontiers_show_what_leaves_next_and_count_the_rest(ui, size):
    ui.click("#search-backtracking")
    ui.scrub(12)
    running = ui.texts("#frontier li")[-1]
    ui.resize(size).click("#compare")
    ui.press("Escape")
    ui.scrub(12)
    for footer in ui.page.locator(".footer").all():
        chips = footer.locator("li").all_inner_texts()
        total = sum(int(chip) if chip.startswith("+") else 1 for chip in chips)
        assert f": {total} (" in footer.locator("p").inner_text().replace("\xa0", " ")
    assert (chips[-1], ui.in_sight("figure:last-child li:last-child")) == (running, True)
    assert ui.in_sight("figure:first-child li:last-child")


def test_the_frontier_gives_no_answer_away_even_unfolded(ui):
    ui.click("#frontier-whole")
    ui.click("#predict")
    assert "(6, 6)" not in ui.page.inner_html("#frontier-panel")
    ui.drag((0, 0))
    assert ui.texts("#frontier li")[0] == "(6, 6)"


def test_a_double_click_and_a_drag_are_not_wrong_picks(ui):
    ui.click("#predict")
    ui.page.mouse.dblclick(*ui.point((6, 6)))
    ui.click("[value=hand]")
    ui.drag((0, 0), (3, 3))
    assert (ui.text("#question")[:6], ui.text("#score")) == ("Right!", "Score: 1 / 1")


@pytest.mark.parametrize("buttons", [["#first"], ["#last", "#predict-again"], ["#predict"] * 2])
def test_a_second_game_has_its_own_score(ui, buttons):
    ui.click("#predict")
    ui.drag((0, 0))
    for button in buttons:
        ui.click(button)
    ui.drag((6, 6))
    assert ui.text("#score") == "Score: 1 / 1"


def test_the_ends_of_a_pasted_maze_are_placed_before_predicting(ui):
    ui.click("#predict")
    ui.hand_over("paste", "0 1 0\n0 0 0")
    ui.page.wait_for_selector("#notice[data-kind=read]")
    for cell in [(0, 0), (0, 2), (1, 0)]:
        ui.settled().drag(cell)
    assert (ui.maze().ends(), ui.text("#score")) == (((0, 0), (0, 2)), "Score: 1 / 1")


@pytest.mark.parametrize(
    ("search", "why"),
    [
        ("dfs", "(7, 5) lies under 1 newer entry"),
        ("backtracking", "In the order right, down, left, up, the first is (6, 6)"),
        ("dijkstra", "(7, 5) is tied, and then the oldest entry comes out"),
        ("greedy", "(7, 5) has h = 17, while a cell waits with h = 15"),
        ("astar", "(7, 5) has f = 18, while a cell waits with f = 16"),
    ],
)
def test_each_search_explains_a_wrong_pick_by_its_own_rule(ui, search, why):
    ui.click(f"#search-{search}")
    ui.click("#predict")
    ui.drag((7, 5))
    assert why in ui.text("#question")


def test_a_prediction_steps_back_out_of_a_dead_end(ui):
    ui.open_example("corridor")
    ui.click("#search-backtracking")
    ui.click("#predict")
    ui.scrub(8)
    ui.drag((1, 0))
    assert (ui.text("#score"), ui.counters()) == ("Score: 1 / 1, and 7 answers shown", [9, 7, 8])


def test_a_race_names_who_arrived_and_ends_on_what_differs(ui):
    ui.open_example("trap")
    ui.click("#search-greedy")
    for button in ["#compare", "#search-astar", "#search-bfs"]:
        ui.click(button)
    ui.scrub(42)
    assert ui.text("#sentence") == "Step 42. At the goal: Greedy."
    ui.click("#last")
    assert ui.text("#sentence").startswith("Fewest steps: A* (22, against 40). Fewest visits: ")
    ui.click("#compare")
    assert ui.text("#sentence") == "Path found: 40 steps. The shortest takes only 22."


def test_another_maze_opens_untouched_and_space_plays_it(ui):
    ui.click("#last")
    ui.open_example("corridor")
    assert ui.counters() == [0, 0, 0]
    ui.click("#search-dfs")
    ui.press("Space")
    assert ui.text("#play") == "Pause"


@pytest.mark.parametrize("is_at_once", [False, True])
def test_a_reload_keeps_the_score(cold, is_at_once):
    ui = cold
    ui.click("#predict")
    if is_at_once:
        ui.reload_before_the_address_follows(ui.point((6, 6)))
    else:
        ui.drag((6, 6))
        ui.reload()
    ui.drag((7, 5))
    assert ui.text("#score") == "Score: 2 / 2"
