"""The question that asks for the table of steps: a queue's, a stack's or a priority queue's."""

from functools import partial
from math import ceil

from dedale.language import Sentence
from dedale.worksheet.blocks import WIDTH, Block, side_by_side, width_of
from dedale.worksheet.problem import NOTHING, SheetProblem
from dedale.worksheet.ruled_table import PADDING, Row, ruled, size_to_fit
from dedale.worksheet.short_questions import too_many_to_name
from dedale.worksheet.turns import Turn
from dedale.worlds import NONE

MAX_NODES, MAX_RANKED_NODES, MAX_STEPS = 30, 14, 56
MAX_ROWS_A_PAGE, MAX_UNPAIRED_ROWS = 28, 11
MAX_PAIRED_LETTERS = 16  # with more, a list is too long for half a page's width
LIST_TEXT, MIN_TEXT = 3.0, 2.2
NUMBER_WIDTH, CHOICE_WIDTH, MAX_COLUMN = 10.5, 19, 26
HALF = WIDTH / 2 - 2


def objection(problem: SheetProblem) -> Sentence | None:
    ranked = problem.search.kind == "priority"
    limit = MAX_RANKED_NODES if ranked else MAX_NODES
    if len(problem.names) > limit:
        return problem.world.say("worksheet.too_many", limit=limit)
    if problem.most_steps > MAX_STEPS:
        return Sentence("worksheet.too_long", {"limit": MAX_STEPS})
    if ranked and ranked_size(problem) < MIN_TEXT:
        return Sentence("worksheet.too_wide")
    return too_many_to_name(problem)


def wording(problem: SheetProblem) -> str:
    kind = problem.search.kind
    key = f"worksheet.table_{kind}" if kind in ("priority", "calls") else "worksheet.table"
    ending = problem.say("turns.return", name="X")
    return problem.say(key, label=problem.search.label, unknown=unknown(problem), ending=ending)


def unknown(problem: SheetProblem) -> str:
    """This sign stands for a node that is not yet discovered. An estimate is never infinite."""
    return NOTHING if problem.search.label == "h" else "∞"


def blank(problem: SheetProblem) -> list[Block]:
    """The first row only repeats the rules, and shows how to write the others."""
    given = [row_of(problem, step) for step in problem.steps if step.fate == "seed"]
    first = problem.steps[0].number + len(given)
    return tables(problem, given, [[str(first + row)] for row in range(problem.most_steps)])


def answer(problem: SheetProblem, _width: float) -> list[Block]:
    return tables(problem, [row_of(problem, step) for step in problem.steps], [])


def tables(problem: SheetProblem, filled: list[Row], empty: list[Row]) -> list[Block]:
    """A long table is cut in two: side by side if its rows are short, else for two pages."""
    kind, heading = problem.search.kind, heading_of(problem)
    if kind == "priority":
        return [ruled(ranked_widths(problem), heading, filled, empty, ranked_size(problem))]
    letters = sum(map(len, problem.names.values()))
    count = len(filled) + len(empty)
    has_short_rows = letters <= MAX_PAIRED_LETTERS and (kind == "calls" or not empty)
    paired = has_short_rows and count > MAX_UNPAIRED_ROWS
    widths = list_widths(problem, HALF if paired else WIDTH)
    table = partial(ruled, widths, heading, size=LIST_TEXT, kind="lists")
    if not paired and count <= MAX_ROWS_A_PAGE:
        return [table(filled, empty)]
    cut = ceil(count / 2)
    halves = [table(filled[:cut], empty[:cut]), table(filled[cut:], empty[cut:])]
    return [side_by_side(*halves, kind="halves")] if paired else halves


def heading_of(problem: SheetProblem) -> Row:
    kind = problem.search.kind
    if kind == "priority":
        choice = problem.say("turns.choice", label=problem.search.label)
        return [problem.say("worksheet.visit"), choice, *problem.names.values()]
    keys = ["call", "calls"] if kind == "calls" else ["taken", "added", kind]
    return [problem.say("worksheet.step"), *(problem.say(f"turns.{key}") for key in keys)]


def row_of(problem: SheetProblem, step: Turn) -> Row:
    name = problem.names.get(step.taken, "")
    if step.taken in step.known:
        title = f"{name} ({problem.number(step.known[step.taken].value)})"
    else:
        title = problem.say(f"turns.{step.fate}", name=name)
    if problem.search.kind == "priority":
        cells = [ranked_cell(problem, step, node) for node in problem.names]
    elif problem.search.kind == "calls":
        cells = [problem.listed(step.waiting)]
    else:
        cells = [problem.listed(step.added), problem.listed(step.waiting)]
    return [str(step.number), title, *cells]


def ranked_cell(problem: SheetProblem, step: Turn, node: int) -> str:
    """A cell reads as “10 (C)”."""
    if node not in step.known:
        return unknown(problem)
    value, parent, settled = step.known[node]
    if settled:
        return "×"
    if parent == NONE:
        return problem.number(value)
    return f"{problem.number(value)} ({problem.names[parent]})"


def list_widths(problem: SheetProblem, total: float) -> list[float]:
    longest = max(map(width_of, problem.names.values()))
    taken = longest + (24 if problem.search.kind == "stack" else 18)
    rest = total - NUMBER_WIDTH - taken
    if problem.search.kind == "calls":
        return [NUMBER_WIDTH, taken, rest]
    return [NUMBER_WIDTH, taken, 0.33 * rest, 0.67 * rest]


def ranked_widths(problem: SheetProblem) -> list[float]:
    count = len(problem.names)
    longest = max(width_of(name, MIN_TEXT) for name in problem.names.values())
    choice = max(CHOICE_WIDTH, longest + 4 * PADDING)
    column = min(MAX_COLUMN, (WIDTH - NUMBER_WIDTH - choice) / count)
    return [NUMBER_WIDTH, choice, *[column] * count]


def ranked_size(problem: SheetProblem) -> float:
    """A name must fit in a column, and a short one beside its number."""
    words = [f"({name})" if len(name) > 2 else f"00 ({name})" for name in problem.names.values()]
    return size_to_fit(words, ranked_widths(problem)[-1])
