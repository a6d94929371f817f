"""Settles whether a graph is directed: the user's word, then the file's, then its arcs."""

from typing import Any

from dedale.formats.errors import DirectionUnknown
from dedale.formats.graphs.draft import Draft
from dedale.language import Sentence

Adjacency = dict[str, dict[str, Any]]  # the weights are None if there are none
ABSENT = object()


def settle(
    draft: Draft, adjacency: Adjacency, told: bool | None, slips: list[Sentence]
) -> tuple[bool, Sentence]:
    """It gives the direction, and the reason for it."""
    if told is not None:
        return told, Sentence("read.as_asked")
    if draft.directed is not None:
        return draft.directed, Sentence("read.as_written")
    note = Sentence("read.strays_note", {"strays": slips}) if slips else ""
    one_way = None
    for vertex, leaving in adjacency.items():
        for near, weight in leaving.items():
            back = adjacency[near].get(vertex, ABSENT)
            if back is ABSENT:
                one_way = one_way or {"one": vertex, "other": near}
            elif back != weight and draft.lists_edges:  # which may be two parallel edges
                raise DirectionUnknown("error.directed", note=note)
            elif back != weight:
                return True, Sentence("read.two_weights", {"one": vertex, "other": near})
    if one_way is None:
        return False, Sentence("read.both_ways")
    if draft.one_way_is_meant:
        return True, Sentence("read.one_way", dict(one_way))
    raise DirectionUnknown("error.directed", note=note)
