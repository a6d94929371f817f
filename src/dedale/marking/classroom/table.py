"""A class's marks as a table, for a screen and for a spreadsheet."""

import csv
import io
from typing import NamedTuple

from dedale.marking.checks.verdict import Verdict
from dedale.marking.checks.wording import how_judged, on_one_line
from dedale.marking.classroom.marks import Marks, PupilRow
from dedale.marking.classroom.wording import Wording, full_reason, short_reason, shown
from dedale.marking.exercises.handout import Exercise

YES_NO = {True: "word.yes", False: "word.no", None: "word.unknown"}


class MarksTable(NamedTuple):
    """Each row holds a name, then a cell for each of its kinds of verdict, and ends on a reason."""

    columns: list[str]
    rows: list[list[str]]


def table_of(marks: Marks, wording: Wording) -> MarksTable:
    rows = [
        [*first_cells(row, wording), wording.words(*short_reason(row.result))] for row in marks.rows
    ]
    return MarksTable([*first_columns(marks, wording), wording.say("check.reason")], rows)


def first_columns(marks: Marks, wording: Wording) -> list[str]:
    pupil = wording.say("classroom.pupil")
    if not isinstance(marks.asked, Exercise):
        return [pupil, wording.say("check.result"), wording.say("check.shortest")]
    functions = marks.asked.handout.functions
    points = wording.say("classroom.points", total=sum(function.points for function in functions))
    return [pupil, *(shown(function.name) for function in functions), points]


def first_cells(row: PupilRow, wording: Wording) -> list[str]:
    cells = [shown(row.pupil), *map(wording.kind, row.kinds)]
    if isinstance(row.result, Verdict):
        return [*cells, wording.say(YES_NO[row.result.shortest])]
    return [*cells, wording.points(row.result)]


def as_csv(marks: Marks, wording: Wording) -> bytes:
    """It has the semicolons and the byte-order mark that French Excel needs."""
    others = ["reason"] if isinstance(marks.asked, Exercise) else ["reason", "maze", "call"]
    columns = first_columns(marks, wording)
    columns += [wording.say(f"check.{column}") for column in (*others, "file")]
    rows = [columns, *(csv_row(row, wording) for row in marks.rows)]
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(map(as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def csv_row(row: PupilRow, wording: Wording) -> list[str]:
    cells = [*first_cells(row, wording), wording.words(*full_reason(row.result))]
    if isinstance(row.result, Verdict):
        example = row.result.counterexample
        cells.append(on_one_line(example.board) if example else "")
        cells.append(wording.words(*how_judged(row.result)))
    return [*cells, shown(row.file.name) if row.file else ""]


def as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from taking the cell for a formula."""
    return f"'{cell}" if cell.lstrip().startswith(tuple("=+-@")) else cell
