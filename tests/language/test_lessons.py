"""Every claim of every lesson, proved on the maze that its button loads."""

import json
import re
from collections import Counter
from itertools import pairwise
from types import SimpleNamespace

import networkx as nx
import pytest

from dedale import load
from dedale.formats import example_names
from dedale.formats.examples import demonstrations
from dedale.language import LANGUAGES, catalogue
from dedale.language.lessons import lessons
from dedale.trace.recorder import record
from dedale.trace.trace import REMOVE
from dedale.worlds.maze import Moves
from tests.mazes import graph_of
from tests.traces import cells, ended

HEADINGS = ["guarantees", "limits", "complexity", "strengths", "weaknesses"]


class Run:
    def __init__(self, maze, name):
        self.maze, self.trace, self.graph = maze, record(maze, name), graph_of(maze)
        self.path = [maze.cell(node) for node in self.trace.path]
        self.counters = SimpleNamespace(**ended(self.trace).counters())
        self.steps, self.cost = len(self.path) - 1, maze.path_cost(self.path)
        self.visits = cells(self.trace, "visited")
        self.distance = nx.shortest_path_length(self.graph, maze.start)


def away(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def rings(run, _):
    distances = [run.distance[cell] for cell in run.visits]
    return distances == sorted(distances) and run.steps == run.distance[run.maze.goal]


def diamond(run, _):
    (row, col), radius = run.maze.start, run.steps
    inside = {cell for cell in run.graph if away(cell, (row, col)) < radius}
    goals = [(row, col + radius), (row + radius, col), (row, col - radius), (row - radius, col)]
    visits = [set(Run(run.maze.with_ends(goal=goal), "bfs").visits) for goal in goals]
    return len(inside) == 2 * radius * (radius - 1) + 1 and all(inside < seen for seen in visits)


def complete(run, _):
    moves_away = any(away(b, run.maze.goal) > away(a, run.maze.goal) for a, b in pairwise(run.path))
    return moves_away and run.steps > 5 * away(run.maze.start, run.maze.goal)


def memory(run, _):
    if run.trace.search == "backtracking":
        return len(run.path) == run.counters.max_frontier < run.counters.visited
    waits = max(Counter(cells(run.trace, "frontier")).values())
    if run.trace.search in ("bfs", "greedy"):
        return waits == 1 and len(cells(run.trace, "parents", None)) == run.counters.discovered - 1
    return waits > 1 and (
        run.trace.search != "dijkstra"
        or len(cells(run.trace, "frontier", REMOVE)) > len(run.visits)
    )


def wrong_turn(run, _):
    branch = run.visits[1 : run.visits.index(run.path[1])]
    return len(branch) > 5 and not set(branch) & set(run.path)


def cheapest(run, other):
    lowest = nx.dijkstra_path_length(run.graph, run.maze.start, run.maze.goal)
    fewer_visits = run.cost == other.cost and 2 * len(run.visits) < len(other.visits)
    return run.cost == lowest == run.steps and (
        fewer_visits if run.trace.search == "astar" else run.cost < other.cost
    )


def blind(run, other):
    left, right = (
        sum(side * (c[1] - run.maze.start[1]) > 0 for c in run.visits) for side in (-1, 1)
    )
    return right - left <= 1 and len(run.visits) > 5 * len(other.visits)


PROOFS = {
    "rings": rings,
    "diamond": diamond,
    "complete": complete,
    "memory": memory,
    "wrong_turn": wrong_turn,
    "cheapest": cheapest,
    "blind": blind,
    "time": lambda run, _: not run.path and sorted(run.visits) == sorted(run.distance),
    "ignores_costs": lambda run, other: run.steps < other.steps and run.cost > 2 * other.cost,
    "more_steps": lambda run, other: run.steps > other.steps and run.cost < other.cost,
    "near_goal": lambda run, other: 5 * len(run.visits) < len(other.visits),
    "large_frontier": lambda run, other: run.counters.max_frontier >= 5 * other.counters.max_frontier,
    "small_stack": lambda run, other: 5 * run.counters.max_frontier <= other.counters.max_frontier,
    "wanders": lambda run, other: run.steps > 20 * other.steps,
    "stack_is_path": lambda run, _: run.counters.backtracks
    and run.path == [cell for cell in run.visits if cell not in cells(run.trace, "dead_ends")],
    "remembers": lambda run, _: nx.cycle_basis(run.graph.to_undirected())
    and len(set(run.visits)) == len(run.visits) == run.counters.backtracks,
    "same_as_dfs": lambda run, other: run.visits == other.visits,
    "same_as_bfs": lambda run, other: run.visits == other.visits,
    "deep": lambda run, _: run.counters.max_frontier == len(run.path) > 100,
    "trap": lambda run, other: run.steps > 1.5 * other.steps,
    "straight": lambda run, other: run.visits == run.path and len(other.visits) > 10 * len(run.path),
    "misled": lambda run, other: len(run.visits) > 0.9 * len(other.visits),
}  # fmt: skip


@pytest.mark.parametrize(
    ("search", "claim"),
    [(name, claim) for name, claims in demonstrations().items() for claim in claims],
)
def test_the_maze_shows_the_claim(search, claim):
    shown = demonstrations()[search][claim]
    maze = load(shown["maze"]).with_moves(Moves(shown.get("diagonal", False)))
    assert PROOFS[claim](Run(maze, search), "versus" in shown and Run(maze, shown["versus"]))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("search", demonstrations())
def test_each_lesson_is_whole_and_each_claim_has_its_maze(language, search):
    lesson = lessons(language)[search]
    assert list(lesson) == ["idea", "steps", *HEADINGS]
    assert all(lesson.values())
    assert [claim for name in HEADINGS for claim in lesson[name]] == list(demonstrations()[search])


def test_the_french_lessons_have_french_spacing():
    assert not re.search(r"\w ?[;!?»]|\w :", json.dumps(lessons("fr"), ensure_ascii=False))


def test_each_example_has_a_title():
    assert {f"example.{name}" for name in example_names()} <= set(catalogue("fr"))
