"""The variables on show, scope by scope, and the shadows of the containers that they name."""

from collections import Counter
from enum import Enum
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from dedale.programs.recording.containers import shadow_class
from dedale.programs.recording.log import FIRST_CONTENTS, VARIABLES, Log, Scope, Variable
from dedale.programs.recording.objects import (
    attributes_of,
    container_of,
    is_array,
    is_own,
    shared_by_class,
)
from dedale.programs.recording.shadows import UNKNOWN, Dependents, Shadow
from dedale.programs.recording.texts import describe, describe_owner
from dedale.trace.trace import ADD, REMOVE, SET

NOT_DATA = (type, FunctionType, BuiltinFunctionType, MethodType, ModuleType)
PLAIN = {int, float, bool, str, tuple, type(None)}
MAX_SHORT, MAX_LONG_LISTS = 8, 60


class Memory:
    def __init__(self, log: Log) -> None:
        self.log, self.dependents = log, Dependents()
        self.scopes: list[Scope] = []  # the modules, then the calls under way
        self.shadows: dict[int, Shadow] = {}  # by the id of their container
        self.unused: list[Shadow] = []  # whose numbers in the trace are free
        self.long_lists: Counter[tuple[int, str]] = Counter()  # by function and name
        self.numbers = FIRST_CONTENTS

    def open(self, scope: Scope, place: int) -> None:
        if place:
            scope.offset = self.scopes[place - 1].offset + len(self.scopes[place - 1].shown)
        self.scopes.insert(place, scope)

    def close(self) -> None:
        """The latest call returns."""
        scope = self.scopes.pop()
        for place in reversed(range(len(scope.shown))):
            self.log.write(REMOVE, VARIABLES, scope.offset + place)
            self.retire(scope.shown[place])

    def bind(self, scope: Scope, name: str, value: Any) -> None:
        old = scope.variables.get(name)
        if type(value) not in PLAIN and not is_data(value):
            scope.variables.pop(name, None)
            self.replace(scope, old, [])
            return
        new = scope.variables[name] = Variable(self.bind, scope, name, value)
        self.describe(new)
        # The two usual cases are made quick: a first value, and one plain value for another.
        if not old and not new.inner and scope is self.scopes[-1]:
            self.show(ADD, len(scope.shown), new)
            scope.shown.append(new)
        elif old and not (old.parts or old.shadow or old.inner or new.inner):
            place = scope.shown.index(old)
            scope.shown[place] = new
            self.show(SET, place, new)
            old.end = len(self.log.rows)
        else:
            self.replace(scope, old, [new, *new.inner])

    def describe(self, variable: Variable) -> None:
        value = variable.value
        kind: type = type(value)
        parts: list[Any] = []
        if kind in PLAIN or self.is_passing(variable):
            variable.text = describe(value, parts)
        elif (container := container_of(value)) is not None:
            self.hold(variable, container)
        elif is_own(kind) and not isinstance(value, tuple | Enum):
            variable.text = describe_owner(value, parts)
            self.find_containers(variable, variable.name, value, parts)
        else:
            variable.text = describe(value, parts)
        if parts:
            self.dependents.add(variable, parts)

    def is_passing(self, variable: Variable) -> bool:
        """Whether it is one more of many long lists that take that name in turn, such as a path
        or a row. Listing each entry by entry would take longer than all the rest."""
        value, origin = variable.value, (id(variable.scope.code), variable.name)
        if not isinstance(value, list) or len(value) <= MAX_SHORT or id(value) in self.shadows:
            return False
        self.long_lists[origin] += 1
        return self.long_lists[origin] > MAX_LONG_LISTS and type(next(iter(value))) in (int, tuple)

    def find_containers(self, root: Variable, name: str, owner: object, parts: list[Any]) -> None:
        """As far as `self.maze.grid`, but not along a chain of nodes."""
        for attribute, value in (shared_by_class(owner) | attributes_of(owner)).items():
            if type(value) in PLAIN:
                continue
            if (container := container_of(value)) is not None:
                root.inner.append(Variable(self.bind, root.scope, f"{name}.{attribute}", value))
                self.hold(root.inner[-1], container)
            elif "." not in name and type(value) is not type(owner) and attributes_of(value):
                parts.append(value)
                self.find_containers(root, f"{name}.{attribute}", value, parts)

    def hold(self, variable: Variable, container: Any) -> None:
        shadow = self.shadows.get(id(container)) or self.new_shadow(variable, container)
        shadow.holders += 1
        variable.shadow = shadow
        variable.text = kind_of(variable.value, shadow)

    def new_shadow(self, variable: Variable, container: Any) -> Shadow:
        kind = shadow_class(container)
        shadow = kind(container, variable.name, self.free_number(), self.log, self.dependents)
        shadow.origin = variable.scope.code, variable.name
        shadow.is_heap = type(variable.value).__name__ == "PriorityQueue"
        shadow.compare()
        self.shadows[id(container)] = shadow
        self.log.shadows.append(shadow)
        return shadow

    def free_number(self) -> int:
        """Of an empty container in the trace: one that is no longer used, or else a new one."""
        if not self.unused:
            self.numbers += 1
            return self.numbers - 1
        unused = self.unused.pop()
        for place in reversed(range(len(unused.entries))):
            self.log.write(REMOVE, unused.number, place)
        return unused.number

    def carry_on(self, holders: list[Variable], container: Any) -> None:
        """After `file = file[1:]`, the new list is the same queue, unless others name the old."""
        shadow = holders[0].shadow
        if not shadow or shadow.holders != len(holders) or id(container) in self.shadows:
            return
        if type(container) is type(shadow.container):
            del self.shadows[id(shadow.container)]
            self.shadows[id(container)], shadow.container = shadow, container
            shadow.compare()

    def replace(self, scope: Scope, old: Variable | None, new: list[Variable]) -> None:
        first = scope.shown.index(old) if old else len(scope.shown)
        gone = [old, *old.inner] if old else []
        scope.shown[first : first + len(gone)] = new
        for place in reversed(range(len(new), len(gone))):
            self.log.write(REMOVE, VARIABLES, scope.offset + first + place)
        for place, variable in enumerate(new):
            if place >= len(gone):
                self.show(ADD, first + place, variable)
            elif not looks_the_same(gone[place], variable):
                self.show(SET, first + place, variable)
            elif variable.shadow:
                self.log.bindings.append((len(self.log.rows), variable))
        for variable in gone:
            self.retire(variable)
        if scope is not self.scopes[-1] and len(new) != len(gone):
            for later in self.scopes[self.scopes.index(scope) + 1 :]:
                later.offset += len(new) - len(gone)

    def show(self, op: int, place: int, variable: Variable) -> None:
        self.log.write(op, VARIABLES, variable.scope.offset + place, fields_of(variable))
        self.log.bindings.append((len(self.log.rows), variable))

    def retire(self, variable: Variable) -> None:
        variable.end, variable.parts = len(self.log.rows), []
        if variable.shadow:
            self.release(variable.shadow)

    def release(self, shadow: Shadow) -> None:
        shadow.holders -= 1
        if not shadow.holders:
            if len(shadow.entries) != len(shadow.container):
                self.log.missed.append(shadow.name)
            self.unused.append(self.shadows.pop(id(shadow.container)))
            for entry in shadow.entries:
                entry.parts = []


def is_data(value: object) -> bool:
    is_definition = isinstance(value, NOT_DATA) or type(value).__module__ == "typing"
    return value is not UNKNOWN and not is_definition


def looks_the_same(old: Variable, new: Variable) -> bool:
    if not new.shadow and old.value is not new.value:
        return False
    return fields_of(old) == fields_of(new)


def fields_of(variable: Variable) -> str:
    number = variable.shadow.number if variable.shadow else ""
    return f"{variable.scope.label}\t{variable.name}\t{variable.text}\t{number}"


def kind_of(value: Any, shadow: Shadow) -> str:
    """Its type's name; or `rows` for a table, which is best shown a row a line."""
    if is_array(value):
        return "rows" if value.ndim > 1 else "ndarray"
    is_table = type(value) is list and len(value) > 1 and isinstance(shadow.entries[0].value, list)
    return "rows" if is_table else type(value).__name__
