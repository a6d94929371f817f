"""Catches up with a statement that has run: its writes, then the names that it bound."""

import bisect
import heapq
import random
from collections import defaultdict
from contextlib import suppress
from types import BuiltinFunctionType
from typing import Any

from dedale.programs.recording.expressions import Expression, Names, attribute
from dedale.programs.recording.log import Variable
from dedale.programs.recording.objects import attributes_of, container_of, shared_by_class
from dedale.programs.recording.shadows import UNKNOWN, Entry, Shadow
from dedale.programs.recording.statements import (
    ATTRIBUTE,
    CALL,
    CHANGING,
    ITEM,
    LOOKUP,
    Statement,
    Write,
)
from dedale.programs.recording.variables import PLAIN, Memory

# Python's functions that change their first argument, by their ids.
HEAP_FUNCTIONS = set(
    map(id, (heapq.heappush, heapq.heappop, heapq.heapify, heapq.heapreplace, heapq.heappushpop))
)
CHANGE_ARGUMENT = HEAP_FUNCTIONS | set(map(id, (bisect.insort, bisect.insort_left, random.shuffle)))


def value_of(expression: Expression, local: Names, outer: Names) -> Any:
    try:
        return expression(local, outer)
    except Exception:
        return UNKNOWN


def follow(memory: Memory, statement: Statement, write: Write, local: Names, outer: Names) -> None:
    receiver, how = value_of(write.receiver, local, outer), write.how
    if how == CALL:
        follow_call(memory, receiver, write, local, outer)
    elif type(receiver) in PLAIN:
        pass
    elif isinstance(receiver, type) and how in CHANGING:  # as in `list.sort(todo)`
        changed(memory, value_of(write.argument, local, outer))
    elif receiver is UNKNOWN:
        if how not in (LOOKUP, "get"):
            owners = (value_of(owner, local, outer) for owner in write.owners)
            look_through(memory, next((owner for owner in owners if owner is not UNKNOWN), None))
            for suspect in write.suspects:
                look_through(memory, value_of(suspect, local, outer))
    elif how == ATTRIBUTE:
        follow_attribute(memory, statement, receiver, write.attribute)
    elif (container := container_of(receiver)) is not None and may_change(receiver, how):
        # With no argument, a list's pop() takes the last entry.
        argument = value_of(write.argument, local, outer) if write.subject else -1
        if how == "clear" and (shadow := memory.shadows.get(id(container))):
            shadow.clearings.add(memory.log.line)
        changed(memory, container, "" if statement.repeats else how, argument, write.subject)


def may_change(receiver: object, how: str) -> bool:
    if how == LOOKUP:
        return isinstance(receiver, defaultdict)
    return how != "get" or not isinstance(receiver, dict)


def follow_call(memory: Memory, function: Any, write: Write, local: Names, outer: Names) -> None:
    if id(function) in CHANGE_ARGUMENT:
        container = value_of(write.argument, local, outer)
        if shadow := memory.shadows.get(id(container)):
            shadow.is_heap |= id(function) in HEAP_FUNCTIONS
        changed(memory, container)
    elif type(function) is BuiltinFunctionType and function.__name__ in CHANGING:
        changed(memory, function.__self__)  # after `push = stack.append`


def changed(
    memory: Memory, container: object, how: str = "", argument: Any = UNKNOWN, subject: str = ""
) -> None:
    log = memory.log
    if how != LOOKUP:
        log.writes += 1
        log.last_change[id(container)] = len(log.rows), container
    if shadow := memory.shadows.get(id(container)):
        shadow.subjects[log.line] = subject
        shadow.follow(how, argument)
    for dependent in memory.dependents.on(container):
        if isinstance(dependent, Entry):
            dependent.shadow.subjects[log.line] = subject
        dependent.refresh(argument if how == ITEM else UNKNOWN)


def follow_attribute(memory: Memory, statement: Statement, owner: object, name: str) -> None:
    log, dependents = memory.log, memory.dependents.on(owner)
    log.writes += 1
    value = attributes_of(owner).get(name)
    if log.attributes.get((id(owner), name), UNKNOWN) is not value:
        log.attribute_stores.append((len(log.rows), log.line, owner, name, value))
    log.attributes[id(owner), name] = value
    if name in statement.rebuilds:
        roots = [dependent for dependent in dependents if isinstance(dependent, Variable)]
        holders = [held for root in roots for held in root.inner if held.name.endswith(name)]
        if holders:
            with suppress(LookupError, StopIteration):
                memory.carry_on(holders, attribute(owner, name))
    for dependent in dependents:
        dependent.refresh()


def look_through(memory: Memory, owner: object) -> None:
    """Something within it has changed, and the statement does not tell what."""
    memory.log.writes += 1
    for value in (owner, *shared_by_class(owner).values(), *attributes_of(owner).values()):
        if shadow := memory.shadows.get(id(container_of(value))):
            sweep(shadow)
    for dependent in memory.dependents.on(owner):
        dependent.refresh()


def sweep(shadow: Shadow) -> None:
    shadow.compare()
    for entry in shadow.entries:
        if entry.parts:
            entry.refresh()
