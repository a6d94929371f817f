"""Finds the names that may be slips: neighbours with no key of their own, and lookalikes."""

import re
from collections.abc import Collection

from dedale.formats.errors import Ambiguity
from dedale.formats.graphs.draft import Draft
from dedale.formats.graphs.synonyms import loosely
from dedale.language import DedaleError, Sentence
from dedale.worlds.graph.names import name_of

MAX_NAMED = 5


def remarks_on(draft: Draft, vertices: Collection[str]) -> list[Sentence]:
    """The notice names the neighbours that have no key or line of their own."""
    if draft.kind == "edges":
        check_not_lists([name for name in vertices if "," in name], vertices)
    if draft.kind not in ("dictionary", "neighbours"):
        return []
    listed = set(map(name_of, draft.vertices))
    strays = [name for name in vertices if name not in listed]
    check_not_lists(strays, vertices)
    named: list[object] = [Sentence("read.name", {"name": name}) for name in strays[:MAX_NAMED]]
    if len(strays) > MAX_NAMED:
        named.append(Sentence("read.others", {"count": len(strays) - MAX_NAMED}))
    return [Sentence("read.strays", {"names": named})] if strays else []


def remarks_on_lookalikes(draft: Draft, vertices: Collection[str]) -> list[Sentence]:
    """We ask about `Lyon` beside `lyon`, unless the file lists both among its vertices."""
    declared = set(map(name_of, draft.vertices if draft.declared is None else draft.declared))
    spellings: dict[str, str] = {}
    remarks = []
    for name in vertices:
        first = spellings.setdefault(loosely(name), name)
        if first == name:
            continue
        if first in declared and name in declared:
            remarks.append(Sentence("read.lookalikes", {"one": first, "other": name}))
        elif first in draft.lines and name in draft.lines:
            one, other = sorted([first, name], key=draft.lines.__getitem__)
            line = draft.lines[other]
            raise Ambiguity("error.lookalikes_in_text", line=line, one=one, other=other)
        else:
            raise Ambiguity("error.lookalikes", one=first, other=name)
    return [] if draft.kind == "saved" else remarks[:1]


def check_not_lists(names: list[str], vertices: Collection[str]) -> None:
    """`B, C` is no name where B and C are vertices."""
    for name in names:
        parts = re.split(r"\s*[,;]\s*|\s+", name)
        if len(parts) > 1 and all(part in vertices for part in parts):
            raise DedaleError("error.several_names", name=name)
