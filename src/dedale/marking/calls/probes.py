"""The few problems on which a convention is tried. Each has one path only, so that every right
program gives the same answer, and a twin in which that path is cut.

They are easy, being square and walled all round, so that a program with a slip fits all the
same, and is then shown its slip.
"""

from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from dedale.marking.calls.border_ends import AT_CORNERS, DOORS, with_doors
from dedale.marking.calls.convention import CORNERS, FREE, Convention
from dedale.marking.calls.forms import GraphForm
from dedale.marking.mazes import cut, tree_in, with_costs
from dedale.marking.problems import CHEAPEST, PATH, Problem, shared_problem
from dedale.worlds.graph import Graph
from dedale.worlds.graph.names import lettered
from dedale.worlds.maze import Maze
from dedale.worlds.maze.generators.dice import Dice

SIDES = (5, 7, 6, 8, 7, 9, 8, 6)


class Probes(NamedTuple):
    solvable: list[Problem]
    cut: list[Problem]


@cache
def first_maze(task: str, frame: str, example: Maze | None) -> Problem | None:
    """A corridor. Most conventions get no further, so the other probes wait until one does."""
    maze = corridor_in(example or outline_of(SIDES[0], frame, 0))
    return problem_of(maze, task, Dice(7)) if maze else None


@cache
def maze_probes(task: str, frame: str, example: Maze | None) -> Probes:
    dice = Dice(7)
    outlines = [example or outline_of(side, frame, number) for number, side in enumerate(SIDES)]
    mazes = [tree_in(outline, dice) for outline in outlines[1:]]
    if frame in DOORS:  # a tree fills its maze, so a search from a door of its own crosses it too
        mazes += map(corridor_in, outlines[1:3])
    first = first_maze(task, frame, example)
    others = (problem_of(maze, task, dice) for maze in mazes if maze)
    return with_twins([first, *others] if first else [])


def problem_of(maze: Maze, task: str, dice: Dice) -> Problem:
    maze = with_costs(maze, dice) if task == CHEAPEST else maze
    return Problem(maze if task in (PATH, CHEAPEST) else maze.without_goal())


def outline_of(side: int, frame: str, number: int) -> Maze:
    """Its floor is where a maze may be carved."""
    if frame == CORNERS:
        return Maze(side, side, b"\1" * side**2, (0, 0), (side - 1, side - 1))
    inside = range(1, side - 1)
    costs = bytes(r in inside and c in inside for r in range(side) for c in range(side))
    start, goal = (1, 1), (side - 2, side - 2)
    if frame == FREE or (frame in DOORS and frame not in AT_CORNERS):
        # Off the diagonal, so that rows and columns cannot be taken for each other.
        start, goal = (1, 1 + (side > 5)), (side - 2 - (side == 5), side - 2)
        start, goal = [(start, goal), (goal, start), (start[::-1], (1, side - 2))][number % 3]
    outline = Maze(side, side, costs, start, goal)
    return with_doors(outline, frame) if frame in DOORS else outline


@lru_cache
def corridor_in(outline: Maze) -> Maze | None:
    path = Problem(outline).best or []
    costs = bytes(index in path for index in range(len(outline.costs)))
    return replace(outline, costs=costs) if len(path) > 2 else None


def corridors_of(probes: Probes) -> Probes:
    """The same mazes with no dead ends, which even a program that never turns back can cross."""
    mazes = (corridor_in(one.board) for one in probes.solvable if isinstance(one.board, Maze))
    return with_twins([shared_problem(maze) for maze in mazes if maze])


def with_twins(problems: list[Problem]) -> Probes:
    return Probes(problems, [twin for n, one in enumerate(problems) if (twin := cut(one, n))])


@cache
def graph_probes(task: str) -> Probes:
    dice = Dice(7)
    solvable: list[Problem] = []
    twins: list[Problem] = []
    for count in SIDES:
        names = sorted(map(lettered, range(count)), key=lambda _: dice.random())
        weights = [2 + dice.below(8) if task == CHEAPEST else None for _ in names]
        parents = [n - 1 if n <= 2 + len(solvable) % 4 else dice.below(n) for n in range(count)]
        edges = [(names[parents[n]], names[n], weights[n]) for n in range(1, count)]
        ends = (
            names[0],
            names[min(count - 1, 2 + len(solvable) % 4)] if task in (PATH, CHEAPEST) else None,
        )
        for kept, problems in ((edges, solvable), (edges[:1] + edges[2:], twins)):
            kept = sorted(kept, key=lambda _: dice.random())
            problems.append(Problem(Graph.from_arcs(sorted(names), kept, False).with_ends(*ends)))
    return Probes(solvable, twins if task in (PATH, CHEAPEST) else [])


def probes_for(convention: Convention) -> Probes:
    if isinstance(convention.form, GraphForm):
        return graph_probes(convention.task)
    return maze_probes(convention.task, convention.frame, convention.example)
