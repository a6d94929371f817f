"""Writes a value as Python would, but briefly, and never through a method of the learner's."""

from collections import deque
from collections.abc import Iterable
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from typing import Any

from dedale.programs.recording.objects import attributes_of, container_of, is_array, is_own

MAX_TEXT = 60
MAX_ARGUMENT = 20
MAX_DEPTH = 3
MAX_WHOLE = 10**MAX_TEXT
WRITTEN_BY_PYTHON = {float, bool, type(None), complex, range, Decimal, Fraction}
SHOWN_IN_CALLS = {int, str, tuple, *WRITTEN_BY_PYTHON}


def describe(value: Any, parts: list[Any], depth: int = MAX_DEPTH) -> str:
    """Adds to `parts` whatever the text shows that may change later."""
    kind: type = type(value)
    if kind is int:
        return repr(value) if -MAX_WHOLE < value < MAX_WHOLE else "…"
    if kind is tuple and len(value) == 2 and type(value[0]) is int is type(value[1]):
        return cell_text(value)
    if kind in WRITTEN_BY_PYTHON:
        return repr(value)
    if kind is str or kind is bytes:
        return repr(value) if len(value) <= MAX_TEXT else f"{value[:MAX_TEXT]!r}…"
    if kind is list or kind is tuple:
        return describe_container(value, parts, depth)
    if isinstance(value, Enum):
        return f"{kind.__name__}.{value.name}"
    if kind.__module__ == "numpy" and hasattr(value, "tolist"):
        return describe(value[:MAX_TEXT].tolist() if is_array(value) else value.tolist(), [], depth)
    if isinstance(value, tuple | list | deque | set | frozenset | dict):
        return describe_container(value, parts, depth)
    if is_own(kind) and depth > 1:
        parts.append(value)
        named = attributes_of(value).items()
        texts = (f"{name}={describe(inner, parts, depth - 2)}" for name, inner in named)
        return f"{kind.__name__}({joined(texts)})"
    return f"{kind.__name__}(…)"


@lru_cache(maxsize=2**15)
def cell_text(cell: tuple[int, int]) -> str:
    return f"({describe(cell[0], [])}, {describe(cell[1], [])})"


def describe_container(value: Any, parts: list[Any], depth: int) -> str:
    opening, closing = brackets_of(value)
    if depth <= 0:
        return f"{opening}…{closing[-1]}"
    if not isinstance(value, tuple | frozenset):
        parts.append(value)
    if isinstance(value, dict):
        texts = (
            f"{describe(key, parts, depth - 1)}: {describe(inner, parts, depth - 1)}"
            for key, inner in value.items()
        )
        return "{" + joined(texts) + "}"
    if isinstance(value, set | frozenset) and not value:
        return "set()"
    text = joined(describe(inner, parts, depth - 1) for inner in value)
    if text.endswith(", …") and isinstance(value, list):  # a path is told by its end
        text += f", {describe(list.__getitem__(value, -1), parts, depth - 1)}"
    return opening + text + closing


def brackets_of(container: object) -> tuple[str, str]:
    if isinstance(container, tuple):
        return ("(", ",)") if len(container) == 1 else ("(", ")")
    return ("[", "]") if isinstance(container, list | deque) else ("{", "}")


def describe_owner(value: object, parts: list[Any]) -> str:
    """A variable names this object. Its containers are listed after it, and not within it."""
    parts.append(value)
    texts = (
        f"{name}={describe(inner, parts, 1) if container_of(inner) is None else '…'}"
        for name, inner in attributes_of(value).items()
    )
    return f"{type(value).__name__}({joined(texts)})"


def call_text(name: str, arguments: tuple[Any, ...]) -> str:
    """It shows only the arguments that are short, and cannot change."""
    texts = []
    for argument in arguments:
        parts: list[Any] = []
        text = describe(argument, parts) if type(argument) in SHOWN_IN_CALLS else "…"
        texts.append(text if len(text) <= MAX_ARGUMENT and not parts else "…")
    return f"{name.strip('<>')}({', '.join(texts)})"


def joined(texts: Iterable[str]) -> str:
    """It keeps as many texts as there is room for. It never leaves out just one."""
    kept: list[str] = []
    length = beyond = 0
    for text in texts:
        if length > MAX_TEXT:
            beyond += 1
        if beyond == 2:
            kept[-1] = "…"
            break
        kept.append(text)
        length += len(text) + 2
    return ", ".join(kept)


def printable(text: str, limit: int = MAX_TEXT) -> str:
    """A learner's text is cut to that length, and loses whatever could steer a terminal."""
    short = text if len(text) <= limit else text[: limit - 1] + "…"
    return "".join(letter if letter.isprintable() else " " for letter in short)
