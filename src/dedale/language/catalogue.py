"""Reads the catalogues, and finds which language the user speaks."""

import locale
import os
import tomllib
from functools import cache
from pathlib import Path

LANGUAGES = ("fr", "en")


@cache
def catalogue(language: str) -> dict[str, str]:
    """A language's folder holds its templates, under keys such as `error.no_start`."""
    templates = written_in(language)
    for key in [key for key in templates if key.endswith(".like")]:
        borrow(templates, key.removesuffix(".like"), templates.pop(key))
    return templates


def borrow(templates: dict[str, str], section: str, lender: str) -> None:
    """A section that is `like` another takes the words that it lacks, those for graphs too."""
    own = set(templates)
    for key, template in list(templates.items()):
        world, found, name = key.rpartition(f"{lender}.")
        if found and world in ("", "graph.", "puzzle.") and f"{section}.{name}" not in own:
            templates[f"{world}{section}.{name}"] = template


def written_in(language: str) -> dict[str, str]:
    return {
        f"{section}.{name}": template
        for file in sorted(Path(__file__).with_name(language).glob("*.toml"))
        for section, templates in tomllib.loads(file.read_text(encoding="utf-8")).items()
        for name, template in templates.items()
    }


def user_language() -> str:
    """It is French if the user's locale is French, else English."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of these, and names its locale like "French_France".
    name = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return "fr" if name.lower().startswith("fr") else "en"
