"""The blocks of a pupil's sheet, and those of its key."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from html import escape

from dedale.drawing.paper.figure import Figure
from dedale.drawing.paper.graph import clear_geometry, draw_graph
from dedale.drawing.paper.grid import draw_grid
from dedale.language import DedaleError, say
from dedale.worksheet.blocks import (
    WIDTH,
    Block,
    line_count,
    paragraph,
    pictured,
    side_by_side,
    stacked,
    tag,
)
from dedale.worksheet.problem import SheetProblem
from dedale.worksheet.questions import QUESTIONS, is_on_search
from dedale.worksheet.rules import rules_of
from dedale.worksheet.short_questions import too_many_to_name
from dedale.worlds.graph import Graph

BETWEEN = 5  # a drawing and what stands beside it
MIN_TEXT_WIDTH = 72
RULE_TEXT, RULE_LINE, RULE_INDENT = 3.0, 3.9, 4
MAX_UNBROKEN = 60  # the height of a question that may not run over two pages
KEY_SCALE = 0.85  # of a drawing beside its answers


def pupil_blocks(problem: SheetProblem, questions: Sequence[str]) -> list[Block]:
    drawing = drawn(problem, questions, solved=False)
    blocks = with_drawing(problem, drawing, lambda width: rules_blocks(problem, questions, width))
    for number, name in enumerate(questions, 1):
        question = QUESTIONS[name]
        wording = paragraph(question.wording(problem), lead=f"{number}.")
        blocks += headed(wording, question.blank(problem), name)
    return blocks


def key_blocks(problem: SheetProblem, questions: Sequence[str]) -> list[Block]:
    """The short answers stand beside the drawing, in the place of the first of them."""

    def answers(names: Sequence[str], width: float) -> list[Block]:
        blocks = []
        for name in names:
            lead = f"{questions.index(name) + 1}. {problem.say(f'question.{name}')}"
            answer = QUESTIONS[name].answer(problem, width)
            blocks += headed(paragraph("", width, lead), answer, name)
        return blocks

    short = [name for name in questions if not QUESTIONS[name].is_wide]
    wide = [name for name in questions if QUESTIONS[name].is_wide]
    place = questions.index(short[0]) if short else 0
    drawing = drawn(problem, questions, solved=True)
    if drawing.width <= WIDTH - BETWEEN - MIN_TEXT_WIDTH:
        drawing = replace(drawing, scale=drawing.scale * KEY_SCALE)
    beside = with_drawing(problem, drawing, lambda width: answers(short, width))
    return answers(wide[:place], WIDTH) + beside + answers(wide[place:], WIDTH)


def headed(heading: Block, blocks: Sequence[Block], question: str) -> list[Block]:
    """A heading stays on the page of what follows it."""
    groups = [[heading, *blocks[:1]], *([block] for block in blocks[1:])]
    if sum(block.height for block in blocks) < MAX_UNBROKEN:
        groups = [[heading, *blocks]]
    return [stacked(group, data_question=question) for group in groups]


def drawn(problem: SheetProblem, questions: Sequence[str], solved: bool) -> Figure:
    path = problem.trace.path if solved and "path" in questions else []
    board = problem.where
    if isinstance(board, Graph):
        with_ends = is_on_search(questions)
        with_estimates = with_ends and problem.search.informed
        geometry = clear_geometry(board, problem.language, with_ends, with_estimates)
        if geometry is None:  # a hidden weight cannot be guessed
            raise DedaleError("error.too_crowded_for_paper")
        return draw_graph(board, geometry, path)
    numbers = {}
    if solved and "distances" in questions:
        numbers = {node: problem.distance(node) for node in problem.names}
    names = {} if too_many_to_name(problem) else problem.names
    return draw_grid(board, problem.language, names, numbers, path)


def with_drawing(
    problem: SheetProblem, drawing: Figure, text_within: Callable[[float], list[Block]]
) -> list[Block]:
    """The text goes beside the drawing if there is room, else under it."""
    figure = pictured(drawing, problem.say("worksheet.board"))
    room = WIDTH - BETWEEN - drawing.width
    beside = text_within(room) if room >= MIN_TEXT_WIDTH else []
    if beside:
        return [side_by_side(figure, stacked(beside, "text"))]
    return [figure, *text_within(WIDTH)]


def rules_blocks(problem: SheetProblem, questions: Sequence[str], width: float) -> list[Block]:
    if not is_on_search(questions):
        return []
    rules = rules_of(problem, counts_steps="table" in questions or "frontier" in questions)
    return [listed_rules(rules, problem.language, width)]


def listed_rules(rules: Sequence[str], language: str, width: float) -> Block:
    lines = sum(line_count(rule, width - RULE_INDENT, RULE_TEXT) for rule in rules)
    items = tag("ul", "".join(tag("li", escape(rule)) for rule in rules))
    heading = paragraph("", width, say(language, "worksheet.rules"))
    return stacked([heading, Block(items, lines * RULE_LINE)], "rules")
