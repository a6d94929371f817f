"""The puzzles, the other searches and Predict on a tree, as a learner uses them."""

import pytest

from tests.page.accessibility import faults, faults_in_both_themes
from tests.page.python.pupil import Pupil
from tests.programs.trees import samples


def open_puzzle(ui, name):
    ui.click("#worlds [value=puzzle]")
    ui.choose("#puzzle-choice", name)
    return ui


def set_to(ui, setting, value):
    ui.page.fill(f"#puzzle-settings [name={setting}]", value)
    ui.press("Enter")


def ending(ui):
    ui.click("#last")
    return ui.text("#sentence")


def test_the_jugs_are_set_played_by_hand_and_then_searched(ui):
    set_to(open_puzzle(ui, "jugs"), "wanted", "2")
    for move in ("Fill A", "Pour A into B"):
        ui.click(f"#hand-moves button:text-is('{move}')")
    assert ui.text("#hand-words").startswith("Solved in 2 moves!")
    assert faults(ui.page) == []
    assert (ending(ui), ui.page.is_visible("#hand")) == ("Path found: 2 steps.", False)
    assert faults_in_both_themes(ui.page) == []
    set_to(ui, "first_jug", "6")
    assert ui.text("#remarks").startswith("It cannot be solved")
    set_to(ui, "first_jug", "60")
    assert "Jug A: give a whole number from 1 to 12" in ui.text("#notice")


def test_a_tile_is_pressed_to_slide_it_and_a_shuffle_can_be_solved(ui):
    set_to(open_puzzle(ui, "tiles"), "tiles", "123456708")
    box = ui.page.locator("#tree-board-canvas").bounding_box()
    ui.page.mouse.click(box["x"] + box["width"] * 0.8, box["y"] + 160)
    assert ui.settled().text("#hand-words").startswith("Solved in 1 move!")
    ui.click("#shuffle")
    assert ui.text("#hand-words") == "Try it by hand first:"
    assert ending(ui).startswith("Path found")


def test_compare_shows_what_each_estimate_saves_and_leaves_no_search_behind(ui):
    open_puzzle(ui, "tiles").click("#compare")
    assert ending(ui) == "Fewest visits: A* (21, against 2178)."
    assert ui.texts("#table-rows th") == ["Breadth-first", "A*", "A*, misplaced"]
    ui.click("#worlds [value=grid]")
    assert ui.texts("#table-rows th") == ["Breadth-first", "A*"]


def test_the_queens_say_why_a_choice_fails_and_pruning_is_switched_off(ui):
    open_puzzle(ui, "queens").scrub(4)
    assert ui.text("#sentence").startswith(
        "The queen at (1, 0) is on the column of that at (0, 0)."
    )
    assert (ending(ui), faults(ui.page)) == ("Solved, in 27 calls.", [])
    ui.click("#pruning")
    assert ui.text("#sentence") == "Solved, in 155 calls."
    ui.click("#language")
    assert "ELAGAGE = False" in ui.text("#code")


def test_a_sudoku_is_typed_in_and_a_clash_is_named(ui):
    open_puzzle(ui, "sudoku").click("#type-sudoku")
    ui.click("#sudoku-clear")
    ui.page.keyboard.type("1 1\n")
    assert "the 1 is at (0, 0) and at (0, 2)" in ui.settled().text("#notice")
    ui.click("#type-sudoku")
    ui.page.focus("#sudoku-cells input >> nth=2")
    ui.page.keyboard.type("2\n")
    assert ending(ui.settled()).startswith("Solved")
    assert ui.page.get_attribute("#tree-board-canvas", "aria-label").startswith(
        "The board holds: 1, 3, 2"
    )


@pytest.mark.parametrize("name", ["river", "knight"])
def test_a_link_holds_it_and_its_copy_runs_in_my_code(ui, warm_tablet_window, name):
    open_puzzle(ui, name).scrub(5)
    link, sentence = ui.link(), ui.text("#sentence")
    with warm_tablet_window.lent() as page:
        assert "#v5." in link and Pupil(page).follow(link).text("#sentence") == sentence
    ui.click("#copy-to-code")
    assert Pupil(ui.page).run().startswith("The program has ended")
    assert ui.page.is_visible("#picture-choice") and not ui.page.is_visible(
        "#worlds [value=puzzle]"
    )
    ui.click("#spaces [value=explore]")
    assert ui.page.input_value("#puzzle-choice") == name


def test_a_lessons_claim_is_shown_and_the_learners_puzzle_comes_back(ui):
    open_puzzle(ui, "queens").click("#lessons")
    ui.show_claim("pruned")
    assert ui.text("#sentence") == "Solved, in 172 calls."
    ui.click("#own-work")
    assert ui.page.input_value("#puzzle-settings input") == "4"


def test_the_site_solves_both_kinds(on_site):
    assert ending(open_puzzle(on_site, "jugs")) == "Path found: 6 steps."
    assert ending(open_puzzle(on_site, "subset-sum")) == "Solved, in 13 calls."


def test_the_row_of_searches_turns_to_the_others_and_both_queues_show(ui):
    ui.speak("fr").open_example("corridor")
    tops = "(buttons) => buttons.map((b) => b.offsetParent && Math.round(b.offsetTop / 20))"
    assert len(set(ui.page.eval_on_selector_all("#searches button", tops)) - {None}) == 1
    ui.click("#other-searches")
    ui.click("#search-bidirectional")
    ui.scrub(3)
    assert (ui.texts("#frontier li"), ui.texts("#other-frontier li")) == (
        ["(0, 1)", "(1, 0)"],
        ["(4, 5)"],
    )
    ui.click("#search-deepening")
    ui.choose("#step-size", "event")
    ui.click("#forward", times=3)
    assert ui.counters()[0] == 2


def answer(ui, words):
    ui.click(f"#answers button:text-is('{words}')")


def test_predict_asks_which_call_comes_next_and_what_it_returns(ui):
    Pupil(ui.page).go("code").run(samples.FIBONACCI.replace("(5)", "(3)"))
    ui.click("#predict")
    answer(ui, "fibo(1)")
    assert ui.text("#question") == "No, not fibo(1): it is fibo(2). Pick it."
    for words in ("fibo(2)", "fibo(1)"):
        answer(ui, words)
    assert ui.text("#question") == "Right! What will fibo(1) return?"
    assert not ui.page.is_visible("#tree-strip") and faults(ui.page) == []
    for words in ("1", "fibo(0)", "0", "1", "fibo(1)", "1", "2"):
        answer(ui, words)
    assert (ui.text("#score"), ui.texts("#answers button")) == ("Score: 8 / 9", [])


def test_predict_asks_for_a_puzzles_next_choice_or_state(ui):
    open_puzzle(ui, "queens").click("#predict")
    answer(ui, "board[0][0] = Q")
    assert ui.text("#score") == "Score: 1 / 1"
    ui.choose("#puzzle-choice", "jugs")
    answer(ui, "(0, 3)")
    assert ui.text("#question").startswith("No: (0, 3) waits behind 1 state")
