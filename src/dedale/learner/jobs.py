"""What a process of its own may be asked to do with a learner's file, whoever hosts it."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from dedale.graph import Graph
from dedale.language import DedaleError, Sentence
from dedale.learner.calling.caller import Caller
from dedale.learner.calling.convention import Convention
from dedale.learner.checking.verdict import Rules, Verdict
from dedale.learner.messages import RESULT, encode
from dedale.learner.watching.choosing import Choice
from dedale.learner.watching.conventions import convention_for, need_of
from dedale.learner.watching.declared import play
from dedale.learner.watching.given import watch_given
from dedale.learner.watching.own_data import watch_own
from dedale.learner.watching.telling import Watch
from dedale.marking.judging import mark
from dedale.marking.preparing import review
from dedale.marking.problems import Problem
from dedale.marking.verdicts import UNJUDGED
from dedale.maze import Maze
from dedale.programs.errors.wording import words_for
from dedale.programs.jobs import Report
from dedale.programs.program import Program
from dedale.programs.running.loading import load_sibling
from dedale.programs.running.modules import Modules, syntax_error_in


@contextmanager
def loaded(program: Program, report: Report) -> Iterator[Caller]:
    modules = Modules(program, load_sibling)
    with modules.installed():
        yield Caller(modules, report)


def on_own_data(report: Report, program: Program, choice: Choice) -> Watch:
    return watch_own(program, choice)


def on_board(
    report: Report,
    program: Program,
    board: Maze | Graph,
    convention: Convention | None,
    choice: Choice,
) -> Watch | None:
    """None if it cannot be given such a board. The convention is looked for unless it is known."""
    if syntax_error_in(program):
        return watch_own(program, choice)
    with loaded(program, report) as caller:
        convention = convention or convention_for(caller, need_of(board))
        return watch_given(caller, convention, board, choice) if convention else None


def conventions(report: Report, program: Program, needs: list[str]) -> list[Convention | None]:
    found: list[Convention | None] = [None] * len(needs)
    if not syntax_error_in(program):
        with loaded(program, report) as caller:
            for place, need in enumerate(needs):
                found[place] = convention_for(caller, need)
    return found


def judge(report: Report, program: Program, rules: Rules) -> Verdict:
    from dedale.learner.checking.demo import with_own_crash
    from dedale.learner.checking.judging import Judge

    if error := syntax_error_in(program):
        sentence, message = words_for(error, {program.path: program.source})
        return Verdict(
            UNJUDGED, sentence, remarks=[Sentence("check.python_says", {"message": message})]
        )
    with loaded(program, report) as caller:
        verdict = Judge(caller, rules).verdict()
        report(verdict)  # it stands, even if the file's own run takes the process down
        return with_own_crash(verdict, caller)


def confirm(
    report: Report,
    program: Program,
    rules: Rules,
    convention: Convention,
    board: Maze | Graph,
) -> Sentence | None:
    """The fault on that one board, in a process that has seen no other."""
    from dedale.learner.checking.attempts import Attempts, ample_steps

    with loaded(program, report) as caller:
        attempts, problem = Attempts(caller, convention, rules.shortest), Problem(board)
        caller.prepare(convention, problem)  # so that a slow import is not held against the board
        report(board)
        outcome = attempts.attempt(problem, ample_steps(problem))
        return outcome.fault if attempts.fails(outcome) else None


def demo(report: Report, program: Program) -> Verdict | None:
    from dedale.learner.checking.demo import demo_verdict

    with loaded(program, report) as caller:
        return demo_verdict(caller)


JOBS: dict[str, Callable[..., object]] = {
    job.__name__: job
    for job in (on_own_data, on_board, conventions, judge, confirm, demo, review, mark, play)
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
