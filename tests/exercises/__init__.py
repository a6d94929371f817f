"""For each exercise and language: its starter, its solution, and that with a usual mistake.

An exercise's file here has the edits that turn the solution into the mistake. It may also
have other right answers, in English, whose functions take the place of the solution's.
"""

import tomllib
from pathlib import Path

from dedale.language import LANGUAGES
from dedale.language.exercises import FIRST, NAMES, exercise_file
from dedale.marking.exercises.our_exercises import our_words
from dedale.marking.exercises.teachers_file import TeachersFile


def for_each(make):
    return {name: {language: make(name, language) for language in LANGUAGES} for name in NAMES}


def file_of(name):
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


def other_right_answers(name):
    return [SOLUTIONS[name]["en"] + right["code"] for right in file_of(name).get("right", [])]


def with_mistake(name, language):
    source = SOLUTIONS[name][language]
    for edit in file_of(name)["mistake"][language]:
        assert source.count(edit["old"]) == 1, edit["old"]
        source = source.replace(edit["old"], edit["new"])
    return source


# Their answers are judged by a property of paths or of traversals.
SEARCH_NAMES = (
    *("neighbours", "way_out", "shortest", "backtracking"),
    *("breadth_first", "depth_first", "dijkstra", "astar"),
)
FIRST_PROGRAM = our_words(FIRST, "en").starter
STARTERS = for_each(lambda name, language: our_words(name, language).starter)
SOLUTIONS = for_each(lambda *which: TeachersFile(exercise_file(*which)).solution())
MISTAKES = for_each(with_mistake)
