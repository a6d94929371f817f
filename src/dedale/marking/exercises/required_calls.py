"""Observes whether a function calls what its exercise says that it must: itself, or another."""

import sys
from collections import Counter
from types import FrameType

from dedale.marking.exercises.handout import Case
from dedale.marking.exercises.trial import STAND_IN, FunctionTrial, stand_in_name

MAX_COUNTED = 2  # calls. More than one shows that a function is used as the work goes on


def is_recursion_asked(trial: FunctionTrial) -> bool:
    return trial.function.calls in (trial.function.name, trial.function.name.rpartition(".")[2])


def required_name(trial: FunctionTrial) -> str:
    """It gives the name as the pupil's file has it."""
    wanted = trial.function.calls
    marked = (
        trial.name_of(function) for function in trial.handout.functions if function.name == wanted
    )
    return (next(marked, "") or wanted).rpartition(".")[2]


def calls_made(trial: FunctionTrial, cases: list[Case]) -> int:
    """It counts on the longest case. A recursion may go through a function of its own."""
    under_way: Counter[str] = Counter()
    first_calls: Counter[str] = Counter()
    recursive: set[str] = set()

    def note(frame: FrameType, event: str, _: object) -> None:
        name = frame.f_code.co_name
        is_stand_in = name.startswith(STAND_IN) and not is_recursion_asked(trial)
        if frame.f_code.co_filename not in trial.file.modules.sources and not is_stand_in:
            return
        if event == "call":
            (recursive if under_way[name] else first_calls).update([name])
            under_way[name] += 1
        elif event == "return":
            under_way[name] -= 1

    trial.reload()
    sys.setprofile(note)
    try:
        trial.run(max(cases, key=lambda case: (case.arguments is not None, case.steps)))
    finally:
        sys.setprofile(None)
    if is_recursion_asked(trial):
        return int(bool(recursive))
    stand_in = stand_in_name(trial.function.calls)
    return min(first_calls[required_name(trial)] + first_calls[stand_in], MAX_COUNTED)
