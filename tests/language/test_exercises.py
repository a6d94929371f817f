import re

import pytest

from dedale.language import LANGUAGES
from dedale.language.exercises import NAMES
from dedale.marking.exercises.our_exercises import our_exercise, our_words
from tests.exercises import MISTAKES, SOLUTIONS, STARTERS
from tests.jobs import said
from tests.marking.exercises.running import mark, play, words

MAX_LINE, MAX_LINES = 64, 29
SAID_OF_MISTAKE = {
    "neighbours": "wraps round",
    "way_out": "again and again",
    "shortest": "takes the last item",
    "backtracking": "never taken off",
    "breadth_first": "twice",
    "depth_first": "leaves out",
    "dijkstra": "the first way found is kept",
    "astar": "where the cheapest costs",
}

each_exercise = pytest.mark.parametrize(
    ("name", "language"), [(name, language) for name in NAMES for language in LANGUAGES]
)


def watched(name, source):
    exercise = our_exercise(name, "en")
    return play(source, exercise, None, exercise.handout.board)


def prose_of(name, language):
    handout = our_words(name, language)
    return [handout.title, handout.statement, *handout.hints]


@pytest.mark.parametrize("name", NAMES)
def test_both_languages_ask_the_same_and_know_each_others_names(name):
    french, english = (our_exercise(name, language).handout for language in LANGUAGES)
    assert french.board == english.board
    for one, other in zip(french.functions, english.functions, strict=True):
        assert (one.alias or one.name, one.cases, one.points) == (
            other.name,
            other.cases,
            other.points,
        )
    assert mark(SOLUTIONS[name]["en"], our_exercise(name, "fr")).kind == "right"


@each_exercise
def test_the_solution_is_right_and_its_search_is_shown(name, language):
    assert mark(SOLUTIONS[name][language], name).kind == "right"
    run = watched(name, SOLUTIONS[name][language])
    assert "That is right" in said(run.trace.outcome) and len(run.visits) > 5


@each_exercise
def test_the_starter_runs_and_is_wrong_on_its_own_board_too(name, language):
    assert mark(STARTERS[name][language], name).kind == "wrong"
    trace = watched(name, STARTERS[name][language]).trace
    assert not trace.failed and "That is right" not in said(trace.outcome)


@each_exercise
def test_a_usual_mistake_is_wrong_and_is_explained(name, language):
    verdict = mark(MISTAKES[name][language], name)
    assert verdict.kind == "wrong"
    assert SAID_OF_MISTAKE[name] in words(verdict)


@pytest.mark.parametrize("name", NAMES)
def test_the_usual_mistake_shows_on_the_exercises_board(name):
    assert "That is right" not in said(watched(name, MISTAKES[name]["fr"]).trace.outcome)


def test_the_estimate_of_astar_saves_visits_on_its_board():
    astar = SOLUTIONS["astar"]["en"]
    dijkstra = astar.replace("return rows + columns", "return 0")
    assert len(watched("astar", astar).visits) < 2 / 3 * len(watched("astar", dijkstra).visits)


@each_exercise
def test_it_fits_on_a_tablet(name, language):
    handout = our_words(name, language)
    assert 2 <= len(re.findall(r"[.?](?:\s|$)", handout.statement)) <= 4
    assert len(handout.hints) in (3, 4)
    assert len(handout.starter.splitlines()) <= MAX_LINES
    code = handout.starter + SOLUTIONS[name][language]
    assert [line for line in code.splitlines() if len(line) > MAX_LINE] == []


@each_exercise
def test_code_in_the_words_is_closed_and_uses_the_solutions_names(name, language):
    known = {*re.findall(r"\w+", SOLUTIONS[name][language])}
    for text in prose_of(name, language):
        assert text.count("`") % 2 == 0
        assert {*re.findall(r"[^\W\d]+", " ".join(text.split("`")[1::2]))} <= known


@pytest.mark.parametrize("name", NAMES)
def test_french_never_breaks_a_line_before_high_punctuation(name):
    texts = [re.sub(r"`+[^`]*`+", "code", text) for text in prose_of(name, "fr")]
    texts += re.findall(r"#.*", STARTERS[name]["fr"])
    assert [text for text in texts if re.search(r"[^\xa0][:;!?]|'", text)] == []
