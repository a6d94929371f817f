"""The rules on where a run may leave its answer."""

from collections import deque
from collections.abc import Iterator
from typing import Any

from dedale.marking.calls.caller import Run
from dedale.marking.calls.channels import ALL_LINES, LAST_LINE, Channel, value_in, words_of
from dedale.marking.calls.convention import RETURNED
from dedale.programs.following.parts import as_cell, part_of
from dedale.programs.recording.objects import attributes_of

MAX_PARTS, MAX_DEPTH = 12, 2
DATA_KINDS = (list, tuple, dict, deque, int, float, str)


def returned_parts(run: Run) -> Iterator[Channel]:
    return parts_of(run, RETURNED)


def printed(run: Run) -> Iterator[Channel]:
    if run.lines:
        shapes = list(dict.fromkeys(map(words_of, reversed(run.lines))))[:MAX_PARTS]
        yield from (("print", shape) for shape in (*shapes, LAST_LINE, ALL_LINES))


def left_behind(run: Run) -> Iterator[Channel]:
    """A script's answer is only what it prints."""
    if run.is_script:
        return
    roots: list[Channel] = [
        ("kept", place)
        for place, value in run.kept.items()
        if not isinstance(value, int | str | tuple)
    ]
    for name, value in run.names.items():
        if not name.startswith("__") and (isinstance(value, DATA_KINDS) or attributes_of(value)):
            roots.append(("global", name))
    for root in roots:
        if value_in(run, root) is not run.data:
            yield from (root, *parts_of(run, root))
    yield ("data",)


def parts_of(run: Run, root: Channel) -> Iterator[Channel]:
    return ((*root, *steps) for steps in steps_into(value_in(run, root), MAX_DEPTH))


def steps_into(value: Any, depth: int) -> Iterator[Channel]:
    """They go into a short tuple, a record or an object; and to the first of several paths."""
    names: list[Any] = list(attributes_of(value))
    if isinstance(value, tuple | list) and len(value) <= 5 and not all(map(as_cell, value)):
        names = list(range(len(value)))
    elif isinstance(value, dict) and all(type(key) is str and len(key) > 1 for key in value):
        names = list(value)
    for name in names[:MAX_PARTS]:
        yield (name,)
        if depth > 1:
            yield from ((name, *steps) for steps in steps_into(part_of(value, (name,)), depth - 1))
