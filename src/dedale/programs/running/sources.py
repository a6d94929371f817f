"""The Python in a learner's file, which may be a notebook."""

import json

from dedale.language import DedaleError

MAX_SOURCE_MEGABYTES = 1


def source_of(name: str, data: bytes) -> str:
    from dedale.formats.hints import Hints  # few programs import a file, and need these
    from dedale.formats.source import Source
    from dedale.programs.running.notebooks import python_of

    text = Source(data, Hints()).text if data else ""
    is_notebook = name.lower().endswith(".ipynb")
    cells = code_cells(name, text) if is_notebook else [text]
    if sum(map(len, cells)) > MAX_SOURCE_MEGABYTES * 2**20:
        raise DedaleError("error.file_too_big", limit=MAX_SOURCE_MEGABYTES)
    return python_of(cells) if is_notebook else text


def code_cells(name: str, text: str) -> list[str]:
    try:
        cells = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
        return ["".join(cell["source"]) for cell in cells]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise DedaleError("error.notebook", name=name) from None
