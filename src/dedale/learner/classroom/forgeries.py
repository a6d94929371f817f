"""A program can forge its own verdict, but it must not spoil the whole class's table."""

import json

from dedale.language import LANGUAGES, Sentence
from dedale.learner import hosting
from dedale.learner.checking.verdict import Exercise, Verdict
from dedale.learner.classroom.marks import Marks, as_object, row_of
from dedale.learner.classroom.report import Report
from dedale.marking.verdicts import UNJUDGED
from dedale.programs.jobs import Course
from dedale.programs.program import Program


def readable_verdict(program: Program, exercise: Exercise) -> Course[Verdict]:
    try:
        verdict = yield from hosting.checking(program, exercise)
        for language in LANGUAGES:
            json.dumps([row_of("", verdict, language), as_object("", verdict, language)])
            Report(Marks({"": verdict}), language).html("", exercise)
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError):
        return Verdict(UNJUDGED, Sentence("unjudged.lost"))
    return verdict
