"""The browser's files, and the data that Python writes into them."""

import json
from functools import cache
from pathlib import Path

from dedale.formats.examples import demonstrations, example_names, load_example
from dedale.formats.readers import FORMATS
from dedale.formats.reading import Reading
from dedale.language import LANGUAGES, catalogue
from dedale.language.lessons import lessons
from dedale.maze.generators import KINDS
from dedale.maze.limits import MAX_FILE_MEGABYTES, MAX_REPLAY_SIDE
from dedale.maze.plain import to_plain
from dedale.searches.table import SEARCHES
from dedale.trace.narration import rules

FOLDER = Path(__file__).parent


@cache
def themes() -> dict[str, dict[str, str]]:
    """The colours of each theme, by name."""
    return dict(json.loads((FOLDER / "theme.json").read_bytes()))


def template() -> str:
    return (FOLDER / "index.html").read_text(encoding="utf-8")


def html(data: dict[str, object], markup: str) -> str:
    """The page, holding `data` for boot.js beside the catalogues and the themes."""
    boot = {
        "catalogues": {language: catalogue(language) for language in LANGUAGES},
        "themes": themes(),
        "rules": rules(),
        **data,
    }
    return markup.replace('"BOOT"', script_json(boot))


def editor_data(reading: Reading, search: str) -> dict[str, object]:
    """What the editor needs beyond the player, to open on that maze."""
    maze, moves = reading.maze, reading.maze.moves
    return {
        "opening": {"maze": to_plain(maze), "searches": [search], **vars(moves)},
        "searches": list(SEARCHES),
        "notice": reading.notice and reading.notice.translations(),
        "formats": FORMATS,
        "kinds": KINDS,
        "examples": {name: to_plain(load_example(name)) for name in example_names()},
        "lessons": {language: lessons(language) for language in LANGUAGES},
        "demonstrations": demonstrations(),
        "limits": {"side": MAX_REPLAY_SIDE, "fileMegabytes": MAX_FILE_MEGABYTES},
    }


def script_json(data: object) -> str:
    """JSON with no `<` in it, so that no text can close the script element that holds it."""
    return json.dumps(data, ensure_ascii=False).replace("<", "\\u003c")
