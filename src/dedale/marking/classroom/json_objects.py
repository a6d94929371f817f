"""A class's marks as JSON objects, for other programs."""

import os

from dedale.marking.calls.wording import code_of
from dedale.marking.checks.verdict import Verdict
from dedale.marking.checks.wording import how_judged
from dedale.marking.classroom.files import LeftOut, ProgramFile
from dedale.marking.classroom.marks import PupilRow, Result, passes
from dedale.marking.classroom.wording import Wording, full_reason
from dedale.marking.verdicts import Marking


def objects_of(row: PupilRow, root: str, wording: Wording) -> list[dict[str, object]]:
    """An exercise gives an object a pupil, and rules give an object a program."""
    results: list[tuple[ProgramFile | LeftOut | None, Result]] = [(row.file, row.result)]
    if isinstance(row.result, Verdict) and row.answers:
        results = [*row.answers]
    return [
        {
            "file": os.path.join(root, file.name) if file else None,
            "pupil": row.pupil,
            "verdict": result.kind,
            "passed": passes(result),
            "reason": wording.words(*full_reason(result)),
            **(of_verdict(result, wording) if isinstance(result, Verdict) else of_marking(result)),
        }
        for file, result in results
    ]


def of_verdict(verdict: Verdict, wording: Wording) -> dict[str, object]:
    board = verdict.counterexample.board if verdict.counterexample else None
    call = verdict.conventions[0].call if verdict.conventions else None
    texts: dict[str, str | None] = {"maze": None, "graph": None}
    if board:
        texts[board.kind] = board.to_text()
    return {
        **texts,
        "shortest": verdict.shortest,
        "function": (call.function or None) if call else None,
        "call": (code_of(call) or None) if call else None,
        "convention": wording.words(*how_judged(verdict)) or None,
    }


def of_marking(marking: Marking) -> dict[str, object]:
    return {
        "functions": {function.name: function.kind for function in marking.functions},
        "points": plain_number(marking.points),
        "out_of": plain_number(marking.out_of),
    }


def plain_number(points: float) -> float:
    """A whole number loses its `.0`, and a sum of tenths its error of rounding."""
    rounded = round(points, 6)
    return int(rounded) if rounded == int(rounded) else rounded
