"""Watches one call of an exercise's function, made just as the marking makes it."""

from dataclasses import replace

from dedale.language import Sentence
from dedale.marking.calls.caller import Run
from dedale.marking.calls.forms import Form, GraphForm, GraphTranslation, GridForm, translation
from dedale.marking.calls.outcome import Outcome
from dedale.marking.calls.watching import judged, spy_for, told_on_board
from dedale.marking.exercises.boards import Posed, pose
from dedale.marking.exercises.handout import Handout
from dedale.marking.exercises.judging import top_level_remarks
from dedale.marking.exercises.loading import LoadedFile, load_module
from dedale.marking.exercises.offers import Play
from dedale.marking.exercises.properties import PROPERTIES, answer_in
from dedale.marking.exercises.reasons import (
    answer_text,
    as_shown,
    reason_for,
    reason_for_error,
    reason_missing,
    shortened,
)
from dedale.marking.exercises.trial import Attempt, FunctionTrial
from dedale.marking.exercises.values import arguments_in
from dedale.programs.errors.failure import learner_tracebacks
from dedale.programs.program import Program
from dedale.programs.running.modules import Modules, syntax_error_in
from dedale.programs.running.surroundings import Stop, allow_depth, surroundings
from dedale.programs.watching.blame import lost_answer
from dedale.programs.watching.choosing import View
from dedale.programs.watching.ending import Ending
from dedale.programs.watching.own_data import remarks_on, watch_own
from dedale.programs.watching.session import Session
from dedale.programs.watching.telling import Watch, tell
from dedale.worlds.graph import Graph


def watch_play(program: Program, handout: Handout, played: Play, view: View) -> Watch:
    """The file's top level runs first, unseen but for what it prints."""
    if syntax_error_in(program):
        return watch_own(program, view)
    modules = Modules(program, load_module)
    with modules.installed():
        trial = FunctionTrial(LoadedFile(modules), handout, played.function)
        is_numbered = bool(played.function.boards and played.function.boards.numbered)
        posed = pose(played.board, is_numbered) if played.board else trial.posed_in(played.case)
        attempt = Attempt(played.case, posed)
        session = Session(modules.sources, view, posed.problem.world.size if posed else None)
        trial.reload(session.tracer.log.print)
        run = run_on(posed, attempt) if posed else None
        if trial.name:
            follow(attempt, trial, session, run)
        ending = ending_of(attempt, trial, session, run)
        add_top_level(ending, trial)
        call = f"{trial.name}({trial.parameters()})" if run else trial.call_text(played.case)
        said = [Sentence("inferred.call", {"code": shortened(call)}), *remarks_on(modules)]
        if not run:
            return tell(session, ending, said)
        watch = told_on_board(session, run, ending, said)
    assert watch.trace.observed
    observed = replace(watch.trace.observed, own_data=played.board is None)
    return replace(watch, trace=replace(watch.trace, observed=observed))


def run_on(posed: Posed, attempt: Attempt) -> Run:
    table = arguments_in(attempt.case.arguments or "")[0]
    is_graph = isinstance(posed.problem.board, Graph) or isinstance(table, dict)
    form: Form = GraphForm() if is_graph else GridForm()
    handing = translation(form, posed.problem)
    if isinstance(handing, GraphTranslation):
        handing.nodes = posed.nodes
    return Run(handing)


def follow(attempt: Attempt, trial: FunctionTrial, session: Session, run: Run | None) -> None:
    spy = spy_for(run.translation.form, run.problem, session.tracer) if run else None
    try:
        with surroundings():
            trial.prepare(attempt, None if trial.function.build else spy)
    except (Stop, Exception) as error:
        attempt.error = trial.file.cause_of(error)
        return

    def action() -> object:
        allow_depth(run.problem.world.size if run else 0)
        return attempt.action()

    printed = session.tracer.log.printed
    earlier = len(printed)
    attempt.returned = session.follow(action, None)
    attempt.printed = printed[earlier:]
    attempt.error = session.error and trial.file.cause_of(session.error)
    if run:
        run.data, run.result = attempt.arguments[0], attempt.returned


def ending_of(attempt: Attempt, trial: FunctionTrial, session: Session, run: Run | None) -> Ending:
    error = attempt.error
    if not trial.name:
        return Ending([reason_missing(trial)[0].sentence], "retreating", failed=True)
    if session.stopped:
        return session.stopped
    if error:
        is_usual = isinstance(error, Exception) and learner_tracebacks(error, session.sources)
        if is_usual:
            return session.ending(error)
        reason = reason_for(attempt, trial)
        blamed = [reason.line - 1] if reason.line else []
        return Ending([reason.sentence], "retreating", True, blamed, error=reason.message)
    trial.judge(attempt)
    text = answer_text(attempt) or ""
    if run and attempt.posed and trial.function.compare in PROPERTIES:
        answer = replace(answer_in(attempt.answer, attempt.posed, trial.function), text=text)
        ending = judged(Outcome(run.problem, answer, attempt.mistake), run, session)
    else:
        ending = compared(attempt, trial, text)
    if (
        attempt.fault
        and attempt.answer is None
        and not (ending.blamed or session.observer.is_partial)
    ):
        ending.blame(lost_answer(session.tracer))
    return ending


def compared(attempt: Attempt, trial: FunctionTrial, answer: str) -> Ending:
    """On a board that the solution was not run on, there is no verdict."""
    case = attempt.case
    if case.arguments is None and not case.expected:
        return Ending([Sentence("play.holds")], "found")
    said = Sentence(f"play.{case.channel}", {"answer": answer})
    if not case.expected:
        return Ending([said])
    if attempt.is_right:
        return Ending([said, Sentence("play.right")], "found")
    key = "play.one_of" if trial.has_many_answers(case) else "play.expected"
    why = [attempt.fault] if attempt.fault and attempt.explanation else []
    right_answer = Sentence(key, {"answer": as_shown(case.expected, case)})
    return Ending([said, right_answer, *why], "retreating")


def add_top_level(ending: Ending, trial: FunctionTrial) -> None:
    """A statement of the file's own that failed is told too, unless it failed on the same line."""
    for statement in trial.file.failed()[:1]:
        assert statement.error
        line = reason_for_error(statement.error, trial.file.modules).line - 1
        if not ending.blamed and not ending.failed and line >= 0:
            ending.sentences[:0], ending.blamed = top_level_remarks(trial.file), [line]
        elif line not in ending.blamed:
            ending.sentences += top_level_remarks(trial.file)
