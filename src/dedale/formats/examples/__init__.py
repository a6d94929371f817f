"""The named examples, and which of them shows each claim of the lessons."""

import tomllib
from pathlib import Path
from typing import Any

from dedale.maze import Maze

FOLDER = Path(__file__).parent


def example_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.txt"))


def load_example(name: str) -> Maze:
    return Maze.from_text((FOLDER / f"{name}.txt").read_text(encoding="utf-8"))


def demonstrations() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "demonstrations.toml").read_text(encoding="utf-8"))
