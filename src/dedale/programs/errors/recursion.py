"""Finds the call that repeats in a recursion that went too deep."""

from collections import Counter
from types import TracebackType

from dedale.language import Sentence
from dedale.programs.errors.rule import sentence

MIN_REPEATS = 10


def explain_recursion(tracebacks: list[TracebackType]) -> tuple[Sentence, str, int] | None:
    """The deepest frame is only where the room ran out, often in an innocent function."""
    calls = Counter((each.tb_frame.f_code, each.tb_lineno) for each in tracebacks)
    repeated = [call for call, count in calls.most_common() if count >= MIN_REPEATS]
    if not repeated:
        return None
    # A comprehension or a lambda has a frame too, but no name that the learner would know.
    code, line = min(repeated, key=lambda call: call[0].co_name.startswith("<"))
    return sentence("mistake.recursion", function=code.co_name), code.co_filename, line
