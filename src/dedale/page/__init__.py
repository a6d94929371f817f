"""The browser's files, and the data that Python writes into them."""

import json
from functools import cache
from pathlib import Path

from dedale.drawing.graph import measures
from dedale.language import LANGUAGES, catalogue
from dedale.searches.table import WITH_VARIANTS
from dedale.trace.narration import rules
from dedale.worlds.graph.limits import MAX_DRAWN_VERTICES

FOLDER = Path(__file__).parent
BUILT = FOLDER / "built"  # by scripts/bundle_page.js


@cache
def themes() -> dict[str, dict[str, str]]:
    """It gives the colours of each theme, by name."""
    return dict(json.loads((FOLDER / "theme.json").read_bytes()))


def template() -> str:
    index = (FOLDER / "index.html").read_text(encoding="utf-8")
    for name in ("desk.html", "dialogs.html", "print.html"):
        index = index.replace(f"<!-- {name} -->", (FOLDER / name).read_text(encoding="utf-8"))
    return index


def html(data: dict[str, object], markup: str) -> str:
    """The page holds `data` for boot.js, beside the catalogues and the themes."""
    boot = {
        "catalogues": {language: catalogue(language) for language in LANGUAGES},
        "themes": themes(),
        "rules": rules(),
        "graphMeasures": measures.FOR_PAGE,
        "maxTableNodes": MAX_DRAWN_VERTICES,
        "informed": [name for name, search in WITH_VARIANTS.items() if search.informed],
        "needingGoals": [name for name, search in WITH_VARIANTS.items() if search.needs_goal],
        **data,
    }
    return markup.replace('"BOOT"', script_json(boot))


def script_json(data: object) -> str:
    """The JSON has no `<` in it, so that no text can close the script element that holds it."""
    return json.dumps(data, ensure_ascii=False).replace("<", "\\u003c")
