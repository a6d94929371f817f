"""The browser's files, and the data that Python writes into them."""

import json
from functools import cache
from pathlib import Path

from dedale.language import LANGUAGES, catalogue
from dedale.searches.table import SEARCHES

FOLDER = Path(__file__).parent


@cache
def themes() -> dict[str, dict[str, str]]:
    """The colours of each theme, by name."""
    return dict(json.loads((FOLDER / "theme.json").read_bytes()))


def html(data: dict[str, object]) -> str:
    """The page, holding `data` for boot.js beside the catalogues and the themes."""
    boot = {
        "catalogues": {language: catalogue(language) for language in LANGUAGES},
        "themes": themes(),
        "searches": list(SEARCHES),
        **data,
    }
    template = (FOLDER / "index.html").read_text(encoding="utf-8")
    return template.replace('"BOOT"', script_json(boot))


def script_json(data: object) -> str:
    """JSON with no `<` in it, so that no text can close the script element that holds it."""
    return json.dumps(data, ensure_ascii=False).replace("<", "\\u003c")
