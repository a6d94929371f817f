"""The files that benchmarks.jobs works on, each at a lesson's usual size and at its largest."""

from pathlib import Path

from openpyxl import Workbook

from dedale import Graph
from dedale.language.exercises import exercise_file
from dedale.worlds.graph.generator import generate_graph
from dedale.worlds.maze.generators import generate
from tests.exercises import MISTAKES, SOLUTIONS

SEED = 2718
PROGRAM = """
from collections import deque

def solve(grid, start, goal):
    queue, paths = deque([start]), {start: [start]}
    while queue:
        row, col = cell = queue.popleft()
        if cell == goal:
            return paths[cell]
        for r, c in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
            is_inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
            if is_inside and grid[r][c] == 0 and (r, c) not in paths:
                paths[r, c] = paths[cell] + [(r, c)]
                queue.append((r, c))
    return None
"""


def maze_of(side):
    return generate(side, side, "prim", seed=SEED, loops=True)


def grid_of(maze):
    """A wall is 1."""
    walls = [1 - cost for cost in maze.costs]
    return [walls[first : first + maze.cols] for first in range(0, len(walls), maze.cols)]


def written(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def maze_file(side):
    return written(f"maze{side}.txt", maze_of(side).to_text())


def workbook_file(side):
    book, name = Workbook(), f"maze{side}.xlsx"
    for row in grid_of(maze_of(side)):
        book.active.append(row)
    book.active["A1"], book.active.cell(side, side).value = "S", "E"
    book.save(name)
    return name


def graph_file(vertices):
    """Its vertices have no places."""
    graph = Graph.from_dict(generate_graph(vertices, SEED, True).to_dict())
    return written(f"graph{vertices}.txt", graph.to_text())


def dot_file(vertices):
    graph = generate_graph(vertices, SEED, True)
    lines = [
        f"{vertex} -- {near} [label={weight}];"
        for vertex in graph
        for near, weight in graph[vertex].items()
        if vertex < near
    ]
    return written(f"graph{vertices}.dot", "\n".join(["graph {", *lines, "}"]))


def program_file(side):
    maze = maze_of(side)
    demo = f"grid = {grid_of(maze)}\nprint(solve(grid, {maze.start}, {maze.goal}))\n"
    return written(f"program{side}.py", PROGRAM + demo)


def class_folder(pupils):
    """Every other pupil has the Dijkstra exercise wrong."""
    folder = Path(f"class{pupils}")
    folder.mkdir(exist_ok=True)
    for number in range(pupils):
        source = (MISTAKES if number % 2 else SOLUTIONS)["dijkstra"]["en"]
        written(folder / f"pupil{number}.py", f"{source}# {number}\n")
    return folder.name


def teachers_file(exercise):
    return written(f"{exercise}_exercise.py", exercise_file(exercise, "en"))
