"""Judges an answer by its properties, never against one stored answer."""

import math
from collections import deque
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from dedale.language import Sentence
from dedale.marking.answers import LENGTH, NO_PATH, OFF, ORDER, UNREADABLE, YES, Answer
from dedale.marking.problems import ANY_ORDER, BFS, CHEAPEST, DFS, Problem
from dedale.programs.faults import Fault
from dedale.worlds import World
from dedale.worlds.maze import Maze

NOT_IN_ORDER = {BFS: Fault.NOT_BFS, DFS: Fault.NOT_DFS, ANY_ORDER: Fault.NOT_ORDER}


class Mistake(NamedTuple):
    fault: Fault
    sentence: Sentence
    nodes: list[int]  # where it lies


class WrongAnswer(Exception):
    def __init__(self, fault: Fault, nodes: tuple[int, ...] = (), **values: object) -> None:
        self.fault, self.nodes, self.values = fault, nodes, values


def fault_in(
    answer: Answer, problem: Problem, label: Callable[[int], object], task: str, tells_goal: bool
) -> Mistake | None:
    """`tells_goal` is whether the program knew the goal."""
    try:
        if answer.kind == UNREADABLE:
            raise WrongAnswer(Fault.UNREADABLE)
        if answer.kind == ORDER:
            check_order(answer.nodes, problem, task)
        else:
            check_route(answer, problem, task)
            if answer.distances and not tells_goal:
                check_distances(answer.distances, problem)
    except WrongAnswer as wrong:
        names = (
            str(label(node)) if node in problem.nodes or isinstance(problem.board, Maze) else ""
            for node in wrong.nodes
        )
        values = dict(zip(("cell", "near"), names, strict=False)) | wrong.values
        return Mistake(wrong.fault, problem.world.say(wrong.fault, **values), list(wrong.nodes))
    return None


def check_route(answer: Answer, problem: Problem, task: str) -> None:
    world, best = problem.world, problem.best
    if answer.nodes:
        check_path(answer.nodes, problem)
    if (answer.kind == NO_PATH) != (best is None):
        raise WrongAnswer(Fault.MISSED if best else Fault.INVENTED)
    if best is None or answer.kind == YES:
        return
    lowest = problem.lowest
    if answer.kind == LENGTH:
        check_length(answer.length, problem)
    if task == CHEAPEST or not world.unweighted:
        cost = world.path_cost(answer.nodes) if answer.nodes else answer.length
        if cost > lowest and not math.isclose(cost, lowest):
            raise WrongAnswer(Fault.DEARER, cost=cost, lowest=lowest)
    elif answer.length > lowest:
        raise WrongAnswer(Fault.LONGER, steps=answer.length, fewest=lowest)


def check_length(length: float, problem: Problem) -> None:
    """On a grid, all paths between two cells have the same parity."""
    lowest = problem.lowest
    has_parity = isinstance(problem.board, Maze) and problem.world.unweighted
    if (length < lowest and not math.isclose(length, lowest)) or (
        has_parity and (length - lowest) % 2
    ):
        raise WrongAnswer(Fault.IMPOSSIBLE_LENGTH, length=length, lowest=lowest)
    if not problem.has_loops and not math.isclose(length, lowest):
        raise WrongAnswer(Fault.IMPOSSIBLE_LENGTH, length=length, lowest=lowest)


def check_path(path: list[int], problem: Problem) -> None:
    world, floor = problem.world, set(problem.nodes)
    if world.start != world.goal and (path[0], path[-1]) == (world.goal, world.start):
        raise WrongAnswer(Fault.REVERSED)
    if path[0] != world.start and path[0] != OFF:
        raise WrongAnswer(Fault.FIRST, (path[0], world.start))
    for node, near in pairwise([world.start, *path]):
        if near == OFF:
            raise WrongAnswer(Fault.OUTSIDE, (node,))
        if near not in floor:
            raise WrongAnswer(Fault.WALL, (near,))
        if near != node and near not in world[node]:
            raise WrongAnswer(Fault.JUMP, (node, near))
    if path[-1] != world.goal:
        raise WrongAnswer(Fault.LAST, (path[-1], world.goal))
    for node, near in pairwise(path):
        if node == near:
            raise WrongAnswer(Fault.TWICE, (node,))


def check_distances(distances: dict[int, float | None], problem: Problem) -> None:
    for node, distance in distances.items():
        path = problem.path_to(node) if node in problem.reachable else None
        if path is None and distance is not None:
            raise WrongAnswer(Fault.DISTANCE_INVENTED, (node,), distance=distance)
        if path and (distance is None or not math.isclose(distance, problem.world.path_cost(path))):
            fault = Fault.DISTANCE_MISSED if distance is None else Fault.DISTANCE
            raise WrongAnswer(
                fault, (node,), distance=distance, lowest=problem.world.path_cost(path)
            )


def check_order(order: list[int], problem: Problem, task: str) -> None:
    world, reachable, seen = problem.world, set(problem.reachable), set()
    if order[:1] != [world.start]:
        raise WrongAnswer(Fault.ORDER_FIRST, (world.start,))
    for node in order:
        if node == OFF:
            raise WrongAnswer(Fault.ORDER_OUTSIDE)
        if node in seen or node not in reachable:
            raise WrongAnswer(
                Fault.ORDER_TWICE if node in seen else Fault.ORDER_UNREACHABLE, (node,)
            )
        seen.add(node)
    for node in sorted(reachable - seen)[:1]:
        raise WrongAnswer(Fault.ORDER_MISSED, (node,))
    tests = {BFS: [first_not_breadth_first], DFS: [first_not_depth_first, first_not_stacked]}
    tests[ANY_ORDER] = tests[BFS] + tests[DFS]
    slips = [test(order, world) for test in tests.get(task, [])]
    if slips and None not in slips:
        place, expected = slips[0] or (0, 0)
        raise WrongAnswer(NOT_IN_ORDER[task], (order[place], expected))


def first_not_breadth_first(order: list[int], world: World) -> tuple[int, int] | None:
    """Where the order first goes astray, and a node that could have come there."""
    return first_astray(order, world, 0)


def first_not_stacked(order: list[int], world: World) -> tuple[int, int] | None:
    """Many courses mark a node as it is pushed, so that none is pushed twice."""
    return first_astray(order, world, -1)


def first_astray(order: list[int], world: World, end: int) -> tuple[int, int] | None:
    """The new neighbours of a node wait together, and may come out in any order."""
    groups, seen = deque([{world.start}]), {world.start}
    for place, node in enumerate(order):
        while not groups[end]:
            del groups[end]
        if node not in groups[end]:
            return place, min(groups[end])
        groups[end].remove(node)
        groups.append(world[node].keys() - seen)
        seen.update(world[node])
    return None


def first_not_depth_first(order: list[int], world: World) -> tuple[int, int] | None:
    trail, seen = order[:1], set(order[:1])
    for place, node in enumerate(order[1:], 1):
        while not (new := world[trail[-1]].keys() - seen):
            trail.pop()
        if node not in new:
            return place, min(new)
        trail.append(node)
        seen.add(node)
    return None
