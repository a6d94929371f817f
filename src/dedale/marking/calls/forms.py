"""The forms in which a program may want its maze or its graph, and the translation to each."""

import math
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from dedale.marking.answers import OFF
from dedale.marking.problems import Problem
from dedale.programs.following.boards import label_of
from dedale.programs.following.parts import as_cell
from dedale.worlds import NONE
from dedale.worlds.graph import Graph
from dedale.worlds.graph.weights import from_units
from dedale.worlds.maze import Maze
from dedale.worlds.maze.flat import rows_of

Symbol = int | str | bool
MAZE_FILE = "maze-to-solve.txt"
KEYED = ("lists", "dicts", "pairs", "sets")
INDEXED = ("indexed", "indexed pairs", "matrix", "matrix inf")
UNWEIGHTED = ("lists", "sets", "indexed")


@dataclass(frozen=True)
class GridForm:
    floor: Symbol = 0
    wall: Symbol = 1
    start_mark: Symbol | None = None
    goal_mark: Symbol | None = None
    rows: str = "lists"  # or strings, text, file or array
    separator: str = ""  # between the cells of a text
    xy: bool = False


@dataclass(frozen=True)
class GraphForm:
    shape: str = "lists"
    numbered: bool = False  # whether the vertices are 0, 1, 2…


Form = GridForm | GraphForm


class GridTranslation:
    def __init__(self, form: GridForm, problem: Problem) -> None:
        assert isinstance(problem.board, Maze)
        self.form, self.problem, self.maze = form, problem, problem.board

    def label(self, node: int) -> Any:
        row, col = self.maze.cell(node)
        return (col, row) if self.form.xy else (row, col)

    def node(self, value: Any, swapped: bool = False) -> int | None:
        cell = as_cell(value)
        if cell is None:
            return None
        row, col = cell[::-1] if self.form.xy != swapped else cell
        is_inside = 0 <= row < self.maze.rows and 0 <= col < self.maze.cols
        return self.maze.index((row, col)) if is_inside else OFF

    def table(self) -> list[list[Any]]:
        form, world = self.form, self.problem.world
        symbols = [form.wall, form.floor, *map(type(form.floor), range(2, 10))]
        cells: list[Any] = [symbols[cost] for cost in self.maze.costs]
        for node, mark in ((world.start, form.start_mark), (world.goal, form.goal_mark)):
            if mark is not None and node != NONE:
                cells[node] = mark
        return rows_of(cells, self.maze.cols)

    def text(self) -> str:
        return "\n".join(self.form.separator.join(map(str, row)) for row in self.table())

    def data(self) -> Any:
        match self.form.rows:
            case "strings":
                return self.text().split("\n")
            case "text":
                return self.text()
            case "file":
                Path(MAZE_FILE).write_text(self.text() + "\n", encoding="utf-8")
                return MAZE_FILE
            case "array":
                return import_module("numpy").array(self.table())
        return self.table()


class GraphTranslation:
    """A maze too can be handed over as a graph, whose vertices are its cells."""

    def __init__(self, form: GraphForm, problem: Problem) -> None:
        self.form, self.problem = form, problem
        board, nodes = problem.board, problem.nodes
        labels: list[Any] = list(range(len(nodes)))
        if not form.numbered:
            labels = [*board.vertices] if isinstance(board, Graph) else [*map(board.cell, nodes)]
        self.labels = dict(zip(nodes, labels, strict=True))
        self.nodes = dict(zip(labels, nodes, strict=True))

    def label(self, node: int) -> Any:
        return self.labels[node]

    def node(self, value: Any, swapped: bool = False) -> int | None:
        return self.nodes.get(label_of(value))

    def data(self) -> Any:
        world, shape = self.problem.world, self.form.shape
        arcs = {
            label: {self.labels[n]: from_units(cost, world.unit) for n, cost in world[node].items()}
            for node, label in self.labels.items()
        }
        if shape.startswith("matrix"):
            absent = math.inf if shape == "matrix inf" else 0
            return [[arcs[a].get(b, 0 if a == b else absent) for b in arcs] for a in arcs]
        lists = {label: neighbours_as(shape, leaving) for label, leaving in arcs.items()}
        return list(lists.values()) if shape in INDEXED else lists


def neighbours_as(shape: str, weights: dict[Any, float]) -> Any:
    if shape in UNWEIGHTED:
        return set(weights) if shape == "sets" else list(weights)
    return weights if shape == "dicts" else list(weights.items())


Translation = GridTranslation | GraphTranslation


def translation(form: Form, problem: Problem) -> Translation:
    if isinstance(form, GridForm):
        return GridTranslation(form, problem)
    return GraphTranslation(form, problem)
