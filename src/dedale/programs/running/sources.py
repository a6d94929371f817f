"""The Python in a learner's file, which may be a notebook."""

import json
import re

from dedale.language import DedaleError

MAX_SOURCE_MEGABYTES = 1
MAGIC = re.compile(r"^(\s*)((?:%%?|!)\w.*)$", re.MULTILINE)  # `%time` and `!pip` are not Python


def source_of(name: str, data: bytes) -> str:
    from dedale.formats.hints import Hints  # few programs import a file, and need these
    from dedale.formats.source import Source

    text = Source(data, Hints()).text if data else ""
    source = code_cells(name, text) if name.lower().endswith(".ipynb") else text
    if len(source) > MAX_SOURCE_MEGABYTES * 2**20:
        raise DedaleError("error.file_too_big", limit=MAX_SOURCE_MEGABYTES)
    return source


def code_cells(name: str, text: str) -> str:
    try:
        cells = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
        sources = ["".join(cell["source"]).rstrip() for cell in cells]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise DedaleError("error.notebook", name=name) from None
    return "\n\n".join(MAGIC.sub(r"\1pass  # \2", source) for source in sources if source) + "\n"
