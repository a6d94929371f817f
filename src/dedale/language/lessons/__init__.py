"""The lessons' words, in a file for each language."""

import tomllib
from pathlib import Path
from typing import Any


def lessons(language: str) -> dict[str, Any]:
    """For each search: its `idea`, its `steps`, then its claims by heading and by name."""
    return tomllib.loads(Path(__file__).with_name(f"{language}.toml").read_text(encoding="utf-8"))
