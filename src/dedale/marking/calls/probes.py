"""The few problems on which a convention is tried. Each has one path only, so that every right
program gives the same answer.

They are easy, being square and walled all round, so that a program with a slip fits all the
same, and is then shown its slip.
"""

from dataclasses import replace
from functools import cache, cached_property

from dedale.marking.calls.border_ends import with_way_out
from dedale.marking.calls.convention import CORNERS, INNER_CORNERS, WAY_OUT, Convention
from dedale.marking.calls.forms import GraphForm
from dedale.marking.mazes import cut, tree_in, with_costs
from dedale.marking.problems import CHEAPEST, ROUTES, Problem
from dedale.worlds.graph import Graph
from dedale.worlds.letters import lettered
from dedale.worlds.maze import Maze
from dedale.worlds.maze.generators.dice import Dice

SIDES = (5, 7, 6, 8, 7, 9, 8, 6)


def probe_steps(problem: Problem) -> int:
    return 3000 + 300 * problem.world.size


class MazeProbes:
    """Most conventions get no further than the first corridor, so the rest is made on demand."""

    def __init__(self, task: str, placement: str, example: Maze | None) -> None:
        self.task = task
        self.outlines = [example or outline(side, placement, n) for n, side in enumerate(SIDES)]
        self.first = self.corridor_in(self.outlines[0])
        self.first_cut = cut(self.first, 0)

    @cached_property
    def trees(self) -> list[Problem]:
        dice = Dice(7)
        mazes = [maze for shape in self.outlines[1:] if (maze := tree_in(shape, dice))]
        if self.task == CHEAPEST:
            mazes = [with_costs(maze, dice) for maze in mazes]
        return [*map(self.problem_of, mazes)]

    @cached_property
    def corridors(self) -> list[Problem]:
        """Even a program that never turns back can cross these."""
        if self.task not in ROUTES:
            return []
        return [self.corridor_in(tree.board) for tree in self.trees if isinstance(tree.board, Maze)]

    @cached_property
    def cut(self) -> list[Problem]:
        """These have no path."""
        whole = [self.first, *self.trees]
        return [twin for number, problem in enumerate(whole) if (twin := cut(problem, number))]

    def corridor_in(self, maze: Maze) -> Problem:
        path = Problem(maze).best or []
        costs = bytes(index in path for index in range(len(maze.costs)))
        return self.problem_of(replace(maze, costs=costs))

    def problem_of(self, maze: Maze) -> Problem:
        return Problem(maze if self.task in ROUTES else maze.without_goal())


def outline(side: int, placement: str, number: int) -> Maze:
    """Its floor is where a maze may be carved."""
    if placement == CORNERS:
        return Maze(side, side, b"\1" * side**2, (0, 0), (side - 1, side - 1))
    inside, last = range(1, side - 1), side - 2
    costs = bytes(row in inside and col in inside for row in range(side) for col in range(side))
    if placement == INNER_CORNERS:
        return Maze(side, side, costs, (1, 1), (last, last))
    # An end is off the diagonal, so that rows and columns cannot be taken for each other.
    start, goal = ((1, 1), (2, last)) if side == SIDES[0] else ((1, 2), (last, last))
    start, goal = [(start, goal), (goal, start), (start[::-1], (1, last))][number % 3]
    maze = Maze(side, side, costs, start, goal)
    return with_way_out(maze) if placement == WAY_OUT else maze


class GraphProbes:
    def __init__(self, task: str) -> None:
        dice = Dice(7)
        made = [graphs_of(count, 2 + n % 4, task, dice) for n, count in enumerate(SIDES)]
        corridors, trees, twins = map(list, zip(*made, strict=True))
        if task in ROUTES:
            self.first, *self.corridors = corridors
            self.trees, self.cut = trees, twins
        else:
            self.first, *self.trees = trees
            self.corridors, self.cut = [], []
        self.first_cut: Problem | None = twins[0]


def graphs_of(count: int, distance: int, task: str, dice: Dice) -> list[Problem]:
    """These are a chain to a goal at that distance, a tree around it, and that tree cut."""
    names = sorted(map(lettered, range(count)), key=lambda _: dice.random())
    edges = []
    for vertex in range(1, count):
        parent = vertex - 1 if vertex <= distance else dice.below(vertex)
        weight = 2 + dice.below(8) if task == CHEAPEST else None
        edges.append((names[parent], names[vertex], weight))
    goal = names[min(count - 1, distance)] if task in ROUTES else None
    chain = edges[:distance]

    def problem_with(kept: list[tuple[str, str, int | None]]) -> Problem:
        shuffled = sorted(kept, key=lambda _: dice.random())
        vertices = sorted(names[: len(kept) + 1] if kept is chain else names)
        return Problem(Graph.from_arcs(vertices, shuffled, False).with_ends(names[0], goal))

    return [problem_with(kept) for kept in (chain, edges, edges[:1] + edges[2:])]


maze_probes, graph_probes = cache(MazeProbes), cache(GraphProbes)


def probes_for(convention: Convention) -> MazeProbes | GraphProbes:
    if isinstance(convention.form, GraphForm):
        return graph_probes(convention.task)
    return maze_probes(convention.task, convention.placement, convention.example)
