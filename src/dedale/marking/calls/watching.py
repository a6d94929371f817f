"""Watches a program that is called on our board, and says whether its answer is right."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count, takewhile
from typing import Any

from dedale.language import DedaleError, Sentence
from dedale.marking.answers import NO_PATH, OFF, ORDER
from dedale.marking.calls.caller import EVERYTHING, Caller, Run
from dedale.marking.calls.convention import FREE, INNER_CORNERS, Convention
from dedale.marking.calls.forms import Form, GraphForm, GridForm, GridTranslation
from dedale.marking.calls.outcome import Outcome, outcome_of
from dedale.marking.calls.wording import described
from dedale.marking.problems import CHEAPEST, PATH, Problem
from dedale.programs.faults import NOT_THE_BEST, Fault
from dedale.programs.following.boards import Board, GraphBoard, GridBoard
from dedale.programs.recording.log import READ
from dedale.programs.recording.texts import cell_text
from dedale.programs.recording.tracer import Tracer
from dedale.programs.running.spying import spied
from dedale.programs.running.surroundings import allow_depth
from dedale.programs.watching.blame import lost_answer
from dedale.programs.watching.choosing import View
from dedale.programs.watching.ending import LONG, WRONG, Ending
from dedale.programs.watching.own_data import remarks_on
from dedale.programs.watching.session import Session
from dedale.programs.watching.telling import Given, Watch, tell
from dedale.trace.trace import ADD
from dedale.worlds.graph import Graph
from dedale.worlds.graph.limits import MAX_DRAWN_VERTICES
from dedale.worlds.maze import Maze, Moves
from dedale.worlds.maze.flat import rows_of

MAX_CELLS_AS_MATRIX = 2 * MAX_DRAWN_VERTICES
MAX_ANSWER = 80  # letters


@dataclass
class WatchOnBoard(Watch):
    convention: Convention | None = None  # by which it was given our board


def watch_given(caller: Caller, convention: Convention, board: Maze | Graph, view: View) -> Watch:
    problem = problem_for(board, convention)
    session = Session(caller.modules.sources, view, problem.world.size)
    run = caller.prepare(
        convention, problem, EVERYTHING, spy_for(convention.form, problem, session.tracer)
    )
    session.said = described(convention)
    if convention.placement != FREE:
        session.said.append(Sentence("inferred.corners"))
    return follow(
        session,
        run,
        convention,
        lambda: remarks_on(caller.modules),
        caller.top_level.cause_of,
    )


def spy_for(form: Form, problem: Problem, tracer: Tracer) -> Callable[..., Any] | None:
    """Rows that tell which cells the program reads."""
    maze, log, places = problem.board, tracer.log, count()
    if not isinstance(maze, Maze) or not isinstance(form, GridForm) or form.rows != "lists":
        return None

    def report(row: int, col: int) -> None:
        if tracer.running and col < maze.cols:
            cell = row, col % maze.cols
            text = log.text_number(cell_text(cell[::-1] if form.xy else cell))
            log.rows += (ADD, log.line, READ, next(places), maze.index(cell), text)

    return lambda table: spied(table, report)


def follow(
    session: Session,
    run: Run,
    convention: Convention,
    remarks: Callable[[], list[Sentence]] = list,
    cause_of: Callable[[BaseException], BaseException] = lambda error: error,
) -> Watch:
    def action() -> object:
        allow_depth(run.problem.world.size)
        return run.action()

    run.result, run.printed = session.follow(action, run.typed), session.tracer.log.printed
    run.error = session.error and cause_of(session.error)
    if run.has_failed or session.stopped:
        ending = session.ending(run.error)
    else:
        ending = judged(outcome_of(run, convention, session.sources), run, session)
    watch = told_on_board(session, run, ending, session.said + remarks())
    return WatchOnBoard(**vars(watch), convention=convention)


def told_on_board(session: Session, run: Run, ending: Ending, said: list[Sentence]) -> Watch:
    boards = boards_of(run)
    start = node_on(boards[0], run.problem.world.start)
    ending.path = [node_on(boards[0], node) for node in ending.path]
    ending.faulty_step = [node_on(boards[0], node) for node in ending.faulty_step]
    return tell(session, ending, said, Given(boards, start, run.data))


def node_on(board: Board, node: int) -> object:
    return board.maze.cell(node) if isinstance(board, GridBoard) and board.maze else node


def boards_of(run: Run) -> list[Board]:
    """A program may turn its cells round within itself, so a grid is offered both ways."""
    translated, board, world = run.translation, run.problem.board, run.problem.world
    if isinstance(board, Graph):
        assert not isinstance(translated, GridTranslation)
        arcs = [dict(world[node]) for node in range(world.size)]
        goal = None if board.goal is None else world.goal
        return [
            GraphBoard("graph", [*board.vertices], arcs, translated.nodes, graph=board, goal=goal)
        ]
    if isinstance(translated, GridTranslation):
        grid = GridBoard(
            "grid",
            translated.table(),
            translated.form.xy,
            original=run.data,
            maze=board,
            goal=board.goal,
        )
        return [grid, replace(grid, xy=not grid.xy)]
    cells = {
        label: board.cell(node) for label, node in translated.nodes.items() if type(label) is int
    }
    table = rows_of(list(board.costs), board.cols)
    return [GridBoard("grid", table, maze=board, goal=board.goal, numbered=cells, is_theirs=False)]


def judged(outcome: Outcome, run: Run, session: Session) -> Ending:
    answer, mistake, world = outcome.answer, outcome.mistake, run.problem.world
    assert answer
    is_path = bool(answer.nodes) and answer.kind != ORDER
    if is_path:
        said = Sentence("program.answer_path", {"steps": len(answer.nodes) - 1})
    else:
        said = Sentence("program.answer", {"answer": answer.text[:MAX_ANSWER] or "∅"})
    right = world.say("program.right_none" if answer.kind == NO_PATH else "program.right")
    ending = Ending([said, mistake.sentence if mistake else right], "found")
    if is_path:
        ending.path = list(takewhile(lambda node: node != OFF, answer.nodes))
    if outcome.fault in NOT_THE_BEST:
        ending.status, ending.colour = "exploring", LONG
    elif mistake:
        ending.status, ending.colour = "retreating", WRONG
        is_wrong_end = outcome.fault in (Fault.FIRST, Fault.LAST)
        ending.faulty_step = mistake.nodes[: 1 if is_wrong_end else 2]
    if outcome.fault in (Fault.MISSED, Fault.ORDER_FIRST) and run.result is None:
        ending.blame(lost_answer(session.tracer))
    return ending


def problem_for(board: Maze | Graph, convention: Convention) -> Problem:
    """The board as that convention can carry it, which is then what is shown."""
    if isinstance(board, Maze):
        board = fitted_maze(board.with_moves(Moves()), convention)
    elif convention.task != CHEAPEST and board.weights:
        board = replace(board, weights=None)
    if convention.task not in (PATH, CHEAPEST):
        return Problem(board.without_goal())
    if board.goal is None:
        farthest = Problem(board).reachable[-1]
        if isinstance(board, Maze):
            return Problem(board.with_ends(None, board.cell(farthest)))
        return Problem(board.with_ends(None, board.vertices[farthest]))
    return Problem(board)


def fitted_maze(maze: Maze, convention: Convention) -> Maze:
    form = convention.form
    if convention.is_square and maze.rows != maze.cols and not isinstance(form, GraphForm):
        raise DedaleError("error.square_only")
    is_matrix = isinstance(form, GraphForm) and form.shape.startswith("matrix")
    if is_matrix and len(maze.costs) > MAX_CELLS_AS_MATRIX:
        raise DedaleError("error.matrix_too_big", limit=MAX_CELLS_AS_MATRIX)
    if convention.placement == FREE:
        return maze
    inset = int(convention.placement == INNER_CORNERS and min(maze.rows, maze.cols) > 2)
    start, goal = (inset, inset), (maze.rows - 1 - inset, maze.cols - 1 - inset)
    costs = bytearray(maze.costs)
    for end in (start, goal):
        costs[maze.index(end)] = 1
    return replace(maze, costs=bytes(costs), start=start, goal=goal)


def need_of(board: Maze | Graph) -> str:
    if isinstance(board, Graph):
        if board.goal is None:
            return "no goal"
        return "weighted" if board.weights else "graph"
    has_mud = board.dearest > 1
    if board.thin_walls is not None:
        return "thin mud" if has_mud else "thin"
    return "mud" if has_mud else "grid"
