"""Reads a binary tree as it is stored: in linked nodes, in nested tuples or in a dictionary."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from dedale.programs.recording.objects import attributes_of
from dedale.programs.recording.texts import describe, printable
from dedale.trace.tree import WalkedTree
from dedale.worlds import NONE

MAX_VERTICES, MAX_LETTERS = 63, 10
LABELS = (int, float, str)
Triple = tuple[object, object, object]  # a label, then the left and the right child
Reader = Callable[[Any], Triple | None]  # it gives None for what is no vertex


@dataclass(eq=False)
class Walk:
    root: object
    reader: Reader
    vertices: list[object] = field(default_factory=list)
    shape: WalkedTree = field(default_factory=lambda: WalkedTree([], [], []))

    def add(self, value: object) -> int:
        triple = self.reader(value)
        if triple is None or len(self.vertices) > MAX_VERTICES:
            return NONE
        (label, left, right), vertex, shape = triple, len(self.vertices), self.shape
        self.vertices.append(value)
        shape.labels.append(
            printable(label if type(label) is str else describe(label, []), MAX_LETTERS)
        )
        shape.lefts.append(NONE)
        shape.rights.append(NONE)
        shape.lefts[vertex], shape.rights[vertex] = self.add(left), self.add(right)
        return vertex

    def is_tree(self) -> bool:
        """No vertex is reached twice, though equal tuples may well be one object."""
        own = [v if type(v) in LABELS else id(v) for v in self.vertices if type(v) is not tuple]
        return 1 < len(self.vertices) <= MAX_VERTICES and len(set(own)) == len(own)

    def has_changed(self) -> bool:
        now = Walk(self.root, self.reader)
        now.add(self.root)
        return now.shape != self.shape

    def vertex_in(self, values: Sequence[object], above: int, met: set[int]) -> int:
        """The children of the vertex `above` come first, and among twins the one not yet `met`."""
        near = [] if above == NONE else [self.shape.lefts[above], self.shape.rights[above]]
        near = sorted((vertex for vertex in near if vertex != NONE), key=met.__contains__)
        for vertices in near, range(len(self.vertices)):
            for vertex in vertices:
                if any(is_same(value, self.vertices[vertex]) for value in values):
                    return vertex
        return NONE


def is_same(value: object, vertex: object) -> bool:
    return value is vertex or (type(value) is str and type(vertex) is str and value == vertex)


def walk_from(values: Sequence[object], dictionaries: Sequence[object]) -> Walk | None:
    """This is the tree whose root is among those values."""
    for value in values:
        for reader in readers_for(value, dictionaries):
            walk = Walk(value, reader)
            walk.add(value)
            if walk.is_tree():
                return walk
    return None


def readers_for(root: object, dictionaries: Sequence[object]) -> Iterator[Reader]:
    if triple_of(root):
        yield triple_of
    elif attributes_of(root):
        links = [name for name, part in attributes_of(root).items() if is_link(name, part, root)]
        if len(links) == 2:
            links.sort(key=is_right)
            yield partial(linked, type(root), links)
    elif type(root) in LABELS:
        yield from (partial(listed, table) for table in dictionaries if is_of_pairs(table))


def triple_of(value: Any) -> Triple | None:
    """The label may come first, or between the children."""
    if type(value) not in (tuple, list) or len(value) != 3:
        return None
    labels = [part for part in value if type(part) in LABELS]
    children = [part for part in value if is_subtree(part)]
    is_vertex = len(labels) == 1 and len(children) == 2 and type(value[2]) not in LABELS
    return (labels[0], children[0], children[1]) if is_vertex else None


def is_subtree(value: Any) -> bool:
    return value is None or (type(value) in (tuple, list) and (not value or is_shaped(value)))


def is_shaped(value: Sequence[object]) -> bool:
    return len(value) == 3 and sum(type(part) in LABELS for part in value) == 1


def is_link(name: str, value: object, root: object) -> bool:
    is_upwards = name.strip("_").startswith(("par", "per", "pèr"))
    return not is_upwards and (value is None or type(value) is type(root))


def is_right(name: str) -> bool:
    return any(word in name.lower() for word in ("right", "droit")) or name in (
        "r",
        "d",
        "fd",
        "sad",
    )


def linked(kind: type, links: list[str], value: object) -> Triple | None:
    attributes = attributes_of(value) if type(value) is kind else {}
    labels = [part for part in attributes.values() if type(part) in LABELS]
    return (labels[0], attributes.get(links[0]), attributes.get(links[1])) if labels else None


def is_of_pairs(table: Any) -> bool:
    """Some child must be missing, or it is only a graph whose vertices have two neighbours."""
    if type(table) is not dict or len(table) > MAX_VERTICES:
        return False
    if not all(type(pair) in (tuple, list) and len(pair) == 2 for pair in table.values()):
        return False
    return any(listed(table, child) is None for pair in table.values() for child in pair)


def listed(table: Any, key: object) -> Triple | None:
    if type(key) not in LABELS or key not in table:
        return None
    return key, table[key][0], table[key][1]
