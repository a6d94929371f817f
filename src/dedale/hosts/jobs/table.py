"""What a process of its own may be asked to do with a learner's file, whoever hosts it."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec

from dedale.hosts.jobs.messages import RESULT, encode
from dedale.language import DedaleError, Sentence
from dedale.marking.calls.caller import Caller
from dedale.marking.calls.convention import Convention
from dedale.marking.calls.watching import need_of, watch_given
from dedale.marking.checks.attempts import Attempts, ample_steps
from dedale.marking.checks.verdict import Rules, Verdict
from dedale.marking.exercises.handout import Handout
from dedale.marking.exercises.judging import mark
from dedale.marking.exercises.offers import Play
from dedale.marking.exercises.playing import watch_play
from dedale.marking.exercises.reviewing import review
from dedale.marking.problems import Problem
from dedale.marking.verdicts import UNJUDGED
from dedale.programs.errors.wording import words_for
from dedale.programs.jobs import Report
from dedale.programs.program import Program
from dedale.programs.running.loading import load_sibling
from dedale.programs.running.modules import Modules, syntax_error_in
from dedale.programs.watching.choosing import Choice, View
from dedale.programs.watching.own_data import watch_own
from dedale.programs.watching.telling import Watch
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze


@contextmanager
def loaded(program: Program, report: Report) -> Iterator[Caller]:
    modules = Modules(program, load_sibling)
    with modules.installed():
        yield Caller(modules, report)


def view_of(choice: Choice) -> View:
    """Guessing only adds to a run, which is shown all the same without it."""
    if not find_spec("dedale.guessing"):
        return View(choice)
    from dedale.guessing.boards.own import guesses

    return View(choice, guesses())


def play(report: Report, program: Program, handout: Handout, played: Play, choice: Choice) -> Watch:
    return watch_play(program, handout, played, view_of(choice))


def on_own_data(report: Report, program: Program, choice: Choice) -> Watch:
    return watch_own(program, view_of(choice))


def on_board(
    report: Report,
    program: Program,
    board: Maze | Graph,
    convention: Convention | None,
    choice: Choice,
) -> Watch | None:
    """None if it cannot be given such a board. The convention is looked for unless it is known."""
    from dedale.guessing.calls.for_board import convention_for

    if syntax_error_in(program):
        return watch_own(program, View())
    with loaded(program, report) as caller:
        convention = convention or convention_for(caller, need_of(board))
        return watch_given(caller, convention, board, view_of(choice)) if convention else None


def conventions(report: Report, program: Program, needs: list[str]) -> list[Convention | None]:
    from dedale.guessing.calls.for_board import convention_for

    if syntax_error_in(program):
        return [None] * len(needs)
    with loaded(program, report) as caller:
        return [convention_for(caller, need) for need in needs]


def judge(report: Report, program: Program, rules: Rules) -> Verdict:
    from dedale.guessing.verdicts.judging import Judge

    if error := syntax_error_in(program):
        sentence, message = words_for(error, {program.path: program.source})
        remarks = [Sentence("check.python_says", {"message": message})]
        return Verdict(UNJUDGED, sentence, remarks=remarks)
    with loaded(program, report) as caller:
        return Judge(caller, rules).verdict()


def confirm(
    report: Report, program: Program, rules: Rules, convention: Convention, board: Maze | Graph
) -> bool:
    """This says whether it fails on that board, in a process that has seen no other."""
    with loaded(program, report) as caller:
        attempts, problem = Attempts(caller, convention, rules.shortest), Problem(board)
        caller.prepare(convention, problem)  # so that a slow import is not held against the board
        report(board)
        return attempts.fails(attempts.attempt(problem, ample_steps(problem)))


def own_example(report: Report, program: Program) -> bool:
    """This says whether the file crashes as it is written, in a process that did nothing else."""
    from dedale.guessing.verdicts.own_example import own_crash

    with loaded(program, report) as caller:
        return own_crash(caller) is not None


JOBS: dict[str, Callable[..., object]] = {
    job.__name__: job
    for job in (on_own_data, on_board, conventions, judge, confirm, own_example, review, mark, play)
}


def perform(
    name: str, program: Program, arguments: Sequence[object], send: Callable[[str, bytes], object]
) -> None:
    """Sends each report with the name of its class, and in the end the result."""

    def report(message: object) -> None:
        send(type(message).__name__, encode(message))

    gc.set_threshold(100_000)  # a recording makes many objects, and frees none
    try:
        result = JOBS[name](report, program, *arguments)
    except DedaleError as error:
        result = error.sentence
    send(RESULT, encode(result))
