"""Writes values, types and Python's message, without running any of the learner's code."""

import inspect

from dedale.language import Sentence
from dedale.programs.errors.values import CONTAINERS, MAX_DEPTH, is_ours, is_plain
from dedale.programs.recording.texts import describe, printable

TYPE_NAMES = {
    "NoneType": "type_name.none",
    "bool": "type_name.bool",
    "int": "type_name.int",
    "float": "type_name.float",
    "str": "type_name.str",
    "list": "type_name.list",
    "tuple": "type_name.tuple",
    "set": "type_name.set",
    "dict": "type_name.dict",
    "deque": "type_name.deque",
    "function": "type_name.function",
    "builtin_function_or_method": "type_name.function",
    "method": "type_name.function",
    "type": "type_name.class",
    "module": "type_name.module",
}


def type_in_words(name: str) -> Sentence:
    if name in TYPE_NAMES:
        return Sentence(TYPE_NAMES[name])
    return Sentence("type_name.other", {"name": name})


def stand_ins() -> dict[str, str]:
    """Each of Dédale's own containers passes for a built-in type, which this names."""
    return {
        cls.__name__: base.__name__
        for base in CONTAINERS
        for cls in type.__subclasses__(base)
        if is_ours(cls)
    }


def class_name(cls: type) -> str:
    return printable(cls.__name__)


def written(value: object) -> str | None:
    """It gives a value as it would be typed, or None if only the learner's __repr__ could tell."""
    return printable(describe(value, [], MAX_DEPTH)) if is_plain(value) else None


def message_of(error: BaseException) -> str:
    """It is str(error), unless that would call a __str__ or a __repr__ of the learner's."""
    if issubclass(type(error), SyntaxError):
        return str(error.args[0]) if error.args and is_plain(error.args[0]) else ""
    if is_plain(error.args) and not inspect.isfunction(type(error).__str__):
        return str(error)
    return ", ".join(
        str(value) if is_plain(value) else f"<{class_name(type(value))} object>"
        for value in error.args
    )
