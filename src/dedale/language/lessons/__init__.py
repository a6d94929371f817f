"""The lessons' words, in a file for each language."""

import tomllib
from pathlib import Path
from typing import Any


def lessons(language: str) -> dict[str, Any]:
    """Each search has its `idea`, its `steps`, then its claims by heading and by name."""
    return read(f"{language}.toml")


def graph_lessons(language: str) -> dict[str, Any]:
    return read(f"graphs_{language}.toml")


def puzzle_lessons(language: str) -> dict[str, Any]:
    return read(f"puzzles_{language}.toml")


def read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))
