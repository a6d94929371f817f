"""Writes a value as Python text and reads it back, so that a link can hold cases and answers.

An object is written with its attributes, as in `Node(left=None, value=5, right=None)`.
"""

import math
from collections import deque
from collections.abc import Callable, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from types import CodeType
from typing import Any

from dedale.programs.recording.objects import attributes_of

LITERALS = (type(None), bool, int, float, complex, str, bytes, range, Decimal, Fraction)
NAMES = {kind.__name__: kind for kind in (float, set, frozenset, range, deque, Decimal, Fraction)}


def written(value: Any, write_object: Callable[[Any], str] | None = None) -> str:
    """An object that holds itself is written `...` the second time."""
    around: list[int] = []

    def with_attributes(instance: Any) -> str:
        parts = (f"{name}={write(inner)}" for name, inner in attributes_of(instance).items())
        return f"{type(instance).__name__}({', '.join(parts)})"

    def write(value: Any) -> str:
        if type(value) in LITERALS:
            is_unwritable = type(value) is float and not math.isfinite(value)
            return f"float('{value}')" if is_unwritable else repr(value)
        if value is ... or id(value) in around:
            return "..."
        around.append(id(value))
        text = container_text(native(value), write) or (write_object or with_attributes)(value)
        around.pop()
        return text

    return write(value)


def container_text(value: Any, write: Callable[[Any], str]) -> str | None:
    if type(value) in LITERALS:
        return write(value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{write(key)}: {write(value[key])}" for key in value) + "}"
    if isinstance(value, set | frozenset):
        text = "{" + ", ".join(sorted(map(write, value))) + "}" if value else "set()"
        return f"frozenset({text})" if isinstance(value, frozenset) else text
    if not isinstance(value, list | tuple | deque):
        return None
    items = ", ".join(map(write, value))
    if isinstance(value, tuple):
        return f"({items},)" if len(value) == 1 else f"({items})"
    return f"[{items}]" if isinstance(value, list) else f"deque([{items}])"


def native(value: Any) -> Any:
    """NumPy's numbers and arrays count as Python's numbers and lists."""
    return value.tolist() if type(value).__module__ == "numpy" else value


def is_plain(value: Any) -> bool:
    """It tells whether it holds no object, and so is written as it can be typed."""
    objects: list[Any] = []

    def note(instance: Any) -> str:
        objects.append(instance)
        return "..."

    written(value, note)
    return not objects


class Classes(dict[str, Any]):
    """A written value uses these names. An object gets its attributes, and no `__init__` runs."""

    def __init__(self, defined: Mapping[str, Any]) -> None:
        super().__init__(NAMES)
        self.defined = defined

    def __missing__(self, name: str) -> Callable[..., Any]:
        found = self.defined.get(name)
        kind: Any = found if isinstance(found, type) else type(name, (), {"__module__": "__main__"})

        def make(**attributes: Any) -> Any:
            instance = object.__new__(kind)
            for attribute, value in attributes.items():
                object.__setattr__(instance, attribute, value)
            return instance

        return make


@lru_cache(maxsize=4096)
def compiled_value(text: str) -> CodeType:
    return compile(text, "<case>", "eval")


def revived(text: str, defined: Mapping[str, Any] | None = None) -> Any:
    """Each call makes a new copy. Its objects are of the classes that are `defined`."""
    return eval(compiled_value(text), {}, Classes(defined or {}))


def arguments_text(arguments: tuple[Any, ...]) -> str:
    return ", ".join(map(written, arguments))


def arguments_in(text: str) -> tuple[Any, ...]:
    return tuple(revived(f"[{text}]"))
