"""Judges a search's answer by what it must be, since several paths or orders may be right."""

import math
from collections import deque
from typing import Any

from dedale.language import Sentence
from dedale.marking.answers import LENGTH, NO_PATH, ORDER, PATH, UNREADABLE, YES, Answer
from dedale.marking.exercises.boards import Posed
from dedale.marking.exercises.handout import MarkedFunction
from dedale.marking.exercises.values import native, written
from dedale.marking.faults import Mistake, fault_in
from dedale.marking.problems import BFS, CHEAPEST, DFS, ORDERS
from dedale.programs.faults import NOT_THE_BEST, Fault

ANY_PATH, SHORTEST = "path", "shortest"
PROPERTIES = (ANY_PATH, SHORTEST, CHEAPEST, BFS, DFS)
DISTANCES = "distances"


def kind_of(value: Any) -> str:
    """It tells what a value stands for, as the answer of a search for a path."""
    if value is None or value is False or value in (-1, math.inf):
        return NO_PATH
    if isinstance(value, list | tuple | deque):
        return PATH if value else NO_PATH
    if isinstance(value, int | float):
        return YES if value is True else LENGTH
    return DISTANCES if isinstance(value, dict) else UNREADABLE


def allowed_kinds(function: MarkedFunction) -> list[str]:
    """The solution's kind is wanted. With no solution, any that can prove the property is."""
    if function.answer_kind:
        return [function.answer_kind]
    is_always_yes = function.boards is not None and "solvable" in function.boards.promises
    can_say_yes = function.compare == ANY_PATH and not is_always_yes
    return [PATH, LENGTH, DISTANCES, YES] if can_say_yes else [PATH, LENGTH, DISTANCES]


def answer_in(value: Any, posed: Posed, function: MarkedFunction) -> Answer:
    value = native(value)
    kind = kind_of(value)
    if function.compare in ORDERS:
        nodes = nodes_in(value, posed) if isinstance(value, list | tuple | deque) else None
        return Answer(UNREADABLE) if nodes is None else Answer(ORDER, nodes=nodes)
    if kind == NO_PATH:
        return Answer(NO_PATH)
    if kind not in allowed_kinds(function):
        return Answer(UNREADABLE)
    if kind == PATH:
        nodes = nodes_in(value, posed)
        return Answer(PATH, nodes=nodes, length=len(nodes) - 1) if nodes else Answer(UNREADABLE)
    if kind == DISTANCES:
        return distances_in(value, posed)
    return Answer(kind, length=value)


def nodes_in(labels: Any, posed: Posed) -> list[int] | None:
    nodes = [posed.node(label) for label in labels]
    return None if None in nodes else [node for node in nodes if node is not None]


def distances_in(table: dict[Any, Any], posed: Posed) -> Answer:
    given = {node: table.get(posed.labels[node]) for node in posed.problem.nodes}
    distances = {node: value if kind_of(value) == LENGTH else None for node, value in given.items()}
    length = distances[posed.problem.world.goal]
    return Answer(NO_PATH if length is None else LENGTH, length=length or 0, distances=distances)


def fault_of(value: Any, posed: Posed, function: MarkedFunction) -> Mistake | None:
    answer, world = answer_in(value, posed, function), posed.problem.world
    if answer.kind == UNREADABLE:
        wanted = ORDER if function.compare in ORDERS else allowed_kinds(function)[0]
        return Mistake(Fault.UNREADABLE, world.say(f"wanted.{wanted}"), [])
    task = ANY_PATH if function.compare == SHORTEST else function.compare
    found = fault_in(answer, posed.problem, posed.labels.__getitem__, task, tells_goal=False)
    if found and function.compare == ANY_PATH and found.fault in NOT_THE_BEST:
        return None
    says_no = answer.kind == NO_PATH and not answer.distances
    if not found and says_no and function.no_path and written(value) != function.no_path:
        return Mistake(
            Fault.UNREADABLE, Sentence("wanted.no_path", {"answer": function.no_path}), []
        )
    return found


def right_answer(posed: Posed, function: MarkedFunction) -> str:
    """It gives one, of the solution's kind, for a board that the solution was not run on."""
    problem, labels = posed.problem, posed.labels
    if function.compare in ORDERS:
        return written([labels[node] for node in problem.order(function.compare)])
    kind = allowed_kinds(function)[0]
    if kind == DISTANCES:
        paths = {labels[node]: problem.path_to(node) or [] for node in problem.reachable}
        return written({label: problem.world.path_cost(path) for label, path in paths.items()})
    if not problem.best:
        return function.no_path or "None"
    answers = {PATH: [labels[node] for node in problem.best], LENGTH: problem.lowest, YES: True}
    return written(answers[kind])
