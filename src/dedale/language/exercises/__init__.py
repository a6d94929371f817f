"""Our exercises and the teachers' templates: a Python file for each, in each language."""

from pathlib import Path

# From the first steps to the hardest.
NAMES = (
    "neighbours",
    "way_out",
    "shortest",
    "backtracking",
    "breadth_first",
    "depth_first",
    "dijkstra",
    "astar",
)
FIRST = "first"  # the program that My code opens on
TEMPLATES = ("recursion", "tree", "graph_class", "maze")


def exercise_file(name: str, language: str) -> str:
    return (Path(__file__).with_name(language) / f"{name}.py").read_text(encoding="utf-8")
