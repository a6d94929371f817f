import pytest

from dedale.searches.table import SEARCHES
from dedale.trace.recorder.listing import listing_of
from tests.mazes import NAMES

LIT = "#code [aria-current]"


@pytest.fixture
def corridor(ui):
    return with_corridor(ui)


def with_corridor(ui):
    ui.open_example("corridor")
    ui.click("#search-backtracking")
    return ui


def test_the_panels_follow_each_step_forward_and_back(ui):
    assert ui.page.locator("#code div").all_text_contents() == listing_of(SEARCHES["bfs"]).lines
    ui.click("#forward", times=3)
    assert ui.texts("#frontier li") == ["(7, 5)", "(6, 4)", "(5, 5)", "(6, 7)", "(7, 6)", "(5, 6)"]
    assert (ui.text(LIT), ui.counters()) == ("queue.append(near)", [2, 8, 6])
    assert [ui.colour((6, 6)), ui.colour((6, 7))] == ["visited", "waiting"]
    ui.click("#back")
    assert ui.texts("#frontier li") == ["(6, 6)", "(7, 5)", "(6, 4)", "(5, 5)"]
    assert ui.text("#sentence").startswith("(6, 5), the oldest, leaves the queue")
    assert (ui.counters(), ui.colour((6, 7))) == ([1, 5, 4], "free")


def test_play_pause_and_speed(cold):
    page = cold.page
    page.clock.install()
    page.clock.pause_at(2**31)

    def after(button, milliseconds):
        page.click(button)
        page.clock.run_for(milliseconds)
        return page.input_value("#scrubber"), cold.text("#play")

    assert after("#play", 1100) == ("7", "Pause")  # one step at once, then six a second
    assert after("#play", 400) == ("7", "Play")
    page.select_option("#speed", "256")
    assert after("#play", 400) == (page.get_attribute("#scrubber", "max"), "Replay")


def test_line_by_line_keeps_the_place_and_explains_each_line(ui):
    ui.scrub(2)
    ui.choose("#step-size", "line")
    assert ui.counters() == [1, 5, 4]
    told = []
    for _ in range(8):
        ui.click("#forward")
        told.append((ui.text(LIT), ui.text("#sentence")))
    assert told == [
        ("for near in maze[cell]:", "(6, 5) has no neighbour left to look at."),
        ("while queue:", "Cells are still waiting, so the loop goes on."),
        ("cell = queue.popleft()", "(6, 6), the oldest, leaves the queue, 1 step from the start."),
        ("if cell == goal:", "(6, 6) is not the goal, so on we go."),
        ("for near in maze[cell]:", "Looking at a neighbour of (6, 6): (6, 7)."),
        ("if near not in parent:", "(6, 7) is not discovered yet."),
        ("parent[near] = cell", "The parent of (6, 7) becomes (6, 6): that is where it is reached from."),
        ("queue.append(near)", "Its neighbour (6, 7) joins the back of the queue."),
    ]  # fmt: skip


def test_ring_by_ring(ui):
    ui.choose("#step-size", "event")
    ui.click("#forward", times=3)
    assert ui.text("#sentence").startswith("Ring 2 is complete")
    assert ui.counters()[0] == 1 + 4 + 8
    assert [ui.colour((6, col)) for col in (6, 7, 8)] == ["visited", "visitedPale", "waiting"]


def test_pointing_at_a_cell_shows_its_parents(ui):
    ui.scrub(30)
    between = ((6, 6), (0, 0.5))
    assert ui.colour(*between) != "ink"
    ui.page.mouse.move(*ui.point((6, 8)))
    assert "Parent: (6, 7). The chain of parents reaches the start in 3" in ui.settled().text(
        "#pointed"
    )
    assert ui.colour(*between) == "ink"


def test_the_path_is_traced_back_from_the_goal(ui):
    ui.click("#last")
    ui.click("#back", times=27)
    assert ui.text("#sentence") == "Tracing the path back: the parent of (6, 21) is (5, 21)."
    assert [ui.colour((6, 21)), ui.colour((5, 21))] == ["solution", "visited"]


def test_backtracking_on_the_corridor(corridor):
    corridor.scrub(25)
    assert corridor.counters() == [16, 9, 8]
    assert [corridor.colour(cell) for cell in [(0, 1), (3, 1), (4, 3)]] == [
        "deadEnd",
        "visited",
        "free",
    ]
    assert corridor.colour((4, 2), (0, 0.5)) == "halo"
    assert corridor.text("#frontier-count") == "7"
    assert corridor.texts("#frontier li")[-2:] == ["explore(4, 1)", "explore(4, 2)"]


def test_dead_end_by_dead_end(corridor):
    corridor.choose("#step-size", "event")
    for expected in ["(2, 5) is a dead end", "(2, 3) is a dead end", "Into (5, 5)", "Path found"]:
        corridor.click("#forward")
        assert corridor.text("#sentence").startswith(expected)


def test_the_path_blinks_then_stays_gold(cold):
    corridor = with_corridor(cold)
    corridor.page.clock.install()
    corridor.page.clock.pause_at(2**31)
    corridor.page.click("#last")
    seen = []
    for milliseconds in [100, *[250] * 12]:
        corridor.page.clock.run_for(milliseconds)
        seen.append(corridor.colour((4, 3)))
    assert seen == ["solution", "visited"] * 5 + ["solution"] * 3


def test_a_priority_queue_shows_its_numbers(ui):
    ui.click("#search-astar")
    ui.scrub(2)
    assert ui.texts("#frontier li")[:2] == ["(6, 6) f = 16 h = 15", "(7, 5) f = 18 h = 17"]


def test_an_outdated_entry_is_greyed(ui):
    ui.click("#search-dfs")
    ui.scrub(40)
    ui.click("#frontier-whole")
    outdated = ui.texts("#frontier .outdated")
    assert outdated
    assert len(ui.texts("#frontier li")) == int(ui.text("#frontier-count"))
    assert len(ui.texts("#frontier li")) - len(outdated) == ui.counters()[1] - ui.counters()[0]


def test_the_language_changes_everything_on_show(ui):
    ui.click("#forward")
    ui.click("#language")
    assert ui.text("#sentence").startswith("On enfile le départ (6, 5)")
    assert ui.texts("#legend li")[0] == "Mur"
    assert ui.page.get_attribute("html", "lang") == "fr"


@pytest.mark.parametrize("search", NAMES)
def test_the_entries_on_show_and_the_rest_add_up_to_the_count(ui, search):
    ui.click(f"#search-{search}")
    for step in (2, 9, 10, 11, 30):
        ui.scrub(step)
        chips = ui.texts("#frontier li")
        total = sum(int(chip) if chip.startswith("+") else 1 for chip in chips)
        assert total == int(ui.text("#frontier-count"))


@pytest.mark.parametrize(
    ("size", "words"),
    [((1920, 1080), "Visited: f, with g and h below"), ((1024, 640), "Visited, with f"), ((390, 400), "Visited")],
)  # fmt: skip
def test_the_legend_promises_only_the_numbers_that_fit(ui, size, words):
    ui.resize(size)
    ui.open_example("welcome")
    ui.click("#search-astar")
    assert words in ui.texts("#legend li")


def test_unfolding_in_a_low_window_keeps_the_lit_line_and_the_top_call_in_sight(ui):
    ui.resize((1366, 625))
    ui.click("#search-backtracking")
    ui.scrub(149)
    ui.click("#frontier-whole")
    assert [ui.in_sight(LIT), ui.in_sight("#frontier .fresh")] == [True, True]


@pytest.mark.parametrize("size", ["cell", "line", "event"])
def test_an_edit_and_an_undo_keep_the_step(ui, size):
    ui.choose("#step-size", size)
    ui.scrub(11)
    sentence = ui.text("#sentence")
    ui.drag((0, 24))
    assert (ui.page.input_value("#scrubber"), ui.text("#sentence")) == ("11", sentence)
    ui.drag((5, 5), (5, 6), (7, 6), (7, 4), (5, 4))  # which walls the start in, and ends the run
    ui.click("#undo")
    assert (ui.page.input_value("#scrubber"), ui.text("#sentence")) == ("11", sentence)


def test_the_code_and_the_calls_take_french_names_and_keep_their_step(cold):
    corridor = with_corridor(cold)
    corridor.scrub(3)
    corridor.choose("#step-size", "line")
    corridor.click("#forward")
    step = corridor.page.input_value("#scrubber")
    assert corridor.text(LIT) == "visited.add(cell)"
    corridor.page.context.set_offline(True)
    corridor.click("#language")
    assert corridor.text(LIT) == "visitees.add(case)"
    assert "visitees" in corridor.text("#sentence")
    assert corridor.texts("#frontier li")[-1].startswith("explorer(")
    assert corridor.page.input_value("#scrubber") == step
