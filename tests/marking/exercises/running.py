"""Reads, marks and plays exercises in this process."""

from dedale.hosts.jobs.courses import playing
from dedale.marking.exercises import jobs
from dedale.marking.exercises.our_exercises import our_exercise
from dedale.marking.exercises.wording import evidence, summary
from dedale.programs.watching.choosing import Choice
from tests.jobs import said, within_folder


def review(source):
    return within_folder(jobs.reviewing, source, None, {})


def exercise(source):
    reviewed = review(source)
    assert reviewed.mistake is None, reviewed.mistake.text("en")
    return reviewed.exercise


def mark(source, against, files=None):
    """Against an exercise, or one of ours by its name."""
    against = our_exercise(against, "en") if isinstance(against, str) else against
    return within_folder(lambda program: jobs.marking(program, against), source, files, {})


def play(source, against, offer=None, board=None):
    def course(program):
        return playing(program, against.handout, offer, board, Choice())

    return within_folder(course, source, None, {})


def kinds(marking):
    return {verdict.name: verdict.kind for verdict in marking.functions}


def words(marking):
    return said([*summary(marking), *(one for f in marking.functions for one in evidence(f))])
