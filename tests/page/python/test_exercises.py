"""Our exercises, a teacher's, and a shared game."""

import pytest
from playwright.sync_api import expect

from dedale.language.example_programs import example_program
from tests.exercises import FIRST_PROGRAM, MISTAKES, SOLUTIONS
from tests.page.accessibility import faults_in, faults_in_both_themes
from tests.page.python.pupil import Pupil

BFS = FIRST_PROGRAM


def test_the_course_goes_from_chapter_to_chapter_on_a_tablet_and_progress_is_kept(tablet, server):
    pupil = tablet.speak("fr-FR").go("exercises")
    assert pupil.texts("#ours-exercises h3")[:2] == ["Récursivité", "Arbres binaires"]
    cards = pupil.page.locator("#ours-exercises .card")
    assert cards.evaluate_all("(cards) => cards.map((card) => card.value)") == list(SOLUTIONS)
    pupil.page.tap(".card[value=search_tree]")
    for number, name in enumerate(["search_tree", "neighbours", "way_out"], 6):
        assert pupil.text("#exercise-place") == f"Exercice {number} sur 21"
        said = pupil.run(SOLUTIONS[name]["fr"])
        assert name == "search_tree" or "C’est juste" in said
        assert pupil.in_sight("#pictures") and pupil.in_sight("#run")
        assert pupil.check() == "right"
        pupil.page.tap("#next-exercise")
    pupil.go("exercises").click(".card[value=jugs]")
    assert pupil.check(SOLUTIONS["jugs"]["fr"]) == "right"
    assert not pupil.page.is_visible("#next-exercise")
    with pupil.page.context.new_page() as page:
        later = Pupil(page).follow(server.address).go("exercises")
        assert later.text("#exercises-progress") == "4 réussis sur 21"


@pytest.mark.parametrize("device", ["ui", "tablet"])
def test_with_no_board_an_exercise_shows_its_prints_and_then_its_code_beside_its_tree(
    request, device
):
    pupil = Pupil(request.getfixturevalue(device).page)
    pupil.go("exercises").click(".card[value=queens]")
    pupil.run()
    assert (pupil.prints(), pupil.in_sight("#prints")) == ("None", True)
    pupil.run(SOLUTIONS["queens"]["en"])
    assert pupil.in_sight("#tree-canvas") and pupil.in_sight("#statement")
    editor, line = (
        pupil.page.locator(one).first.bounding_box() for one in ("#editor", "#editor .cm-line")
    )
    assert editor["height"] >= 12 * line["height"]


def test_an_example_opens_beside_the_pupils_work_and_replaces_none(pupil):
    def open_fibonacci():
        pupil.click("#open-example-programs")
        pupil.click("#example-programs [value=fibonacci]")

    def sources():
        return pupil.page.evaluate("dedale.state.allDrafts.value.map((draft) => draft.source)")

    example = example_program("fibonacci", "en")
    pupil.write("# mine")
    open_fibonacci()
    open_fibonacci()
    pupil.run()
    assert (pupil.prints(), sorted(sources())) == ("5", [example, "# mine"])
    pupil.write("# my Fibonacci")
    open_fibonacci()
    assert (pupil.source(), sorted(sources())) == (example, [example, "# mine", "# my Fibonacci"])
    pupil.click("#open-example-programs")
    assert faults_in_both_themes(pupil.page) == []


@pytest.mark.parametrize(("device", "theme"), [("ui", "dark"), ("tablet", "light")])
def test_a_whole_exercise_with_nothing_for_axe_to_find(request, device, theme):
    pupil = Pupil(request.getfixturevalue(device).page)
    assert faults_in(theme, pupil.go("exercises").page) == []
    pupil.click(".card[value=neighbours]")
    for count in (1, 2):
        pupil.click("#hint")
        assert len(pupil.texts("#hints button")) == count
    assert faults_in(theme, pupil.page) == []
    assert (pupil.check(MISTAKES["neighbours"]["en"]), faults_in(theme, pupil.page)) == (
        "wrong",
        [],
    )
    pupil.click("#exercise-board")
    pupil.run("x = input(\n")
    assert faults_in(theme, pupil.page) == []
    assert (pupil.check(SOLUTIONS["neighbours"]["en"]), faults_in(theme, pupil.page)) == (
        "right",
        [],
    )
    pupil.click("#programs")
    assert faults_in(theme, pupil.page) == []
    pupil.press("Escape")
    assert faults_in(theme, pupil.as_teacher().page) == []
    pupil.click("#write-exercise")
    pupil.choose("#template", "tree")
    assert faults_in(theme, pupil.page) == []


def test_an_untouched_starter_follows_the_language(pupil):
    pupil.go("exercises").click(".card[value=shortest]")
    pupil.click("#language")
    assert "def resoudre" in pupil.shown_code()
    pupil.write("def mine(): pass").click("#language")
    assert pupil.shown_code() == "def mine(): pass"


def test_with_a_verdict_and_two_hints_a_tablet_shows_the_line_at_fault_and_play(tablet):
    tablet.go("exercises").click(".card[value=dijkstra]")
    tablet.click("#hint", times=2)
    assert tablet.check(MISTAKES["dijkstra"]["en"]) == "wrong"
    tablet.click("#hints button")
    assert tablet.text("#editor .faulty") == "if near not in best:"
    parts = ["#editor .faulty", "#verdict", "#hint-text", "#restart", "#stage", "#play"]
    assert [part for part in parts if not tablet.in_sight(part)] == []
    editor, line = (
        tablet.page.locator(one).bounding_box() for one in ("#editor", "#editor .faulty")
    )
    assert editor["height"] >= 16 * line["height"]


def test_a_crash_is_shown_on_its_line_in_the_first_program(pupil):
    pupil.run(BFS.replace("path.insert", "path.insrt"))
    assert pupil.text("#editor .faulty") == "path.insrt(0, cell)"
    assert (pupil.check(), "Line 29" in pupil.text("#verdict")) == ("wrong", True)


def test_the_top_level_always_prints_and_the_pupil_chooses_what_is_played(pupil):
    pupil.go("exercises").click(".card[value=shortest]")
    assert "That is right" in pupil.run(
        SOLUTIONS["shortest"]["en"] + "print(path_to(1, {1: None}))\n"
    )
    assert pupil.text("#prints") == "[1]"
    pupil.choose("#played", "path_to 0")
    assert pupil.text("#sentence").startswith("The call returns [(0, 0)]. That is right.")
    pupil.choose("#played", "")
    assert (pupil.text("#sentence"), pupil.text("#prints")) == ("The program has ended.", "[1]")
    pupil.click("#exercise-board")
    assert (pupil.page.input_value("#played"), pupil.in_sight("#stage")) == ("solve", True)
    pupil.check(SOLUTIONS["shortest"]["en"].replace("[cell] + path", "[cell]"))
    assert pupil.page.input_value("#played").startswith("path_to")
    pupil.check(SOLUTIONS["shortest"]["en"])
    assert pupil.page.input_value("#played") == "solve"


def test_work_comes_back_to_its_exercise_in_a_file_and_an_unrelated_file_does_not(pupil, tablet):
    pupil.go("exercises").click(".card[value=way_out]")
    name, saved = pupil.write(SOLUTIONS["way_out"]["en"]).saved("#save-program")
    home = tablet.go("code")
    home.choose_files("#code-file", {name: saved})
    assert (home.source(), home.text("#exercise-place")) == (
        SOLUTIONS["way_out"]["en"],
        "Exercise 8 of 21",
    )
    assert (home.check(), home.go("exercises").text("#exercises-progress")) == (
        "right",
        "1 of 21 passed",
    )
    home.click(".card[value=way_out]")
    assert home.source() == SOLUTIONS["way_out"]["en"]
    home.choose_files("#code-file", {"other.py": b"def mean(marks): pass"})
    assert not home.page.is_visible("#statement")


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
    assert (pupil.source(), pupil.text("#exercise-place")) == (starter, "Exercise 9 of 21")
    assert arrive(with_code, python=False).source() == "# my solution"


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
