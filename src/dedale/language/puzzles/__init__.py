"""Each puzzle is a short Python file. That very text is run, shown and copied to My code.

Its first lines set its constants, one a line, and a comment is the key of its sentence.
"""

import re
from collections.abc import Mapping
from pathlib import Path

from dedale.language.sentence import say


def puzzle_file(name: str, constants: Mapping[str, object], language: str) -> str:
    """Its names are still in English."""
    path = Path(__file__).with_name(f"{name.replace('-', '_')}.py")
    text = path.read_text(encoding="utf-8")
    for constant, value in constants.items():
        line = f"{constant} = {written(value)}"
        text = re.sub(rf"^{constant} = .*", line, text, count=1, flags=re.MULTILINE)
    return re.sub(r"# (\w+\.\w+)$", lambda key: f"# {say(language, key[1])}", text, flags=re.M)


def written(value: object) -> str:
    """A table has a line for each row."""
    if isinstance(value, list) and value and isinstance(value[0], list):
        return "\n".join(["[", *(f"    {written(row)}," for row in value), "]"])
    return repr(value).replace("'", '"')
