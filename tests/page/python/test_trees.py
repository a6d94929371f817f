"""The tree of a run, as a pupil uses it."""

import html
import re

import pytest

from tests.page.accessibility import faults, faults_in_both_themes
from tests.page.python.pupil import Pupil
from tests.programs.trees import samples

LIT = "#editor .running"
WHERE = """(node) => {
    const { camera, targets } = dedale.pane;
    const { x, y, width, height } = targets.find((t) => t.node === node || t.key === node).area;
    const { left, top } = document.getElementById("tree-canvas").getBoundingClientRect();
    return [left + camera.x + (x + width / 2) * camera.scale, top + camera.y + (y + height / 2) * camera.scale];
}"""
FACTORIAL = '''"""# Factorial"""
def factorial(n):
    return 1 if n == 0 else n * factorial(n - 1)

assert factorial(3) == 6
'''


def place_of(pupil, node):
    return pupil.page.evaluate(WHERE, node)


def shown(pupil):
    parts = ("stage", "tree-board", "tree")
    return [part for part in parts if pupil.page.is_visible(f"#{part}")]


def test_it_grows_and_shrinks_with_the_line_the_calls_and_the_sentence(pupil):
    pupil.run(samples.FIBONACCI)
    assert (shown(pupil), pupil.text("#tree-counters")) == (["tree"], "15 calls · depth 5")
    pupil.scrub(6)
    pupil.click("#tabs [value=calls]")
    assert pupil.text("#sentence") == "fibo(1) returns 1."
    pupil.click("#back", times=3)
    assert pupil.text("#sentence") == "fibo(4) calls fibo(3)."
    assert pupil.text("#tree-counters") == "3 calls · depth 3"
    assert pupil.page.locator("#calls li").count() == 3
    assert pupil.text(LIT) == "return fibo(n - 1) + fibo(n - 2)"
    assert faults_in_both_themes(pupil.page) == []


def test_a_step_may_be_a_whole_subtree(pupil):
    pupil.run(samples.FIBONACCI)
    pupil.scrub(1)
    pupil.choose("#step-size", "subtree")
    pupil.click("#forward")
    assert pupil.text("#sentence") == "fibo(4) returns 3."
    pupil.click("#back")
    assert pupil.text("#tree-counters") == "1 call · depth 1"


def test_pointing_counts_the_same_calls_and_a_click_goes_to_a_call_then_to_its_return(pupil):
    pupil.run(samples.FIBONACCI)
    pupil.page.mouse.move(*place_of(pupil, 3))
    words = "fibo(2) → 1. Finished, at depth 4. 3 calls so far have these arguments."
    assert pupil.settled().text("#tree-pointed") == words
    for sentence in ("fibo(3) calls fibo(2).", "fibo(2) returns 1."):
        pupil.page.mouse.click(*place_of(pupil, 3))
        assert pupil.settled().text("#sentence") == sentence


def test_the_keys_go_from_node_to_node(pupil):
    pupil.run(samples.FIBONACCI)
    pupil.press("Tab")
    pupil.page.focus("#tree-canvas")
    pupil.press("ArrowDown", "ArrowRight")
    assert pupil.text("#tree-pointed").startswith("fibo(3) → 2. Finished, at depth 2.")
    assert pupil.page.get_attribute("#tree-pointed", "aria-live") == "polite"
    pupil.press("Enter")
    assert pupil.text("#sentence") == "fibo(5) calls fibo(3)."


def test_on_a_tablet_the_board_and_the_tree_are_both_in_sight_and_a_node_is_tapped(tablet):
    tablet.go("code").run(samples.ROOKS)
    assert shown(tablet) == ["tree-board", "tree"]
    assert all(map(tablet.in_sight, ["#tree-board-canvas", "#tree-canvas", "#play"]))
    tablet.page.touchscreen.tap(*place_of(tablet, 1))
    assert tablet.settled().text("#sentence") == "hall[0][0] is now 1. seat(0) calls seat(1)."
    label = tablet.page.get_attribute("#tree-board-canvas", "aria-label")
    assert label == "The board holds: 1, 0, 0, 0, 0, 0, 0, 0, 0"
    assert faults(tablet.page) == []


def test_any_call_of_a_long_run_is_stepped_line_by_line(pupil):
    pupil.run(samples.LONG)
    pupil.scrub(9001)
    sentence, counters = pupil.text("#sentence"), pupil.text("#tree-counters")
    call = re.findall(r"fibo\(\d+\)", sentence)[-1]
    pupil.click("#tabs [value=variables]")
    assert pupil.texts("#variables h3")[0] == f"{call}, on entry"
    pupil.click("#show-lines")
    assert pupil.text("#tree-counters") == counters
    lines = set()
    for _ in range(8):
        pupil.click("#forward")
        lines.add(pupil.text(LIT))
    assert "if n < 2:" in lines and re.fullmatch(r"fibo\(\d+\)", pupil.texts("#variables h3")[0])
    assert not pupil.page.is_visible("#notice")


def test_a_second_run_that_differs_is_said_to(pupil):
    pupil.run("import os\n" + samples.LONG.replace("return n", "return os.urandom(1)[0]"))
    pupil.scrub(9001)
    pupil.choose("#step-size", "line")
    assert "did not do the same this time" in pupil.text("#notice")


def test_a_file_with_several_trees_offers_the_choice(pupil):
    pupil.run(samples.TWO)
    assert pupil.texts("#choice-tree option") == ["1. fibo: 15 calls", "2. down: 3 calls"]
    pupil.choose("#choice-tree", "2")
    pupil.click("#last")
    assert pupil.text("#tree-counters") == "3 calls · depth 3"


def test_an_endless_recursion_names_the_call_that_repeats(pupil):
    pupil.run(samples.ENDLESS)
    assert "halve(3, 4) is called again and again" in pupil.text("#error")
    assert shown(pupil) == ["tree"]


def test_a_failing_case_of_an_exercise_opens_as_its_tree(pupil, tablet):
    tablet.follow(pupil.begin_exercise().write(FACTORIAL).settled().link())
    assert (
        tablet.check(FACTORIAL.replace("return 1", "return 0").rpartition("assert")[0]) == "wrong"
    )
    tablet.click("#last")
    assert (shown(tablet), tablet.text("#tree-counters")) == (["tree"], "4 calls · depth 4")


@pytest.mark.parametrize(
    ("picture", "parts"), [("both", ["stage", "tree"]), ("tree", ["tree"]), ("board", ["stage"])]
)
def test_our_own_searches_have_a_tree_which_a_link_holds(ui, tablet, picture, parts):
    ui.open_example("corridor")
    ui.click("#searches [value=backtracking]")
    ui.click(f"#picture-choice [value={picture}]")
    assert shown(ui) == shown(tablet.follow(ui.link())) == parts


def test_predict_hides_the_tree_which_would_give_the_answers(ui):
    ui.click("#picture-choice [value=both]")
    ui.click("#predict")
    assert shown(ui) == ["stage"]


def test_a_frame_shows_the_code_and_runs_nothing_before_a_click(pupil, arrive):
    pupil.run(samples.FIBONACCI)
    pupil.click("#share")
    address = html.unescape(re.search(r'src="(.*?)"', pupil.page.input_value("#share-frame"))[1])
    reader = Pupil(arrive(address).page)
    assert "def fibo(n):" in reader.text("#code") and reader.page.is_visible("#embed-start")
    assert reader.page.workers == [] and not reader.page.is_visible("#spaces")
    reader.click("#embed-start")
    reader.click("#last")
    assert reader.text("#tree-counters") == "15 calls · depth 5"
    assert faults(reader.page) == [] and reader.page.evaluate("localStorage.length") == 0
