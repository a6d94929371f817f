"""The questions whose answer is a list or a drawing: order, frontier, distances and path."""

from math import ceil

from dedale.drawing.paper.grid import MIN_LETTERED_CELL, cell_side
from dedale.language import Sentence
from dedale.worksheet.blocks import (
    HAND_COMMA,
    HAND_LETTER,
    WIDTH,
    Block,
    paragraph,
    side_by_side,
    width_of,
    writing_lines,
)
from dedale.worksheet.problem import SheetProblem
from dedale.worksheet.ruled_table import PADDING, ruled
from dedale.worlds.maze import Maze

MAX_NAMED = 60
MAX_ASKED_STEP = 6  # after which the frontier is asked for
HAND_VALUE = 9  # the width of “(12)”
MIN_COLUMN = 12


def too_many_to_name(problem: SheetProblem) -> Sentence | None:
    if len(problem.names) > MAX_NAMED:
        return problem.world.say("worksheet.too_many", limit=MAX_NAMED)
    if isinstance(problem.where, Maze) and cell_side(problem.where) < MIN_LETTERED_CELL:
        return Sentence("worksheet.too_small")
    return None


def lines_for_all(problem: SheetProblem, extra: float = 0) -> list[Block]:
    """Room for every name on the board, however few the answer has."""
    widths = (len(name) * HAND_LETTER + HAND_COMMA + extra for name in problem.names.values())
    return [writing_lines([""] * ceil(sum(widths) / WIDTH))]


def order_wording(problem: SheetProblem) -> str:
    return problem.say("worksheet.order")


def order_answer(problem: SheetProblem, width: float) -> list[Block]:
    return [paragraph(problem.listed(problem.visits), width)]


def frontier_objection(problem: SheetProblem) -> Sentence | None:
    if objection := too_many_to_name(problem):
        return objection
    is_under_way = any(step.number > asked_step(problem) for step in problem.steps)
    return None if is_under_way else Sentence("worksheet.too_short")


def asked_step(problem: SheetProblem) -> int:
    """It goes by the board's size alone, so as not to tell how long the search lasts."""
    begins_with_seed = problem.search.kind in ("queue", "stack")
    return min(len(problem.names) // 3 + 1, MAX_ASKED_STEP) + int(begins_with_seed)


def frontier_wording(problem: SheetProblem) -> str:
    key = f"worksheet.frontier_{problem.search.kind}"
    return problem.say(key, step=asked_step(problem), label=problem.search.label)


def frontier_blank(problem: SheetProblem) -> list[Block]:
    return lines_for_all(problem, HAND_VALUE if problem.search.kind == "priority" else 0)


def frontier_answer(problem: SheetProblem, width: float) -> list[Block]:
    step = next(step for step in problem.steps if step.number == asked_step(problem))
    entries = [problem.names[node] for node in step.waiting]
    if step.known:
        values = [problem.number(step.known[node].value) for node in step.waiting]
        entries = [f"{name}\xa0({value})" for name, value in zip(entries, values, strict=True)]
    key = "worksheet.after_visit" if step.known else "worksheet.after_step"
    when = problem.say(key, step=step.number)
    return [paragraph(f"{when} {', '.join(entries)}", width)]


def distances_objection(problem: SheetProblem) -> Sentence | None:
    return None if problem.search.label in ("distance", "g") else Sentence("worksheet.no_distances")


def distances_wording(problem: SheetProblem) -> str:
    sentences = [problem.say(f"worksheet.distances_{problem.search.minimises}")]
    if problem.has_goal:
        sentences.append(problem.say("worksheet.past_goal"))
    return " ".join(sentences)


def distances_blank(problem: SheetProblem) -> list[Block]:
    """A maze's are written in its cells."""
    if problem.has_cells:
        return []
    return [
        ruled(widths, [problem.names[node] for node in nodes], blank=[[""]])
        for widths, nodes in strips(problem, WIDTH)
    ]


def distances_answer(problem: SheetProblem, width: float) -> list[Block]:
    if problem.has_cells:
        return [paragraph(problem.say("worksheet.in_the_cells"), width)]
    pairs = (f"{name}\xa0({problem.distance(node)})" for node, name in problem.names.items())
    return [paragraph(", ".join(pairs), width)]


def strips(problem: SheetProblem, width: float) -> list[tuple[list[float], list[int]]]:
    """It gives the nodes, in as few equal rows as fit, with the widths of their columns."""
    nodes = list(problem.names)
    longest = max(width_of(name, bold=True) for name in problem.names.values())
    column = max(MIN_COLUMN, longest + 2 * PADDING)
    rows = ceil(len(nodes) / (width // column))
    length = ceil(len(nodes) / rows)
    parts = [nodes[first : first + length] for first in range(0, len(nodes), length)]
    return [([column] * len(part), part) for part in parts]


def path_objection(problem: SheetProblem) -> Sentence | None:
    return None if problem.has_goal else Sentence("worksheet.no_goal")


def path_wording(problem: SheetProblem) -> str:
    if problem.search.kind == "calls":
        return problem.say("worksheet.path_calls")
    if problem.search.kind == "stack":
        return problem.say("worksheet.path_stacked")
    improves = problem.search.minimises == "cost"
    return problem.say("worksheet.path_improved" if improves else "worksheet.path")


def path_blank(problem: SheetProblem) -> list[Block]:
    keys = ["worksheet.path_steps"]
    if not problem.world.unweighted:
        keys.append("worksheet.path_cost")
    return [side_by_side(*(writing_lines([problem.say(key)], "short") for key in keys))]


def path_answer(problem: SheetProblem, width: float) -> list[Block]:
    path = problem.trace.path
    if not path:
        return [paragraph(problem.say("worksheet.no_path"), width)]
    lines = [] if too_many_to_name(problem) else [problem.listed(path)]
    lines.append(f"{problem.say('worksheet.path_steps')} {len(path) - 1}")
    if not problem.world.unweighted:
        cost = problem.number(problem.world.path_cost(path))
        lines.append(f"{problem.say('worksheet.path_cost')} {cost}")
    return [paragraph(line, width) for line in lines]
