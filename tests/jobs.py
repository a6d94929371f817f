"""Runs the jobs of a watch or a check in this process, which is far quicker than in a child."""

import os
import tempfile
from contextlib import chdir
from pathlib import Path

from dedale import Graph, load
from dedale.hosts.jobs import courses
from dedale.hosts.jobs.messages import decode, encode
from dedale.hosts.jobs.table import JOBS
from dedale.language import DedaleError
from dedale.marking.checks.verdict import Rules
from dedale.marking.problems import Promises
from dedale.programs.jobs import End
from dedale.programs.program import Program
from dedale.programs.watching.choosing import Choice


def hosted(course):
    try:
        job = next(course)
        while True:
            try:
                result = JOBS[job.name](id, job.program, *decode(encode(job.arguments)))
            except DedaleError as error:
                result = error.sentence
            job = course.send(End(decode(encode(result))))
    except StopIteration as end:
        return end.value


def within_folder(make_course, source, files, options):
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for name, text in (files or {}).items():
            Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return hosted(make_course(Program(os.path.abspath("pupil.py"), source, **options)))


def watch(source, board=None, choice=None, files=None, **options):
    boards = [board] if board else [load("corridor"), load("lettered")]

    def course(program):
        return courses.watching(program, boards, board is None, choice or Choice(), {})

    return within_folder(course, source, files, options)


def traced(source, board=None):
    """The trace of its `solve` on that board, or else of the file as it runs."""
    world = "graph" if isinstance(board, Graph) else "grid"
    return watch(source, board, call=f"solve({world}, start, goal)" if board else None).trace


def check(source, *promised, task="path", shortest=False, files=None, **options):
    rules = Rules(task, shortest, Promises(**dict.fromkeys(promised, True)))
    return within_folder(lambda program: courses.checking(program, rules), source, files, options)


def said(sentences):
    return " ".join(sentence.text("en") for sentence in sentences)
