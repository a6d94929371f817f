"""Our exercises, a teacher's, and a shared game."""

import pytest
from playwright.sync_api import expect

from dedale import load
from tests.exercises import FIRST_PROGRAM, MISTAKES, SOLUTIONS
from tests.page.accessibility import faults_in_both_themes
from tests.page.python.pupil import Pupil

BFS = FIRST_PROGRAM
HOSTILE = '<img src=x onerror="alert(1)"> </script>'


def test_all_eight_are_done_on_a_tablet_and_progress_is_kept(tablet, server):
    pupil = tablet.speak("fr-FR").go("exercises")
    pupil.page.tap("#ours-exercises .card >> nth=0")
    for number, solutions in enumerate(SOLUTIONS.values(), 1):
        assert pupil.text("#exercise-place") == f"Exercice {number} sur 8"
        assert "C’est juste" in pupil.run(solutions["fr"])
        assert pupil.in_sight("#stage") and pupil.in_sight("#run")
        assert pupil.check() == "right"
        if number < len(SOLUTIONS):
            pupil.page.tap("#next-exercise")
    with pupil.page.context.new_page() as page:
        later = Pupil(page).follow(server.address).go("exercises")
        assert later.text("#exercises-progress") == "8 réussis sur 8"


@pytest.mark.parametrize("device", ["ui", "tablet"])
def test_a_whole_exercise_with_nothing_for_axe_to_find(request, device):
    pupil = Pupil(request.getfixturevalue(device).page)
    assert faults_in_both_themes(pupil.go("exercises").page) == []
    pupil.click(".card[value=neighbours]")
    for count in (1, 2):
        pupil.click("#hint")
        assert len(pupil.texts("#hints li")) == count
    assert faults_in_both_themes(pupil.page) == []
    assert (pupil.check(MISTAKES["neighbours"]["en"]), faults_in_both_themes(pupil.page)) == (
        "wrong",
        [],
    )
    pupil.click("#exercise-board")
    pupil.run("x = input(\n")
    assert faults_in_both_themes(pupil.page) == []
    assert (pupil.check(SOLUTIONS["neighbours"]["en"]), faults_in_both_themes(pupil.page)) == (
        "right",
        [],
    )
    pupil.click("#programs")
    assert faults_in_both_themes(pupil.page) == []
    pupil.press("Escape")
    pupil.go("exercises").click("#write-exercise")
    assert faults_in_both_themes(pupil.page) == []
    pupil.click("#rules-button")
    assert faults_in_both_themes(pupil.page) == []


def test_an_untouched_starter_follows_the_language(pupil):
    pupil.go("exercises").click(".card[value=shortest]")
    pupil.click("#language")
    assert "def resoudre" in pupil.shown_code()
    pupil.write("def mine(): pass").click("#language")
    assert pupil.shown_code() == "def mine(): pass"


def test_a_teacher_sets_an_exercise_and_a_pupil_hands_it_in(pupil, tablet):
    teacher = pupil
    teacher.open_example("corridor")
    teacher.go("exercises").click("#write-exercise")
    teacher.page.fill("#author-title", HOSTILE)
    teacher.page.fill("#author-statement", f"Complete `solve`. {HOSTILE}")
    teacher.page.fill("#author-hints", "First.\n\nSecond.")
    teacher.click("#rules-button")
    for name in ("shortest", "solvable"):
        teacher.page.check(f"#rules [name={name}]")
    teacher.press("Escape")
    teacher.drag((4, 0))
    link = teacher.write("# begin here").link()

    pupil = tablet.follow(link)
    assert pupil.text("#exercise-words") == f"{HOSTILE}. Complete solve. {HOSTILE}"
    assert (pupil.texts("#statement code"), pupil.page.locator("img").count()) == (["solve"], 0)
    assert (pupil.shown_code(), pupil.text("#hint")) == ("# begin here", "Hint 1 of 2")
    assert pupil.maze() == teacher.maze() != load("corridor")
    assert pupil.check(BFS.replace("pop(0)", "pop()")) == "wrong"
    work = BFS.replace("    return None\n", "    return 1 / 0\n")  # the promise excuses it
    assert pupil.check(work) == "right"
    handed_in = pupil.link()
    pupil.follow(link)
    assert pupil.source() == work

    teacher.follow(handed_in)
    expect(teacher.page.locator("#statement")).to_be_visible()
    teacher.settled()
    assert (teacher.source(), teacher.text("#sentence")) == (work, "Press Run to watch your code.")
    assert teacher.check() == "right"
    teacher.go("exercises").click("#authored-exercises .card")
    assert teacher.source() == "# begin here"


def test_a_game_of_predict_is_shared(arrive, ui):
    teacher = ui
    teacher.open_example("corridor")
    teacher.click("#predict")
    teacher.drag((0, 1))
    pupil = arrive(teacher.link())
    expect(pupil.page.locator("#question")).to_be_visible()
    pupil.drag((0, 1))
    assert pupil.text("#score") == teacher.text("#score")


def test_one_of_ours_is_set_without_the_teachers_solution(pupil, arrive):
    teacher = pupil
    teacher.go("exercises").click(".card[value=shortest]")
    starter = teacher.source()
    teacher.write("# my solution").click("#share")
    with_code = teacher.page.input_value("#share-link")
    teacher.page.check("#share-without-code")
    expect(teacher.page.locator("#share-link")).not_to_have_value(with_code)
    alone = teacher.page.input_value("#share-link")
    assert len(alone.partition("#")[2]) < 50
    pupil = arrive(alone, python=False)
    assert (pupil.source(), pupil.text("#exercise-place")) == (starter, "Exercise 3 of 8")
    assert arrive(with_code, python=False).source() == "# my solution"


def test_a_counterexample_never_takes_the_place_of_the_teachers_board(pupil, arrive):
    teacher = pupil
    teacher.go("exercises").click("#write-exercise")
    teacher.drag((0, 0), (0, 3))
    drawn = teacher.maze()
    assert teacher.check(BFS.replace("<= i < len", "< i < len")) == "wrong"
    teacher.drag((0, 1))
    assert teacher.maze() != drawn
    assert arrive(teacher.link(), python=False).maze() == drawn
    teacher.run("print('it takes no board')")
    assert teacher.prints() == "it takes no board"


def test_on_a_phone_each_result_comes_into_sight(tablet):
    pupil = tablet.resize((390, 664))
    pupil.click("#menu-spaces [value=exercises]")
    pupil.click(".card[value=astar]")
    assert pupil.in_sight("#exercise-place")
    for source, button, result in [
        ("while queue", "#run", "#error"),
        (SOLUTIONS["astar"]["en"], "#run", "#stage"),
        (SOLUTIONS["astar"]["en"], "#check", "#verdict"),
    ]:
        pupil.write(source).click(button)
        assert pupil.in_sight(result), result


def test_a_failing_board_that_follows_a_run_is_not_squashed(pupil):
    pupil.speak("fr-FR").go("exercises").click(".card[value=dijkstra]")
    pupil.write(MISTAKES["dijkstra"]["fr"])
    for button in ("#check", "#run", "#check"):
        pupil.click(button)
    sizes = "(canvas) => [[canvas.width, canvas.height], [canvas.clientWidth, canvas.clientHeight]]"
    painted, shown = pupil.settled().page.eval_on_selector("#stage canvas", sizes)
    assert painted == shown
