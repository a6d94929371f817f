import re

import pytest

from dedale.language import LANGUAGES
from dedale.language.exercises import NAMES
from dedale.marking.exercises.our_exercises import our_board, our_exercise, our_words
from tests.exercises import MISTAKES, SEARCH_NAMES, SOLUTIONS, STARTERS, other_right_answers
from tests.jobs import said
from tests.marking.exercises.running import mark, play, words

MAX_LINE, MAX_LINES = 64, 29
SAID_OF_MISTAKE = {
    "power": "on line 3, the base case returns the wrong value",
    "palindrome": "on line 6, a value is worked out but not returned",
    "hanoi": "Move 3 takes a disc from peg A, which is empty",
    "height": "the number of all the nodes",
    "traversals": "on line 12, the function calls another one where it should call itself",
    "search_tree": "on line 8, a value is worked out but not returned",
    "flood_fill": "again and again",
    "components": "The vertex B is in your answer more than once",
    "cycle": "Going along an edge and straight back",
    "permutations": "line 6 keeps the list itself",
    "all_paths": "what line 2 appends is never taken off",
    "queens": "rows 0 and 1 are on the same diagonal",
    "jugs": "takes the last item",
    "neighbours": "wraps round",
    "way_out": "again and again",
    "shortest": "takes the last item",
    "backtracking": "never taken off",
    "breadth_first": "twice",
    "depth_first": "leaves out",
    "dijkstra": "the first way found is kept",
    "astar": "where the cheapest costs",
}
# These exercises have words of their own for it.
SAID_IN_FRENCH = {
    "hanoi": "Le coup 3 part de la tige A",
    "height": "la taille de l’arbre",
    "components": "Le sommet B figure 2 fois",
    "cycle": "Un aller-retour",
    "queens": "lignes 0 et 1 sont sur la même diagonale",
    "jugs": "Vous jouez 2 coups",
}
ON_BOARDS = [name for name in NAMES if our_board(name)]

each_exercise = pytest.mark.parametrize(
    ("name", "language"), [(name, language) for name in NAMES for language in LANGUAGES]
)


def watched(name, source):
    exercise = our_exercise(name, "en")
    return play(source, exercise, None, exercise.handout.board)


def is_shown_as_right(name, run):
    """With no board, Run plays the file's own call, and gives no verdict."""
    if name in ON_BOARDS:
        return "That is right" in said(run.trace.outcome)
    return run.output == watched(name, SOLUTIONS[name]["en"]).output


def cases_of(function):
    return [(case.arguments, case.expected, case.steps) for case in function.cases]


def prose_of(name, language):
    handout = our_words(name, language)
    return [handout.title, handout.statement, *handout.hints]


@pytest.mark.parametrize("name", NAMES)
def test_both_languages_ask_the_same_and_know_each_others_names(name):
    french, english = (our_exercise(name, language).handout for language in LANGUAGES)
    assert french.board == english.board
    for one, other in zip(french.functions, english.functions, strict=True):
        assert (one.alias or one.name, one.points) == (other.name, other.points)
        assert cases_of(one) == cases_of(other)
    assert mark(SOLUTIONS[name]["en"], our_exercise(name, "fr")).kind == "right"


@each_exercise
def test_the_solution_is_right_and_its_search_or_its_tree_is_shown(name, language):
    assert mark(SOLUTIONS[name][language], name).kind == "right"
    run = watched(name, SOLUTIONS[name][language])
    assert is_shown_as_right(name, run) and not run.trace.failed
    if name in ON_BOARDS:
        assert len(run.visits) >= 5
    else:
        assert 4 <= len(run.trace.tree) <= 20 and run.output


@pytest.mark.parametrize("name", [name for name in NAMES if name not in SEARCH_NAMES])
def test_other_right_answers_are_right(name):
    assert [mark(source, name).kind for source in other_right_answers(name)] == ["right"] * 2


@each_exercise
def test_the_starter_runs_and_is_wrong_on_its_own_board_too(name, language):
    assert mark(STARTERS[name][language], name).kind == "wrong"
    run = watched(name, STARTERS[name][language])
    assert not run.trace.failed and not is_shown_as_right(name, run)


@each_exercise
def test_a_usual_mistake_is_wrong_and_is_explained(name, language):
    verdict = mark(MISTAKES[name][language], name)
    assert verdict.kind == "wrong"
    assert SAID_OF_MISTAKE[name] in words(verdict)


@pytest.mark.parametrize("name", SAID_IN_FRENCH)
def test_a_french_exercise_explains_in_french(name):
    assert SAID_IN_FRENCH[name] in words(mark(MISTAKES[name]["fr"], our_exercise(name, "fr")))


# The board of `cycle` has one, so a function that sees cycles everywhere is right there.
@pytest.mark.parametrize("name", [name for name in NAMES if name != "cycle"])
def test_the_usual_mistake_shows_when_it_is_run(name):
    assert not is_shown_as_right(name, watched(name, MISTAKES[name]["fr"]))


def test_finding_no_solution_is_not_taken_for_a_missing_return():
    assert "finds no placement" in words(mark(STARTERS["queens"]["en"], "queens"))
    printing = SOLUTIONS["jugs"]["en"].replace("return path[state]", "print(path[state])")
    assert "prints, but returns nothing" in words(mark(printing, "jugs"))


def test_run_gives_the_exercises_own_explanation_too():
    run = watched("components", MISTAKES["components"]["en"])
    assert SAID_OF_MISTAKE["components"] in said(run.trace.outcome)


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
