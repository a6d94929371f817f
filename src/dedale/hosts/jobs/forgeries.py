"""A program can forge its own verdict, but it must not spoil the whole class's table."""

import json

from dedale.hosts.jobs import courses
from dedale.language import LANGUAGES, Sentence
from dedale.marking.checks.verdict import Rules, Verdict
from dedale.marking.classroom.json_objects import objects_of
from dedale.marking.classroom.marks import Marks, PupilRow
from dedale.marking.classroom.report import Report
from dedale.marking.classroom.table import csv_row
from dedale.marking.classroom.wording import Wording
from dedale.marking.verdicts import UNJUDGED
from dedale.programs.jobs import Course
from dedale.programs.program import Program


def readable_verdict(program: Program, rules: Rules) -> Course[Verdict]:
    try:
        verdict = yield from courses.checking(program, rules)
        row = PupilRow("", verdict)
        for wording in map(Wording, LANGUAGES):
            json.dumps([csv_row(row, wording), objects_of(row, "", wording)])
            Report(Marks(rules, [row]), wording).html("")
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError):
        return Verdict(UNJUDGED, Sentence("unjudged.lost"))
    return verdict
