"""Has a recursion overflow in the learner's code. If it did so in the tracer, tracing would end."""

import builtins
from inspect import CO_GENERATOR
from types import CodeType

from dedale.programs.running.steps import GATE

TRACER_DEPTH = 30  # the calls that the tracer may need, beyond those of the program


def keep_room(code: CodeType) -> None:
    """A function is about to begin. If too little room is left, its gate raises the error."""
    try:
        descend(TRACER_DEPTH)
    except RecursionError:
        if GATE in code.co_names and not code.co_flags & CO_GENERATOR:
            overflow_at_next_gate()


def descend(calls: int) -> None:
    if calls:
        descend(calls - 1)


def overflow_at_next_gate() -> None:
    gate = getattr(builtins, GATE)
    if gate.__name__ == "overflow":
        return

    def overflow(name: str) -> None:
        setattr(builtins, GATE, gate)
        raise RecursionError("maximum recursion depth exceeded")

    setattr(builtins, GATE, overflow)
