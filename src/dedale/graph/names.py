"""The names of vertices: which are allowed, their alphabetical order, and the nearest to a typo."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches

from dedale.graph.limits import MAX_NAME
from dedale.language import DedaleError

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def name_of(vertex: object) -> str:
    """An accent is the same however it was typed."""
    name = unicodedata.normalize("NFC", str(vertex))
    if not name.strip() or len(name) > MAX_NAME or CONTROL.search(name):
        raise DedaleError("error.vertex_name", name=ascii(name[:40]), limit=MAX_NAME)
    return name


def folded(name: str) -> str:
    letters = unicodedata.normalize("NFD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def alphabetical(name: str) -> tuple[list[str | int], str]:
    """A sorting key: case and accents count last, and S2 comes before S10."""
    parts = re.split(r"([0-9]+)", folded(name))
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], name


def unknown(name: str, names: Sequence[str]) -> DedaleError:
    known = {folded(other): other for other in names}
    nearest = get_close_matches(folded(name), known, 1, cutoff=0.5)
    if nearest:
        return DedaleError("error.vertex_misspelt", name=name, nearest=known[nearest[0]])
    return DedaleError(
        "error.vertex_unknown", name=name, names=", ".join(names[:8]) + ", …" * (len(names) > 8)
    )


def lettered(number: int) -> str:
    """A to Z, then AA, AB, as a spreadsheet names its columns."""
    before, last = divmod(number, 26)
    return (lettered(before - 1) if before else "") + chr(ord("A") + last)
