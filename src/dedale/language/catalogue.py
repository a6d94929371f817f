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
