"""What a variable held as a search began. The rules on boards each try to read that."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from dedale.programs.following.history import History
from dedale.programs.recording.log import Variable
from dedale.programs.recording.shadows import UNKNOWN, Shadow
from dedale.worlds.graph.limits import MAX_DRAWN_VERTICES

Items = list[tuple[Any, Any]]  # keys and values; the key is UNKNOWN in a list or a set
Trust = Callable[[object], bool]  # whether a container is still as it was when the search began


@dataclass
class Held:
    name: str
    items: Items
    trust: Trust
    value: object = None  # the learner's own
    shadow: Shadow | None = None
    namings: list[list[str]] = field(default_factory=list)  # the lists of names that were in sight

    @property
    def is_list(self) -> bool:
        return all(key is UNKNOWN for key, _ in self.items)

    @property
    def keys(self) -> list[Any]:
        return [place if key is UNKNOWN else key for place, (key, _) in enumerate(self.items)]

    @property
    def values(self) -> list[Any]:
        return [value for _, value in self.items]


def held_by(variable: Variable, time: int, history: History) -> Held:
    trust, items = partial(history.unchanged_since, time), items_of(variable, time)
    return Held(
        variable.name, items, trust, variable.value, variable.shadow, namings(time, history)
    )


def items_of(variable: Variable, time: int) -> Items:
    if variable.shadow:
        return variable.shadow.contents_at(time)
    value = variable.value
    rows = value.strip("\n").split("\n") if type(value) is str else value
    return [(UNKNOWN, row) for row in rows]


def namings(time: int, history: History) -> list[list[str]]:
    """Such as ["A", "B"], or {"A": 0, "B": 1}, which may name the rows of a matrix."""
    lists = []
    for variable in history.tables_at(time):
        size = len(variable.shadow.entries if variable.shadow else variable.value)
        items = items_of(variable, time) if size <= MAX_DRAWN_VERTICES else []
        names = [value if key is UNKNOWN or type(key) is int else key for key, value in items]
        in_order = all(value == n for n, (key, value) in enumerate(items) if type(key) is str)
        if all(type(name) is str for name in names) and len(set(names)) == len(names) and in_order:
            lists.append(names)
    return lists
