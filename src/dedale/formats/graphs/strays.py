"""Finds the names that may be slips: neighbours with no key of their own, and lookalikes."""

import re
from collections.abc import Collection

from dedale.formats.graphs.draft import Draft, Question
from dedale.graph.names import folded, name_of
from dedale.language import DedaleError, Sentence

MAX_NAMED = 5
KINDS_WITH_KEYS = ("dictionary", "neighbours")


def remarks_on(draft: Draft, vertices: Collection[str]) -> list[Sentence]:
    """Names the strays, and refuses those that are surely slips."""
    if draft.kind == "edges":
        check_not_lists([name for name in vertices if "," in name], vertices)
    if draft.kind not in KINDS_WITH_KEYS:
        return []
    listed = set(map(name_of, draft.vertices))
    strays = [name for name in vertices if name not in listed]
    if not strays:
        return []
    if not draft.one_way_is_meant:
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


def remarks_on_lookalikes(draft: Draft, vertices: Collection[str]) -> list[Sentence]:
    """Asks about `Lyon` beside `lyon`, unless the file lists one such pair among its vertices."""
    pair = lookalikes_in(vertices)
    if pair is None or draft.kind == "saved":
        return []
    declared = draft.vertices if draft.declared is None else draft.declared
    if lookalikes_in(set(map(name_of, declared))):
        return [Sentence("read.lookalikes", dict(pair))]
    if all(name in draft.lines for name in pair.values()):
        one, other = sorted(pair.values(), key=draft.lines.__getitem__)
        raise Question("error.lookalikes_in_text", line=draft.lines[other], one=one, other=other)
    raise Question("error.lookalikes", **pair)


def lookalikes_in(vertices: Collection[str]) -> dict[str, str] | None:
    spellings: dict[str, str] = {}
    for name in vertices:
        first = spellings.setdefault(loosely(name), name)
        if first != name:
            return {"one": first, "other": name}
    return None


def loosely(name: str) -> str:
    return "".join(folded(name).split()).removesuffix(".")


def check_not_lists(names: list[str], vertices: Collection[str]) -> None:
    """`B, C` is no name where B and C are vertices."""
    for name in names:
        parts = re.split(r"\s*[,;]\s*|\s+", name)
        if len(parts) > 1 and all(part in vertices for part in parts):
            raise DedaleError("error.several_names", name=name)
