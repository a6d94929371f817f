"""For each exercise and language: its starter, its solution, and that with a usual mistake.

An exercise's file here has the edits that turn the solution into the mistake.
"""

import tomllib
from pathlib import Path

from dedale.language import LANGUAGES
from dedale.language.exercises import FIRST, NAMES, exercise_file
from dedale.marking.exercises.our_exercises import our_words
from dedale.marking.exercises.teachers_file import TeachersFile


def for_each(make):
    return {name: {language: make(name, language) for language in LANGUAGES} for name in NAMES}


def with_mistake(name, language):
    source, file = SOLUTIONS[name][language], Path(__file__).with_name(f"{name}.toml")
    for edit in tomllib.loads(file.read_text(encoding="utf-8"))["mistake"][language]:
        assert source.count(edit["old"]) == 1, edit["old"]
        source = source.replace(edit["old"], edit["new"])
    return source


FIRST_PROGRAM = our_words(FIRST, "en").starter
STARTERS = for_each(lambda name, language: our_words(name, language).starter)
SOLUTIONS = for_each(lambda *which: TeachersFile(exercise_file(*which)).solution())
MISTAKES = for_each(with_mistake)
