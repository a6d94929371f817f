"""Twelve right solvers, and a copy of each with one mistake planted in it."""

from dataclasses import replace
from pathlib import Path

from dedale.hosts.runner import open_program

FOLDER = Path(__file__).with_name("solvers")
# Whether its path is always the shortest, and the name of its frontier.
RIGHT = {
    "largeur": (True, "file"),
    "paths_in_queue": (True, "queue"),
    "distances": (True, "attente"),
    "marking": (None, "reachable"),
    "recursif": (False, "chercher"),
    "heap_astar": (True, "heap"),
    "flat_heap": (True, "todo"),
    "classe_file": (True, "f.elements"),
    "pile_chainee": (None, "pile"),
    "nodes": (True, "frontier"),
    "rings": (True, "ring"),
    "every_path": (True, "best"),
}
# The line as it was, the line with the mistake, the fault, and the cause.
WRONG = {
    "largeur": ("file.pop(0)", "file.pop()", "longer", "pop"),
    "paths_in_queue": ("if start == goal:", "if False:", "missed", "same_cell"),
    "distances": ("len(laby), len(laby[0])", "len(laby), len(laby)", "crash", "sides"),
    "marking": ("row[c] = 2", "pass", "crash", "unmarked"),
    "recursif": ("    chemin.pop()\n", "", "jump", None),
    "heap_astar": ("abs(y - goal[0])", "(y - goal[0]) ** 2", "longer", None),
    "flat_heap": ("return -1", "return count", "invented", "no_path"),
    "classe_file": ("0 <= j < len(grille[0])", "0 <= j", "crash", "edge"),
    "pile_chainee": ("0 <= a < len(grille) and 0 <= b <", "-1 <= a < len(grille) and -1 <= b <", "missed", "wrap"),
    "nodes": ("explored.add((y, x))", "pass", "endless", "unmarked"),
    "rings": ("return None", "return count", "invented", "no_path"),
    "every_path": ("0 <= y < len(grid) and 0 <= x < len(grid[0])", "y < len(grid) and x < len(grid[0])", "crash", "edge"),
}  # fmt: skip


def right(name):
    return open_program(str(FOLDER / f"{name}.py"))


def wrong(name):
    program, (before, after, *_) = right(name), WRONG[name]
    assert program.source.count(before) == 1
    return replace(program, source=program.source.replace(before, after))
