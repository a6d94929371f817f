"""Finds the neighbours that have no key or line of their own, which are often slips."""

import re
from collections.abc import Collection

from dedale.formats.graphs.draft import Draft
from dedale.graph.names import folded, name_of
from dedale.language import DedaleError, Sentence

MAX_NAMED = 5
KINDS_WITH_KEYS = ("dictionary", "neighbours")


def remarks_on(draft: Draft, vertices: Collection[str]) -> list[Sentence]:
    """Names the strays, and refuses those that are surely slips."""
    if draft.kind == "edges":
        check_not_lists([name for name in vertices if "," in name], vertices)
        return lookalikes(vertices)
    listed = set(map(name_of, draft.vertices))
    strays = [name for name in vertices if name not in listed]
    if draft.kind not in KINDS_WITH_KEYS or not strays:
        return []
    check_not_misspelt(strays, [name for name in vertices if name in listed])
    check_not_lists(strays, vertices)
    named: list[object] = [Sentence("read.name", {"name": name}) for name in strays[:MAX_NAMED]]
    if len(strays) > MAX_NAMED:
        named.append(Sentence("read.others", {"count": len(strays) - MAX_NAMED}))
    return [Sentence("read.strays", {"names": named})]


def check_not_misspelt(strays: list[str], listed: list[str]) -> None:
    """`b` beside a key `B`, or `Lyon ` beside `Lyon`."""
    spellings = {loosely(name): name for name in listed}
    for name in strays:
        if key := spellings.get(loosely(name)):
            raise DedaleError("error.neighbour_misspelt", name=name, key=key)


def lookalikes(vertices: Collection[str]) -> list[Sentence]:
    """An edge list has no keys to tell whether `DAX` is a slip for `Dax`, so we only say so."""
    spellings: dict[str, str] = {}
    for name in vertices:
        first = spellings.setdefault(loosely(name), name)
        if first != name:
            return [Sentence("read.lookalikes", {"one": first, "other": name})]
    return []


def loosely(name: str) -> str:
    return "".join(folded(name).split())


def check_not_lists(names: list[str], vertices: Collection[str]) -> None:
    """`B, C` is no name where B and C are vertices."""
    for name in names:
        parts = re.split(r"\s*[,;]\s*|\s+", name)
        if len(parts) > 1 and all(part in vertices for part in parts):
            raise DedaleError("error.several_names", name=name)
