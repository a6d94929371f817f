"""Says in one plain sentence why an attempt is wrong, and on which line."""

import ast
import inspect
from typing import NamedTuple

from dedale.language import Sentence
from dedale.marking.exercises.handout import PRINTED, RETURNED, Case
from dedale.marking.exercises.properties import PROPERTIES
from dedale.marking.exercises.trial import Attempt, FunctionTrial
from dedale.marking.exercises.values import written
from dedale.programs.errors import explain
from dedale.programs.errors.confinement import is_due_to_confinement
from dedale.programs.errors.failure import learner_tracebacks
from dedale.programs.errors.wording import words_for
from dedale.programs.faults import Fault
from dedale.programs.recording.texts import printable
from dedale.programs.running.loading import error_defining, failures_in
from dedale.programs.running.modules import Modules
from dedale.programs.running.surroundings import Stop, is_stop

MAX_ANSWER = 400  # letters
MAX_CASES_TRIED = 30


class Reason(NamedTuple):
    sentence: Sentence
    line: int = 0
    message: str = ""  # Python's own


def is_no_fault(error: BaseException | None) -> bool:
    """An error may only show that a module is lacking or unreadable, or a limit of ours."""
    is_missing = isinstance(error, ModuleNotFoundError | SyntaxError)
    return error is not None and (is_missing or is_due_to_confinement(error))


def reason_for_error(error: BaseException, modules: Modules) -> Reason:
    sentence, message = words_for(error, modules.sources)
    place = explain(error, modules.sources)
    return Reason(sentence, place.line if place.path == modules.program.path else 0, message)


def reason_missing(trial: FunctionTrial) -> tuple[Reason, bool]:
    """It tells why the file has no such function, and whether that is the pupil's doing."""
    function, file = trial.function, trial.file
    if error := error_defining(function.name.partition(".")[0], failures_in(file.failed())):
        return reason_for_error(error, file.modules), not is_no_fault(error)
    key = "marked.missing_method" if "." in function.name else "marked.missing"
    wanted = f"{function.name}({function.parameters})"
    return Reason(Sentence(key, {"wanted": wanted})), True


def reason_for(attempt: Attempt, trial: FunctionTrial) -> Reason:
    error, modules = attempt.error, trial.file.modules
    named: dict[str, object] = {"name": trial.name, "line": line_of(trial)}
    if error is None:
        if gives_nothing(attempt, trial):
            key = "marked.prints" if attempt.printed else "marked.no_return"
            line = (print_line(trial) if attempt.printed else 0) or line_of(trial)
            return Reason(Sentence(key, named | {"line": line}), line)
        assert attempt.fault
        return Reason(attempt.fault)
    if attempt.is_endless and isinstance(error, Stop):
        line = endless_line(error, modules)
        return Reason(Sentence("marked.endless" if line else Fault.ENDLESS, {"line": line}), line)
    if is_stop(error, Fault.INPUT):
        line = reason_for_error(error, modules).line
        return Reason(Sentence("marked.input", named | {"line": line}), line)
    if isinstance(error, SystemExit):
        line = reason_for_error(error, modules).line
        return Reason(Sentence("marked.exits", named | {"line": line}), line)
    if not learner_tracebacks(error, modules.sources):
        if attempt.case.arguments is None:
            message = "" if isinstance(error, AssertionError) else explain(error, {}).message
            return Reason(Sentence("marked.assert"), 0, message)
        if attempt.arguments and not takes(trial, attempt):
            wanted = f"{trial.name}({trial.function.parameters})"
            return Reason(Sentence("marked.parameters", named | {"wanted": wanted}), line_of(trial))
    return reason_for_error(error, modules)


def gives_nothing(attempt: Attempt, trial: FunctionTrial) -> bool:
    """A search may mean that there is no path, so it is first tried on other boards."""
    if attempt.returned is not None or attempt.case.channel != RETURNED:
        return False
    if attempt.explanation and not attempt.printed:
        return False
    if trial.function.compare not in PROPERTIES:
        return True
    return all(trial.run(case).returned is None for case in trial.function.cases[:MAX_CASES_TRIED])


def takes(trial: FunctionTrial, attempt: Attempt) -> bool:
    try:
        inspect.signature(trial.call).bind(*attempt.arguments)
    except TypeError:
        return False
    return True


def definition_of(trial: FunctionTrial) -> ast.FunctionDef | None:
    """It finds the last definition in the file that has the function's name."""
    nodes = ast.walk(ast.parse(trial.file.modules.program.source))
    name = trial.name.rpartition(".")[2]
    named = [node for node in nodes if isinstance(node, ast.FunctionDef) and node.name == name]
    return named[-1] if named else None


def line_of(trial: FunctionTrial) -> int:
    definition = definition_of(trial)
    return definition.lineno if definition else 0


def print_line(trial: FunctionTrial) -> int:
    definition = definition_of(trial)
    names = (node for node in ast.walk(definition or ast.Pass()) if isinstance(node, ast.Name))
    return max((name.lineno for name in names if name.id == "print"), default=0)


def is_in_recursion(error: BaseException, trial: FunctionTrial) -> bool:
    tracebacks = learner_tracebacks(error, trial.file.modules.sources)
    return len({traceback.tb_frame.f_code for traceback in tracebacks}) < len(tracebacks)


def endless_line(error: BaseException, modules: Modules) -> int:
    """The innermost `while` under way is blamed, since the stop often falls in a harmless line."""
    program = modules.program
    loops = [node for node in ast.walk(ast.parse(program.source)) if isinstance(node, ast.While)]
    lines = [
        traceback.tb_lineno
        for traceback in learner_tracebacks(error, {program.path: program.source})
    ]
    for line in reversed(lines):
        around = [loop.lineno for loop in loops if loop.lineno <= line <= (loop.end_lineno or 0)]
        if around:
            return max(around)
    return lines[0] if lines else 0


def answer_text(attempt: Attempt) -> str | None:
    if attempt.error is not None:
        return None
    try:
        return as_shown(written(attempt.answer), attempt.case)
    except (Stop, Exception):  # it is too deep, or too large a number
        return "…"


def as_shown(value: str, case: Case) -> str:
    """What is printed is shown with no quotes, as a console shows it, but on one line."""
    if case.channel == PRINTED and value:
        value = " ⏎ ".join(ast.literal_eval(value).strip().splitlines())
    return shortened(value)


def shortened(text: str) -> str:
    return printable(text.replace("\n", "; "), MAX_ANSWER)
