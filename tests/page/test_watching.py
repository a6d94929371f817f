import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from dedale import load, runner
from dedale.export.animation import Animation
from dedale.export.options import Look
from tests.learner.corpus import FOLDER, right
from tests.running import serving
from tests.traces import story

LIT = "#code [aria-current]"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "mine.py").write_bytes((FOLDER / "classe_file.py").read_bytes())
    return tmp_path / "mine.py"


@pytest.fixture
def watching(visit, file):
    with serving(file, "--grid", "S../.#./..E", command="watch") as server:
        yield visit(server.address)


def test_their_lines_containers_calls_and_prints(watching):
    ui = watching
    ui.scrub(2)
    assert ui.text("#sentence").startswith("(0, 0) leaves f. (1, 0) and (0, 1) join vus.")
    assert ui.texts("#containers > div") == [
        "f in order 2 (1, 0) (0, 1)",
        "vus in order 3 (0, 0) (1, 0) (0, 1)",
        "Call stack 2 parcours(…, (0, 0), (2, 2)) defiler(…)",
    ]
    assert (ui.text("#prints"), ui.colour((0, 1)), ui.colour((0, 0))) == (
        "on visite 0 0",
        "waiting",
        "visited",
    )
    ui.choose("#step-size", "line")
    ui.click("#forward")
    assert (ui.text(LIT), ui.text("#sentence")[:15]) == (
        "return self.elements.pop(0)",
        "(1, 0) leaves f",
    )
    ui.click("#back")
    assert ui.texts("#containers > div")[0] == "f in order 2 (1, 0) (0, 1)"
    assert Axe().run(ui.page).response["violations"] == []


def test_the_learner_can_choose_another_frontier_and_it_lasts(watching):
    ui = watching
    assert ui.texts("#frontier-choice :checked") == ["f"]
    ui.page.select_option("#frontier-choice", label="vus")
    ui.drag((2, 1))
    ui.click("#last")
    assert (ui.texts("#frontier-choice :checked"), ui.colour((1, 0))) == (["vus"], "waiting")


def test_it_runs_again_on_drawing_and_on_saving_and_shows_errors_on_their_line(watching, file):
    ui = watching
    ui.click("#last")
    assert ui.text("#sentence") == "Your function returns 4. That is right for this maze."
    ui.drag((1, 2), (1, 1), (2, 1))
    assert ui.text("#sentence") == "Your function returns None. That is right: there is no path."
    file.write_text(file.read_text().replace("    return None", "    return 1 / 0"))
    expect(ui.page.locator("#sentence")).to_contain_text("Error on line 32: ZeroDivisionError")
    assert (ui.text("#code.failed [aria-current]"), ui.colour((2, 0))) == (
        "return 1 / 0",
        "visited",
    )
    ui.click("#first")
    file.write_text("def f(:\n    '<img src=x>'")
    expect(ui.page.locator("#sentence")).to_contain_text("Syntax error on line 1")
    assert ui.page.locator("img").count() == 0


@pytest.mark.parametrize(
    "name", ["largeur", "marking", "recursif", "heap_astar", "rings", "distances"]
)
def test_the_exported_player_and_the_film_tell_the_same_story(visit, tmp_path, name):
    trace = runner.watch(right(name), load("corridor"))
    Animation(trace, Look("en")).save(tmp_path / "run.html")
    ui, told = visit((tmp_path / "run.html").as_uri()), story(trace)
    last = len(told) - 1
    assert ui.page.get_attribute("#scrubber", "max") == str(last)
    for step in [last, 3, last - 2, 1, 7]:
        ui.scrub(step)
        assert ui.text("#sentence") == told[step]
