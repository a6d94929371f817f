"""What Run can play in an exercise: the pupil's own calls, a function on the board, or a case."""

import ast
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from dedale.language import DedaleError
from dedale.marking.exercises.boards import arguments_for, fitted
from dedale.marking.exercises.examples import top_level
from dedale.marking.exercises.handout import GRID, Case, Handout, MarkedFunction
from dedale.marking.exercises.properties import PROPERTIES
from dedale.marking.exercises.values import arguments_text
from dedale.marking.exercises.wording import call_of
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze

MAX_OFFERED = 8  # cases of each function


class Offer(NamedTuple):
    """With no function, it is the file's own calls. With no place, it is the board on show."""

    function: str = ""
    place: int | None = None  # among that function's cases


@dataclass(frozen=True)
class Play:
    function: MarkedFunction
    case: Case
    board: Maze | Graph | None = None


def offers_of(handout: Handout) -> list[Offer]:
    """The first is played until the pupil chooses another."""
    on_boards = [function for function in handout.functions if function.boards]
    boards = [Offer(function.name) for function in sorted(on_boards, key=is_no_search)]
    cases = [
        Offer(function.name, place)
        for function in handout.functions
        for place in offered_places(function)
    ]
    if boards or has_own_calls(handout.starter):
        return [*boards, Offer(), *cases]
    return [*cases, Offer()]


def is_no_search(function: MarkedFunction) -> bool:
    return function.compare not in PROPERTIES


def offered_places(function: MarkedFunction) -> list[int]:
    """It offers the examples, then the smallest cases that differ. A board is drawn instead."""
    firsts: dict[object, int] = {}
    examples = {case.call for case in function.cases if case.arguments is None}
    for place, case in enumerate(function.cases):
        if case.arguments is None:
            firsts[case] = place
        elif not function.boards and call_of(function, case) not in examples:
            firsts.setdefault((case.steps, len(case.expected)), place)
    return list(firsts.values())[:MAX_OFFERED]


def has_own_calls(source: str) -> bool:
    with suppress(SyntaxError, ValueError):
        nodes = (node for part in top_level(ast.parse(source).body) for node in ast.walk(part))
        return any(isinstance(node, ast.Call) for node in nodes)
    return False


def play_of_case(handout: Handout, offer: Offer) -> Play:
    for function in handout.functions:
        if function.name == offer.function and offer.place in range(len(function.cases)):
            return Play(replace(function, cases=[]), function.cases[offer.place or 0])
    raise DedaleError("error.request")


def play_on_board(handout: Handout, name: str, board: Maze | Graph) -> Play:
    """It plays the function of that name, if that takes a board; or else the usual one."""
    on_boards = {function.name: function for function in handout.functions if function.boards}
    function = on_boards.get(name) or on_boards.get(offers_of(handout)[0].function)
    if not function or not function.boards:
        raise DedaleError("play.no_board")
    if function.boards.kind == GRID and (isinstance(board, Graph) or board.thin_walls):
        raise DedaleError("play.needs_grid")
    if function.boards.numbered and isinstance(board, Maze):
        raise DedaleError("play.needs_graph")
    if isinstance(board, Maze) and board.dearest > 1 and not function.boards.weighted:
        raise DedaleError("play.no_mud")
    board = fitted(board, function.boards)
    arguments = arguments_text(arguments_for(board, function.boards))
    known = (case for case in function.cases if case.arguments == arguments)
    return Play(replace(function, cases=[]), next(known, Case(arguments)), board)
