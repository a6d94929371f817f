import json
import re

import pytest

from dedale.engine.requests import content_of
from dedale.language import LANGUAGES
from dedale.page.exercises import exercises
from tests.exercises import MISTAKES, SOLUTIONS, STARTERS
from tests.learner.running import check, said, watch

EXERCISES = {exercise["id"]: exercise for exercise in json.loads(json.dumps(exercises()))}
MAX_LINE, MAX_LINES = 64, 29
SAID_OF_MISTAKE = {
    "neighbours": "runs off the grid",
    "way_out": "does not end",
    "shortest": "takes the last item",
    "backtracking": "are not neighbours",
    "breadth_first": "twice",
    "depth_first": "leaves out",
    "dijkstra": "where the cheapest costs",
    "astar": "where the cheapest costs",
}

each_exercise = pytest.mark.parametrize(
    ("name", "language"), [(name, language) for name in EXERCISES for language in LANGUAGES]
)


def checked(name, source):
    exercise = EXERCISES[name]
    return check(
        source, *exercise["promises"], task=exercise["task"], shortest=exercise["shortest"]
    )


def watched(name, source):
    usual = {"alphabetical": False, "diagonal": False, "order": "RDLU"}
    board = content_of(EXERCISES[name]["board"] | usual)
    return watch(source, board, task=EXERCISES[name]["task"])


def prose_of(name, language):
    words = EXERCISES[name]["words"][language]
    return [words["title"], words["statement"], *words["hints"]]


def test_there_are_eight_and_each_has_the_same_fields():
    fields = ["id", "task", "shortest", "promises", "board", "words"]
    assert [list(exercise) for exercise in exercises()] == [fields] * 8


@each_exercise
def test_the_solution_is_right_and_its_search_is_shown(name, language):
    assert checked(name, SOLUTIONS[name][language]).kind == "right"
    run = watched(name, SOLUTIONS[name][language])
    assert "That is right" in said(run.trace.outcome) and len(run.visits) > 5


@each_exercise
def test_the_starter_runs_and_is_wrong_on_its_own_board_too(name, language):
    assert checked(name, STARTERS[name][language]).kind == "wrong"
    trace = watched(name, STARTERS[name][language]).trace
    assert not trace.failed and "That is right" not in said(trace.outcome)


@each_exercise
def test_a_usual_mistake_is_wrong_and_is_explained(name, language):
    verdict = checked(name, MISTAKES[name][language])
    assert verdict.kind == "wrong"
    assert SAID_OF_MISTAKE[name] in said(filter(None, [verdict.reason, verdict.cause]))


@pytest.mark.parametrize("name", EXERCISES)
def test_the_usual_mistake_shows_on_the_exercises_board(name):
    assert "That is right" not in said(watched(name, MISTAKES[name]["fr"]).trace.outcome)


def test_only_the_count_of_visits_tells_astar_from_dijkstra():
    astar = SOLUTIONS["astar"]["en"]
    dijkstra = astar.replace("return rows + columns", "return 0")
    assert checked("astar", dijkstra).kind == "right"
    assert len(watched("astar", astar).visits) < 2 / 3 * len(watched("astar", dijkstra).visits)


@each_exercise
def test_it_fits_on_a_tablet(name, language):
    words = EXERCISES[name]["words"][language]
    assert 2 <= len(re.findall(r"[.?](?: |$)", words["statement"])) <= 4
    assert len(words["hints"]) in (3, 4)
    assert len(words["starter"].splitlines()) <= MAX_LINES
    code = words["starter"] + SOLUTIONS[name][language]
    assert [line for line in code.splitlines() if len(line) > MAX_LINE] == []


@each_exercise
def test_code_in_the_words_is_closed_and_uses_the_solutions_names(name, language):
    known = {*re.findall(r"\w+", SOLUTIONS[name][language])}
    for text in prose_of(name, language):
        assert text.count("`") % 2 == 0
        assert {*re.findall(r"[^\W\d]+", " ".join(text.split("`")[1::2]))} <= known


@pytest.mark.parametrize("name", EXERCISES)
def test_french_never_breaks_a_line_before_high_punctuation(name):
    texts = [re.sub(r"`[^`]*`", "code", text) for text in prose_of(name, "fr")]
    texts += re.findall(r"#.*", STARTERS[name]["fr"])
    assert [text for text in texts if re.search(r"[^\xa0][:;!?]|'", text)] == []
