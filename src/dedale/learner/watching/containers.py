"""Finds the containers that a variable holds: itself, or those inside the learner's own classes."""

import sys
from collections import deque
from collections.abc import Iterator
from typing import Any

from dedale.learner.spying import Row
from dedale.learner.watching.entries import attributes_of

PLAIN = (list, deque, set, dict)
NOT_OWN = {*sys.stdlib_module_names, "numpy", "dedale"}
MAX_DEPTH = 3
MAX_CHAIN = 100_000


class Chain:
    """A linked list inside a learner's File or Pile, seen as the list of its values."""

    def __init__(self, owner: object, attribute: str) -> None:
        self.owner, self.attribute = owner, attribute

    def __iter__(self) -> Iterator[Any]:
        link = getattr(self.owner, self.attribute, None)
        for _ in range(MAX_CHAIN):
            fields = list(attributes_of(link).values())
            if not fields:
                return
            yield next((f for f in fields if f is not None and type(f) is not type(link)), None)
            link = next((f for f in fields if type(f) is type(link)), None)


def is_own(kind: type) -> bool:
    """Whether it is a class of the learner's, or one of the module `queue`."""
    module = kind.__module__.partition(".")[0]
    return module in ("queue", "__main__") or module not in NOT_OWN


def containers_in(name: str, value: Any, depth: int = 0) -> list[tuple[str, int, Any]]:
    """Each with its name, and the identity by which it is known under another name."""
    if isinstance(value, PLAIN) or (type(value).__name__ == "ndarray" and value.ndim == 2):
        is_grid = isinstance(value, Row) or (
            type(value) is list and value and isinstance(value[0], Row)
        )
        return [] if is_grid else [(name, id(value), value)]
    if depth == MAX_DEPTH or not is_own(type(value)):
        return []
    attributes = attributes_of(value)
    found = [
        c for a, inner in attributes.items() for c in containers_in(f"{name}.{a}", inner, depth + 1)
    ]
    if (len(found) == 1 and len(attributes) <= 3) or type(value).__module__ == "queue":
        return [(name, *found[0][1:])] if found else []
    if not found and len(attributes) <= 3:
        links = [a for a, inner in attributes.items() if inner is None or is_link(inner, value)]
        if links and all(type(inner) is int or a in links for a, inner in attributes.items()):
            return [(name, id(value), Chain(value, links[0]))]
    return found


def is_link(value: object, owner: object) -> bool:
    return is_own(type(value)) and type(value) is not type(owner) and len(attributes_of(value)) == 2
