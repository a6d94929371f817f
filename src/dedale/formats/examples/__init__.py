"""The named examples, and which of them shows each claim of the lessons."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze

FOLDER = Path(__file__).parent


def maze_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.txt"))


def graph_names() -> list[str]:
    return list(graphs())


def example_names() -> list[str]:
    return maze_names() + graph_names()


def load_maze(name: str) -> Maze:
    return Maze.from_text((FOLDER / f"{name}.txt").read_text(encoding="utf-8"))


def load_graph(name: str) -> Graph:
    data = graphs()[name]
    graph = Graph.from_dict(data["graph"], data.get("estimates"))
    return graph.with_positions(data.get("positions", {})).with_ends(
        data["start"], data.get("goal")
    )


@cache
def graphs() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "graphs.toml").read_text(encoding="utf-8"))


def demonstrations() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "demonstrations.toml").read_text(encoding="utf-8"))


def graph_demonstrations() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "graph_demonstrations.toml").read_text(encoding="utf-8"))


def puzzle_demonstrations() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "puzzle_demonstrations.toml").read_text(encoding="utf-8"))
