"""Tells an error or a stop in one sentence, with its line."""

from dedale.language import Sentence
from dedale.programs.errors.explanation import explain
from dedale.programs.faults import Fault
from dedale.programs.running.surroundings import Stop


def fault_of(error: BaseException) -> Fault:
    if isinstance(error, Stop):
        fault: Fault = error.args[0]
        return fault
    if isinstance(error, MemoryError):
        return Fault.MEMORY
    return Fault.MORE_INPUT if isinstance(error, EOFError) else Fault.CRASH


def words_for(error: BaseException, sources: dict[str, str]) -> tuple[Sentence, str]:
    """Ours, with its line; and Python's."""
    explanation = explain(error, sources)
    values: dict[str, object] = {"line": explanation.line, "why": explanation.sentence}
    if (fault := fault_of(error)) != Fault.CRASH:
        message = "" if isinstance(error, Stop) else explanation.message
        return Sentence(fault, {"line": explanation.line}), message
    if explanation.path and explanation.path != next(iter(sources)):
        name = explanation.path.replace("\\", "/").rpartition("/")[2]
        return Sentence("fault.crash_in", values | {"name": name}), explanation.message
    return Sentence(
        Fault.CRASH if explanation.line else "fault.crash_outside", values
    ), explanation.message
