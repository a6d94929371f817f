"""Our exercises and the teachers' templates: a Python file for each, in each language."""

from pathlib import Path

# In the order in which they are meant to be done. Links and stored work hold these names.
CHAPTERS = {
    "recursion": ("power", "palindrome", "hanoi"),
    "trees": ("height", "traversals", "search_tree"),
    "mazes": ("neighbours", "way_out", "shortest", "flood_fill", "backtracking"),
    "graphs": ("breadth_first", "depth_first", "components", "cycle", "dijkstra", "astar"),
    "backtracking": ("permutations", "all_paths", "queens", "jugs"),
}
NAMES = tuple(name for names in CHAPTERS.values() for name in names)
FIRST = "first"  # the program that My code opens on
TEMPLATES = ("recursion", "tree", "graph_class", "maze")


def exercise_file(name: str, language: str) -> str:
    return (Path(__file__).with_name(language) / f"{name}.py").read_text(encoding="utf-8")
