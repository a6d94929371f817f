"""Writes a function's cases out, by running the teacher's solution on each."""

import ast
from contextlib import suppress
from copy import copy
from dataclasses import replace
from random import Random
from typing import Any

from dedale.marking.answers import NO_PATH, UNREADABLE
from dedale.marking.exercises.boards import (
    arguments_for,
    as_named,
    fitted,
    keeps_promises,
    ready_made,
)
from dedale.marking.exercises.declaration import Declaration, ReadyMade
from dedale.marking.exercises.examples import WorkedExample
from dedale.marking.exercises.handout import CHANGED, PRINTED, RETURNED, Case, MarkedFunction
from dedale.marking.exercises.properties import PROPERTIES, kind_of
from dedale.marking.exercises.reasons import reason_for_error, shortened
from dedale.marking.exercises.syntax_tree import BadExercise
from dedale.marking.exercises.trial import Attempt, FunctionTrial
from dedale.marking.exercises.values import arguments_in, arguments_text, is_plain, revived, written
from dedale.marking.problems import ORDERS, Problem
from dedale.programs.errors.failure import learner_tracebacks
from dedale.programs.running.steps import Budget
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze

SIZES, DRAWS = range(11), 20
MAX_CASES = 500
MAX_SHOWN_NODES = 64
MAX_SOLUTION_STEPS, MAX_STEPS_IN_ALL = 1_000_000, 3_000_000
MAX_LINKED, FIRST_LINKED, MAX_LINKED_LETTERS = 48, 12, 40_000


def declared_arguments(cases: Any, line: int) -> list[str]:
    """It gives the arguments of each case, as text, the shortest first."""
    Budget(MAX_STEPS_IN_ALL)
    if isinstance(cases, ReadyMade):
        boards = ready_made(cases.boards)
        if cases.board and keeps_promises(own := fitted(cases.board, cases.boards), cases.boards):
            boards.append(own)
        listed = [arguments_for(board, cases.boards) for board in boards]
    elif callable(cases):
        rng = Random(0)
        listed = [cases(rng, size) for size in SIZES for _ in range(DRAWS)]
    elif isinstance(cases, list | tuple | None):
        listed = list(cases or [])
    else:
        raise BadExercise(line, "declared.cases")
    if not isinstance(cases, ReadyMade):
        refuse_other_than_plain(listed, line)
    texts = sorted({*map(arguments_text, listed)}, key=lambda text: (len(text), text))
    if len(texts) > MAX_CASES:
        raise BadExercise(line, "declared.too_many", limit=MAX_CASES)
    return texts


def refuse_other_than_plain(cases: list[Any], line: int) -> None:
    for case in cases:
        if not isinstance(case, tuple):
            raise BadExercise(line, "declared.not_a_tuple", case=shortened(written(case)))
        if not is_plain(case):
            raise BadExercise(line, "declared.not_plain", case=shortened(written(case)))


def refuse_other_than_boards(texts: list[str], trial: FunctionTrial, line: int) -> None:
    """A property is judged on a maze or a graph, which has a goal unless it is to be traversed."""
    if trial.function.compare not in PROPERTIES:
        return
    for text in texts:
        posed = None
        with suppress(Exception):
            posed = trial.posed_in(Case(text))
        if not posed or (posed.problem.board.goal is None) != (trial.function.compare in ORDERS):
            raise BadExercise(line, "declared.not_a_board", case=shortened(f"({text})"))


def refuse_solving_support(trial: FunctionTrial, cases: list[Case], line: int) -> None:
    """What the teacher's `compare` uses goes into the link, so none of it may be a solution."""
    for node in ast.parse(trial.handout.support).body:
        if cases and isinstance(node, ast.FunctionDef):
            other = copy(trial)
            other.call = trial.support.get(node.name)
            if all(other.attempt(case).is_right for case in cases):
                raise BadExercise(line, "declared.support_solves", name=node.name)


def board_of(declarations: list[Declaration]) -> Maze | Graph | None:
    """Pupils see this board first. If the teacher drew none, it is one of the cases."""
    ready = [
        declaration.cases
        for declaration in declarations
        if isinstance(declaration.cases, ReadyMade)
    ]
    for cases in ready:
        if cases.board:
            return as_named(cases.board, cases.boards)
    for cases in ready:
        problems = map(Problem, ready_made(cases.boards))
        small = (problem for problem in problems if problem.world.size <= MAX_SHOWN_NODES)
        return max(small, key=lambda problem: len(problem.best or problem.reachable)).board
    return None


def solved(trial: FunctionTrial, texts: list[str], line: int) -> MarkedFunction:
    """It gives the function, with the cases that its solution does not refuse with an `assert`."""
    attempts: list[Attempt] = []
    changes, steps = False, 0
    for text in texts:
        attempt = trial.run(Case(text), steps=MAX_SOLUTION_STEPS)
        if isinstance(attempt.error, AssertionError):
            continue
        refuse_failure(attempt, trial, line)
        attempts.append(attempt)
        if attempt.returned is None and not changes:
            changes = written(attempt.arguments) != written(trial.built(arguments_in(text)))
        if (steps := steps + attempt.steps) > MAX_STEPS_IN_ALL:
            raise BadExercise(line, "declared.too_long", name=trial.name)
    if texts and not attempts:
        raise BadExercise(line, "declared.all_refused", name=trial.name)
    channels = []
    if all(attempt.returned is None for attempt in attempts):
        if any(attempt.printed for attempt in attempts):
            channels.append(PRINTED)
        if changes:
            channels.append(CHANGED)
    cases = [
        with_answer(replace(attempt, case=replace(attempt.case, channel=channel)), line)
        for attempt in attempts
        for channel in channels or [RETURNED]
    ]
    return replace(with_answer_kind(trial.function, attempts), cases=cases)


def refuse_failure(attempt: Attempt, trial: FunctionTrial, line: int) -> None:
    if attempt.error is None:
        return
    call, modules = shortened(trial.call_text(attempt.case)), trial.file.modules
    if attempt.is_endless:
        raise BadExercise(line, "declared.endless", call=call)
    reason = reason_for_error(attempt.error, modules)
    if not learner_tracebacks(attempt.error, modules.sources):
        key = "declared.cannot_call_on_boards" if trial.function.boards else "declared.cannot_call"
        raise BadExercise(line, key, call=call, message=reason.message)
    raise BadExercise(reason.line or line, "declared.fails", call=call, why=reason.sentence)


def with_answer(attempt: Attempt, line: int) -> Case:
    try:
        revived(expected := written(attempt.answer))
    except Exception:
        raise BadExercise(line, "declared.unwritable") from None
    return replace(attempt.case, expected=expected, steps=attempt.steps)


def with_answer_kind(function: MarkedFunction, attempts: list[Attempt]) -> MarkedFunction:
    """Pupils must give what the solution gives: a path, a length or a yes, and its "no path"."""
    if function.compare not in PROPERTIES or function.compare in ORDERS:
        return function
    by_kind = {kind_of(attempt.answer): attempt.answer for attempt in reversed(attempts)}
    no_path = written(by_kind.pop(NO_PATH)) if NO_PATH in by_kind else ""
    by_kind.pop(UNREADABLE, None)
    return replace(function, answer_kind=next(iter(by_kind), ""), no_path=no_path)


def example_case(example: WorkedExample, trial: FunctionTrial, marked: set[str]) -> Case:
    """Where it compares a call with a value, the case is that call, so that both can be shown."""
    side = example.compared_side(marked)
    attempt = trial.run(Case(None, example.code(side)), steps=MAX_SOLUTION_STEPS)
    refuse_failure(attempt, trial, example.line)
    case = replace(attempt.case, steps=attempt.steps)
    if example.shown is not None:
        return with_shown(case, example.shown, attempt)
    if side and is_plain(attempt.returned):
        return with_answer(attempt, example.line)
    return replace(case, call=example.code())


def with_shown(case: Case, shown: str, attempt: Attempt) -> Case:
    """What a doctest shows comes after whatever the lines that it needs have printed."""
    value = None if attempt.printed else literal_in(shown)
    if value is not None:
        return replace(case, expected=written(value))
    attempt.case = replace(case, channel=PRINTED)
    words = shown.split()
    whole = attempt.answer if attempt.answer.split()[-len(words) :] == words else shown
    return replace(attempt.case, expected=written(whole.strip()))


def arguments_of(call: ast.Call, example: WorkedExample, trial: FunctionTrial) -> list[str]:
    """An example's call gives its arguments, if they are such as the function's cases have."""
    attempt = trial.run(Case(None, example.code(ast.Tuple(call.args))))
    is_plain_call = isinstance(call.func, ast.Name) and not call.keywords
    if is_plain_call and not (trial.function.build or attempt.error) and is_plain(attempt.returned):
        return [arguments_text(attempt.returned)]
    return []


def literal_in(text: str) -> Any:
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError):
        return None


def linked(cases: list[Case], holds_some_back: bool) -> list[Case]:
    """A link holds the examples, the first cases that differ, and others of every size."""
    examples = [case for case in cases if case.arguments is None]
    others = [case for case in cases if case.arguments is not None]
    count = min(MAX_LINKED, len(others) - len(others) // 4 if holds_some_back else len(others))
    unlike = {(case.steps, case.expected): case for case in reversed(others)}
    kept = sorted(unlike.values(), key=others.index)[: min(FIRST_LINKED, count // 2)]
    rest, wanted = [case for case in others if case not in kept], count - len(kept)
    kept += [rest[place * len(rest) // wanted] for place in range(wanted)]
    while len(kept) > 1 and letters_in(kept) > MAX_LINKED_LETTERS:
        kept.remove(max(kept, key=lambda case: letters_in([case])))
    return examples + sorted(kept, key=others.index)


def letters_in(cases: list[Case]) -> int:
    return sum(len(case.arguments or "") + len(case.expected) for case in cases)
