"""An exercise is declared, so it is marked and painted with `guessing/` removed."""

import sys

import pytest

from dedale.marking.exercises.our_exercises import our_exercise
from tests.exercises import MISTAKES, SOLUTIONS
from tests.jobs import check, watch
from tests.marking.exercises.running import mark, play


@pytest.fixture(autouse=True)
def no_guessing(monkeypatch):
    for name in ["dedale.guessing", *(n for n in sys.modules if n.startswith("dedale.guessing."))]:
        monkeypatch.setitem(sys.modules, name, None)


def test_it_is_truly_removed():
    with pytest.raises(ImportError):
        check("def solve(grid, start, goal): pass")


@pytest.mark.parametrize("name", ["shortest", "backtracking", "breadth_first"])
def test_an_exercise_is_marked_and_its_search_is_painted(name):
    exercise, solution = our_exercise(name, "en"), SOLUTIONS[name]["en"]
    verdicts = [mark(source, exercise).kind for source in (solution, MISTAKES[name]["en"])]
    assert verdicts == ["right", "wrong"]
    assert len(play(solution, exercise, None, exercise.handout.board).visits) > 3


def test_a_file_is_still_shown_as_it_ran():
    assert watch("print(6 * 7)").output == "42\n"
