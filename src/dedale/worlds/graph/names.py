"""The names of vertices: which are allowed, their alphabetical order, and the nearest to a typo."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from dedale.language import DedaleError
from dedale.worlds.graph.limits import MAX_NAME

MAX_QUOTED = 40
MAX_SUGGESTED = 8
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def name_of(vertex: object) -> str:
    """An accent is the same however it was typed."""
    name = unicodedata.normalize("NFC", str(vertex))
    if not name.strip() or len(name) > MAX_NAME or CONTROL.search(name):
        raise DedaleError("error.vertex_name", name=ascii(name[:MAX_QUOTED]), limit=MAX_NAME)
    return name


def check_distinct(vertices: Iterable[object]) -> None:
    """1 and "1" may be two keys of a dictionary, but they would be one vertex."""
    seen = set()
    for name in map(name_of, vertices):
        if name in seen:
            raise DedaleError("error.same_name", name=name)
        seen.add(name)


def quoted(value: object) -> str:
    """The value is cut short, for an error's message."""
    return repr(value)[:MAX_QUOTED]


def folded(name: str) -> str:
    letters = unicodedata.normalize("NFD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def alphabetical(name: str) -> tuple[list[str | int], str]:
    """In this sorting key, case and accents count last, and S2 comes before S10."""
    parts = re.split(r"([0-9]+)", folded(name))
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], name


def unknown(name: str, names: Sequence[str]) -> DedaleError:
    known = {folded(other): other for other in names}
    nearest = get_close_matches(folded(name), known, 1, cutoff=0.5)
    if nearest:
        return DedaleError("error.vertex_misspelt", name=name, nearest=known[nearest[0]])
    listed = ", ".join(names[:MAX_SUGGESTED])
    if len(names) > MAX_SUGGESTED:
        listed += ", …"
    return DedaleError("error.vertex_unknown", name=name, names=listed)
