"""A listing, and its tree of calls to complete: as much of it as the page holds."""

from html import escape

from dedale.drawing.paper.boxes import draw_board
from dedale.drawing.svg.text import MONO_FAMILIES
from dedale.language import DedaleError, say
from dedale.trace.tree import Tree
from dedale.worksheet.blocks import (
    WIDTH,
    Block,
    paragraph,
    pictured,
    side_by_side,
    stacked,
    tag,
    writing_lines,
)
from dedale.worksheet.pages import HEIGHT, height_of
from dedale.worksheet.topics.call_boxes import GIVEN, calls_fit, draw_calls, has_answers
from dedale.worksheet.topics.problem import Task, TopicProblem
from dedale.worksheet.topics.recorded_calls import (
    MAX_RECORDED,
    RecordedCalls,
    SheetCall,
    recorded_calls,
)
from dedale.worksheet.topics.settings import Hanoi
from dedale.worlds.maze.generators.dice import Dice
from dedale.worlds.puzzles import ChoicePuzzle, Puzzle
from dedale.worlds.puzzles.of_choices import Queens

MAX_CALLS, MIN_CHOICES = 25, 6
WORDING_HEIGHT = 22
CODE_TEXT, CODE_LINE = 2.7, 3.4
BOARD_SIDE, MAX_CELL = 47, 7


def calls_problem(puzzle: Puzzle, dice: Dice, from_start: bool) -> TopicProblem:
    """A listing with a board may be taken up at any call, since the board then tells all."""
    run, language = recorded_calls(puzzle), puzzle.language
    if run is None or len(run.tree) <= GIVEN:
        raise DedaleError("error.too_few_calls", name=puzzle.to_text())
    sizes = run.sizes[: MAX_RECORDED - MAX_CALLS]  # so that the recording outlasts the sheet
    roots = [call for call, size in enumerate(sizes) if size >= MIN_CHOICES]
    root = dice.take(roots) if run.board and roots and not from_start else 0
    given = given_blocks(run, root)
    room = HEIGHT - height_of(given) - WORDING_HEIGHT
    calls, sideways = fitted(run, root, room)

    label = say(language, "question.calls")
    blank, answer = (pictured(draw_calls(calls, sideways, done), label) for done in (False, True))
    wording = calls_wording(puzzle, calls, root, sideways, is_whole=len(calls) == run.sizes[root])
    tasks = {"calls": Task(wording, [blank], [answer])}
    if isinstance(puzzle, Hanoi):
        tasks["output"] = output_task(run.tree, language)
    has_fork = len({call.parent for call in calls}) < len(calls)
    goes_back = has_fork and len(calls) >= MIN_CHOICES
    is_instructive = goes_back or not isinstance(puzzle, ChoicePuzzle)
    title = say(language, f"{puzzle.name}.title")
    return TopicProblem(title, language, given, tasks, len(calls), is_instructive, has_code=True)


def given_blocks(run: RecordedCalls, root: int) -> list[Block]:
    puzzle, table = run.puzzle, run.board
    statement = paragraph(say(puzzle.language, f"{puzzle.name}.statement"))
    lines = run.source.rstrip().split("\n")
    style = f"flex:1;font:{CODE_TEXT}mm/{CODE_LINE}mm {MONO_FAMILIES}"
    listing = Block(tag("pre", escape("\n".join(lines)), style=style), len(lines) * CODE_LINE)
    if table is None or not isinstance(puzzle, ChoicePuzzle):
        return [statement, side_by_side(listing)]
    side = min(MAX_CELL, BOARD_SIDE / table.rows)
    board = draw_board(run.rows_at(root), side, puzzle.box_side)
    caption = say(puzzle.language, "worksheet.board_then", name=table.name)
    words = paragraph(caption, board.width)
    beside = stacked([words, pictured(board, caption)], style=f"width:{board.width:.1f}mm")
    return [statement, side_by_side(listing, beside)]


def fitted(run: RecordedCalls, root: int, room: float) -> tuple[list[SheetCall], bool]:
    """It gives the most calls that fit, and whether their tree must lie on its side."""
    for count in range(min(MAX_CALLS, run.sizes[root]), GIVEN, -1):
        calls = run.calls_from(root, count)
        for sideways in False, True:
            if calls_fit(calls, sideways, complex(WIDTH, room)):
                return calls, sideways
    raise DedaleError("error.too_few_calls", name=run.puzzle.to_text())


def calls_wording(
    puzzle: Puzzle, calls: list[SheetCall], root: int, sideways: bool, is_whole: bool
) -> str:
    keys = ["worksheet.calls_later" if root else "worksheet.calls"]
    keys.append("worksheet.calls_sideways" if sideways else "worksheet.calls_down")
    if has_answers(calls):
        keys.append("worksheet.answers_sideways" if sideways else "worksheet.answers_down")
    if calls[-1].choice:
        keys.append("worksheet.column" if isinstance(puzzle, Queens) else "worksheet.digit")
    if not is_whole:
        keys.append("worksheet.cut_answers" if has_answers(calls) else "worksheet.cut")
    return " ".join(say(puzzle.language, key, count=len(calls)) for key in keys)


def output_task(tree: Tree, language: str) -> Task:
    lines = [text for _, _, text in tree.prints]
    wording = say(language, "worksheet.output")
    return Task(wording, [writing_lines(["", ""])], [paragraph(", ".join(lines))])
