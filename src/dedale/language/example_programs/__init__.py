"""The examples of My code: a Python file for each, in each language. Its first line is its title.

Each has the idea of one of our exercises, on another problem, so that it gives no answer away.
"""

from pathlib import Path

# By the chapters of the exercises.
EXAMPLE_PROGRAMS = {
    "recursion": ("fibonacci", "hanoi_in_line"),
    "trees": ("tree_size", "expression"),
    "mazes": ("flood",),
    "graphs": ("networks", "directed_cycle"),
    "backtracking": ("subsets", "routes", "rooks", "two_keys"),
}


def example_program(name: str, language: str) -> str:
    return (Path(__file__).with_name(language) / f"{name}.py").read_text(encoding="utf-8")


def title_of(source: str) -> str:
    return source.splitlines()[0].removeprefix("# ")
