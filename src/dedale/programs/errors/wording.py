"""Tells an error or a stop in one sentence, with its line."""

from dedale.language import Sentence
from dedale.programs.errors.explanation import explain
from dedale.programs.running.surroundings import Stop


def words_for(error: BaseException, sources: dict[str, str]) -> tuple[Sentence, str]:
    """Ours, with its line; and Python's."""
    explanation = explain(error, sources)
    values: dict[str, object] = {"line": explanation.line, "why": explanation.sentence}
    if isinstance(error, Stop):
        return Sentence(error.args[0], {"line": explanation.line}), ""
    if isinstance(error, MemoryError | EOFError):
        key = "fault.memory" if isinstance(error, MemoryError) else "fault.more_input"
        return Sentence(key, {"line": explanation.line}), explanation.message
    if explanation.path and explanation.path != next(iter(sources)):
        name = explanation.path.replace("\\", "/").rpartition("/")[2]
        return Sentence("fault.crash_in", values | {"name": name}), explanation.message
    return Sentence(
        "fault.crash" if explanation.line else "fault.crash_outside", values
    ), explanation.message
