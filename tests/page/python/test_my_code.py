"""Running, checking and stopping the code in the editor."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from dedale import Maze, load, solve
from tests.exercises import FIRST_PROGRAM

BFS = FIRST_PROGRAM
# No count of steps can stop it. It tells the browser's console that it has begun.
STUCK_IN_C = "import js\njs.console.log('stuck')\nprint(sum(range(10**12)))\n"


def test_run_lights_the_running_line_in_the_editor(pupil):
    assert pupil.text("#sentence") == "Press Run to watch your code."
    assert "That is right" in pupil.run()
    pupil.choose("#step-size", "line")
    pupil.click("#first")
    pupil.click("#forward", times=3)
    lit = pupil.text("#editor [aria-current]")
    pupil.click("#forward")
    lines = [line.strip() for line in BFS.splitlines()]
    assert lines[lines.index(lit) + 1] == pupil.text("#editor [aria-current]")


def test_the_board_reruns_the_code_as_it_was_run_and_says_when_it_has_changed(pupil):
    pupil.open_example("corridor")
    pupil.run()
    pupil.write("print(1)")
    pupil.drag((4, 3))
    assert "no path" in pupil.text("#sentence")
    assert pupil.text("#code-status") == "Changed since it ran"
    assert pupil.page.locator("#editor [aria-current]").count() == 0


def test_check_puts_the_failing_maze_on_the_board_ready_to_play(pupil):
    pupil.click("#rules-button")
    pupil.page.check("#rules [name=shortest]")
    pupil.press("Escape")
    assert pupil.check(BFS.replace("pop(0)", "pop()")) == "wrong"
    assert "line 6, pop() takes the last" in pupil.text("#verdict")
    assert len(pupil.maze().costs) == 6
    assert pupil.page.input_value("#scrubber") == "0"
    pupil.click("#last")
    assert "shortest" in pupil.text("#sentence")
    pupil.click("#own-work")
    assert pupil.maze() == load("welcome")
    assert pupil.check(BFS) == "right"


@pytest.mark.parametrize(
    ("source", "words"),
    [("x = 1\nif x\n    pass\n", "colon"), ("x = [1]\nprint(x[3])\nx = 2\n", "index 3")],
)
def test_an_error_is_marked_on_its_line(pupil, source, words):
    pupil.run(source)
    assert pupil.text("#editor .faulty") == source.splitlines()[1]
    assert words in pupil.text("#error")
    pupil.click("#go-to-error")
    pupil.page.keyboard.type("#")
    assert pupil.source().splitlines()[1].endswith("#")


def test_a_file_is_shown_as_it_ran_until_its_function_is_asked_for(pupil):
    pupil.run("def solve(grid, start, goal):\n    return [start]\nprint('mine')\n")
    assert (pupil.text("#prints"), pupil.in_sight("#stage")) == ("mine", False)
    pupil.click("#on-board")
    assert ("Its answer" in pupil.run(), pupil.in_sight("#stage")) == (True, True)
    pupil.click("#own-data")
    assert not pupil.in_sight("#stage")


def test_input_is_fed_from_a_box(pupil):
    expect(pupil.page.locator("#typed")).to_be_hidden()
    pupil.run('print("Hello", input())\n')
    assert "in the box under the code" in pupil.text("#error")
    pupil.page.fill("#typed", "Zoé")
    pupil.run()
    assert pupil.prints() == "Hello Zoé"


@pytest.mark.parametrize("button", ["#run", "#check"])
def test_stop_works_on_code_that_no_budget_can_stop(pupil, button):
    pupil.run("print(1)")
    pupil.write(STUCK_IN_C)
    with pupil.page.expect_console_message(lambda message: message.text == "stuck"):
        pupil.page.click(button)
    assert pupil.page.get_attribute("#desk", "aria-busy") == "true"
    script = "stop_ => { stop_.click(); return document.getElementById('desk').ariaBusy }"
    assert pupil.page.eval_on_selector("#stop", script) == "false"  # within the click itself
    pupil.run("print(6 * 7)")
    assert pupil.prints() == "42"


def test_a_program_that_takes_all_the_memory_is_told_so(pupil):
    pupil.run("x = bytearray(2**30)\n")
    assert "memory" in pupil.text("#error")


def test_the_death_of_the_interpreter_is_no_proof(pupil):
    dying = "import os\n" + BFS.replace(
        "    queue =", "    if start == goal: os.abort()\n    queue ="
    )
    assert pupil.check(dying) == "unjudged"
    assert "even in a right program" in pupil.text("#verdict")


def test_a_program_runs_on_its_own_graph(pupil):
    source = """roads = {"A": ["B", "C"], "B": ["D"], "C": [], "D": []}
queue = ["A"]
while queue:
    queue += roads[queue.pop(0)]
"""
    pupil.run(source)
    pupil.click("#tabs [value=counters]")
    assert "A, B, C, D" in pupil.text("#visits")
    pupil.go("explore")
    assert (pupil.maze(), pupil.graph()) == (load("welcome"), pupil.graph().with_ends("A", "G"))
    assert pupil.page.evaluate("dedale.stage.world.kind") == "grid"


@pytest.mark.parametrize(("example", "search"), [("swamp", "astar"), ("lettered", "backtracking")])
def test_a_listing_is_copied_as_a_program_that_runs(pupil, example, search):
    pupil.go("explore")
    pupil.open_example(example)
    pupil.click(f"#search-{search}")
    listing = pupil.texts("#code div")
    pupil.page.click("#copy-to-code")
    expect(pupil.page.locator("#editor")).to_be_visible(timeout=30_000)
    assert set(listing) <= {" ".join(line.split()) for line in pupil.source().splitlines()}
    pupil.run()
    pupil.click("#tabs [value=counters]")
    assert pupil.counters()[0] == solve(load(example), search).visited


def test_the_editor_is_used_and_left_by_the_keyboard_alone(pupil):
    pupil.write("if True:")
    pupil.page.keyboard.type("\nprint('s p')")
    assert pupil.source() == "if True:\n    print('s p')"
    pupil.press("Control+Enter")
    assert pupil.text("#prints") == "s p"
    pupil.press("Shift+Tab")
    assert pupil.source() == "if True:\nprint('s p')"
    pupil.press("Escape", "Tab")
    assert pupil.page.evaluate("!document.activeElement.closest('#editor')")
    assert pupil.maze() == load("welcome")  # no key was taken for a shortcut


def test_a_run_is_exported_as_a_picture_and_as_a_player(pupil, visit, tmp_path):
    pupil.open_example("corridor")
    sentence = pupil.run()
    pupil.click("[data-opens=export-dialog]")
    assert pupil.texts("#export-kinds button:visible")[0].startswith("PNG")
    assert "dedale export" in pupil.text("#export-films")
    picture = Image.open(BytesIO(pupil.saved("#export-kinds [value=png]")[1])).convert("RGB")
    assert (0xF6, 0xD7, 0x43) in {colour for _, colour in picture.getcolors(2**24)}
    pupil.click("[data-opens=export-dialog]")
    (tmp_path / "run.html").write_bytes(pupil.saved("#export-kinds [value=html]")[1])
    assert visit((tmp_path / "run.html").as_uri()).text("#sentence") == sentence


def test_no_code_goes_to_the_server(pupil):
    sent = []
    pupil.page.on("request", lambda request: sent.append(request.post_data_buffer or b""))
    pupil.run(BFS + "# a secret\n")
    pupil.check()
    assert isinstance(pupil.maze(), Maze)
    assert not any(b"secret" in body for body in sent)


def test_numpy_is_there_and_a_library_that_is_not_names_no_option(pupil):
    assert (
        pupil.check("import numpy\n" + BFS.replace("len(grid)", "numpy.shape(grid)[0]")) == "right"
    )
    pupil.run("import networkx\n")
    sentence = pupil.text("#error")
    assert "the only library is NumPy" in sentence and "--" not in sentence


def test_present_folds_a_long_line_of_a_program(pupil):
    pupil.resize((1024, 768)).run(
        BFS.replace("while queue:", "while queue" + " and queue" * 9 + ":")
    )
    pupil.click("#present")
    assert pupil.page.eval_on_selector("#code", "(e) => e.scrollWidth - e.clientWidth") == 0
    assert pupil.in_sight("#stage") and pupil.in_sight("#code [aria-current]")


def test_no_button_above_the_editor_is_cut_in_french(pupil):
    pupil.speak("fr")
    for size in [(1024, 768), (1180, 820), (1366, 768)]:
        panel = pupil.resize(size).page.locator("#editor-panel").bounding_box()
        last = pupil.page.locator("#programs").bounding_box()
        assert last["x"] + last["width"] < panel["x"] + panel["width"], size
