"""A class's verdicts as data: for a spreadsheet, and for other programs."""

import csv
import io
from collections.abc import Iterable
from dataclasses import dataclass, field

from dedale.language import Sentence, say
from dedale.learner.calling.wording import code_of
from dedale.learner.checking.verdict import Verdict
from dedale.learner.checking.wording import how_judged, on_one_line, reason_of
from dedale.maze import Maze
from dedale.programs.recording.log import printable

COLUMNS = ("file", "result", "shortest", "reason", "maze", "call")
YES_NO = {True: "word.yes", False: "word.no", None: "word.unknown"}
MAX_CELL = 5000


@dataclass(frozen=True)
class Marks:
    verdicts: dict[str, Verdict]
    left_out: dict[str, Sentence] = field(default_factory=dict)
    unchecked: dict[str, Sentence] = field(default_factory=dict)  # of those, what may be work


def words(sentences: Iterable[Sentence], language: str) -> str:
    """A program's own text may be among them, so it is kept to what can be printed."""
    text = " ".join(sentence.text(language) for sentence in sentences)
    return "\xa0".join(printable(part, MAX_CELL) for part in text.split("\xa0"))


def row_of(name: str, verdict: Verdict, language: str) -> list[str]:
    example = verdict.counterexample
    return [
        printable(name, MAX_CELL),
        say(language, f"check.{verdict.kind}"),
        say(language, YES_NO[verdict.shortest]),
        words(reason_of(verdict), language),
        on_one_line(example.board) if example else "",
        words(how_judged(verdict), language),
    ]


def as_csv(marks: Marks, language: str) -> bytes:
    """With the semicolons and the byte-order mark that French Excel needs."""
    rows = [[say(language, f"check.{column}") for column in COLUMNS]]
    rows += [row_of(name, verdict, language) for name, verdict in marks.verdicts.items()]
    left_out = say(language, "check.left_out")
    for name, why in marks.unchecked.items():
        rows.append([printable(name, MAX_CELL), left_out, "", why.text(language), "", ""])
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(map(as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def as_text(cell: str) -> str:
    """So that no spreadsheet takes it for a formula."""
    return f"'{cell}" if cell.lstrip().startswith(tuple("=+-@")) else cell


def as_object(name: str, verdict: Verdict, language: str) -> dict[str, object]:
    board = verdict.counterexample.board if verdict.counterexample else None
    call = verdict.conventions[0].call if verdict.conventions else None
    return {
        "file": name,
        "verdict": verdict.kind,
        "passed": verdict.passed,
        "reason": words(reason_of(verdict), language),
        "maze": board.to_text() if isinstance(board, Maze) else None,
        "graph": board.to_text() if board and not isinstance(board, Maze) else None,
        "shortest": verdict.shortest,
        "function": (call.function or None) if call else None,
        "call": (code_of(call) or None) if call else None,
        "convention": words(how_judged(verdict), language) or None,
    }
