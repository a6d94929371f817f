"""The two things that a child is asked to do: check a program, or record it on one maze."""

import os
import threading
from dataclasses import replace
from pathlib import Path
from typing import Any

from dedale.formats.hints import Hints
from dedale.formats.load import read_file
from dedale.formats.source import Source
from dedale.language import DedaleError, Sentence
from dedale.learner.checking.mazes import Promises
from dedale.learner.checking.verdict import Verdict
from dedale.learner.program import Program
from dedale.learner.watching.recording import Recording
from dedale.maze import Maze
from dedale.runner.process import run_child
from dedale.trace import Trace

CHECK_PATIENCE, WATCH_PATIENCE = 3, 12
MAX_SOURCE_BYTES = 2**20


def open_program(name: str, **options: Any) -> Program:
    data = read_file(name)
    if len(data) > MAX_SOURCE_BYTES:
        raise DedaleError("error.file_too_big", limit=1)
    return Program(
        os.path.abspath(name), Source(data, Hints()).text.removeprefix("\ufeff"), **options
    )


def check(
    program: Program, promises: Promises, shortest: bool, stop: threading.Event | None = None
) -> Verdict:
    job = {"program": program, "promises": promises, "shortest": shortest}
    result, failure = run_child(job, CHECK_PATIENCE, stop)
    if not isinstance(result, Verdict):
        return Verdict(
            False, result if isinstance(result, Sentence) else Sentence(failure or "fault.died")
        )
    return (
        replace(result, reason=Sentence(failure))
        if failure and result.reason.key == "fault.died"
        else result
    )


def watch(program: Program, maze: Maze) -> Trace:
    """The trace of a run. Where there was none, an empty trace that says why."""
    blank = Recording(
        maze, program.conventions, Path(program.path).name, program.path, program.source
    )
    maze.ends()
    result, failure = run_child({"program": program, "maze": maze}, WATCH_PATIENCE)
    if isinstance(result, Trace):
        return result
    why = result if isinstance(result, Sentence) else Sentence(failure or "fault.died")
    line = why.values.get("line", 0)
    return blank.stopped(why, line - 1 if isinstance(line, int) else -1)
